"""The wallet in the data file. Each function is one transaction."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.rounds import ROUNDS
from bokbulbok.official.slips import Bet, Slip, count_games
from bokbulbok.store import DataFile
from bokbulbok.wallet.twins import already_there

MAX_GAMES = 100_000


class Added(NamedTuple):
    """The slips that were kept, now with their ids, and those that were already there."""

    kept: list[Slip]
    repeats: list[Slip]


class Told(NamedTuple):
    """The ids of the slips whose result, and whose near deadline, have been told."""

    results: Collection[int | None]
    deadlines: Collection[int | None]


def dated(slips: Sequence[Slip], rounds: range) -> list[Slip]:
    """Return the slips, those with no round put in each of `rounds`."""
    _check_room(sum(len(slip.games) * (1 if slip.round else len(rounds)) for slip in slips))
    return [
        slip._replace(round=round)
        for slip in slips
        for round in ([slip.round] if slip.round else rounds)
    ]


def _check_room(games: int) -> None:
    if games > MAX_GAMES:
        raise IllegalArgumentError(WalletText.FULL(most=MAX_GAMES))


def slips_in(file: DataFile) -> list[Slip]:
    """Return every slip in the wallet, in the order of their ids."""
    with store.transaction(file, write=False) as database:
        return _load(file, database)


def add(file: DataFile, slips: Sequence[Slip], again: bool = False) -> Added:
    """Keep the slips that are not there yet, or with `again` all of them. Each needs a round."""
    with store.transaction(file, write=True) as database:
        held = _load(file, database)
        repeats = set() if again else already_there(slips, held)
        new = [slip for at, slip in enumerate(slips) if at not in repeats]
        _check_room(count_games([*held, *new]))
        kept = [_insert(database, slip) for slip in new]
    return Added(kept, [slips[at] for at in sorted(repeats)])


def _insert(database: sqlite3.Connection, slip: Slip) -> Slip:
    row = slip.round, slip.claimed
    id = database.execute("INSERT INTO slips (round, claimed) VALUES (?, ?)", row).lastrowid
    games = [(id, at, *ticket, label) for at, (ticket, label) in enumerate(slip.games)]
    database.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", games)
    return slip._replace(id=id)


def find(file: DataFile, ids: Iterable[int]) -> list[Slip]:
    """Return the slips with these ids. An id that is not in the wallet is refused."""
    by_id, wanted = {slip.id: slip for slip in slips_in(file)}, dict.fromkeys(ids)
    if unknown := [str(id)[:20] for id in wanted if id not in by_id]:
        raise IllegalArgumentError(WalletText.NO_SUCH(ids=", ".join(unknown)))
    return [by_id[id] for id in wanted]


def set_claimed(file: DataFile, slips: Sequence[Slip], claimed: bool) -> list[Slip]:
    """Mark the slips as cashed, or as not cashed, and return them so."""
    with store.transaction(file, write=True) as database:
        rows = [(claimed, slip.id) for slip in slips]
        database.executemany("UPDATE slips SET claimed = ? WHERE id = ?", rows)
    return [slip._replace(claimed=claimed) for slip in slips]


def remove(file: DataFile, slips: Sequence[Slip]) -> None:
    """Forget the slips. Their ids are never used again."""
    with store.transaction(file, write=True) as database:
        ids = [(slip.id,) for slip in slips]
        database.executemany("DELETE FROM games WHERE slip = ?", ids)
        database.executemany("DELETE FROM slips WHERE id = ?", ids)


def told(file: DataFile) -> Told:
    """Return what has been told so far."""
    with store.transaction(file, write=False) as database:
        rows = database.execute("SELECT id, told, warned FROM slips").fetchall()
    return Told({id for id, told, _ in rows if told}, {id for id, _, warned in rows if warned})


def mark_told(file: DataFile, now_told: Told) -> None:
    """Add to what has been told."""
    with store.transaction(file, write=True) as database:
        database.executemany("UPDATE slips SET told = 1 WHERE id = ?", zip(now_told.results))
        database.executemany("UPDATE slips SET warned = 1 WHERE id = ?", zip(now_told.deadlines))


def _load(file: DataFile, database: sqlite3.Connection) -> list[Slip]:
    games = defaultdict(list)
    try:
        for row in database.execute("SELECT * FROM games ORDER BY slip, position"):
            games[row[0]].append(Bet(Ticket(row[2:8]), row[8] and str(row[8])))
    except (ValueError, IndexError):
        raise store.damaged(file) from None
    rows = database.execute("SELECT id, round, claimed FROM slips ORDER BY id")
    slips = [Slip(tuple(games[id]), round, None, bool(claimed), id) for id, round, claimed in rows]
    if not all(slip.games and slip.round in ROUNDS for slip in slips):
        raise store.damaged(file)
    return slips
