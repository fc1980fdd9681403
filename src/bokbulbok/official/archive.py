"""A round is stored or built in, else downloaded, else pending or missing."""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.errors import BokbulbokError, DownloadError, IllegalArgumentError, StoreError
from bokbulbok.lotto.rules import Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText, ServiceText
from bokbulbok.official import built_in
from bokbulbok.official.replies import UnavailableError
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import ROUNDS, drawn_rounds, in_runs, is_draw_night, latest_round
from bokbulbok.store import DataFile

OPERATOR = "https://www.dhlottery.co.kr"
MIRROR = "https://smok95.github.io/lotto"

# Given a round, or None for all of them.
Download = Callable[[int | None], list[Result]]


class Archive(NamedTuple):
    """Where draws come from. Without `download` it is offline, and `mirror` is not asked either."""

    file: DataFile
    download: Download | None
    mirror: Download | None = None


class Found(NamedTuple):
    """`mirrored` are the rounds that have just come from the mirror."""

    results: Mapping[int, Result]
    pending: list[int]
    missing: list[int]
    trouble: BokbulbokError | None = None
    offline: bool = False
    mirrored: Sequence[int] = ()


class Fresh(NamedTuple):
    """Downloaded results. If the operator met a `failure`, they are the mirror's.

    They are not `is_complete` if one of the two requests to the mirror failed as well.
    """

    results: list[Result]
    failure: DownloadError | None = None
    is_complete: bool = True

    @property
    def mirrored(self) -> list[int]:
        """The rounds that came from the mirror."""
        return [each.round for each in self.results] if self.failure else []


class Saved(NamedTuple):
    added: int
    changed: int
    stored: list[int]


def is_offline() -> bool:
    """Return whether the environment forbids downloads."""
    return os.environ.get("BOKBULBOK_OFFLINE", "") not in ("", "0")


def _only_source() -> str:
    return os.environ.get("BOKBULBOK_SOURCE", "")


def mirror_address() -> str:
    """Return the mirror that the environment names, or else the default one. "" is none."""
    return os.environ.get("BOKBULBOK_MIRROR", "" if _only_source() or is_offline() else MIRROR)


def built_in_rounds() -> range:
    """Return the rounds that the package supplies: none, if the environment names the source."""
    return range(0) if _only_source() else built_in.rounds()


def default_archive(offline: bool, tell_waiting: Callable[[Text], None] | None = None) -> Archive:
    """Return the user's store, the operator and the mirror, as the environment sets them."""

    def from_service(round: int | None) -> list[Result]:
        from bokbulbok.official.download import download

        return download(_only_source() or OPERATOR, round)

    def from_mirror(round: int | None) -> list[Result]:
        from bokbulbok.official.download import download_mirrored

        return download_mirrored(mirror_address(), round)

    file = DataFile(store.default_path(), tell_waiting)
    if offline or is_offline():
        return Archive(file, None)
    return Archive(file, from_service, from_mirror if mirror_address() else None)


def believable(results: Iterable[Result], round: int | None, now: datetime) -> list[Result]:
    """Return of a reply the round that was asked for, or all for None, but none not yet drawn."""
    drawn = drawn_rounds(now)
    asked = [each for each in results if each.round in drawn and round in (None, each.round)]
    if impossible := [each.round for each in asked if each.impossible_ranks]:
        raise UnavailableError(ServiceText.IMPOSSIBLE(round=impossible[0]))
    return asked


def additions(results: Sequence[Result], have: Mapping[int, Result]) -> list[Result]:
    """Return the mirror's results that add a round or a prize. One contradiction refuses all."""
    if clashes := [new.round for new in results if new.contradicts(have.get(new.round, new))]:
        raise UnavailableError(ServiceText.CONTRADICTS(round=clashes[0]))
    return [new for new in results if new.over(have.get(new.round)) != have.get(new.round)]


