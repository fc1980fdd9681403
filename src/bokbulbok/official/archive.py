"""A round is stored or built in, else downloaded, else pending or missing."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import datetime, timedelta
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.errors import BokbulbokError, DownloadError, StoreError
from bokbulbok.messages import Text
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official.replies import UnavailableError
from bokbulbok.official.results import Result, Source, in_use
from bokbulbok.official.rounds import (
    drawn_at,
    drawn_rounds,
    is_draw_night,
    is_expired,
    latest_round,
)
from bokbulbok.official.stored_draws import known, last_asked, note_asked, only_source, save
from bokbulbok.store import DataFile

OPERATOR = "https://www.dhlottery.co.kr"
MIRROR = "https://smok95.github.io/lotto"

# Asking again must not hold a command up for three seconds, of which starting takes some.
_PATIENCE_SECONDS = 2.4
_DAY = timedelta(days=1)
_ON_THE_FIRST_DAY = timedelta(minutes=10)

# Given a round, or None for all of them.
Download = Callable[[int | None], list[Result]]


class Archive(NamedTuple):
    """Where draws come from. Without `download` it is offline, and `mirror` is not asked either.

    Whatever keeps a person waiting happens inside `waiting`.
    """

    file: DataFile
    download: Download | None
    mirror: Download | None = None
    waiting: Callable[[], AbstractContextManager[None]] = nullcontext
    is_in_a_hurry: bool = False


class Found(NamedTuple):
    results: Mapping[int, Result]
    pending: list[int]
    missing: list[int]
    trouble: BokbulbokError | None = None
    offline: bool = False


class Fresh(NamedTuple):
    """Downloaded results. If the operator met a `failure`, they are the mirror's.

    They are not `is_complete` if one of the two requests to the mirror failed as well.
    """

    results: list[Result]
    failure: DownloadError | None = None
    is_complete: bool = True


def is_offline() -> bool:
    """Return whether the environment forbids downloads."""
    return os.environ.get("BOKBULBOK_OFFLINE", "") not in ("", "0")


def mirror_address() -> str:
    """Return the mirror that the environment names, or else the default one. "" is none."""
    return os.environ.get("BOKBULBOK_MIRROR", "" if only_source() or is_offline() else MIRROR)


def default_archive(offline: bool, tell_waiting: Callable[[Text], None] | None = None) -> Archive:
    """Return the user's store, the operator and the mirror, as the environment sets them."""

    def from_service(round: int | None) -> list[Result]:
        from bokbulbok.official.download import download

        return download(only_source() or OPERATOR, round)

    def from_mirror(round: int | None) -> list[Result]:
        from bokbulbok.official.download import download_mirrored

        return download_mirrored(mirror_address(), round)

    file = DataFile(store.default_path(), tell_waiting)
    if offline or is_offline():
        return Archive(file, None)
    return Archive(file, from_service, from_mirror if mirror_address() else None)


