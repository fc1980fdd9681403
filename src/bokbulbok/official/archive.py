"""Finding rounds' results: in the data file and the built-in draws first, and then by download."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import datetime, timedelta
from functools import partial
from importlib import import_module
from math import inf
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.errors import BokbulbokError, DownloadError, StoreError
from bokbulbok.messages import Text
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official import rounds as calendar
from bokbulbok.official.replies import UnavailableError
from bokbulbok.official.results import Result, Source, in_use
from bokbulbok.official.rounds import drawn_at, is_draw_night, is_expired, latest_round
from bokbulbok.official.stored_draws import known, last_asked, only_source, record_asked, save
from bokbulbok.store import DataFile

OPERATOR = "https://www.dhlottery.co.kr"
MIRROR = "https://smok95.github.io/lotto"

# A brief download must let its command end within three seconds, start-up included.
_BRIEF_SECONDS = 2.3
_MIRRORS_SHARE_SECONDS = 0.8
# How many rounds one source is asked for one by one, when its list of all lacks them.
_MAX_SINGLE_ROUNDS = 10
_DAY = timedelta(days=1)
_FIRST_DAYS_PAUSE = timedelta(minutes=10)

# Returns the results of one round, or of all rounds for None.
Download = Callable[[int | None], list[Result]]


class Archive(NamedTuple):
    """Where draws come from: the data file, the operator's `download`, and then the `mirror`.

    Without `download` it is offline. Downloads run inside `waiting`, which can show a status line.
    `briefly` returns a copy with a short deadline, which `is_in_a_hurry` uses for every download.
    """

    file: DataFile
    download: Download | None
    mirror: Download | None = None
    waiting: Callable[[], AbstractContextManager[object]] = nullcontext
    briefly: Callable[["Archive"], "Archive"] = lambda archive: archive
    is_in_a_hurry: bool = False


class Found(NamedTuple):
    """A `pending` round's result is not out yet. A `missing` one's is, but could not be had."""

    results: Mapping[int, Result]
    pending: list[int]
    missing: list[int]
    trouble: BokbulbokError | None = None
    offline: bool = False


class Fetched(NamedTuple):
    """Downloaded results, and what went wrong. `has_answer` is false if every source failed."""

    results: list[Result]
    failure: DownloadError | None = None
    has_answer: bool = True


def _is_offline() -> bool:
    return os.environ.get("BOKBULBOK_OFFLINE", "") not in ("", "0")


def mirror_address() -> str:
    """Return the mirror that the environment names, or else the default one. "" is none."""
    return os.environ.get("BOKBULBOK_MIRROR", "" if only_source() or _is_offline() else MIRROR)


def default_archive(offline: bool, tell_waiting: Callable[[Text], None] | None = None) -> Archive:
    """Return the user's store, the operator and the mirror, as the environment sets them."""
    file = DataFile(store.default_path(), tell_waiting)
    if offline or _is_offline():
        return Archive(file, None)
    mirror = _from_mirror if mirror_address() else None
    return Archive(file, _from_operator, mirror, briefly=_with_deadlines)


def _from_operator(round: int | None, deadline: float = inf) -> list[Result]:
    from bokbulbok.official.download import download

    return download(only_source() or OPERATOR, round, deadline=deadline)


def _from_mirror(round: int | None, deadline: float = inf) -> list[Result]:
    from bokbulbok.official.download import download_mirrored

    return download_mirrored(mirror_address(), round, deadline=deadline)


def _with_deadlines(archive: Archive) -> Archive:
    """Return a copy with deadlines. The mirror gets a share, as a blocked operator is silent."""
    import_module("bokbulbok.official.download")  # On a slow computer this could use it all up.
    end = monotonic() + _BRIEF_SECONDS
    for_mirror = _MIRRORS_SHARE_SECONDS if archive.mirror else 0
    return archive._replace(
        download=partial(_from_operator, deadline=end - for_mirror),
        mirror=archive.mirror and partial(_from_mirror, deadline=end),
    )


@contextmanager
def without_data_file(archive: Archive) -> Iterator[Archive]:
    """Yield the archive with an empty, temporary data file in place of its own."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        yield archive._replace(file=DataFile(Path(folder, archive.file.path.name)))


def believable(results: Iterable[Result], round: int | None, now: datetime) -> list[Result]:
    """Return the drawn rounds that were asked for (None is all). A wrong fixed prize is refused."""
    drawn = calendar.drawn_rounds(now)
    asked = [each for each in results if each.round in drawn and round in (None, each.round)]
    if impossible := [each.round for each in asked if each.impossible_ranks]:
        raise UnavailableError(ServiceText.IMPOSSIBLE(round=impossible[0]))
    return asked


def additions(results: Sequence[Result], have: Mapping[int, Result]) -> list[Result]:
    """Return the mirror's results that add anything. Refuse all if one contradicts a better one."""
    better = {n: each for n, each in have.items() if each.source.place < Source.MIRROR.place}
    if clashes := [new.round for new in results if new.contradicts(better.get(new.round, new))]:
        raise UnavailableError(ServiceText.CONTRADICTS(round=clashes[0]))
    merged = _merged(have, results)
    return [new for new in results if merged[new.round] != have.get(new.round)]


