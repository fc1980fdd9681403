"""`check`: tickets in, a report out."""

from collections.abc import Sequence
from datetime import date, datetime

from bokbulbok.console.reports import show, show_json
from bokbulbok.console.streams import Console
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.files import FileText
from bokbulbok.official.checking import Outcome, ranked_games
from bokbulbok.official.rounds import in_runs, latest_round
from bokbulbok.official.slips import Slip, count_games
from bokbulbok.quoting import discreet
from bokbulbok.readers.files.rows import Row
from bokbulbok.readers.reading import Reading
from bokbulbok.reports.check import blocks, brief
from bokbulbok.reports.documents import outcome_document
from bokbulbok.reports.summary import notes

MAX_JSON_CHECKS = 20_000_000


def only(reading: Reading, rounds: range) -> list[Slip]:
    """Return the slips of these rounds. A slip with no round is refused, and so is finding none."""
    if reading.roundless:
        raise IllegalArgumentError(CheckText.NO_ROUND, reading.roundless[0].quote)
    slips = [slip for slip in reading.slips if slip.round in rounds]
    if not slips:
        held = CheckText.ROUNDS_HELD(rounds=in_runs({slip.round or 0 for slip in reading.slips}))
        raise IllegalArgumentError(CheckText.NONE_IN_ROUNDS(rounds=in_runs(rounds)), held)
    return slips


def refuse_too_much_json(slips: Sequence[Slip], rounds: range, now: datetime) -> None:
    """Refuse more ticket-rounds than JSON, which lists every win, can be made for."""
    drawn = sum(round <= latest_round(now) for round in rounds)
    if count_games(slips) * drawn > MAX_JSON_CHECKS:
        raise IllegalArgumentError(CheckText.TOO_MUCH_JSON(most=MAX_JSON_CHECKS))


def show_report(console: Console, outcome: Outcome, is_brief: bool, now: datetime) -> None:
    """Print the report. A brief one is for pasting, so its notes go to standard error."""
    if is_brief:
        console.note(*notes(outcome, now))
    show(console, brief(outcome, now.date()) if is_brief else blocks(outcome, now))


def show_document(console: Console, reading: Reading, outcome: Outcome, today: date) -> None:
    """Print the report as JSON."""
    document = outcome_document(outcome, today)
    document["skipped"] = [_skipped(each.row) for each in reading.skipped]
    if not outcome.is_range:
        document["games"] = [
            {"round": round, "numbers": ticket, "label": label, "rank": rank and rank.place}
            for round, (ticket, label), rank in ranked_games(outcome)
        ]
    show_json(console, document)
    if outcome.found.trouble and not outcome.failed:
        console.note(outcome.found.trouble.reason)


def _skipped(row: Row) -> dict[str, object]:
    return {
        "file": "-" if row.file is FileText.STANDARD_INPUT else row.file,
        "sheet": row.sheet and discreet(row.sheet),
        "line": row.line,
        "text": row.shown,
    }
