"""The shapes of what the page's scanner sees."""

from typing import TypedDict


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
    """

    code: CodeSeen
    seconds: float
    frames: int
    beside: list[str]
    unread: int


class CameraView(TypedDict):
    """`unread` has a line if some code has not been read. The sightings hold serials."""

    sightings: list[Sighting]
    unread: str
