"""`simulate`: what years of weekly buying come to."""

from bokbulbok.console.reports import show, show_json
from bokbulbok.console.streams import Console
from bokbulbok.lotto.lifetime import simulate
from bokbulbok.lotto.rules import Rank
from bokbulbok.reports.chances import lives_report


def report(
    console: Console, weekly: int, years: int, lives: int, seed: str | None, as_json: bool
) -> None:
    """Simulate the lives, and print them as a report or as JSON."""
    lived = simulate(weekly, years, lives, seed)
    if not as_json:
        # In a pipe, and in an encoding without block characters, bars are plain "#".
        solid = console.stdout.isatty() and "█".encode(console.stdout.encoding, "ignore")
        show(console, lives_report(lived, weekly, years, "█" if solid else "#"))
        return
    document = {
        "lives": lives,
        "tickets_per_life": lived.tickets_per_life,
        "spent": lived.spent,
        "expected_won": round(lived.expected_won),
        "median_won": lived.percentile(50),
        "p10_won": lived.percentile(10),
        "p90_won": lived.percentile(90),
        "ahead": lived.ahead,
        "ever": {rank.place: lived.ever(rank) for rank in Rank},
    }
    show_json(console, document)
