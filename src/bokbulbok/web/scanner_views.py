"""The shapes of what the page's scanner sees."""

from typing import TypedDict

from bokbulbok.web.checker_views import Scanned


class CodeSeen(TypedDict):
    text: str | None
    corners: list[list[float]]


class PhotoSeen(TypedDict):
    """`codes` is None for a photo that was not opened. `start` is its first bytes, in base64."""

    name: str
    start: str
    pixels: int
    codes: list[CodeSeen] | None


class Frame(TypedDict):
    seconds: float
    codes: list[CodeSeen]


class Sighting(TypedDict):
    """A code that the camera has seen, where and when it last was, and in how many frames.

    One that could not be read has the texts that were read `beside` it, and how many were unread.
    `size` is the smallest that it has looked, and it `is_passed` once the camera has gone on to
    other slips. No text here has a serial.
    """

    code: CodeSeen
    seconds: float
    frames: int
    beside: list[str]
    unread: int
    size: float
    is_passed: bool


class CameraView(TypedDict):
    """`unread` has a line if some code has not been read.

    It `has_changed` if the frames changed what the sightings would be read as.
    """

    sightings: list[Sighting]
    unread: str
    has_changed: bool


class Identified(TypedDict):
    """`text` is the code's as its sighting has it."""

    text: str
    scanned: Scanned
