"""`wallet` and its commands."""

from argparse import Namespace
from collections.abc import Callable
from datetime import datetime

from bokbulbok.actions.wallet import claim, open_wallet, remove
from bokbulbok.console.notify import send, services
from bokbulbok.console.output import show, show_json, users_archive
from bokbulbok.console.streams import Console
from bokbulbok.errors import BokbulbokError, raise_together
from bokbulbok.messages.advice import AdviceText
from bokbulbok.messages.wallet import NotifyText, WalletText
from bokbulbok.official.archive import Archive
from bokbulbok.official.rounds import korean_time
from bokbulbok.painting import plain_text
from bokbulbok.reports import wallet as report
from bokbulbok.reports.blocks import paragraphs
from bokbulbok.reports.documents import outcome_document
from bokbulbok.reports.draws import source_notes
from bokbulbok.reports.summary import caution_lines, failures
from bokbulbok.wallet import backup, holdings, keeping


def wallet(
    console: Console, options: Namespace, clock: Callable[[], datetime] = korean_time
) -> None:
    """Print the wallet on one screen or as JSON, or print or send only its news."""
    archive, now = users_archive(console, options.offline), clock()
    if options.notify:
        _notify(console, archive, now)
        return
    opened, today = open_wallet(archive._replace(is_in_a_hurry=options.new), now), now.date()
    if options.new:
        if any(news := holdings.news(opened.held, today)):
            show(console, report.news_lines(news, today))
            console.deliver()  # Only news that was seen counts as notified.
            keeping.mark_notified(archive.file, news)
    elif options.json:
        show_json(console, outcome_document(opened.outcome, today, with_slips=True))
    elif opened.held:
        show(console, report.overview(opened, today, AdviceText.WHEN_CASHED))
    else:
        console.say(WalletText.EMPTY, AdviceText.HOW_TO_BEGIN)
    if not options.new:
        console.note(*source_notes(opened.outcome.found.results))
    raise_together(failures(opened.outcome))
    if opened.outcome.found.trouble and not options.new:
        console.note(opened.outcome.found.trouble.reason)


def _notify(console: Console, archive: Archive, now: datetime) -> None:
    """Send the news to every service. It is marked as notified if any of them accepts it."""
    targets, errors = services()
    opened = open_wallet(archive, now)
    if any(news := holdings.news(opened.held, now.date())):
        lines = report.news_lines(news, now.date(), with_labels=False)
        title = console.word(NotifyText.TITLE)
        body = "\n".join(plain_text(line, console.language) for line in lines)
        failed = [(number, each) for number, each in targets if not send(each, title, body)]
        if is_accepted := len(failed) < len(targets):
            keeping.mark_notified(archive.file, news)
        then = NotifyText.SENT_ELSEWHERE if is_accepted else NotifyText.WILL_RETRY
        errors += [
            BokbulbokError(NotifyText.NOT_SENT(service=each.service_name, number=number), then)
            for number, each in failed
        ]
    raise_together([*errors, *failures(opened.outcome)])


def add(console: Console, options: Namespace) -> None:
    """Keep tickets, and print them with any result that is already known."""
    from bokbulbok.actions.keeping import keep_tickets
    from bokbulbok.console.questions import how_to_add_again, unanswered
    from bokbulbok.console.tickets import read_tickets

    reading, now = read_tickets(console, options.tickets or ["-"], may_be_empty=True), korean_time()
    archive = users_archive(console, options.offline)
    kept = keep_tickets(reading, archive, now, options.round, options.again)
    show(console, paragraphs(report.added_rounds(kept, now.date()), report.added_counts(kept)))
    console.say(*report.assumed_rounds(kept, now), *how_to_add_again(kept))
    if any(each.state is holdings.State.UNCHECKED for each in kept.added):
        console.say(AdviceText.CHECK_THEM)
    show(console, ["", *caution_lines(kept.cautions)] if kept.cautions else [])
    raise_together([*reading.problems, *unanswered(kept)])


def list_slips(console: Console, options: Namespace) -> None:
    """Print every slip, with results from the stored draws."""
    file, now = users_archive(console).file, korean_time()
    slips = keeping.slips_in(file)
    if options.json:
        console.say(backup.dump(slips))
    elif not slips:
        console.say(WalletText.EMPTY, AdviceText.HOW_TO_BEGIN)
    else:
        held = holdings.as_stored(file, slips, now)
        show(console, [report.slip_listing(held, now.date(), console.language)])


def claim_slips(console: Console, options: Namespace) -> None:
    """Mark slips as cashed, or take the mark off, and print how they now stand."""
    file, now = users_archive(console).file, korean_time()
    change = claim(file, options.ids, not options.undo, now)
    for held in holdings.as_stored(file, change.after, now):
        console.say(report.headline(held, now.date()))
        if not options.undo and not held.wins:
            console.note(AdviceText.NOT_A_WINNER(id=held.slip.id))


def remove_slips(console: Console, options: Namespace) -> None:
    """Forget slips, after printing them as JSON that `wallet add` reads back."""
    file, now = users_archive(console).file, korean_time()
    slips = keeping.find(keeping.slips_in(file), options.ids)
    held, language = holdings.as_stored(file, slips, now), console.language
    console.note(plain_text(report.slip_listing(held, now.date(), language), language))
    console.say(backup.dump(slips, with_notified=True))
    console.deliver()
    remove(file, options.ids)
    console.note(AdviceText.REMOVED(count=len(slips)))
