"""Exact chances as lines and a table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bokbulbok.lotto.expectation import CHANCE, at_least_once
from bokbulbok.lotto.odds import Odds
from bokbulbok.lotto.rules import PRICE, Rank, Ticket, return_rate
from bokbulbok.messages.chances import OddsText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.reports.chances import one_in, percent
from bokbulbok.reports.prizes import condition, money, rank_name
from bokbulbok.reports.styled import Block, Span, Table

_REPEATS_LISTED = 5


def blocks(odds: Odds, tickets: Sequence[Ticket]) -> Iterator[Block]:
    several = odds.tickets > 1
    chance = odds.any_prize
    yield Span(
        OddsText.ANY_PRIZE(games=odds.tickets, percent=percent(chance), odds=one_in(chance)), "bold"
    )
    yield ""
    first = OddsText.BEST_RANK if several else LottoText.RANK
    rows = [
        [rank_name(rank), condition(rank), money(rank.prize), one_in(odds.chance(rank))]
        for rank in Rank
    ]
    yield Table("<<>>", [first, LottoText.CONDITION, LottoText.PRIZE, OddsText.CHANCE], rows)
    yield ""
    spent = odds.tickets * PRICE
    rate = return_rate(odds.expected_won.numerator, odds.expected_won.denominator * spent)
    yield OddsText.EXPECTED(spent=spent, won=round(odds.expected_won), rate=rate)
    if several:
        quick = at_least_once(1 - CHANCE[None], odds.tickets)
        yield OddsText.OVERLAP(games=odds.tickets, held=percent(chance), quick=percent(quick))
    if tickets:
        yield OddsText.SAME_RETURN
    repeats = [(ticket, count) for ticket, count in Counter(tickets).most_common() if count > 1]
    for ticket, count in repeats[:_REPEATS_LISTED]:
        yield OddsText.REPEATED(ticket=ticket, count=count)
    if len(repeats) > _REPEATS_LISTED:
        yield OddsText.MORE_REPEATED(count=len(repeats) - _REPEATS_LISTED)
    yield Span(OddsText.FIXED_PRIZES, "dim")
