"""`odds`, `spread` and `simulate`."""

import os
import stat
from argparse import Namespace

from bokbulbok.console.output import show, show_json
from bokbulbok.console.streams import Console
from bokbulbok.errors import raise_together
from bokbulbok.lotto.expectation import quick_picks_any_prize
from bokbulbok.lotto.lifetime import simulate
from bokbulbok.lotto.odds import MAX_TICKETS, exact_odds
from bokbulbok.lotto.rules import Rank, Ticket
from bokbulbok.lotto.spread import spread
from bokbulbok.messages.advice import AdviceText
from bokbulbok.reports.chances import lives_report, odds_report, spread_lines


def odds(console: Console, options: Namespace) -> None:
    """Print the exact chances of the tickets given, or of one game."""
    from bokbulbok.console.tickets import read_tickets

    if not options.tickets and _is_piped(console):
        console.note(AdviceText.PIPE_NOT_READ)
    reading = read_tickets(console, options.tickets, MAX_TICKETS)
    # Every game has the same chances, so any ticket stands for one.
    odds = exact_odds(reading.tickets or [Ticket(range(1, 7))])
    if options.json:
        document = {
            "tickets": odds.tickets,
            "outcomes": odds.outcomes,
            "best_rank": {rank.place if rank else "none": n for rank, n in odds.best_rank.items()},
            "any_prize": float(odds.any_prize),
            "expected_won": round(odds.expected_won),
        }
        show_json(console, document)
    else:
        show(console, odds_report(odds, reading.tickets, AdviceText.TRY_IT))
    raise_together(reading.problems)


def _is_piped(console: Console) -> bool:
    """Return whether standard input is a pipe or a file, as against a terminal or nothing."""
    return stat.S_IFMT(os.fstat(console.stdin.fileno()).st_mode) in (stat.S_IFIFO, stat.S_IFREG)


def spread_tickets(console: Console, options: Namespace) -> None:
    """Print the tickets. In a pipe the rest goes to standard error, so that they can flow on."""
    tickets = spread(options.count, options.seed)
    odds = exact_odds(tickets)
    if options.json:
        document = {
            "numbers": tickets,
            "any_prize": float(odds.any_prize),
            "quick_picks_any_prize": quick_picks_any_prize(options.count),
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


def simulate_lives(console: Console, options: Namespace) -> None:
    """Simulate the lives, and print them as a report or as JSON."""
    weekly, years, lives = options.weekly, options.years, options.lives
    lived = simulate(weekly, years, lives, options.seed)
    if not options.json:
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
