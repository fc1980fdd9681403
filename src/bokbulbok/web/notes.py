"""What the page keeps beside the data file. The two are stored together, or not at all."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypedDict

from bokbulbok.store import DataFile

_VERSION = 1


class Removed(TypedDict):
    """`slip` is as in a backup."""

    day: str
    slip: dict[str, Any]


class Notes(TypedDict):
    """`taken` is a checksum of the site's draws, and `mirrored` has the rounds from the mirror."""

    version: int
    taken: int
    mirrored: list[int]
    removed: list[Removed]


def _path(file: DataFile) -> Path:
    return file.path.with_name("notes.json")


def notes_of(file: DataFile) -> Notes:
    """Return the notes. Any that are absent, or of a version that is not known, read as empty."""
    notes = Notes(version=_VERSION, taken=0, mirrored=[], removed=[])
    with suppress(OSError, ValueError, LookupError, TypeError):
        if (found := json.loads(_path(file).read_bytes()))["version"] == _VERSION:
            notes.update(found)
    return notes


@contextmanager
def changing_notes(file: DataFile) -> Iterator[Notes]:
    """Yield the notes, and write them back unless the block fails."""
    notes = notes_of(file)
    yield notes
    _path(file).write_text(json.dumps(notes), "ascii")
