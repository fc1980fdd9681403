"""Simulated lives as lines, tables and a histogram."""

from collections.abc import Iterator
from itertools import pairwise

from bokbulbok.lotto.lifetime import Lifetimes
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages.chances import LifeText, OddsText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.reports.chances import percent
from bokbulbok.reports.prizes import money, rank_name
from bokbulbok.reports.styled import Block, Line, Span, Table

_PERCENTILES = {
    0: LifeText.WORST,
    10: LifeText.P10,
    50: LifeText.MEDIAN,
    90: LifeText.P90,
    100: LifeText.BEST,
}
_EVEN_BARS = 10
_BAR_WIDTH = 28


def blocks(lived: Lifetimes, weekly: int, years: int, ink: str) -> Iterator[Block]:
    """Yield the typical life, the percentiles, a histogram in `ink`, and the exact figures."""
    spent, lives = lived.spent, len(lived.winnings)
    typical = LifeText.TYPICAL(weekly=weekly, years=years, spent=spent, won=lived.percentile(50))
    yield Span(typical, "bold")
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
    yield Span(OddsText.FIXED_PRIZES, "dim")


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
        bar = Span(ink * length or "." * bool(count), "green" if low > lived.spent else "cyan")
        rows.append([f"{low:,}", f"{high:,}", f"{count:,}", bar])
    return Table(">>><", [LifeText.FROM, LifeText.BELOW, LifeText.LIVES, ""], rows)
