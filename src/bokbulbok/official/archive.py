"""A round is stored, else downloaded, else pending or missing."""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.errors import BokbulbokError, DownloadError, IllegalArgumentError, StoreError
from bokbulbok.lotto.rules import Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText, ServiceText
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import ROUNDS, drawn_rounds, in_runs, is_draw_night, latest_round
from bokbulbok.store import DataFile

OPERATOR = "https://www.dhlottery.co.kr"

# Given a round, or None for all of them.
Download = Callable[[int | None], list[Result]]


class Archive(NamedTuple):
    """Where draws come from. Without `download` it is offline."""

    file: DataFile
    download: Download | None


class Found(NamedTuple):
    results: Mapping[int, Result]
    pending: list[int]
    missing: list[int]
    trouble: BokbulbokError | None = None
    offline: bool = False


class Saved(NamedTuple):
    added: int
    changed: int
    stored: list[int]


def default_archive(offline: bool, tell_waiting: Callable[[Text], None] | None = None) -> Archive:
    """Return the user's own store and the operator's service, as the environment sets them."""

    def from_service(round: int | None) -> list[Result]:
        from bokbulbok.official.download import download

        return download(os.environ.get("BOKBULBOK_SOURCE") or OPERATOR, round)

    offline = offline or os.environ.get("BOKBULBOK_OFFLINE", "") not in ("", "0")
    return Archive(DataFile(store.default_path(), tell_waiting), None if offline else from_service)


def fetch(download: Download, round: int | None, now: datetime) -> list[Result]:
    """Return one round from the service, or all for None, but none that is not yet drawn."""
    drawn = drawn_rounds(now)
    fresh = [
        each for each in download(round) if each.round in drawn and round in (None, each.round)
    ]
    if impossible := [each.round for each in fresh if each.impossible_ranks]:
        cause = ServiceText.IMPOSSIBLE(round=impossible[0])
        raise DownloadError(ServiceText.UNAVAILABLE(cause=cause))
    return fresh


def look_up(
    archive: Archive,
    rounds: Collection[int],
    now: datetime,
    again: Collection[int] = (),
    also: range = range(0),
) -> Found:
    """Return the rounds that can be had, with at most one download.

    A stored round is asked for too if it has no prizes yet, or if it is among `again`. If any of
    `also` is not stored, a download asks for all rounds; but they never cause one.
    """
    latest = latest_round(now)
    drawn = [round for round in rounds if round <= latest]
    known = stored(archive.file, range(min(drawn, default=1), max(drawn, default=0) + 1))
    wanted = [n for n in drawn if n not in known or not known[n].has_prizes or n in again]
    trouble: BokbulbokError | None = None
    if wanted and archive.download:
        try:
            lacking = {*wanted, *also} - (stored(archive.file, also).keys() - wanted)
            fresh = fetch(archive.download, wanted[0] if len(lacking) == 1 else None, now)
            known |= {result.round: result.over(known.get(result.round)) for result in fresh}
            if fresh:
                save(archive.file, [("", fresh)], replace=True, drawn=drawn_rounds(now))
        except (DownloadError, StoreError) as error:
            trouble = error
    # After a failed download, nobody knows whether tonight's result is out.
    unpublished = is_draw_night(latest, now) and not isinstance(trouble, DownloadError)
    first_pending = latest if unpublished else latest + 1
    absent = sorted(n for n in rounds if n not in known)
    return Found(
        {n: known[n] for n in sorted(rounds) if n in known},
        [n for n in absent if n >= first_pending],
        [n for n in absent if n < first_pending],
        trouble,
        offline=archive.download is None,
    )


def stored(file: DataFile, rounds: range = ROUNDS) -> dict[int, Result]:
    """Return the stored results among these rounds, in order."""
    with store.transaction(file, write=False) as database:
        return _load(file, database, rounds)


def save(
    file: DataFile,
    sources: Iterable[tuple[Text, list[Result]]],
    replace: bool,
    drawn: range = ROUNDS,
) -> Saved:
    """Store every named source's results, or none. A prize that one lacks stays as it was."""
    with store.transaction(file, write=True) as database:
        # Version 1.0.0 could store a round before its draw, which would be believed after it.
        database.execute("DELETE FROM draws WHERE round >= ?", [drawn.stop])
        before = _load(file, database, drawn)
        after = dict(before)
        for name, results in sources:
            clashes = [new.round for new in results if new.contradicts(after.get(new.round, new))]
            if clashes and not replace:
                reason = HistoryText.CONTRADICTS(file=name, rounds=in_runs(clashes))
                raise IllegalArgumentError(reason)
            after |= {new.round: new.over(after.get(new.round)) for new in results}
        different = [result for round, result in after.items() if result != before.get(round)]
        database.executemany(
            "REPLACE INTO draws VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(n, *draw.numbers, draw.bonus, *map(won.get, Rank)) for n, draw, won in different],
        )
    added = len(after) - len(before)
    return Saved(added, len(different) - added, sorted(after))


def _load(file: DataFile, database: sqlite3.Connection, rounds: range) -> dict[int, Result]:
    query = "SELECT * FROM draws WHERE round >= ? AND round < ? ORDER BY round"
    results = {}
    try:
        for row in database.execute(query, (rounds.start, rounds.stop)):
            prizes = {rank: int(won) for rank, won in zip(Rank, row[8:], strict=True) if won}
            result = results[row[0]] = Result(row[0], Draw(row[1:7], row[7]), prizes)
            for rank in result.impossible_ranks:  # Version 1.0.0 stored whatever it was sent.
                del prizes[rank]
    except (ValueError, IndexError):
        raise store.damaged(file) from None
    return results
