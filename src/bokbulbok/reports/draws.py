"""Stored draws as lines and a table."""

from collections.abc import Collection, Iterator

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.draws import ServiceText, SourceText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.archive import Found
from bokbulbok.official.results import Result, Source
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.quoting import excerpt
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Block, Role, Span, Table
from bokbulbok.reports.figures import condition, money, rank_name

_SOURCES = {
    Source.IMPORTED: SourceText.IMPORTED,
    Source.MIRROR: SourceText.MIRROR,
    Source.TYPED: SourceText.TYPED,
}


def round_title(round: int) -> Span:
    """Return the round's number and date as a heading."""
    return Span(CheckText.ROUND(round=round, date=drawn_at(round).date()), Role.STRONG)


def in_full(result: Result) -> Iterator[Block]:
    """Yield a round's draw and its table of prizes."""
    yield round_title(result.round)
    yield balls.drawn(result.draw)
    if result.source in _SOURCES:
        yield Span(SourceText.FROM(source=_SOURCES[result.source]), Role.QUIET)
    yield ""
    rows = [[rank_name(rank), condition(rank), money(result.prizes.get(rank))] for rank in Rank]
    yield Table("<<>", [LottoText.RANK, LottoText.CONDITION, LottoText.PRIZE], rows)


def in_brief(result: Result) -> Block:
    """Return a round on one line, with its first prize."""
    start = f"{result.round:>4}  {drawn_at(result.round).date()}  "
    first = money(result.prizes.get(Rank.FIRST))
    mark = SourceText.MARK(source=_SOURCES[result.source]) if result.source in _SOURCES else ""
    return [start, *balls.drawn(result.draw), "  ", rank_name(Rank.FIRST), " ", first, mark]


def source_mark(source: Source) -> Text:
    """Return what stands beside a result that is unofficial; nothing for any other."""
    return SourceText.MARK(source=_SOURCES[source]) if source.is_unofficial else ""


def source_notes(found: Found) -> list[Text]:
    """Return which of the rounds found came from the mirror, and which were typed."""
    return unofficial_notes(found.results.values())


def unofficial_notes(results: Collection[Result]) -> list[Text]:
    """Return a sentence for each unofficial source among these results."""
    notes: list[Text] = []
    for source, note in (Source.MIRROR, ServiceText.MIRRORED), (Source.TYPED, SourceText.WAS_TYPED):
        if rounds := [each.round for each in results if each.source is source]:
            notes.append(note(rounds=excerpt(in_runs(rounds))))
    return notes
