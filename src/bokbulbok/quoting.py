"""Users' text made safe to show."""

import re
import unicodedata

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_CONTROLS = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+"
)

# A ticket can be cashed with its serial, which ends its QR link and is printed on its slip.
_LINK_CONTENT = re.compile(r"(?:(?<=\bv=)|[qmsn][0-9]{12}).*", re.IGNORECASE)
SERIAL = r"\d{10,}|\d{5}(?:[\s,.;-]{1,3}\d{5})+(?!\d)"
_SERIAL_BUT_NO_PHONE = re.compile(rf"(?<!\d)(?!01\d{{9}}(?!\d))(?:{SERIAL})")


def without_escapes(text: str) -> str:
    """Return the text without a terminal's escape sequences, such as colours."""
    return _ESCAPE_SEQUENCE.sub("", text)


def without_controls(text: str) -> str:
    """Return the text on one line, with nothing that a terminal would obey."""
    return _CONTROLS.sub(" ", without_escapes(text))


def composed(text: str) -> str:
    """Return the text in Unicode's composed form, as macOS does not always hand Hangul over."""
    if unicodedata.is_normalized("NFC", text):
        return text
    # Ordering a run of marks takes the square of its length, so Unicode lets a joiner cut it at 30.
    return unicodedata.normalize("NFC", re.sub(r"[^\w\s\x00-\x7f]{30}", "\\g<0>\u034f", text))


def printable(text: str) -> str:
    """Return a file's name or a message without controls, and without a QR link's content."""
    text = _LINK_CONTENT.sub("...", without_controls(text), count=1)
    return composed(text).strip()


def discreet(text: str) -> str:
    """Return a piece of a user's tickets as `printable` does, and with any serial hidden."""
    return _SERIAL_BUT_NO_PHONE.sub("...", printable(text))


def excerpt(text: str, most: int = 60) -> str:
    """Return enough of the text, made `discreet`, to recognise it by."""
    text = discreet(text)
    return text if len(text) <= most else f"{text[:most]}..."
