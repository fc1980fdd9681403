"""`check`: tickets in, a report out."""

from collections.abc import Iterator
from datetime import datetime

from bokbulbok.console.reports import show, show_json
from bokbulbok.console.streams import Console
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.files import FileText
from bokbulbok.official import checking
from bokbulbok.official.rounds import latest_round
from bokbulbok.quoting import discreet
from bokbulbok.readers.reading import Reading
from bokbulbok.readers.rows import Row
from bokbulbok.reports import check as report

MAX_JSON_CHECKS = 20_000_000


def refuse_too_much_json(reading: Reading, rounds: range, now: datetime) -> None:
    """Refuse more ticket-rounds than JSON, which lists every win, can be made for."""
    drawn = sum(round <= latest_round(now) for round in rounds)
    if len(reading.tickets) * drawn > MAX_JSON_CHECKS:
        raise IllegalArgumentError(CheckText.TOO_MUCH_JSON(most=MAX_JSON_CHECKS))


def report_outcome(
    console: Console, reading: Reading, outcome: checking.Outcome, as_json: bool, now: datetime
) -> None:
    if as_json:
        document = _json(len(reading.tickets), outcome)
        document["skipped"] = [_json_skipped(each.row) for each in reading.skipped]
        if not outcome.is_range:
            document["games"] = [
                {"round": round, "numbers": ticket, "label": label, "rank": rank and rank.place}
                for round, (ticket, label), rank in checking.ranked_games(outcome)
            ]
        show_json(console, document)
    else:
        show(console, report.blocks(outcome, now))
    if outcome.failed:
        raise report.missing(outcome.found)
    if as_json and outcome.found.trouble:
        console.note(outcome.found.trouble.reason)


def _json(tickets: int, outcome: checking.Outcome) -> dict[str, object]:
    total = checking.totals(outcome.checks)
    return {
        "tickets": tickets,
        "rounds": len(outcome.checks),
        "missing": outcome.found.missing,
        "pending": outcome.found.pending,
        "spent": total.spent,
        "won": total.won,
        "tax": total.tax,
        "ranks": {rank.place: count for rank, count in total.ranks.items()},
        "wins": [win for each in checking.wins(outcome.checks) for win in _json_wins(each)],
    }


def _json_wins(won: checking.Wins) -> Iterator[dict[str, object]]:
    checked, rank, positions = won
    payout = {
        "rank": rank.place,
        "prize": checked.prizes.get(rank),
        "tax": checked.tax(rank),
        "claim_by": checked.claim_by and checked.claim_by.isoformat(),
    }
    for at in positions:
        ticket, label = checked.games[at]
        yield {"round": checked.round, "numbers": ticket, "label": label, **payout}


def _json_skipped(row: Row) -> dict[str, object]:
    return {
        "file": "-" if row.file is FileText.STANDARD_INPUT else row.file,
        "sheet": row.sheet and discreet(row.sheet),
        "line": row.line,
        "text": row.shown,
    }
