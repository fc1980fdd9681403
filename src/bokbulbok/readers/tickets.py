"""Stage 3: a sheet's games become slips, each with its round."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain

from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.official.slips import Slip
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.json_rows import JsonRow
from bokbulbok.readers.files.rows import Sheet
from bokbulbok.readers.grammar.json_tables import json_meanings
from bokbulbok.readers.grammar.meanings import (
    PENSION,
    Meaning,
    Played,
    Refused,
    Skipped,
    Title,
    meanings,
)
from bokbulbok.readers.grammar.stamps import name_stamp
from bokbulbok.readers.reading import MAX_SKIPPED, MAX_TICKETS, Finding, Roundless
from bokbulbok.readers.rounds import Decision, Run, decisions, each_alone


def read_sheet(file: Text | None, sheet: Sheet) -> Iterator[Finding]:
    """Yield the sheet's slips, and what was skipped, refused or left without a round."""
    name = sheet.name or ""
    title = Title(FileText.SHEET(file=file, sheet=excerpt(name)), name_stamp(name))
    return _findings(chain([] if PENSION.search(name) else [title], meanings(sheet)), decisions)


def read_json(records: Sequence[JsonRow]) -> Iterator[Finding]:
    """Yield the findings in JSON, where no row takes its round from a neighbour."""
    return _findings(json_meanings(records), each_alone)


def _findings(
    found: Iterable[Meaning], decide: Callable[[list[Run | Title | Slip]], Iterator[Decision]]
) -> Iterator[Finding]:
    """Yield the findings among these meanings. A footer can change any round, so slips wait."""
    items: list[Run | Title | Slip] = []
    faults: list[Skipped | Refused] = []
    games = 0
    for item in _runs(found):
        if not isinstance(item, Skipped | Refused):
            items.append(item)
            games += 0 if isinstance(item, Title) else len(item.games)
        elif games:
            faults.append(item)
        else:
            yield item
        if games > MAX_TICKETS or len(faults) > MAX_SKIPPED:  # `gather` refuses either.
            break
    decided = decide(items)
    doubts: list[Text | None] = []
    for item in items:
        if isinstance(item, Slip):
            yield item
        elif isinstance(item, Run):
            round, source, clue, doubt = next(decided)
            first, message = item.games[0], item.stamp.message
            if not round and doubts[-1:] != [doubt]:
                doubts.append(doubt)
                yield Roundless(first.row.quote, doubt)
            bets = tuple([played.game for played in item.games])
            slip = Slip(bets, round, source, clue=clue, sender=message and message.sender)
            yield _marked(slip, first.marks) if first.marks else slip
    yield from faults


def _marked(slip: Slip, marks: Collection[str]) -> Slip:
    return slip._replace(claimed="claimed" in marks, told="told" in marks, warned="warned" in marks)


def _runs(found: Iterable[Meaning]) -> Iterator[Run | Slip | Title | Skipped | Refused]:
    """Yield the meanings, with each slip's games as one run, such as A to E on adjacent rows."""
    games: list[Played] = []
    for item in found:
        if games and not (isinstance(item, Played) and _continues(games, item)):
            yield _run(games)
            games = []
        if not isinstance(item, Played):
            yield item
        elif item.slot or item.group:
            games.append(item)
        else:
            yield Run([item], item.stamp, None)
    if games:
        yield _run(games)


def _continues(games: Sequence[Played], played: Played) -> bool:
    last = games[-1]
    if last.group or played.group:
        return (last.group, last.stamp) == (played.group, played.stamp)
    stamps = [each.stamp for each in (*games, played)]
    rounds = {stamp.round for stamp in stamps if stamp.round}
    dates = {stamp.dated.round for stamp in stamps if stamp.dated}
    return (played.slot or "") > (last.slot or "") and len(rounds) <= 1 and len(dates) <= 1


def _run(games: Sequence[Played]) -> Run:
    """Return the games with one stamp: whatever any of their rows says goes for all."""
    naming = [played for played in games if played.stamp.rounds]
    own = next((played for played in naming if played.stamp.round), (naming or games)[0])
    dated = next((played.stamp.dated for played in games if played.stamp.dated), None)
    stamp = own.stamp._replace(dated=dated) if dated else own.stamp
    return Run(games, stamp, own.row.place if 0 < len(naming) < len(games) else None)
