"""Exact chances as lines and a table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bokbulbok.lotto.expectation import quick_picks_any_prize
from bokbulbok.lotto.odds import Odds
from bokbulbok.lotto.plan import SURE_WIN
from bokbulbok.lotto.rules import PRICE, Rank, Ticket, return_rate
from bokbulbok.messages import Text
from bokbulbok.messages.chances import OddsText, SpreadText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.reports.chances import one_in, percent
from bokbulbok.reports.prizes import condition, money, rank_name
from bokbulbok.reports.styled import Block, Span, Table

_REPEATS_LISTED = 5


def blocks(odds: Odds, tickets: Sequence[Ticket]) -> Iterator[Block]:
    """Yield the chances by rank, the expected return, and what overlaps and repeats do."""
    several = odds.tickets > 1
    chance = odds.any_prize
    # "1 in 1.17" tells nobody anything.
    message = OddsText.ANY_PRIZE if chance <= 0.5 else OddsText.LIKELY_PRIZE
    yield Span(message(games=odds.tickets, percent=percent(chance), odds=one_in(chance)), "bold")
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
        quick = quick_picks_any_prize(odds.tickets)
        yield OddsText.OVERLAP(games=odds.tickets, held=percent(chance), quick=percent(quick))
        if chance < quick:
            yield SpreadText.TRY_IT(games=min(odds.tickets, SURE_WIN))
    if tickets:
        yield OddsText.SAME_RETURN
    repeats = [(ticket, count) for ticket, count in Counter(tickets).most_common() if count > 1]
    for ticket, count in repeats[:_REPEATS_LISTED]:
        yield OddsText.REPEATED(ticket=ticket, count=count)
    if len(repeats) > _REPEATS_LISTED:
        yield OddsText.MORE_REPEATED(count=len(repeats) - _REPEATS_LISTED)
    yield Span(OddsText.FIXED_PRIZES, "dim")


def spread_lines(odds: Odds) -> Iterator[Text]:
    """Yield the chance of spread tickets beside that of quick picks, and what it is worth."""
    games, won = odds.tickets, round(odds.expected_won)
    quick = percent(quick_picks_any_prize(games))
    yield SpreadText.CHANCE(games=games, held=percent(odds.any_prize), quick=quick)
    yield SpreadText.SAME_WINNINGS(won=won) if games > 1 else OddsText.SAME_RETURN
    if games == SURE_WIN:
        yield SpreadText.SURE(spent=games * PRICE, least=Rank.FIFTH.prize, won=won)