@contextmanager
def without_data_file(archive: Archive) -> Iterator[Archive]:
    """Yield the archive with an empty, temporary data file in place of its own."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        yield archive._replace(file=DataFile(Path(folder, archive.file.path.name)))


def believable(results: Iterable[Result], round: int | None, now: datetime) -> list[Result]:
    """Return of a reply the round that was asked for, or all for None, but none not yet drawn."""
    drawn = drawn_rounds(now)
    asked = [each for each in results if each.round in drawn and round in (None, each.round)]
    if impossible := [each.round for each in asked if each.impossible_ranks]:
        raise UnavailableError(ServiceText.IMPOSSIBLE(round=impossible[0]))
    return asked


def additions(results: Sequence[Result], have: Mapping[int, Result]) -> list[Result]:
    """Return those of the mirror's results that change anything.

    If one contradicts a better source, none is believed.
    """
    better = {n: each for n, each in have.items() if each.source.place < Source.MIRROR.place}
    if clashes := [new.round for new in results if new.contradicts(better.get(new.round, new))]:
        raise UnavailableError(ServiceText.CONTRADICTS(round=clashes[0]))
    return [
        new
        for new in results
        if new.round not in have or in_use([new, have[new.round]]) != have[new.round]
    ]


def fetch(archive: Archive, round: int | None, now: datetime) -> Fresh:
    """Return one round, or all for None, from the operator; if it fails, what the mirror adds."""
    try:
        with archive.waiting():
            return Fresh(
                believable(archive.download(round) if archive.download else [], round, now)
            )
    except DownloadError as failure:
        if not archive.mirror:
            raise
        have = known(archive.file)
        with archive.waiting():
            return _from_mirror(archive.mirror, have, round, now, failure)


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
        known_so_far = have | {n: in_use([each, have.get(n, each)]) for n, each in fresh.items()}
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


def _ask_briefly(archive: Archive, download: Download, round: int | None, now: datetime) -> Fresh:
    """Return what the operator says in good time, or else the mirror. A failure is no trouble."""
    from bokbulbok.background import in_a_thread

    def left() -> float:
        return max(0, started + _PATIENCE_SECONDS - monotonic())

    started, have, mirror = monotonic(), known(archive.file), archive.mirror
    with archive.waiting():
        answers = [in_a_thread(lambda: believable(download(round), round, now))]
        if mirror:
            # A blocked address gets no answer at all, so the mirror cannot wait for that failure.
            with suppress(DownloadError, TimeoutError):
                return Fresh(answers[0].result(left() / 2))
            silence = UnavailableError(ServiceText.TOO_SLOW)
            answers.append(
                in_a_thread(lambda: _from_mirror(mirror, have, round, now, silence).results)
            )
        for answer in answers:
            with suppress(DownloadError, TimeoutError):
                return Fresh(answer.result(left()))
    return Fresh([])


def _due_again(file: DataFile, results: Iterable[Result], now: datetime) -> list[int]:
    """Return the unofficial rounds that it is time to ask about, and note that they were."""
    rounds = [
        each.round
        for each in results
        if each.source.is_unofficial and not is_expired(each.round, now.date())
    ]
    asked = last_asked(file) if rounds else {}

    def is_due(round: int) -> bool:
        pause = _ON_THE_FIRST_DAY if now < drawn_at(round) + _DAY else _DAY
        return abs(now.timestamp() - asked.get(round, 0)) >= pause.total_seconds()

    if due := list(filter(is_due, rounds)):
        with suppress(StoreError):
            note_asked(file, due, now)
    return due


def look_up(
    archive: Archive,
    rounds: Collection[int],
    now: datetime,
    again: Collection[int] = (),
    also: range = range(0),
) -> Found:
    """Return the rounds that can be had, with at most one download.

    A known round is asked for too if it has no prizes yet, or if it is among `again`; but an
    unofficial one only now and then, and briefly. If any of `also` is not known, a download asks
    for all rounds; but they never cause one.
    """
    latest = latest_round(now)
    drawn = [round for round in rounds if round <= latest]
    span = range(min(drawn, default=1), max(drawn, default=0) + 1)
    have = known(archive.file, span)
    wanted = [
        n
        for n in drawn
        if n not in have
        or (not have[n].source.is_unofficial and (n in again or not have[n].has_prizes))
    ]
    fresh = Fresh([])
    trouble: BokbulbokError | None = None
    if archive.download:
        due = _due_again(archive.file, (have[n] for n in drawn if n in have), now)
        try:
            if wanted:
                lacking = {*wanted, *due} | ({*also} - known(archive.file, also).keys())
                fresh = fetch(archive, wanted[0] if len(lacking) == 1 else None, now)
            elif due:
                fresh = _ask_briefly(archive, archive.download, None if due[1:] else due[0], now)
            have |= {new.round: in_use([new, have.get(new.round, new)]) for new in fresh.results}
            if fresh.results:
                save(archive.file, fresh.results)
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
    )
