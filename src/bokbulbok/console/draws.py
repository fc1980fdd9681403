"""`draws`: update, import and show the stored draws."""

from collections.abc import Sequence
from datetime import datetime

from bokbulbok.console.reports import show, show_json
from bokbulbok.console.streams import Console
from bokbulbok.errors import BokbulbokError, DownloadError, IllegalArgumentError
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages.draws import HistoryText, ServiceText, StoreText
from bokbulbok.official.archive import Archive, Saved, fetch, save, stored
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import drawn_at, drawn_rounds, in_runs, latest_round
from bokbulbok.readers.files.content import read_file
from bokbulbok.readers.files.paths import matching_paths
from bokbulbok.readers.history import read_history
from bokbulbok.reports.draws import in_brief, in_full
from bokbulbok.reports.summary import BY_HAND
from bokbulbok.store import DataFile


def update(console: Console, archive: Archive, now: datetime) -> None:
    """Download every round and store it."""
    if archive.download is None:
        raise BokbulbokError(ServiceText.OFFLINE, *BY_HAND)
    stored(archive.file)  # An unusable store is better found before the download than after.
    try:
        results = fetch(archive.download, None, now)
    except DownloadError as error:
        raise BokbulbokError(error.reason, *BY_HAND) from None
    if not results:
        raise BokbulbokError(ServiceText.UNAVAILABLE(cause=ServiceText.EMPTY), *BY_HAND)
    _say_saved(console, save(archive.file, [("", results)], replace=True, drawn=drawn_rounds(now)))


def import_files(
    console: Console, file: DataFile, names: Sequence[str], replace: bool, now: datetime
) -> None:
    """Store the histories in these files: all of them, or none."""
    paths = [each for name in names for each in matching_paths(name) or [name]]
    histories = [(each.name, read_history(each)) for each in map(read_file, paths)]
    for name, results in histories:
        if future := [result.round for result in results if result.round > latest_round(now)]:
            raise IllegalArgumentError(HistoryText.FUTURE(file=name, rounds=in_runs(future)))
    _say_saved(console, save(file, histories, replace, drawn_rounds(now)))


def _say_saved(console: Console, saved: Saved) -> None:
    console.say(StoreText.SAVED(added=saved.added, changed=saved.changed))
    console.say(StoreText.STORED(rounds=in_runs(saved.stored)))


def show_rounds(
    console: Console, file: DataFile, rounds: range | None, as_json: bool, now: datetime
) -> None:
    """Print the rounds asked for, or else the latest and which are stored."""
    drawn = drawn_rounds(now)
    found = stored(file, range(rounds.start, min(rounds.stop, drawn.stop)) if rounds else drawn)
    results = list(found.values())[-1:] if rounds is None else list(found.values())
    if absent := [round for round in rounds or () if round not in found]:
        if not results:
            raise BokbulbokError(StoreText.NOT_STORED(rounds=in_runs(absent)), StoreText.FILL_IT)
        console.note(StoreText.NOT_STORED(rounds=in_runs(absent)))
    if as_json:
        show_json(console, list(map(_json, results)))
    elif not results:
        console.say(StoreText.EMPTY, StoreText.FILL_IT)
    else:
        show(console, in_full(*results) if len(results) == 1 else map(in_brief, results))
        if rounds is None:
            console.say("", StoreText.STORED(rounds=in_runs(found)))


def _json(result: Result) -> dict[str, object]:
    return {
        "round": result.round,
        "date": drawn_at(result.round).date().isoformat(),
        "numbers": result.draw.numbers,
        "bonus": result.draw.bonus,
        "prizes": {rank.place: result.prizes.get(rank) for rank in Rank},
    }
