"""A sheet's games become slips, each with the nearest round."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.official.slips import Slip
from bokbulbok.quoting import excerpt
from bokbulbok.readers.meanings import Meaning, Played, Skipped, Title, meanings
from bokbulbok.readers.rows import Sheet
from bokbulbok.readers.titles import MENTION, NO_ROUND, sheet_round


class Roundless(NamedTuple):
    """A game with no round. `mention` is a place that speaks of one, and so raises a doubt."""

    quote: Text
    mention: Text | None


def read_sheet(file: Text | None, sheet: Sheet) -> Iterator[Slip | Skipped | Roundless]:
    """Yield the sheet's slips, what was skipped, and the first game with no round after a title."""
    above = Title(FileText.SHEET(file=file, sheet=excerpt(sheet.name or "")), NO_ROUND)
    above = above._replace(named=sheet_round(sheet.name or ""))
    told = None
    for item in _lettered_runs(meanings(sheet)):
        if isinstance(item, list):
            games = tuple([played.game for played in item])
            naming = [played for played in item if played.named != NO_ROUND]
            if naming:
                own = next((played for played in naming if played.named.round), naming[0])
                above = Title(own.row.place, MENTION)
                if own.named.round:
                    shared = own.row.place if len(naming) < len(item) else None
                    yield Slip(games, own.named.round, own.source or shared)
                    continue
            if above.named.round:
                yield Slip(games, above.named.round, above.place)
                continue
            if told is not above:
                told = above
                yield Roundless(item[0].row.quote, above.place if above.named.is_mention else None)
            yield Slip(games)
        elif not isinstance(item, Title):
            yield item
        elif item.named != NO_ROUND:
            above = item


def _lettered_runs(items: Iterable[Meaning]) -> Iterator[list[Played] | Slip | Title | Skipped]:
    """Yield the items, with each slip's games as a list: A to E on neighbouring rows, or one."""
    run: list[Played] = []
    for item in items:
        if run and not (isinstance(item, Played) and _continues(run, item)):
            yield run
            run = []
        if not isinstance(item, Played):
            yield item
        elif item.slot:
            run.append(item)
        else:
            yield [item]
    if run:
        yield run


def _continues(run: Sequence[Played], played: Played) -> bool:
    rounds = {each.named.round for each in (*run, played)} - {None}
    return (played.slot or "") > (run[-1].slot or "") and len(rounds) <= 1
