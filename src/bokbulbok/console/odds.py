"""`odds`: the exact chances of one game, or of the tickets in hand."""

from collections.abc import Sequence

from bokbulbok.console.reports import show, show_json
from bokbulbok.console.streams import Console
from bokbulbok.lotto.odds import exact_odds
from bokbulbok.lotto.rules import Ticket
from bokbulbok.reports.chances import odds_report


def report(console: Console, tickets: Sequence[Ticket], as_json: bool) -> None:
    """Count the tickets' chances, and print them as a report or as JSON."""
    # Every game has the same chances, so any ticket stands for one.
    odds = exact_odds(tickets or [Ticket(range(1, 7))])
    if not as_json:
        show(console, odds_report(odds, tickets))
        return
    document = {
        "tickets": odds.tickets,
        "outcomes": odds.outcomes,
        "best_rank": {rank.place if rank else "none": n for rank, n in odds.best_rank.items()},
        "any_prize": float(odds.any_prize),
        "expected_won": round(odds.expected_won),
    }
    show_json(console, document)
