"""Users' text made safe to show."""

import re
import unicodedata

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")

# A QR link ends in a serial with which the ticket can be cashed.
_LINK_CONTENT = re.compile(r"(?:(?<=\bv=)|[qmsn][0-9]{12}).*", re.IGNORECASE)


def without_controls(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    return _CONTROLS.sub(" ", _ESCAPE_SEQUENCE.sub("", text))


def printable(text: str) -> str:
    """Without controls, and without a ticket's serial."""
    text = _LINK_CONTENT.sub("...", without_controls(text), count=1)
    return unicodedata.normalize("NFC", text).strip()


def excerpt(text: str, most: int = 60) -> str:
    """Enough of the text to recognise it by."""
    text = printable(text)
    return text if len(text) <= most else f"{text[:most]}..."
