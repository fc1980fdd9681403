"""The wallet's changes of the last 30 days, each of which can be undone. The phone keeps them."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.official.slips import StoredSlip
from bokbulbok.store import DataFile
from bokbulbok.wallet import backup
from bokbulbok.wallet.duplicates import numbers_on
from bokbulbok.wallet.keeping import Change, not_among

_KEPT_FOR = timedelta(days=30)


class Action(StrEnum):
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
    action: Action
    change: Change


def record(file: DataFile, action: Action, change: Change, now: datetime) -> int | None:
    """Store a change and return its id, or None if nothing changed. Expired ones are dropped."""
    if change.before == change.after:
        return None
    row = now.isoformat(), action, *(backup.dump(slips, with_notified=True) for slips in change)
    with store.transaction(file, write=True) as database:
        database.execute("DELETE FROM changes WHERE time < ?", [_first_day(now)])
        return database.execute("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?)", row).lastrowid


def _first_day(now: datetime) -> str:
    return str(now.date() - _KEPT_FOR)


def recent(file: DataFile, now: datetime) -> Iterator[Entry]:
    """Return the changes of the last 30 days, the latest first."""
    return _entries(file, "time >= ? ORDER BY id DESC", _first_day(now))


def marks_and_removals(file: DataFile, since: datetime) -> Iterator[Entry]:
    """Return the changes since a moment that cashed, uncashed or removed a slip, oldest first."""
    actions = Action.CASHED, Action.UNCASHED, Action.REMOVED
    return _entries(
        file, "time >= ? AND deed IN (?, ?, ?) ORDER BY id", since.isoformat(), *actions
    )


def find(file: DataFile, id: int) -> Change:
    """Return a change by its id. One that is no longer stored is empty."""
    return next((entry.change for entry in _entries(file, "id = ?", id)), Change([], []))


def _entries(file: DataFile, condition: str, *values: object) -> Iterator[Entry]:
    with store.transaction(file, write=False) as database:
        rows = database.execute(f"SELECT * FROM changes WHERE {condition}", values).fetchall()
    try:
        for id, time, action, *both in rows:
            change = Change(*map(backup.slips_of, both))
            yield Entry(id, datetime.fromisoformat(time), Action(action), change)
    except (IllegalArgumentError, ValueError, TypeError):
        raise store.damaged(file) from None


def reversal(change: Change, held: Sequence[StoredSlip]) -> Change:
    """Return what would undo a change. A slip that has been changed since is left as it is.

    Where games moved from one slip to another, the round is undone whole or not at all, since
    undoing one side alone would lose them or count them twice.
    """
    now, after = {slip.id: slip for slip in held}, {slip.id: slip for slip in change.after}
    scans = {(numbers_on(s), s.fingerprint) for s in not_among(held, change.after) if s.fingerprint}
    both = [*change.before, *change.after]
    changed = [slip for slip in both if _state(now.get(slip.id)) != _state(after.get(slip.id))]
    # A removed slip that was scanned again is in the wallet already.
    changed += [slip for slip in change.removed if (numbers_on(slip), slip.fingerprint) in scans]
    moved = {slip.round for slip in change.added} & {slip.round for slip in change.removed}
    stuck = moved & {slip.round for slip in changed}
    before, undone = (
        [s for s in not_among(each, changed) if s.round not in stuck] for each in change
    )
    return Change([now[slip.id] for slip in undone], [_as_before(s, now.get(s.id)) for s in before])


def _state(slip: StoredSlip | None) -> object:
    return slip and (numbers_on(slip), slip.claimed, slip.fingerprint)


def _as_before(was: StoredSlip, now: StoredSlip | None) -> StoredSlip:
    """Return the slip as it was, except for what its owner has been notified of since."""
    return (now or was)._replace(games=was.games, claimed=was.claimed, fingerprint=was.fingerprint)
