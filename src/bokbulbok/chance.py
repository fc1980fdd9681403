"""A seed becomes uniform choices, the same on every platform and in every release.

docs/seeds.md specifies the stream. Changing it would change everyone's seeded games.
"""

import hashlib
import os
import struct
import unicodedata
from collections.abc import Iterator
from itertools import count

BLOCK_BYTES = 65_536


def fresh_seed() -> str:
    """Return a new seed from the system's entropy."""
    return os.urandom(16).hex()


def blocks(purpose: str, seed: str | None) -> Iterator[bytes]:
    """Yield endless blocks of little-endian 32-bit words. Each purpose has its own stream."""
    # macOS can hand over Hangul with its syllables taken apart.
    seed = fresh_seed() if seed is None else unicodedata.normalize("NFC", seed)
    for number in count():
        key = f"{purpose}:{number}:{seed}".encode(errors="surrogateescape")
        yield hashlib.shake_128(key).digest(BLOCK_BYTES)


def fair_limit(options: int) -> int:
    """Return the first word to skip, since those from there up would favour some options."""
    return 2**32 // options * options


def choices(options: int, purpose: str, seed: str | None) -> Iterator[int]:
    """Yield endless numbers from 0 to `options - 1`, each exactly as likely as any other."""
    limit = fair_limit(options)
    for block in blocks(purpose, seed):
        for (word,) in struct.iter_unpack("<I", block):
            if word < limit:
                yield word % options
