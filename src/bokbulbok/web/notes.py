"""What the page keeps beside the data file. The two are stored together, or not at all."""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from bokbulbok.official.results import Source
from bokbulbok.official.rounds import KOREA
from bokbulbok.official.stored_draws import set_source
from bokbulbok.store import DataFile

_VERSION = 2


def _path(file: DataFile) -> Path:
    return file.path.with_name("notes.json")


def _notes(file: DataFile, version: int) -> dict[str, Any]:
    """Return the notes if they are of this version, and else nothing."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        if (found := json.loads(_path(file).read_bytes()))["version"] == version:
            return dict(found)
    return {}


def taken(file: DataFile) -> int:
    """Return the checksum of the site's draws that were last stored, or 0."""
    return int(_notes(file, _VERSION).get("taken", 0))


def note_taken(file: DataFile, checksum: int) -> None:
    """Note the checksum of the site's draws that are now stored."""
    _path(file).write_text(json.dumps({"version": _VERSION, "taken": checksum}), "ascii")


def migrate(file: DataFile) -> None:
    """Move into the data file what version 1 kept here: mirrored rounds and removed slips."""
    if not (notes := _notes(file, 1)):
        return
    from bokbulbok.wallet import backup, recent_changes
    from bokbulbok.wallet.keeping import Change

    set_source(file, notes["mirrored"], Source.IMPORTED, Source.MIRROR)
    for removed in reversed(notes["removed"]):
        day = datetime.fromisoformat(removed["day"]).replace(tzinfo=KOREA)
        slips = backup.slips_of(json.dumps([removed["slip"]]))
        recent_changes.record(file, recent_changes.Action.REMOVED, Change(slips, []), day)
    note_taken(file, 0)
