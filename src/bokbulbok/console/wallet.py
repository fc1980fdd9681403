"""`wallet` and its commands."""

from collections.abc import Sequence
from datetime import datetime

from bokbulbok.console.reports import show, show_json
from bokbulbok.console.streams import Console
from bokbulbok.errors import raise_together
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import check
from bokbulbok.official.slips import Slip
from bokbulbok.painting import plain_text
from bokbulbok.reports.blocks import paragraphs
from bokbulbok.reports.documents import outcome_document, slips_document
from bokbulbok.reports.summary import failures
from bokbulbok.reports.wallet import (
    added_counts,
    added_slips,
    headline,
    news_lines,
    overview,
    round_taken,
    slip_listing,
)
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping
from bokbulbok.wallet.holdings import State, as_stored, holdings, news


def show_overview(console: Console, archive: Archive, as_json: bool, now: datetime) -> None:
    """Print the wallet on one screen, or as JSON, after downloading what it lacks."""
    outcome = check(keeping.slips_in(archive.file), None, archive, now)
    if as_json:
        show_json(console, outcome_document(outcome, now.date()))
    else:
        show(console, overview(outcome, now.date()))
    raise_together(failures(outcome))
    if outcome.found.trouble:
        console.note(outcome.found.trouble.reason)


def show_news(console: Console, archive: Archive, now: datetime) -> None:
    """Print what was not told before, if anything, and only then mark it as told."""
    outcome = check(keeping.slips_in(archive.file), None, archive, now)
    untold = news(holdings(outcome, now.date()), keeping.told(archive.file), now.date())
    if any(untold):
        show(console, news_lines(untold, now.date()))
        console.stdout.flush()
        keeping.mark_told(archive.file, untold.told)
    raise_together(failures(outcome))


def add(
    console: Console,
    file: DataFile,
    slips: Sequence[Slip],
    rounds: range | None,
    again: bool,
    now: datetime,
) -> None:
    """Keep the slips, and print them with any result that is already known."""
    added = keeping.add(file, keeping.dated(slips, rounds, now), again)
    kept, repeats = as_stored(file, added.kept, now), as_stored(file, added.repeats, now)
    listing = added_slips(kept, repeats, now.date(), console.language)
    show(console, paragraphs(listing, added_counts(kept, repeats)))
    if not all(slip.round for slip in slips):
        console.say(round_taken(rounds, now))
    if repeats:
        console.say(WalletText.USE_AGAIN)
    if any(each.state is State.UNCHECKED for each in kept):
        console.say(WalletText.CHECK_THEM)


def show_list(console: Console, file: DataFile, as_json: bool, now: datetime) -> None:
    """Print every slip, with results from the stored draws."""
    slips = keeping.slips_in(file)
    if as_json:
        show_json(console, slips_document(slips))
    elif not slips:
        console.say(WalletText.EMPTY, WalletText.HOW_TO_BEGIN)
    else:
        show(console, [slip_listing(as_stored(file, slips, now), now.date(), console.language)])


def claim(console: Console, file: DataFile, ids: Sequence[int], undo: bool, now: datetime) -> None:
    """Mark slips as cashed, or take the mark off, and print how they now stand."""
    slips = keeping.set_claimed(file, keeping.find(file, ids), claimed=not undo)
    for held in as_stored(file, slips, now):
        console.say(headline(held, now.date()))
        if not undo and not held.wins:
            console.note(WalletText.NOT_A_WINNER(id=held.slip.id))


def remove(console: Console, file: DataFile, ids: Sequence[int], now: datetime) -> None:
    """Forget slips, after printing them as JSON that `wallet add` reads back."""
    slips = keeping.find(file, ids)
    listing = slip_listing(as_stored(file, slips, now), now.date(), console.language)
    console.note(plain_text(listing, console.language))
    show_json(console, slips_document(slips))
    console.stdout.flush()
    keeping.remove(file, slips)
    console.note(WalletText.REMOVED(count=len(slips)))
