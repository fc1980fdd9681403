"""Lotto 6/45 as a dialogue."""

from argparse import Namespace
from collections.abc import Sequence

from bokbulbok.console.purchases import print_tickets, rank_tickets
from bokbulbok.console.streams import Console
from bokbulbok.errors import raise_together
from bokbulbok.lotto.answers import parse_amount, parse_bonus, parse_winning_numbers
from bokbulbok.lotto.purchase import Purchase
from bokbulbok.lotto.rules import Draw, Ticket
from bokbulbok.messages.lotto import LottoText
from bokbulbok.reports.figures import statistics


def play(console: Console, seed: str | None, picked: Sequence[Ticket]) -> None:
    """Play one game, from the amount to the return rate."""
    purchase = _ask_amount(console, seed, picked)
    _show_tickets(console, purchase)
    numbers = console.ask(LottoText.ASK_NUMBERS, parse_winning_numbers)
    draw = _ask_bonus(console, numbers)
    tally = rank_tickets(console, purchase, draw)
    console.say("", LottoText.STATISTICS, "---", *statistics(tally))


def _ask_amount(console: Console, seed: str | None, picked: Sequence[Ticket]) -> Purchase:
    return console.ask(
        LottoText.ASK_AMOUNT, lambda text: Purchase(parse_amount(text), picked, seed)
    )


def _show_tickets(console: Console, purchase: Purchase) -> None:
    console.say("", LottoText.BOUGHT(count=purchase.count))
    print_tickets(console, purchase)
    console.say("")


def _ask_bonus(console: Console, numbers: tuple[int, ...]) -> Draw:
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
