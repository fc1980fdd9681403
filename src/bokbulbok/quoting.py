"""Users' text made safe to show."""

import re
import unicodedata
from zlib import crc32

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_CONTROLS = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+"
)

# A ticket can be cashed with its serial, which ends its QR link and is printed on its slip.
_LINK_CONTENT = re.compile(r"(?:(?<=\bv=)|[qmsn][0-9]{12}).*", re.IGNORECASE)
# It is one run of digits, or groups of five with anything but letters between them.
SERIAL = r"\d{10,}|\d{5}(?:[\W_]++\d{5})+(?!\d)"
_SERIAL_BUT_NO_PHONE = re.compile(rf"(?<!\d)(?!01\d{{9}}(?!\d))(?:{SERIAL})")

# Four digits tell two slips apart, and are far too few to work a serial out.
STAND_INS = range(1000, 10_000)
NO_SERIAL = 0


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


def without_serial(text: str) -> str:
    """Return the text with any serial zeroed, for when links and slips must stay on show.

    A link's serial ends in its stand-in, so the text still reads as the same slips.
    """

    def zeroed(found: re.Match[str]) -> str:
        serial, before = found[0], text[max(0, found.start() - 20) : found.start()]
        if not serial.isdigit():
            return re.sub(r"\d", "0", serial)
        # A run of digits can be games: a link's last, whole tickets, or a receipt's after its mode.
        if before[-1:].lower() in ("q", "m", "s", "n"):
            games, serial = serial[:12], serial[12:]
            shown = str(stand_in_for(serial)) if len(serial) >= 10 else ""
            return games + shown.zfill(len(serial))
        is_games = not len(serial) % 12 or re.search(r"동\W*$", before)
        return serial if is_games else "0" * len(serial)

    return _SERIAL_BUT_NO_PHONE.sub(zeroed, text)


def stand_in_for(serial: str) -> int:
    """Return a serial's stand-in, or `NO_SERIAL`. One that is a stand-in already stays as it is."""
    digits = serial.lstrip("0")
    if digits in ("", "645"):  # Some links have 0000000645.net where the serial would be.
        return NO_SERIAL
    return int(digits) if len(digits) == 4 else STAND_INS[crc32(digits.encode()) % len(STAND_INS)]
