"""Stored draws as lines and a table."""

from collections.abc import Iterator

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import drawn_at
from bokbulbok.reports import balls
from bokbulbok.reports.check import round_title
from bokbulbok.reports.prizes import condition, money, rank_name
from bokbulbok.reports.styled import Block, Table


def in_full(result: Result) -> Iterator[Block]:
    yield round_title(result.round)
    yield balls.drawn(result.draw)
    yield ""
    rows = [[rank_name(rank), condition(rank), money(result.prizes.get(rank))] for rank in Rank]
    yield Table("<<>", [LottoText.RANK, LottoText.CONDITION, LottoText.PRIZE], rows)


def in_brief(result: Result) -> Block:
    start = f"{result.round:>4}  {drawn_at(result.round).date()}  "
    first = money(result.prizes.get(Rank.FIRST))
    return [start, *balls.drawn(result.draw), "  ", rank_name(Rank.FIRST), " ", first]
