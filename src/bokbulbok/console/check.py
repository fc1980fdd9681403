"""`check`: tickets in, a report out."""

from argparse import Namespace
from collections.abc import Iterator
from datetime import datetime

from bokbulbok.actions.tickets import check_against, check_tickets, of_rounds
from bokbulbok.actions.verdict import TicketCheck
from bokbulbok.console.output import ADVICE, show, show_json, users_archive
from bokbulbok.console.streams import Console
from bokbulbok.console.tickets import read_tickets
from bokbulbok.errors import IllegalArgumentError, raise_together
from bokbulbok.messages import Text, advised
from bokbulbok.messages.advice import AdviceText
from bokbulbok.official.rounds import korean_time, latest_round
from bokbulbok.official.slips import count_games
from bokbulbok.pool.settlement import Settlement
from bokbulbok.readers.reading import Reading
from bokbulbok.reports.blocks import paragraphs
from bokbulbok.reports.check import blocks, brief
from bokbulbok.reports.documents import check_document
from bokbulbok.reports.draws import source_notes
from bokbulbok.reports.pool import reservations, shares
from bokbulbok.reports.summary import failures, notes, unchecked_notes

_MAX_JSON_CHECKS = 20_000_000


def check(console: Console, options: Namespace) -> None:
    """Check tickets and print the report. Then fail if a photo was unread or a round missing."""
    reading = read_tickets(console, options.tickets or ["-"])
    now = korean_time()
    if options.json and options.round:
        _refuse_too_much_json(reading, options.round, now)
    found = _checked(console, reading, options, now)
    outcome = found.outcome
    settled = None
    if options.split is not None:
        from bokbulbok.actions.splitting import split  # Its patterns take a while to compile.

        settled = split(reading, outcome, options.split, now.date())
    division = shares(settled, outcome, options.brief) if settled else ()
    if options.json:
        show_json(console, check_document(reading, found, now.date(), settled))
        console.note(*_not_in_json(found, settled))
    elif options.brief:  # It is for pasting, so its notes go to standard error.
        console.note(*advised(notes(outcome, now), ADVICE))
        show(console, paragraphs(brief(found, now.date()), division))
    else:
        show(console, paragraphs(blocks(found, now, ADVICE), division))
    raise_together([*reading.problems, *failures(outcome)])


def _checked(console: Console, reading: Reading, options: Namespace, now: datetime) -> TicketCheck:
    """Return the tickets against the draw that was typed, or else against the real ones."""
    if options.draw:
        slips = of_rounds(reading, options.only) if options.only else reading.slips
        return check_against(reading._replace(slips=slips), options.draw, now)
    archive = users_archive(console, options.offline)
    return check_tickets(reading, archive, now, options.round, options.only)


def _not_in_json(found: TicketCheck, settled: Settlement | None) -> Iterator[Text]:
    """Yield what a report would say and the JSON has no field for."""
    outcome = found.outcome
    yield from source_notes(outcome.found.results)
    yield from unchecked_notes(found.unchecked)
    yield from reservations(settled) if settled else ()
    if outcome.found.trouble and not outcome.failed:
        yield outcome.found.trouble.reason


def _refuse_too_much_json(reading: Reading, rounds: range, now: datetime) -> None:
    """Refuse more ticket-rounds than JSON, which lists every win, can be made for."""
    drawn = sum(round <= latest_round(now) for round in rounds)
    if count_games(reading.slips) * drawn > _MAX_JSON_CHECKS:
        raise IllegalArgumentError(AdviceText.TOO_MUCH_JSON(most=_MAX_JSON_CHECKS))
