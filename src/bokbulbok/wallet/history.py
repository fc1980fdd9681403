"""The wallet's changes of the last 30 days, each of which can be undone. The phone keeps them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.official.slips import Slip
from bokbulbok.store import DataFile
from bokbulbok.wallet import backup
from bokbulbok.wallet.keeping import Change, not_among
from bokbulbok.wallet.twins import games_on

_KEPT_FOR = timedelta(days=30)


class Deed(StrEnum):
    KEPT = auto()
    REPLACED = auto()
    RESTORED = auto()
    ADDED_AGAIN = auto()
    CASHED = auto()
    UNCASHED = auto()
    REMOVED = auto()
    UNDONE = auto()


class Entry(NamedTuple):
    id: int
    time: datetime
    deed: Deed
    change: Change


def record(file: DataFile, deed: Deed, change: Change, now: datetime) -> int | None:
    """Note a change and return its id, or None if nothing changed. Older notes are dropped."""
    if not any(change):
        return None
    row = now.isoformat(), deed, *(backup.dump(slips, with_told=True) for slips in change)
    with store.transaction(file, write=True) as database:
        database.execute("DELETE FROM changes WHERE time < ?", [_first_day(now)])
        return database.execute("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?)", row).lastrowid


def _first_day(now: datetime) -> str:
    return str(now.date() - _KEPT_FOR)


def count(file: DataFile, now: datetime) -> int:
    """Return how many changes there are in the last 30 days."""
    with store.transaction(file, write=False) as database:
        query = "SELECT count(*) FROM changes WHERE time >= ?"
        return int(database.execute(query, [_first_day(now)]).fetchone()[0])


def recent(file: DataFile, now: datetime, most: int) -> list[Entry]:
    """Return so many changes of the last 30 days, the latest first."""
    return _entries(file, "time >= ? ORDER BY id DESC LIMIT ?", _first_day(now), most)


def find(file: DataFile, id: int) -> Change:
    """Return a change by its id. One that is no longer noted has nothing in it."""
    return next((entry.change for entry in _entries(file, "id = ?", id)), Change([], []))


def _entries(file: DataFile, condition: str, *values: object) -> list[Entry]:
    with store.transaction(file, write=False) as database:
        rows = database.execute(f"SELECT * FROM changes WHERE {condition}", values).fetchall()
    try:
        return [
            Entry(id, datetime.fromisoformat(time), Deed(deed), Change(*map(backup.slips_of, both)))
            for id, time, deed, *both in rows
        ]
    except (IllegalArgumentError, ValueError, TypeError):
        raise store.damaged(file) from None


def reversal(change: Change, held: Sequence[Slip]) -> Change:
    """Return what would undo a change. A slip that has been changed since is left as it is."""
    now, was = {slip.id: slip for slip in held}, {slip.id: slip for slip in change.before}

    def marks(slip: Slip) -> tuple[bool, int | None]:
        return slip.claimed, slip.stand_in

    as_left = [now[s.id] for s in change.after if s.id in now and marks(now[s.id]) == marks(s)]
    unmarked = [
        slip._replace(claimed=was[slip.id].claimed, stand_in=was[slip.id].stand_in)
        for slip in as_left
        if slip.id in was
    ]
    # A slip that was replaced stays away for as long as what replaced it has to stay.
    taken = games_on(not_among(change.added, as_left))
    returning = [
        slip for slip in change.removed if slip.id not in now and taken.isdisjoint(games_on([slip]))
    ]
    return Change(as_left, [*unmarked, *returning])
