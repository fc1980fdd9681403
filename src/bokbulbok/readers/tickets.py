"""A sheet's games become slips, each with the nearest round."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.official.slips import Slip
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.rows import Sheet
from bokbulbok.readers.grammar.meanings import Meaning, Played, Skipped, Title, meanings
from bokbulbok.readers.grammar.titles import MENTION, NO_ROUND, sheet_round


class Roundless(NamedTuple):
    """A game with no round. `mention` is a place that speaks of one, and so raises a doubt."""

    quote: Text
    mention: Text | None


def read_sheet(file: Text | None, sheet: Sheet) -> Iterator[Slip | Skipped | Roundless]:
    """Yield the sheet's slips, what was skipped, and the first game with no round after a title."""
    name = sheet.name or ""
    above = Title(FileText.SHEET(file=file, sheet=excerpt(name)), sheet_round(name))
    told = None
    for item in _lettered_runs(meanings(sheet)):
        if isinstance(item, Title):
            above = above if item.named == NO_ROUND else item
        elif not isinstance(item, list):
            yield item
        else:
            slip, above = _slip(item, above)
            if not slip.round and told is not above:
                told = above
                yield Roundless(item[0].row.quote, above.place if above.named.is_mention else None)
            yield slip


def _slip(run: Sequence[Played], above: Title) -> tuple[Slip, Title]:
    """Return the games as a slip with its round, and the title that holds for the next slip.

    A round on a game's own line is not passed down: it becomes a mention.
    """
    games = tuple([played.game for played in run])
    naming = [played for played in run if played.named != NO_ROUND]
    if not naming:
        round = above.named.round
        return Slip(games, round, above.place if round else None), above
    own = next((played for played in naming if played.named.round), naming[0])
    is_shared = own.named.round and len(naming) < len(run)
    source = own.source or (own.row.place if is_shared else None)
    return Slip(games, own.named.round, source), Title(own.row.place, MENTION)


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
