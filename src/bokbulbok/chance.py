"""Uniform random choices from a seed, the same on every platform and in every release.

docs/seeds.md specifies the stream. Changing it would change everyone's seeded games.
"""

import hashlib
import operator
import os
import struct
import unicodedata
from collections.abc import Iterator
from itertools import count

BLOCK_BYTES = 65_536

# A whole number is the same seed as its digits. None asks for a fresh seed.
Seed = str | int | None


def fresh_seed() -> str:
    """Return a new seed from the system's entropy."""
    return os.urandom(16).hex()


def seed_text(seed: Seed) -> str:
    """Return the text that is hashed for a seed: "2026" for both 2026 and "2026"."""
    if seed is None:
        return fresh_seed()
    if isinstance(seed, str):
        # macOS can hand over Hangul decomposed into its letters (NFD).
        return unicodedata.normalize("NFC", seed)
    return str(operator.index(seed))


def blocks(purpose: str, seed: Seed) -> Iterator[bytes]:
    """Yield endless blocks of little-endian 32-bit words. Each purpose has its own stream."""
    text = seed_text(seed)
    for number in count():
        key = f"{purpose}:{number}:{text}".encode(errors="surrogateescape")
        yield hashlib.shake_128(key).digest(BLOCK_BYTES)


def fair_limit(options: int) -> int:
    """Return the lowest word that is skipped. Using it or higher ones would favour low options."""
    return 2**32 // options * options


def choices(options: int, purpose: str, seed: Seed) -> Iterator[int]:
    """Yield endless numbers from 0 to `options - 1`, each exactly as likely as any other."""
    limit = fair_limit(options)
    for block in blocks(purpose, seed):
        for (word,) in struct.iter_unpack("<I", block):
            if word < limit:
                yield word % options
