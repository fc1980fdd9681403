"""The wallet in the data file. Each function is one transaction."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from bokbulbok import store
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.rounds import ROUNDS
from bokbulbok.official.slips import Bet, Slip, count_games
from bokbulbok.quoting import discreet
from bokbulbok.store import DataFile

if TYPE_CHECKING:
    from bokbulbok.wallet.merging import Judge, Overlap

MAX_GAMES = 100_000


class Change(NamedTuple):
    """The slips that something changed, as they were and as they are. An id in both was marked."""

    before: list[Slip]
    after: list[Slip]

    @property
    def added(self) -> list[Slip]:
        """The slips that were not there before."""
        return not_among(self.after, self.before)

    @property
    def removed(self) -> list[Slip]:
        """The slips that are there no longer."""
        return not_among(self.before, self.after)

    def marked(self, claimed: bool) -> list[Slip]:
        """Return the slips that stayed, and were marked as cashed, or as not cashed."""
        others = {slip.id for slip in self.before if slip.claimed != claimed}
        return [slip for slip in self.after if slip.id in others and slip.claimed == claimed]


class Added(NamedTuple):
    """What adding changed, the slips that were already there, and those to ask about."""

    change: Change
    repeats: list[Slip]
    overlaps: list["Overlap"]


def not_among(slips: Iterable[Slip], others: Iterable[Slip]) -> list[Slip]:
    """Return the slips whose ids none of the others has."""
    ids = {slip.id for slip in others}
    return [slip for slip in slips if slip.id not in ids]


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


def add(
    file: DataFile, slips: Sequence[Slip], judge: "Judge | None" = None, is_trial: bool = False
) -> Added:
    """Keep the slips, which need rounds. With no `judge`, all are added whatever is held.

    A trial only says what would change.
    """
    from bokbulbok.wallet.merging import merge  # Looking at the wallet never needs it.

    with store.transaction(file, write=not is_trial) as database:
        held = _load(file, database)
        query = "SELECT total(seq) FROM sqlite_sequence WHERE name = 'slips'"
        [last] = database.execute(query).fetchone()
        if judge:
            after, repeats, overlaps = merge(held, slips, int(last) + 1, judge)
        else:
            numbered = (slip._replace(id=id) for id, slip in enumerate(slips, int(last) + 1))
            after, repeats, overlaps = [*held, *numbered], [], []
        _check_room(count_games(after))
        was, now = ({slip.id: slip for slip in each} for each in (held, after))
        change = Change(
            [slip for slip in held if now.get(slip.id) != slip],
            [slip for slip in after if was.get(slip.id) != slip],
        )
        if not is_trial:
            _write(database, change)
    return Added(change, repeats, overlaps)


def apply(file: DataFile, change: Change) -> Change:
    """Make a change and return it. A slip that comes back has the id that it had."""
    with store.transaction(file, write=True) as database:
        _write(database, change)
        _check_room(database.execute("SELECT count(*) FROM games").fetchone()[0])
    return change


def _write(database: sqlite3.Connection, change: Change) -> None:
    gone, added = [(slip.id,) for slip in change.removed], change.added
    database.executemany("DELETE FROM games WHERE slip = ?", gone)
    database.executemany("DELETE FROM slips WHERE id = ?", gone)
    database.executemany(
        "UPDATE slips SET claimed = ?, stand_in = ? WHERE id = ?",
        [(slip.claimed, slip.stand_in, slip.id) for slip in not_among(change.after, added)],
    )
    database.executemany(
        "INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (s.id, s.round, s.claimed, s.told, s.warned, s.told_of, s.stand_in, s.is_old)
            for s in added
        ],
    )
    database.executemany(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(s.id, at, *game.ticket, game.label) for s in added for at, game in enumerate(s.games)],
    )


def find(file: DataFile, ids: Iterable[int]) -> list[Slip]:
    """Return the slips with these ids. An id that is not in the wallet is refused."""
    by_id, wanted = {slip.id: slip for slip in slips_in(file)}, dict.fromkeys(ids)
    if unknown := [str(id)[:20] for id in wanted if id not in by_id]:
        raise IllegalArgumentError(WalletText.NO_SUCH(ids=discreet(", ".join(unknown))))
    return [by_id[id] for id in wanted]


def set_claimed(file: DataFile, slips: Sequence[Slip], claimed: bool) -> Change:
    """Mark the slips as cashed, or as not cashed, and return what that changed."""
    others = [slip for slip in slips if slip.claimed != claimed]
    return apply(file, Change(others, [slip._replace(claimed=claimed) for slip in others]))


def remove(file: DataFile, slips: Sequence[Slip]) -> Change:
    """Forget the slips, and return that change. Their ids never go to other slips."""
    return apply(file, Change(list(slips), []))


def mark_told(file: DataFile, results: Mapping[int, str], deadlines: Iterable[int]) -> None:
    """Note, by their ids, what result each slip was told of, and whose deadlines were told."""
    with store.transaction(file, write=True) as database:
        query = "UPDATE slips SET told = 1, told_of = ? WHERE id = ?"
        database.executemany(query, [(told_of, id) for id, told_of in results.items()])
        database.executemany("UPDATE slips SET warned = 1 WHERE id = ?", zip(deadlines))


def _load(file: DataFile, database: sqlite3.Connection) -> list[Slip]:
    games = defaultdict(list)
    try:
        for row in database.execute("SELECT * FROM games ORDER BY slip, position"):
            games[row[0]].append(Bet(Ticket(row[2:8]), row[8] and str(row[8])))
        slips = [
            Slip(
                tuple(games[id]),
                round,
                claimed=bool(claimed),
                id=id,
                told=bool(told),
                warned=bool(warned),
                told_of=told_of,
                stand_in=stand_in,
                is_old=bool(old),
            )
            for id, round, claimed, told, warned, told_of, stand_in, old in database.execute(
                "SELECT * FROM slips ORDER BY id"
            )
        ]
    except (ValueError, IndexError):
        raise store.damaged(file) from None
    if not all(slip.games and slip.round in ROUNDS for slip in slips):
        raise store.damaged(file)
    return slips
