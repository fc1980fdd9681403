"""`spread`: tickets that overlap as little as they can, and their exact chance."""

from bokbulbok.console.reports import show_json
from bokbulbok.console.streams import Console
from bokbulbok.lotto.expectation import quick_picks_any_prize
from bokbulbok.lotto.odds import exact_odds
from bokbulbok.lotto.spread import spread
from bokbulbok.reports.chances import spread_lines


def report(console: Console, count: int, seed: str | None, as_json: bool) -> None:
    """Print the tickets. In a pipe the rest goes to standard error, so that they can flow on."""
    tickets = spread(count, seed)
    odds = exact_odds(tickets)
    if as_json:
        document = {
            "numbers": tickets,
            "any_prize": float(odds.any_prize),
            "quick_picks_any_prize": quick_picks_any_prize(count),
            "expected_won": round(odds.expected_won),
        }
        show_json(console, document)
        return
    console.say(*map(str, tickets))
    console.stdout.flush()
    if console.stdout.isatty():
        console.say("", *spread_lines(odds))
    else:
        console.note(*spread_lines(odds))
