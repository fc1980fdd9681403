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
# A spreadsheet writes a date as five digits, and its time as a fraction: 46256.87847
_DATE_CELL_OR_GROUP = re.compile(r"(?P<date>(?<!\d[ -])[34]\d{4}(?:\.\d+)?(?![ -]?\d))|\d{5}")

# Fingerprints: four digits tell two slips apart, and are far too few to work a serial out.
FINGERPRINTS = range(1000, 10_000)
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


def redacted(text: str) -> str:
    """Return the text as `printable` does, with any serial replaced by dots."""
    return _SERIAL_BUT_NO_PHONE.sub("...", printable(text))


def excerpt(text: str, most: int = 60) -> str:
    """Return the start of the text, with any serial replaced by dots."""
    text = redacted(text)
    return text if len(text) <= most else f"{text[:most]}..."


def without_serial(text: str) -> str:
    """Return the text as it can be saved: it has no serial, and reads as the same games.

    A link's serial becomes zeros and its fingerprint. Any other becomes nines, which are no
    game, no date and, unlike zeros, still a number in JSON.
    """

    def hidden(found: re.Match[str]) -> str:
        serial = found[0]
        before = unicodedata.normalize("NFKC", text[max(0, found.start() - 2) : found.start()])
        if not serial.isdigit():
            return _DATE_CELL_OR_GROUP.sub(lambda group: group["date"] or "99999", serial)
        digits = unicodedata.normalize("NFKC", serial)
        if re.fullmatch("[0-9][qmsn]", before.lower()):
            last_game, serial = digits[:12], digits[12:]
            fingerprint = str(fingerprint_of(serial)) if len(serial) >= 10 else ""
            return last_game + fingerprint.zfill(len(serial))
        is_fraction = re.fullmatch(r"\d\.", before)
        is_padded = len(digits.lstrip("0")) <= 4
        return serial if is_fraction or is_padded or _could_be_games(digits) else "9" * len(serial)

    return _SERIAL_BUT_NO_PHONE.sub(hidden, text)


def _could_be_games(digits: str) -> bool:
    """Return whether these are balls run together: 021318223238, or a receipt's 21318223238."""
    singles = max(0, 12 - len(digits))
    balls = list(map(int, [*digits[:singles], *re.findall("..", digits[singles:])]))
    has_their_form = balls == sorted(balls) if singles else not len(digits) % 12
    return has_their_form and all(1 <= ball <= 45 for ball in balls)


def fingerprint_of(serial: str) -> int:
    """Return a serial's four-digit fingerprint, or `NO_SERIAL`. A fingerprint stays as it is."""
    digits = serial.lstrip("0")
    if digits in ("", "645"):  # Some links have 0000000645.net where the serial would be.
        return NO_SERIAL
    if len(digits) == 4:
        return int(digits)
    return FINGERPRINTS[crc32(digits.encode()) % len(FINGERPRINTS)]
