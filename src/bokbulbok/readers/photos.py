"""Photos become slips. Their links stay in memory, only to tell a slip that is seen twice."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from bokbulbok.errors import IllegalArgumentError, error_code
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.messages.photos import PhotoText
from bokbulbok.official.slips import has_link, is_pension_link, parse_link
from bokbulbok.quoting import printable
from bokbulbok.readers.files import File
from bokbulbok.readers.reading import Finding, Note, Problem

if TYPE_CHECKING:
    from bokbulbok.readers.qr_codes import Code

_HEIC_BRANDS = b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1"
_ENDINGS = ".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif"
# Each thread holds a decoded photo, so this bounds the memory.
_MAX_THREADS = 8


def is_photo(content: bytes) -> bool:
    """Return whether these bytes start a JPEG, PNG, WebP or HEIC image."""
    is_webp = content[:4] == b"RIFF" and content[8:12] == b"WEBP"
    return content.startswith((b"\xff\xd8\xff", b"\x89PNG\r\n")) or is_webp or _is_heic(content)


def _is_heic(content: bytes) -> bool:
    return content[4:8] == b"ftyp" and content[8:12] in _HEIC_BRANDS


def _start_of(path: str) -> bytes:
    # Not of a pipe, which can be read only once.
    if os.path.isfile(path):
        with suppress(OSError), open(path, "rb") as file:
            return file.read(16)
    return b""


def is_photo_file(path: str) -> bool:
    """Return whether the file is a photo, or is named like one and has nothing else to show."""
    start = _start_of(path)
    is_blank = os.path.isfile(path) and not start.strip(b"\0")
    return is_photo(start) or (is_blank and path.lower().endswith(_ENDINGS))


def photos_in(folder: str) -> list[str]:
    """Return the photos directly in a folder. A damaged one is known by its name."""
    try:
        names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as error:
        reason = FileText.UNREADABLE(file=printable(folder), code=error_code(error))
        raise IllegalArgumentError(reason) from None
    paths = filter(os.path.isfile, (os.path.join(folder, name) for name in names))
    photos = [path for path in paths if path.lower().endswith(_ENDINGS) or is_photo_file(path)]
    if not photos:
        raise IllegalArgumentError(PhotoText.EMPTY_FOLDER(file=printable(folder)))
    return photos


def from_photos(photos: Sequence[str | File], seen: set[str]) -> Iterator[Finding]:
    """Yield each photo's count, its problems, and its slips whose links are not in `seen`."""
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS))
    try:
        scans = [pool.submit(_scan, photo) for photo in photos]
        for number, (photo, scan) in enumerate(zip(photos, scans, strict=True), 1):
            progress = f"[{number}/{len(photos)}] " if len(photos) > 1 else ""
            try:
                yield from _findings(_name(photo), progress, scan.result(), seen)
            except IllegalArgumentError as error:
                yield Problem(error)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _name(photo: str | File) -> Text:
    return printable(photo) if isinstance(photo, str) else photo.name


def _scan(photo: str | File) -> list["Code"]:
    from bokbulbok.readers.qr_codes import find_codes

    if isinstance(photo, str):
        return find_codes(_name(photo), photo, _is_heic(_start_of(photo)))
    return find_codes(photo.name, io.BytesIO(photo.content), _is_heic(photo.content))


def _findings(name: Text, progress: str, codes: list["Code"], seen: set[str]) -> Iterator[Finding]:
    slips, problems, pensions = {}, [], []
    for code in sorted(codes, key=lambda code: code.centre[::-1]):
        across, down = (min(100, max(0, round(100 * part))) for part in code.centre)
        place = PhotoText.PLACE(file=name, across=across, down=down)
        if code.text is None:
            problems.append(IllegalArgumentError(PhotoText.UNREADABLE, place, PhotoText.TAKE_AGAIN))
        elif is_pension_link(code.text):
            pensions.append(PhotoText.PENSION(place=place))
        elif has_link(code.text):
            try:
                slips[code.text] = parse_link(code.text.strip())
            except IllegalArgumentError as error:
                problems.append(error.at(place))
    repeats = len(seen & set(slips))
    found = PhotoText.FOUND_AGAIN if repeats else PhotoText.FOUND
    yield Note(found(progress=progress, file=name, count=len(slips), repeats=repeats))
    yield from map(Note, pensions)
    if not slips and not problems:
        problems.append(IllegalArgumentError(PhotoText.NO_SLIP(file=name), PhotoText.TAKE_AGAIN))
    yield from map(Problem, problems)
    new = [slip for link, slip in slips.items() if link not in seen]
    yield from sorted(new, key=lambda slip: slip.round or 0)
    seen.update(slips)
