"""The shapes of what the page's scanner sees."""

from typing import TypedDict

from bokbulbok.web.checker_views import Scanned


class CodeSeen(TypedDict):
    """`text` is None for a code that could not be read."""

    text: str | None
    corners: list[list[float]]


class PhotoSeen(TypedDict):
    """`codes` is None for a photo that was not opened. `start` is its first bytes, in base64."""

    name: str
    start: str
    pixels: int
    codes: list[CodeSeen] | None


class Sighting(TypedDict):
    """A code on the camera's saved list, without its serial. Version 2.0.0 saved more fields."""

    code: CodeSeen


class Identified(TypedDict):
    """`text` is the code's text as it is saved."""

    text: str
    scanned: Scanned
