"""Lotto 6/45 as a dialogue."""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from bokbulbok.console.progress import with_progress
from bokbulbok.console.streams import Console
from bokbulbok.errors import raise_together
from bokbulbok.lotto.answers import parse_amount, parse_bonus, parse_winning_numbers
from bokbulbok.lotto.purchase import Purchase
from bokbulbok.lotto.rules import Tally, Ticket
from bokbulbok.messages.lotto import LottoText
from bokbulbok.reports.figures import statistics


def play(console: Console, seed: str | None, picked: Sequence[Ticket]) -> None:
    """Play one game, from the amount to the return rate."""
    purchase = console.ask(
        LottoText.ASK_AMOUNT, lambda text: Purchase(parse_amount(text), picked, seed)
    )
    console.say("", LottoText.BOUGHT(count=purchase.count))
    for lines in with_progress(console, LottoText.ISSUING, purchase.lines(), purchase.count):
        console.stdout.write(lines)
    console.say("")

    numbers = console.ask(LottoText.ASK_NUMBERS, parse_winning_numbers)
    console.say("")
    draw = console.ask(LottoText.ASK_BONUS, lambda text: parse_bonus(numbers, text))

    counts = with_progress(console, LottoText.RANKING, purchase.ranks(draw), purchase.count)
    tally = Tally(sum(counts, Counter()))
    console.say("", LottoText.STATISTICS, "---", *statistics(tally))


def command(console: Console, options: Namespace) -> None:
    """Play with the options of `bokbulbok lotto`, after reading any tickets picked by hand."""
    picked = []
    if options.picked is not None:
        from bokbulbok.console.tickets import read_ticket_files

        reading = read_ticket_files(console, options.picked)
        raise_together(reading.problems)
        picked = reading.tickets
    play(console, options.seed, picked)
