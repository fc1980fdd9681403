"""The wallet in the data file. Each function is one transaction."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from bokbulbok import store
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.rounds import ROUNDS
from bokbulbok.official.slips import Bet, Slip, StoredSlip, count_games
from bokbulbok.quoting import redacted
from bokbulbok.store import DataFile
from bokbulbok.wallet import backup
from bokbulbok.wallet.merging import Matching, Merged, merge

if TYPE_CHECKING:
    from bokbulbok.wallet.holdings import News

MAX_GAMES = 100_000


class Change(NamedTuple):
    """The slips that something changed, as they were and as they are."""

    before: list[StoredSlip]
    after: list[StoredSlip]

    @property
    def added(self) -> list[StoredSlip]:
        """The games that were not there before, on their slips."""
        return _without(self.after, self.before)

    @property
    def removed(self) -> list[StoredSlip]:
        """The games that are there no longer, on their slips."""
        return _without(self.before, self.after)

    def marked(self, claimed: bool) -> list[StoredSlip]:
        """Return the slips that stayed, and were marked as cashed, or as not cashed."""
        others = {slip.id for slip in self.before if slip.claimed != claimed}
        return [slip for slip in self.after if slip.id in others and slip.claimed == claimed]


def _without(slips: Iterable[StoredSlip], others: Iterable[StoredSlip]) -> list[StoredSlip]:
    """Return the slips without the games that the other slip with the same id has."""
    by_id, left = {slip.id: slip for slip in others}, []
    for slip in slips:
        if slip.id in by_id:
            extra = Counter(slip.games) - Counter(by_id[slip.id].games)
            slip = slip._replace(games=tuple(extra.elements()))
        left.append(slip)
    return [slip for slip in left if slip.games]


def not_among(slips: Iterable[StoredSlip], others: Iterable[StoredSlip]) -> list[StoredSlip]:
    """Return the slips whose ids none of the others has."""
    ids = {slip.id for slip in others}
    return [slip for slip in slips if slip.id not in ids]


def dated(slips: Sequence[Slip], rounds: Sequence[int] = ()) -> list[StoredSlip]:
    """Return the slips as the wallet would store them, those with no round in each of `rounds`."""
    _check_room(sum(len(slip.games) * (1 if slip.round else len(rounds)) for slip in slips))
    each = [(slip, round) for slip in slips for round in ([slip.round] if slip.round else rounds)]
    return [slip.to_store(round, id) for id, (slip, round) in enumerate(each, 1)]


def _check_room(games: int) -> None:
    if games > MAX_GAMES:
        raise IllegalArgumentError(WalletText.FULL(most=MAX_GAMES))


def slips_in(file: DataFile) -> list[StoredSlip]:
    """Return every slip in the wallet, in the order of their ids."""
    with store.transaction(file, write=False) as database:
        return _load(file, database)


def add(
    file: DataFile,
    slips: Sequence[StoredSlip],
    matching: Matching | None = None,
    is_trial: bool = False,
) -> tuple[Change, Merged]:
    """Keep the slips as `merge` says. A trial only says what would change."""
    with store.transaction(file, write=not is_trial) as database:
        held = _load(file, database)
        query = "SELECT total(seq) FROM sqlite_sequence WHERE name = 'slips'"
        [last] = database.execute(query).fetchone()
        merged = merge(held, slips, int(last) + 1, matching)
        _check_room(count_games(merged.slips))
        was, now = ({slip.id: slip for slip in each} for each in (held, merged.slips))
        change = Change(
            [slip for slip in held if now.get(slip.id) != slip],
            [slip for slip in merged.slips if was.get(slip.id) != slip],
        )
        if not is_trial:
            _write(file, database, change, merged.slips)
    return change, merged


def update(file: DataFile, change_to: Callable[[list[StoredSlip]], Change]) -> Change:
    """Make and return the change that the function gives for the slips now held."""
    with store.transaction(file, write=True) as database:
        held = _load(file, database)
        change = change_to(held)
        wallet = [*not_among(held, change.before), *change.after]
        _check_room(count_games(wallet))
        _write(file, database, change, sorted(wallet, key=lambda slip: slip.id))
    return change


def _write(
    file: DataFile, database: sqlite3.Connection, change: Change, wallet: list[StoredSlip]
) -> None:
    """Store the change, and a copy of the whole `wallet` as it then is."""
    gone = [(slip.id,) for slip in change.before]
    database.executemany("DELETE FROM games WHERE slip = ?", gone)
    database.executemany("DELETE FROM slips WHERE id = ?", gone)
    for slip in change.after:
        marks = slip.claimed, slip.notified, slip.warned, slip.notified_of
        row = slip.id, slip.round, *marks, slip.fingerprint, slip.is_old
        database.execute("INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
        games = [(slip.id, at, *game.ticket, game.label) for at, game in enumerate(slip.games)]
        database.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", games)
    if file.keeps_copies and change.before != change.after:
        store.save_copy(file, backup.dump(wallet, with_notified=True))


def find(held: Iterable[StoredSlip], ids: Iterable[int]) -> list[StoredSlip]:
    """Return the slips with these ids. An id that is not among them is refused."""
    by_id, wanted = {slip.id: slip for slip in held}, dict.fromkeys(ids)
    if unknown := [str(id)[:20] for id in wanted if id not in by_id]:
        raise IllegalArgumentError(WalletText.NO_SUCH(ids=redacted(", ".join(unknown))))
    return [by_id[id] for id in wanted]


def mark_notified(file: DataFile, news: "News") -> None:
    """Store that the owner has had this news."""
    results = [(backup.dump_result(h.result), h.slip.id) for h in news.results if h.result]
    deadlines = [(each.slip.id,) for each in news.deadlines]
    with store.transaction(file, write=True) as database:
        database.executemany("UPDATE slips SET told = 1, told_of = ? WHERE id = ?", results)
        database.executemany("UPDATE slips SET warned = 1 WHERE id = ?", deadlines)


def _load(file: DataFile, database: sqlite3.Connection) -> list[StoredSlip]:
    games, slips = defaultdict(list), []
    query = "SELECT id, round, stand_in, told_of, claimed, told, warned, old FROM slips ORDER BY id"
    try:
        for row in database.execute("SELECT * FROM games ORDER BY slip, position"):
            games[row[0]].append(Bet(Ticket(row[2:8]), row[8] and str(row[8])))
        for id, round, fingerprint, notified_of, *marks in database.execute(query):
            claimed, notified, warned, is_old = map(bool, marks)
            state = fingerprint, claimed, notified, notified_of, warned, is_old
            slips.append(StoredSlip(tuple(games[id]), round, id, *state))
        for result in {slip.notified_of for slip in slips if slip.notified_of is not None}:
            backup.load_result(result)
    except (ValueError, IndexError, TypeError):
        raise store.damaged(file) from None
    if not all(slip.games and slip.round in ROUNDS for slip in slips):
        raise store.damaged(file)
    return slips
