"""A computer's scanner. It stands apart so that the phone, which has its own, never loads it."""

import os
from collections.abc import Iterator, Sequence

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.readers.files.photos import Code, Photo

# Each thread holds a decoded photo, so this bounds the memory.
_MAX_THREADS = 8


def scan_photos(photos: Sequence[Photo]) -> Iterator[list[Code] | IllegalArgumentError]:
    """Yield each photo's codes or its error, working on several photos at once."""
    from concurrent.futures import ThreadPoolExecutor

    from bokbulbok.readers.files.qr_codes import find_codes

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS))
    try:
        yield from pool.map(find_codes, photos)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
