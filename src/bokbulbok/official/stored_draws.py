"""What each source said of each round, in the data file and built in. The best one decides."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.lotto.rules import Draw, Rank
from bokbulbok.official import built_in
from bokbulbok.official.results import Result, Source, in_use, known_prizes
from bokbulbok.official.rounds import ROUNDS, latest_round
from bokbulbok.store import DataFile

# For each round, one result from each source that has given it.
Records = dict[int, list[Result]]


class Saved(NamedTuple):
    """How many rounds were added and changed, and every round that the data file now has."""

    added: int
    changed: int
    stored: list[int]


def only_source() -> str:
    """Return the address in BOKBULBOK_SOURCE, which replaces the operator's, or ""."""
    return os.environ.get("BOKBULBOK_SOURCE", "")


def built_in_rounds() -> range:
    """Return the rounds that the package supplies: none, if the environment names the source."""
    return range(0) if only_source() else built_in.rounds()


def records(file: DataFile, rounds: Collection[int] = ROUNDS) -> Records:
    """Return what the sources said of these rounds, the built-in draws among them."""
    with store.transaction(file, write=False) as database:
        found = _load(file, database, rounds)
    return _with_built_in(found, sorted({*found, *built_in_rounds()}.intersection(rounds)))


def _with_built_in(stored: Records, rounds: Iterable[int]) -> Records:
    shipped = built_in_rounds()
    return {
        round: [*stored.get(round, ()), *([built_in.result(round)] if round in shipped else ())]
        for round in rounds
    }


def known(file: DataFile, rounds: Collection[int] = ROUNDS) -> dict[int, Result]:
    """Return the result in use for each of these rounds that has one, in order."""
    return {round: in_use(each) for round, each in records(file, rounds).items()}


def settled(results: Mapping[int, Result], now: datetime) -> set[int]:
    """Return the rounds whose prizes are final. The latest may still be missing its first prize."""
    latest = latest_round(now)
    priced = (each for each in results.values() if each.has_prizes)
    return {each.round for each in priced if each.has_every_prize or each.round < latest}


def save(
    file: DataFile,
    *batches: Sequence[Result],
    validate: Callable[[int, Records], None] | None = None,
) -> Saved:
    """Store each result in place of its source's earlier one, keeping prizes that only that had.

    `validate` gets each batch's index, and the records so far of its rounds and their neighbours.
    If it raises, nothing is stored.
    """
    with store.transaction(file, write=True) as database:
        stored = _load(file, database, ROUNDS)
        before = {round: in_use(each) for round, each in stored.items()}
        rows = []
        for at, batch in enumerate(batches):
            if validate:
                around = {each.round + step for each in batch for step in (-1, 0, 1)}
                validate(at, _with_built_in(stored, around))
            for given in batch:
                by_source = {each.source: each for each in stored[given.round]}
                old = by_source.get(given.source)
                if (new := given.over(old)) != old:
                    stored[new.round] = list((by_source | {new.source: new}).values())
                    rows.append(_row(new))
        database.executemany(f"REPLACE INTO draws VALUES ({', '.join('?' * 14)})", rows)
    touched = {each.round for batch in batches for each in batch} & before.keys()
    changed = sum(in_use(stored[n])._replace(source=before[n].source) != before[n] for n in touched)
    return Saved(len(stored) - len(before), changed, sorted(stored))


def delete(file: DataFile, rounds: range, sources: Collection[Source]) -> list[int]:
    """Delete what these sources said of these rounds, and return the rounds that had any."""
    with store.transaction(file, write=True) as database:
        stored = chain(*_load(file, database, rounds).values())
        rows = [(each.round, each.source) for each in stored if each.source in sources]
        database.executemany("DELETE FROM draws WHERE round = ? AND source = ?", rows)
        deleted = sorted({round for round, _ in rows})
        database.executemany("DELETE FROM asked WHERE round = ?", [(n,) for n in deleted])
    return deleted


def set_source(file: DataFile, rounds: Iterable[int], old: Source, new: Source) -> None:
    """Change the source of these rounds' stored results from `old` to `new`."""
    with store.transaction(file, write=True) as database:
        query = "UPDATE OR REPLACE draws SET source = ? WHERE source = ? AND round = ?"
        database.executemany(query, [(new, old, round) for round in rounds])


def last_asked(file: DataFile) -> dict[int, float]:
    """Return the timestamp at which the sources were last asked about each round."""
    with store.transaction(file, write=False) as database:
        return dict(database.execute("SELECT round, CAST(time AS REAL) FROM asked"))


def record_asked(file: DataFile, rounds: Iterable[int], now: datetime) -> None:
    """Record that the sources are being asked about these rounds."""
    with store.transaction(file, write=True, wait=store.BRIEF_WAIT_SECONDS) as database:
        rows = [(round, now.timestamp()) for round in rounds]
        database.executemany("REPLACE INTO asked VALUES (?, ?)", rows)


def _row(result: Result) -> tuple[object, ...]:
    round, draw, prizes, source = result
    return round, *draw.numbers, draw.bonus, *map(prizes.get, Rank), source


def _load(file: DataFile, database: sqlite3.Connection, rounds: Collection[int]) -> Records:
    query = "SELECT * FROM draws WHERE round BETWEEN ? AND ?"
    found: Records = defaultdict(list)
    try:
        for row in database.execute(query, (min(rounds, default=1), max(rounds, default=0))):
            round, draw, prizes = row[0], Draw(row[1:7], row[7]), known_prizes(row[8:13])
            found[round].append(Result(round, draw, prizes, Source(row[13])))
    except (ValueError, IndexError):
        raise store.damaged(file) from None
    return found