def is_unconfirmed(result: Result, now: datetime) -> bool:
    """Return whether a result is not the operator's own, and its prizes can still be claimed."""
    is_the_operators = result.source in (Source.OPERATOR, Source.BUILT_IN)
    return not (is_the_operators or is_expired(result.round, now.date()))


def fetch(archive: Archive, wanted: set[int], now: datetime, *, ask_for_all: bool) -> Fetched:
    """Return the operator's results; and if it fails or lacks a wanted round, the mirror's too."""
    if not archive.download:
        return Fetched([])
    with archive.waiting():
        official = _ask(archive.download, wanted, now, ask_for_all)
        lacking = wanted - {each.round for each in official.results}
        if not (archive.mirror and (lacking or official.failure)):
            return official
        needs_list = len(lacking) > 1 or (ask_for_all and not official.has_answer)
        mirrored = _ask(archive.mirror, lacking, now, needs_list)
    have = _merged(known(archive.file), official.results)
    try:
        added, error = additions(mirrored.results, have), mirrored.failure
    except UnavailableError as contradiction:
        added, error = [], contradiction
    results = [*official.results, *added]
    if not error:
        return Fetched(results, official.failure)
    reason = official.failure.reason if official.failure else ServiceText.LACKS_ROUND
    cause = error.cause if isinstance(error, UnavailableError) else error.reason
    failure = DownloadError(ServiceText.MIRROR_TOO(reason=reason, cause=cause))
    return Fetched(results, failure, official.has_answer)


def _ask(source: Download, wanted: set[int], now: datetime, ask_for_all: bool) -> Fetched:
    """Return what one source gives before it fails.

    Its list of all rounds can be empty, only a page, or behind on a draw night. So the newest
    wanted rounds that the list lacks are then asked for one by one.
    """
    results: list[Result] = []
    try:
        if ask_for_all:
            results += believable(source(None), None, now)
        lacking = wanted - {each.round for each in results}
        for round in sorted(lacking, reverse=True)[:_MAX_SINGLE_ROUNDS]:
            results += believable(source(round), round, now)
    except DownloadError as failure:
        return Fetched(results, failure, has_answer=False)
    return Fetched(results)


def _merged(have: Mapping[int, Result], results: Iterable[Result]) -> dict[int, Result]:
    merged = dict(have)
    for new in results:
        merged[new.round] = in_use([new, merged.get(new.round, new)])
    return merged


def _take_due(file: DataFile, rounds: set[int], now: datetime) -> set[int]:
    """Return the rounds that were not asked about lately, and record that they are now."""
    asked, due = last_asked(file) if rounds else {}, set()
    for round in rounds:
        pause = _FIRST_DAYS_PAUSE if now < drawn_at(round) + _DAY else _DAY
        if abs(now.timestamp() - asked.get(round, 0)) >= pause.total_seconds():
            due.add(round)
    if due:
        with suppress(StoreError):
            record_asked(file, due, now)
    return due


def _refresh(
    archive: Archive, needed: set[int], unconfirmed: set[int], also: range, now: datetime
) -> Fetched:
    """Download the needed rounds. In a hurry, or only to confirm, it tries briefly and rarely."""
    if needed and not archive.is_in_a_hurry:
        wanted = needed | _take_due(archive.file, unconfirmed, now)
        lacking = wanted | ({*also} - known(archive.file, also).keys())
        return fetch(archive, wanted, now, ask_for_all=len(lacking) > 1)
    fetched = Fetched([])
    if due := _take_due(archive.file, needed | unconfirmed, now):
        fetched = fetch(archive.briefly(archive), due, now, ask_for_all=len(due) > 1)
    if needed - due:
        return fetched._replace(failure=fetched.failure or DownloadError(ServiceText.ASKED_LATELY))
    return fetched if needed else Fetched(fetched.results)  # Failing to confirm is no error.


def look_up(
    archive: Archive,
    rounds: Collection[int],
    now: datetime,
    again: Collection[int] = (),
    also: range = range(0),
) -> Found:
    """Return the results of these rounds, after downloading and storing any that are needed.

    A round is needed if it is unknown. An official one is also needed if it has no prizes yet, or
    is among `again`. The rounds in `also` never start a download, but if one of them is unknown,
    a download that happens anyway asks for all rounds.
    """
    latest = latest_round(now)
    drawn = {round for round in rounds if round <= latest}
    have = known(archive.file, drawn)
    fetched = Fetched([])
    if archive.download:
        official = [each for each in have.values() if not each.source.is_unofficial]
        unpriced = {each.round for each in official if each.round in again or not each.has_prizes}
        unconfirmed = {n for n in have if is_unconfirmed(have[n], now)}
        fetched = _refresh(archive, (drawn - have.keys()) | unpriced, unconfirmed, also, now)
        have = _merged(have, fetched.results)
    # After a failed download, nobody knows whether tonight's result is out.
    first_pending = latest if is_draw_night(latest, now) and fetched.has_answer else latest + 1
    absent = sorted(set(rounds) - have.keys())
    missing = [n for n in absent if n < first_pending]
    trouble: BokbulbokError | None = fetched.failure if missing or not fetched.has_answer else None
    try:
        if fetched.results:
            save(archive.file, fetched.results)
    except StoreError as error:  # Results that cannot be stored can still be used.
        trouble = error
    results = {n: have[n] for n in sorted(drawn & have.keys())}
    return Found(results, absent[len(missing) :], missing, trouble, offline=not archive.download)
