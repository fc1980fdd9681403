"""Draws are downloaded, imported from files, or looked up."""

from collections.abc import Iterable
from datetime import datetime

from bokbulbok.errors import BokbulbokError, DownloadError, IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText, ServiceText
from bokbulbok.official.archive import Archive, Saved, fetch, save, stored
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import drawn_rounds, in_runs, latest_round
from bokbulbok.readers.files.content import File
from bokbulbok.readers.history import read_history, read_json_history
from bokbulbok.store import DataFile


def update_draws(archive: Archive, now: datetime) -> Saved:
    """Download every round and store it."""
    if archive.download is None:
        raise BokbulbokError(ServiceText.OFFLINE, ServiceText.GET_BY_HAND)
    stored(archive.file)  # An unusable store is better found before the download than after.
    try:
        results = fetch(archive.download, None, now)
        if not results:
            raise DownloadError(ServiceText.UNAVAILABLE(cause=ServiceText.EMPTY))
    except DownloadError as error:
        raise BokbulbokError(error.reason, ServiceText.GET_BY_HAND) from None
    return save(archive.file, [("", results)], replace=True, drawn=drawn_rounds(now))


def import_draws(file: DataFile, histories: Iterable[File], replace: bool, now: datetime) -> Saved:
    """Store the rounds in these files: all of them, or none."""
    named = [(history.name, read_history(history)) for history in histories]
    for name, results in named:
        if future := [result.round for result in results if result.round > latest_round(now)]:
            raise IllegalArgumentError(HistoryText.FUTURE(file=name, rounds=in_runs(future)))
    return save(file, named, replace, drawn_rounds(now))


def take_published(file: DataFile, name: Text, document: str, now: datetime) -> bool:
    """Store a site's draws over any that differ. Return False if the clock is behind some."""
    published = read_json_history(name, document)
    results = fetch(lambda round: published, None, now)
    save(file, [(name, results)], replace=True, drawn=drawn_rounds(now))
    return len(results) == len(published)


def stored_draws(file: DataFile, rounds: range | None, now: datetime) -> dict[int, Result]:
    """Return the stored results of these rounds, or of all, but none that is not yet drawn."""
    drawn = drawn_rounds(now)
    return stored(file, range(rounds.start, min(rounds.stop, drawn.stop)) if rounds else drawn)