def fetch(archive: Archive, round: int | None, now: datetime) -> Fresh:
    """Return one round, or all for None, from the operator; if it fails, what the mirror adds."""
    try:
        return Fresh(believable(archive.download(round) if archive.download else [], round, now))
    except DownloadError as failure:
        if not archive.mirror:
            raise
        return _from_mirror(archive.mirror, known(archive.file), round, now, failure)


def _from_mirror(
    mirror: Download,
    have: dict[int, Result],
    round: int | None,
    now: datetime,
    failure: DownloadError,
) -> Fresh:
    fresh: dict[int, Result] = {}
    causes: list[Text] = []
    # The list lags on a draw night, so the newest round is then asked for by itself.
    for asked in [round] if round else [None, latest_round(now)]:
        known_so_far = have | fresh
        if asked in known_so_far and known_so_far[asked].has_every_prize:
            continue
        try:
            for each in additions(believable(mirror(asked), asked, now), known_so_far):
                fresh[each.round] = each.over(fresh.get(each.round))
        except DownloadError as error:
            causes.append(error.cause if isinstance(error, UnavailableError) else error.reason)
    if causes:
        failure = DownloadError(ServiceText.MIRROR_TOO(reason=failure.reason, cause=causes[0]))
        if not fresh:
            raise failure
    return Fresh(list(fresh.values()), failure, is_complete=not causes)


def look_up(
    archive: Archive,
    rounds: Collection[int],
    now: datetime,
    again: Collection[int] = (),
    also: range = range(0),
) -> Found:
    """Return the rounds that can be had, with at most one download.

    A known round is asked for too if it has no prizes yet, or if it is among `again`. If any of
    `also` is not known, a download asks for all rounds; but they never cause one.
    """
    latest = latest_round(now)
    drawn = [round for round in rounds if round <= latest]
    have = known(archive.file, range(min(drawn, default=1), max(drawn, default=0) + 1))
    wanted = [n for n in drawn if n not in have or not have[n].has_prizes or n in again]
    fresh = Fresh([])
    trouble: BokbulbokError | None = None
    if wanted and archive.download:
        try:
            lacking = {*wanted, *also} - (known(archive.file, also).keys() - wanted)
            fresh = fetch(archive, wanted[0] if len(lacking) == 1 else None, now)
            have |= {each.round: each.over(have.get(each.round)) for each in fresh.results}
            if fresh.results:
                save(archive.file, [("", fresh.results)], replace=True, drawn=drawn_rounds(now))
        except (DownloadError, StoreError) as error:
            trouble = error
    # After a failed download, nobody knows whether tonight's result is out.
    has_answer = fresh.is_complete and not isinstance(trouble, DownloadError)
    unpublished = is_draw_night(latest, now) and has_answer
    first_pending = latest if unpublished else latest + 1
    absent = sorted(n for n in rounds if n not in have)
    missing = [n for n in absent if n < first_pending]
    return Found(
        {n: have[n] for n in sorted(rounds) if n in have},
        [n for n in absent if n >= first_pending],
        missing,
        trouble or (fresh.failure if missing else None),
        offline=archive.download is None,
        mirrored=fresh.mirrored,
    )


def known(file: DataFile, rounds: range = ROUNDS) -> dict[int, Result]:
    """Return the results among these rounds, in order: the stored ones over the built-in ones."""
    results = stored(file, rounds)
    for round in built_in_rounds()[max(0, rounds.start - 1) : max(0, rounds.stop - 1)]:
        own = results.get(round)
        if not (own and own.has_every_prize):
            results[round] = own.over(built_in.result(round)) if own else built_in.result(round)
    return dict(sorted(results.items()))


def settled(results: Mapping[int, Result], now: datetime) -> set[int]:
    """Return the rounds with no prize to wait for. The latest's first can still be on its way."""
    latest = latest_round(now)
    return {
        round
        for round, result in results.items()
        if result.has_every_prize or (result.has_prizes and round < latest)
    }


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


def forget(file: DataFile, rounds: Iterable[int]) -> None:
    """Delete these rounds from the data file."""
    with store.transaction(file, write=True) as database:
        database.executemany("DELETE FROM draws WHERE round = ?", zip(rounds))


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
