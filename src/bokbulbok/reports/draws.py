"""Stored draws as lines and a table."""

from collections.abc import Iterator, Mapping

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.draws import ServiceText, SourceText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.results import Result, Source
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.quoting import excerpt
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Block, Role, Span, Table
from bokbulbok.reports.figures import condition, money, rank_name

# The sources that `draws show` names. A report of tickets names only the unofficial ones.
_NAMED = Source.IMPORTED, Source.MIRROR, Source.TYPED


def round_title(round: int) -> Span:
    """Return the round's number and date as a heading."""
    return Span(CheckText.ROUND(round=round, date=drawn_at(round).date()), Role.STRONG)


def in_full(result: Result) -> Iterator[Block]:
    """Yield a round's draw and its table of prizes."""
    yield round_title(result.round)
    yield balls.drawn(result.draw)
    if result.source in _NAMED:
        yield Span(SourceText.FROM(source=SourceText[result.source.name]), Role.QUIET)
    yield ""
    rows = [[rank_name(rank), condition(rank), money(result.prizes.get(rank))] for rank in Rank]
    yield Table("<<>", [LottoText.RANK, LottoText.CONDITION, LottoText.PRIZE], rows)


def in_brief(result: Result) -> Block:
    """Return a round on one line, with its first prize."""
    start = f"{result.round:>4}  {drawn_at(result.round).date()}  "
    first = money(result.prizes.get(Rank.FIRST))
    mark = SourceText.MARK(source=SourceText[result.source.name]) if result.source in _NAMED else ""
    return [start, *balls.drawn(result.draw), "  ", rank_name(Rank.FIRST), " ", first, mark]


def source_mark(source: Source) -> Text:
    """Return what stands beside a result that is unofficial; nothing for any other."""
    return SourceText.MARK(source=SourceText[source.name]) if source.is_unofficial else ""


def source_notes(results: Mapping[int, Result]) -> Iterator[Text]:
    """Yield which of these rounds came from the mirror, and which were typed."""
    for source, note in (Source.MIRROR, ServiceText.MIRRORED), (Source.TYPED, SourceText.WAS_TYPED):
        if rounds := [round for round, each in results.items() if each.source is source]:
            yield note(rounds=excerpt(in_runs(rounds)))
