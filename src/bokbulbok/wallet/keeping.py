"""The wallet in the data file. Each function is one transaction."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.rounds import ROUNDS
from bokbulbok.official.slips import Bet, Slip, count_games
from bokbulbok.quoting import discreet
from bokbulbok.store import DataFile
from bokbulbok.wallet.twins import Names, already_there

MAX_GAMES = 100_000


class Added(NamedTuple):
    """The slips that were kept, now with their ids, and those that were already there."""

    kept: list[Slip]
    repeats: list[Slip]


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


def add(file: DataFile, slips: Sequence[Slip], names_on: Names | None = None) -> Added:
    """Keep the slips, which need rounds. Given `names_on`, leave out those already there."""
    with store.transaction(file, write=True) as database:
        held = _load(file, database)
        repeats = already_there(slips, held, names_on) if names_on else set()
        new = [slip for at, slip in enumerate(slips) if at not in repeats]
        _check_room(count_games([*held, *new]))
        kept = [_insert(database, slip) for slip in new]
    return Added(kept, [slips[at] for at in sorted(repeats)])


def _insert(database: sqlite3.Connection, slip: Slip) -> Slip:
    row = slip.round, slip.claimed, slip.told, slip.warned
    id = database.execute("INSERT INTO slips VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
    games = [(id, at, *ticket, label) for at, (ticket, label) in enumerate(slip.games)]
    database.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", games)
    return slip._replace(id=id)


def find(file: DataFile, ids: Iterable[int]) -> list[Slip]:
    """Return the slips with these ids. An id that is not in the wallet is refused."""
    by_id, wanted = {slip.id: slip for slip in slips_in(file)}, dict.fromkeys(ids)
    if unknown := [str(id)[:20] for id in wanted if id not in by_id]:
        raise IllegalArgumentError(WalletText.NO_SUCH(ids=discreet(", ".join(unknown))))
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


def mark_told(file: DataFile, results: Iterable[int], deadlines: Iterable[int]) -> None:
    """Note, by their ids, the slips whose results and whose near deadlines have been told."""
    with store.transaction(file, write=True) as database:
        database.executemany("UPDATE slips SET told = 1 WHERE id = ?", zip(results))
        database.executemany("UPDATE slips SET warned = 1 WHERE id = ?", zip(deadlines))


def _load(file: DataFile, database: sqlite3.Connection) -> list[Slip]:
    games = defaultdict(list)
    try:
        for row in database.execute("SELECT * FROM games ORDER BY slip, position"):
            games[row[0]].append(Bet(Ticket(row[2:8]), row[8] and str(row[8])))
    except (ValueError, IndexError):
        raise store.damaged(file) from None
    rows = database.execute("SELECT id, round, claimed, told, warned FROM slips ORDER BY id")
    slips = [
        Slip(tuple(games[id]), round, None, bool(claimed), id, told=bool(told), warned=bool(warned))
        for id, round, claimed, told, warned in rows
    ]
    if not all(slip.games and slip.round in ROUNDS for slip in slips):
        raise store.damaged(file)
    return slips
