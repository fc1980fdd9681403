"""Parsers for a typed number or key."""

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Message
from bokbulbok.messages.typed import TypedText

MAX_LINE = 4096

# Not NFKC, which would also turn "³" and "③" into digits.
_TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 32, 0xA0: 32}

# What each game key types while Hangul mode is on, without and with Shift.
HANGUL_KEYS = {"U": "ㅕ", "D": "ㅇ", "R": "ㄱㄲ", "Q": "ㅂㅃ"}


def narrow(text: str) -> str:
    """Return the text with each full-width form replaced by its ASCII form."""
    return text if text.isascii() else text.translate(_TO_ASCII)


def tidy(text: str) -> str:
    """Return the text without a byte-order mark, surrounding blanks or full-width forms."""
    return narrow(text).lstrip("\ufeff").strip(" \t\r\n")


def whole_number(text: str) -> int | None:
    """Return the number that the digits spell, or None. `int` would take "+3" and "1_000"."""
    text = tidy(text)
    return int(text) if text.isascii() and text.isdigit() and len(text) <= MAX_LINE else None


def parse_key(text: str, keys: tuple[str, ...], refusal: Message) -> str:
    """Return the one of `keys` that was typed. "u" for "U" is refused, but with a hint."""
    text = tidy(text)
    for key in keys:
        if text == key:
            return key
        if text == key.lower():
            raise IllegalArgumentError(refusal, TypedText.USE_CAPITAL(key=key))
        if text in list(HANGUL_KEYS[key]):
            raise IllegalArgumentError(refusal, TypedText.HANGUL_MODE(key=key))
    raise IllegalArgumentError(refusal)
