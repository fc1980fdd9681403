"""Stored draws as lines and a table."""

from collections.abc import Iterator

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.draws import ServiceText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.archive import Found
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Block, Role, Span, Table
from bokbulbok.reports.figures import condition, money, rank_name


def round_title(round: int) -> Span:
    """Return the round's number and date as a heading."""
    return Span(CheckText.ROUND(round=round, date=drawn_at(round).date()), Role.STRONG)


def in_full(result: Result) -> Iterator[Block]:
    """Yield a round's draw and its table of prizes."""
    yield round_title(result.round)
    yield balls.drawn(result.draw)
    yield ""
    rows = [[rank_name(rank), condition(rank), money(result.prizes.get(rank))] for rank in Rank]
    yield Table("<<>", [LottoText.RANK, LottoText.CONDITION, LottoText.PRIZE], rows)


def in_brief(result: Result) -> Block:
    """Return a round on one line, with its first prize."""
    start = f"{result.round:>4}  {drawn_at(result.round).date()}  "
    first = money(result.prizes.get(Rank.FIRST))
    return [start, *balls.drawn(result.draw), "  ", rank_name(Rank.FIRST), " ", first]


def source_notes(found: Found) -> list[Text]:
    """Return which rounds have just come from the mirror, if any have."""
    return [ServiceText.MIRRORED(rounds=in_runs(found.mirrored))] if found.mirrored else []
