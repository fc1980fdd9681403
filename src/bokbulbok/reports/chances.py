"""Exact chances and simulated lives as lines, tables and a histogram."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bokbulbok.lotto.expectation import quick_picks_any_prize
from bokbulbok.lotto.lifetime import Lifetimes
from bokbulbok.lotto.odds import Odds
from bokbulbok.lotto.plan import SURE_WIN
from bokbulbok.lotto.rules import PRICE, Rank, Ticket, return_rate
from bokbulbok.messages import Message, Text
from bokbulbok.messages.chances import LifeText, OddsText, SpreadText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.reports.blocks import Block, Line, Role, Span, Table
from bokbulbok.reports.figures import condition, money, one_in, percent, rank_name

_REPEATS_LISTED = 5

_PERCENTILES = {
    0: LifeText.WORST,
    10: LifeText.P10,
    50: LifeText.MEDIAN,
    90: LifeText.P90,
    100: LifeText.BEST,
}
_EVEN_BARS = 10
_BAR_WIDTH = 28


def odds_report(odds: Odds, tickets: Sequence[Ticket], try_spread: Message) -> Iterator[Block]:
    """Yield the chances by rank, the expected return, and what overlaps and repeats do.

    `try_spread` is said where quick picks would win more often.
    """
    several = odds.tickets > 1
    chance = odds.any_prize
    # "1 in 1.17" tells nobody anything.
    message = OddsText.ANY_PRIZE if chance <= 0.5 else OddsText.LIKELY_PRIZE
    yield Span(
        message(games=odds.tickets, percent=percent(chance), odds=one_in(chance)), Role.STRONG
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
        quick = quick_picks_any_prize(odds.tickets)
        yield OddsText.OVERLAP(games=odds.tickets, held=percent(chance), quick=percent(quick))
        if chance < quick:
            yield try_spread(games=min(odds.tickets, SURE_WIN))
    if tickets:
        yield OddsText.SAME_RETURN
    repeats = [(ticket, count) for ticket, count in Counter(tickets).most_common() if count > 1]
    for ticket, count in repeats[:_REPEATS_LISTED]:
        yield OddsText.REPEATED(ticket=ticket, count=count)
    if len(repeats) > _REPEATS_LISTED:
        yield OddsText.MORE_REPEATED(count=len(repeats) - _REPEATS_LISTED)
    yield Span(OddsText.FIXED_PRIZES, Role.QUIET)


def spread_lines(odds: Odds) -> Iterator[Text]:
    """Yield the chance of spread tickets beside that of quick picks, and what it is worth."""
    games, won = odds.tickets, round(odds.expected_won)
    quick = percent(quick_picks_any_prize(games))
    yield SpreadText.CHANCE(games=games, held=percent(odds.any_prize), quick=quick)
    yield SpreadText.SAME_WINNINGS(won=won) if games > 1 else OddsText.SAME_RETURN
    if games == SURE_WIN:
        yield SpreadText.SURE(spent=games * PRICE, least=Rank.FIFTH.prize, won=won)


def lives_report(lived: Lifetimes, weekly: int, years: int, ink: str) -> Iterator[Block]:
    """Yield the typical life, the percentiles, a histogram in `ink`, and the exact figures."""
    spent, lives = lived.spent, len(lived.winnings)
    typical = LifeText.TYPICAL(weekly=weekly, years=years, spent=spent, won=lived.percentile(50))
    yield Span(typical, Role.STRONG)
    yield LifeText.SPENT(lives=lives, games=lived.tickets_per_life, spent=spent)
    yield LifeText.AHEAD(percent=percent(lived.ahead))
    yield ""
    spread = [[name, money(lived.percentile(at))] for at, name in _PERCENTILES.items()]
    yield Table("<>", [LifeText.LIFE, LifeText.WINNINGS], spread)
    yield ""
    yield _histogram(lived, ink)
    yield ""
    yield LifeText.EXPECTED(won=round(lived.expected_won))
    ever = [[rank_name(rank), percent(lived.ever(rank))] for rank in Rank]
    yield Table("<>", [LottoText.RANK, LifeText.EVER], ever)
    yield Span(OddsText.FIXED_PRIZES, Role.QUIET)


def bar_edges(lived: Lifetimes) -> list[int]:
    """Return even, round steps across ordinary lives, then tenfold ones for the lucky few."""
    low, high = lived.percentile(1), lived.percentile(90)
    steps = (factor * 10**power for power in range(3, 20) for factor in (1, 2, 5))
    step = next(step for step in steps if step >= max((high - low) / _EVEN_BARS, Rank.FIFTH.prize))
    edges = list(range(low // step * step, high + step + 1, step))
    if lived.percentile(0) < edges[0]:
        edges.insert(0, 0)
    while edges[-1] <= lived.percentile(100):
        edges.append(10 ** len(str(edges[-1])))
    return edges


def _histogram(lived: Lifetimes, ink: str) -> Table:
    edges = bar_edges(lived)
    counts = [stop - start for start, stop in pairwise(lived.winnings.searchsorted(edges).tolist())]
    rows: list[list[Line]] = []
    for (low, high), count in zip(pairwise(edges), counts, strict=True):
        length = round(_BAR_WIDTH * count / max(counts))
        # A dot keeps one life in a thousand from looking like none.
        drawn = "." if count and not length else ink * length
        bar = Span(drawn, Role.BAR_AHEAD if low > lived.spent else Role.BAR)
        rows.append([f"{low:,}", f"{high:,}", f"{count:,}", bar])
    return Table(">>><", [LifeText.FROM, LifeText.BELOW, LifeText.LIVES, ""], rows)
