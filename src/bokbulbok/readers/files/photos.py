"""Which files are photos, and the QR codes that a scanner finds in them."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError, error_code
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, PhotoText
from bokbulbok.official.slips import has_link
from bokbulbok.quoting import printable
from bokbulbok.readers.files.content import File

MAX_MEGAPIXELS = 120

_ENDING = re.compile(r"(?i)\.(?:jpe?g|png|webp|hei[cf]|avif|gif|bmp|tiff?)$")
# How each format starts, under Pillow's name for it. No other decoder is ever tried.
_STARTS = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(?:....){0,6}avi[fs]",
    "HEIF": rb"....ftyp(?:hei[cxms]|hev[cx]|m[is]f1)",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{13}\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
}
Point = tuple[float, float]


class Code(NamedTuple):
    """`text` is None if it was unreadable. `corners` run from 0 to 1 across and down the photo."""

    text: str | None
    corners: list[Point]

    @property
    def centre(self) -> Point:
        """The middle of the code, across and down."""
        across, down = zip(*self.corners, strict=True)
        return sum(across) / len(across), sum(down) / len(down)

    def touches(self, other: "Code") -> bool:
        """Return whether this code's centre or a corner lies on the other, or just beside it."""
        across, down = zip(*other.corners, strict=True)
        return any(_within(x, across) and _within(y, down) for x, y in [self.centre, *self.corners])


def _within(value: float, span: tuple[float, ...]) -> bool:
    margin = (max(span) - min(span)) / 10
    return min(span) - margin <= value <= max(span) + margin


# A path, or bytes that came from a pipe.
Photo = str | File
# Given photos, it yields for each in turn its codes, or the reason that it could not be opened.
Scanner = Callable[[Sequence[Photo]], Iterator[list[Code] | IllegalArgumentError]]


def needs_a_closer_scan(codes: Sequence[Code]) -> bool:
    """Return whether a scan left a code unreadable, or found no slip."""
    texts = [code.text for code in each_once(codes)]
    return None in texts or not any(map(has_link, filter(None, texts)))


def each_once(codes: Sequence[Code]) -> list[Code]:
    """Return the codes of several scans, each once, and then those that stayed unreadable."""
    read = [code for code in codes if code.text is not None]
    unreadable: list[Code] = []
    # One code can give several errors, even after another scan has read it: match by position.
    for code in codes:
        if code.text is None and not any(map(code.touches, read + unreadable)):
            unreadable.append(code)
    return [*{code.text: code for code in read}.values(), *unreadable]


def format_of(content: bytes) -> str | None:
    """Return Pillow's name for the format of image that these bytes start, or None."""
    formats = (name for name, start in _STARTS.items() if re.match(start, content, re.DOTALL))
    return next(formats, None)


def start_of(path: str) -> bytes:
    """Return a file's first bytes; none of a pipe, which can be read only once."""
    if os.path.isfile(path):
        with suppress(OSError), open(path, "rb") as file:
            return file.read(40)
    return b""


def is_photo_file(path: str) -> bool:
    """Return whether the file is a photo, or is empty or all zeros and named like one."""
    start = start_of(path)
    is_blank = os.path.isfile(path) and not start.strip(b"\0")
    return bool(format_of(start) or (is_blank and _ENDING.search(path)))


def photos_in(folder: str) -> list[str]:
    """Return the photos directly in a folder. A damaged one is known by its name."""
    try:
        names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as error:
        reason = FileText.UNREADABLE(file=printable(folder), code=error_code(error))
        raise IllegalArgumentError(reason) from None
    paths = filter(os.path.isfile, (os.path.join(folder, name) for name in names))
    photos = [path for path in paths if _ENDING.search(path) or is_photo_file(path)]
    if not photos:
        raise IllegalArgumentError(PhotoText.EMPTY_FOLDER(file=printable(folder)))
    return photos


def photo_name(photo: Photo) -> Text:
    """Return the photo's name, safe to print."""
    return printable(photo) if isinstance(photo, str) else photo.name
