"""`draws` and its commands."""

from argparse import Namespace

from bokbulbok.actions.draws import import_draws, known_draws, remove_draws, update_draws
from bokbulbok.console.output import show, show_json, users_archive
from bokbulbok.console.streams import Console
from bokbulbok.errors import BokbulbokError
from bokbulbok.messages import Text
from bokbulbok.messages.advice import AdviceText
from bokbulbok.messages.draws import ServiceText, StoreText
from bokbulbok.official.rounds import in_runs, korean_time
from bokbulbok.official.stored_draws import Saved, built_in_rounds, known
from bokbulbok.readers.files.content import read_file
from bokbulbok.readers.files.paths import matching_paths
from bokbulbok.readers.history import parse_draws
from bokbulbok.readers.sources import is_path
from bokbulbok.reports.documents import result_document
from bokbulbok.reports.draws import in_brief, in_full


def update(console: Console, options: Namespace) -> None:
    """Download and store every round. Then fail if a drawn one is still missing."""
    saved, warnings, missing = update_draws(users_archive(console, options.offline), korean_time())
    _say_saved(console, saved, warnings)
    if missing:
        reason = ServiceText.STILL_MISSING(rounds=in_runs(missing))
        raise BokbulbokError(reason, ServiceText.GET_BY_HAND)


def import_files(console: Console, options: Namespace) -> None:
    """Store the rounds in some files, and any draw that was typed."""
    paths = [path for argument in options.files for path in matching_paths(argument)]
    others = [argument for argument in options.files if not matching_paths(argument)]
    typed = " ".join(others)  # The shell takes an unquoted draw apart.
    if is_path(typed):  # Then they name files that are missing.
        paths, typed = [*paths, *others], ""
    file, draws = users_archive(console).file, parse_draws(typed)
    histories = map(read_file, paths)
    _say_saved(console, *import_draws(file, histories, options.replace, korean_time(), draws))
    for round, _ in draws:  # Shown back, so that a mistyped number is seen.
        show(console, map(in_brief, known(file, [round]).values()))


def _say_saved(console: Console, saved: Saved, warnings: list[Text]) -> None:
    console.note(*warnings)
    console.say(StoreText.SAVED(added=saved.added, changed=saved.changed))
    console.say(StoreText.STORED(rounds=in_runs({*built_in_rounds(), *saved.stored})))


def remove(console: Console, options: Namespace) -> None:
    """Delete the typed and imported draws of some rounds."""
    file = users_archive(console).file
    removed = remove_draws(file, options.rounds)
    console.say(StoreText.REMOVED(rounds=in_runs(removed)))
    if left := known(file, removed):
        console.say(StoreText.STILL_KNOWN(rounds=in_runs(left)))


def show_rounds(console: Console, options: Namespace) -> None:
    """Print the rounds asked for, or else the latest and which are stored."""
    rounds = options.rounds
    found = known_draws(users_archive(console).file, rounds, korean_time())
    results = list(found.values())[-1:] if rounds is None else list(found.values())
    if absent := [round for round in rounds or () if round not in found]:
        if not results:
            raise BokbulbokError(StoreText.NOT_STORED(rounds=in_runs(absent)))
        console.note(StoreText.NOT_STORED(rounds=in_runs(absent)))
    if options.json:
        show_json(console, list(map(result_document, results)))
    elif not results:
        console.say(StoreText.EMPTY, AdviceText.FILL_IT)
    else:
        show(console, in_full(*results) if len(results) == 1 else map(in_brief, results))
        if rounds is None:
            console.say("", StoreText.STORED(rounds=in_runs(found)))
