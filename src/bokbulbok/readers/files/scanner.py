"""The scanner of a computer. The phone has its own, in the page."""

import io
import os
from collections.abc import Iterator, Sequence

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.readers.files.photos import Code, Photo, format_of, photo_name, start_of

# Each thread holds a decoded photo, so this bounds the memory.
_MAX_THREADS = 8


def scan_photos(photos: Sequence[Photo]) -> Iterator[list[Code] | IllegalArgumentError]:
    """Yield each photo's codes or its error, working on several photos at once."""
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS))
    try:
        yield from pool.map(_scan, photos)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _scan(photo: Photo) -> list[Code] | IllegalArgumentError:
    from bokbulbok.readers.files.qr_codes import find_codes

    try:
        if isinstance(photo, str):
            return find_codes(photo_name(photo), photo, format_of(start_of(photo)))
        return find_codes(photo.name, io.BytesIO(photo.content), format_of(photo.content))
    except IllegalArgumentError as error:
        return error
