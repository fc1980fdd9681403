"""Draws are downloaded, imported from files, or looked up."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from bokbulbok.errors import BokbulbokError, DownloadError, IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText, ServiceText
from bokbulbok.official import built_in
from bokbulbok.official.archive import (
    Archive,
    Saved,
    additions,
    believable,
    built_in_rounds,
    fetch,
    forget,
    known,
    save,
    stored,
)
from bokbulbok.official.replies import UnavailableError, from_mirror, from_site
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import drawn_rounds, in_runs, latest_round
from bokbulbok.quoting import excerpt
from bokbulbok.store import DataFile

if TYPE_CHECKING:
    from bokbulbok.readers.files.content import File


class Taken(NamedTuple):
    """What was stored, and what a person should know about it."""

    saved: Saved
    warnings: list[Text]


def update_draws(archive: Archive, now: datetime) -> Taken:
    """Download every round and store it."""
    if archive.download is None:
        raise BokbulbokError(ServiceText.OFFLINE, ServiceText.GET_BY_HAND)
    stored(archive.file)  # An unusable store is better found before the download than after.
    try:
        fresh = fetch(archive, None, now)
        if not (fresh.results or fresh.failure):
            raise UnavailableError(ServiceText.EMPTY)
    except DownloadError as error:
        raise BokbulbokError(error.reason, ServiceText.GET_BY_HAND) from None
    saved = save(archive.file, [("", fresh.results)], replace=True, drawn=drawn_rounds(now))
    if not fresh.failure:
        return Taken(saved, [])
    mirror = ServiceText.MIRRORED if fresh.results else ServiceText.NOTHING_MIRRORED
    return Taken(saved, [fresh.failure.reason, mirror(rounds=in_runs(fresh.mirrored))])


def import_draws(
    file: DataFile, histories: Iterable["File"], replace: bool, now: datetime
) -> Taken:
    """Store the rounds in these files: all of them, or none."""
    from bokbulbok.readers.history import read_history  # The phone's first screens never need it.

    named = []
    warnings: list[Text] = []
    for history in histories:
        name, (results, unread) = history.name, read_history(history)
        named.append((name, results))
        if unread:
            warnings.append(HistoryText.UNREAD(file=name, columns=excerpt(", ".join(unread), 300)))
        if future := [result.round for result in results if result.round > latest_round(now)]:
            raise IllegalArgumentError(HistoryText.FUTURE(file=name, rounds=in_runs(future)))
        if clashes := against_the_built_in(results):
            warnings.append(HistoryText.NOT_AS_BUILT_IN(file=name, rounds=in_runs(clashes)))
    return Taken(save(file, named, replace, drawn_rounds(now)), warnings)


def against_the_built_in(results: Iterable[Result]) -> list[int]:
    """Return the rounds in which these results contradict the built-in ones."""
    return [
        each.round
        for each in results
        if each.round in built_in_rounds() and each.contradicts(built_in.result(each.round))
    ]


def take_published(
    file: DataFile, document: bytes, mirrored: Sequence[int], now: datetime
) -> tuple[list[int], bool]:
    """Store a site's draws over any that differ.

    Return which of the `mirrored` rounds the site has yet to confirm in full, and whether all were
    stored. They are not while the clock is behind some.
    """
    published = from_site(document)
    results = {each.round: each for each in believable(published, None, now)}
    forget(file, [round for round in mirrored if round in built_in_rounds()])
    save(file, [("", [*results.values()])], replace=True, drawn=drawn_rounds(now))
    have = stored(file, range(min(mirrored, default=1), max(mirrored, default=0) + 1))
    unconfirmed = [round for round in mirrored if have.get(round) != results.get(round)]
    return unconfirmed, len(results) == len(published)


def take_mirrored(file: DataFile, round: int, reply: bytes, now: datetime) -> bool:
    """Store what the mirror's reply adds to one round, and return whether it added anything."""
    have = known(file, range(round, round + 1))
    added = additions(believable(from_mirror(reply), round, now), have)
    save(file, [("", added)], replace=False, drawn=drawn_rounds(now))
    return bool(added)


def known_draws(file: DataFile, rounds: range | None, now: datetime) -> dict[int, Result]:
    """Return the known results of these rounds, or of all, but none that is not yet drawn."""
    drawn = drawn_rounds(now)
    return known(file, range(rounds.start, min(rounds.stop, drawn.stop)) if rounds else drawn)
