"""Lotto 6/45 as a dialogue."""

from argparse import Namespace
from collections.abc import Sequence

from bokbulbok.console.streams import Console
from bokbulbok.errors import raise_together
from bokbulbok.lotto.answers import parse_amount, parse_bonus, parse_winning_numbers
from bokbulbok.lotto.picks import quick_picks
from bokbulbok.lotto.rules import Draw, Tally, Ticket, quick_count_for
from bokbulbok.messages.lotto import LottoText
from bokbulbok.reports.figures import statistics

# From about this many quick picks, arrays save more time than importing NumPy takes.
LARGE_PURCHASE = 8_000


def play(console: Console, seed: str | None, picked: Sequence[Ticket]) -> None:
    """Play one game, from the amount to the return rate. `picked` are tickets picked by hand."""
    quick_count = console.ask(
        LottoText.ASK_AMOUNT, lambda text: quick_count_for(parse_amount(text), len(picked))
    )
    console.say("", LottoText.BOUGHT(count=len(picked) + quick_count))
    if quick_count < LARGE_PURCHASE:
        tickets = [*picked, *quick_picks(quick_count, seed)]
        console.say(*map(str, tickets))
        draw = ask_draw(console)
        tally = Tally.of(tickets, draw)
    else:  # The same steps with the same output, only faster.
        from bokbulbok.console.large_purchase import LargePurchase

        purchase = LargePurchase(picked, quick_count, seed)
        purchase.print(console)
        tally = purchase.tally(console, ask_draw(console))
    console.say("", LottoText.STATISTICS, "---", *statistics(tally))


def ask_draw(console: Console) -> Draw:
    """Return the draw, after asking for the winning numbers and then the bonus."""
    console.say("")
    numbers = console.ask(LottoText.ASK_NUMBERS, parse_winning_numbers)
    console.say("")
    return console.ask(LottoText.ASK_BONUS, lambda text: parse_bonus(numbers, text))


def command(console: Console, options: Namespace) -> None:
    """Play with the options of `bokbulbok lotto`, after reading any tickets picked by hand."""
    picked = []
    if options.picked is not None:
        from bokbulbok.console.tickets import read_ticket_files

        reading = read_ticket_files(console, options.picked)
        raise_together(reading.problems)
        picked = reading.tickets
    play(console, options.seed, picked)
