"""Stage 3: a sheet's games become slips, each with its round."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from itertools import chain

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, TicketText
from bokbulbok.official.slips import Clue, Slip
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.json_rows import JsonRow
from bokbulbok.readers.files.rows import Row, Sheet
from bokbulbok.readers.grammar.json_tables import json_meanings
from bokbulbok.readers.grammar.lines import parse_line, words_of
from bokbulbok.readers.grammar.meanings import (
    PENSION,
    Meaning,
    Played,
    Refused,
    Skipped,
    Title,
    meanings,
)
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.readers.grammar.stamps import name_stamp
from bokbulbok.readers.grammar.tokens import numbers_in
from bokbulbok.readers.reading import MAX_SKIPPED, MAX_TICKETS, Finding, Roundless
from bokbulbok.readers.rounds import Decision, Run, decisions, each_alone
from bokbulbok.wallet.twins import numbers_on

_PICKS = re.compile("(?:추첨|당첨)결과")


def read_sheet(file: Text | None, sheet: Sheet, today: date) -> Iterator[Finding]:
    """Yield the sheet's slips, and what was skipped, refused or left without a round."""
    name = sheet.name or ""
    title = Title(FileText.SHEET(file=file, sheet=excerpt(name)), name_stamp(name))
    found = _with_picks_refused(meanings(sheet, today))
    return _findings(chain([] if PENSION.search(name) else [title], found), decisions)


def read_json(records: Sequence[JsonRow], today: date) -> Iterator[Finding]:
    """Yield the findings in JSON, where no row takes its round from a neighbour."""
    return _findings(json_meanings(records, today), each_alone)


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
    echoes = _echoes(items) if any(isinstance(item, Slip) for item in items) else {}
    doubts: list[Text | None] = []
    for at, item in enumerate(items):
        if isinstance(item, Slip):
            yield item
        elif isinstance(item, Run):
            round, source, clue, doubt = next(decided)
            firm = clue in (None, Clue.DATE)
            if at in echoes and (not firm or round in (None, echoes[at].round)):
                continue
            first, message = item.games[0], item.stamp.message
            if not round and doubts[-1:] != [doubt]:
                doubts.append(doubt)
                yield Roundless(first.row.quote, doubt)
            bets = tuple([played.game for played in item.games])
            yield Slip(bets, round, source, clue=clue, sender=message and message.sender)
    yield from faults


def _echoes(items: list[Run | Title | Slip]) -> dict[int, Slip]:
    """Return the places of the runs that only write out a link beside them, each with that link.

    A link that has no name takes theirs.
    """
    echoes: dict[int, Slip] = {}
    for at, link in enumerate(items):
        if not isinstance(link, Slip):
            continue
        # A link on a line of its own comes after that line's title.
        above = at - 2 if at and isinstance(items[at - 1], Title) else at - 1
        for places in range(above, -1, -1), range(at + 1, len(items)):
            runs: dict[int, Run] = {}
            for place in places:
                run, games = items[place], sum(len(each.games) for each in runs.values())
                if not isinstance(run, Run) or place in echoes or games >= len(link.games):
                    break
                runs[place] = run
            bets = tuple(played.game for _, run in sorted(runs.items()) for played in run.games)
            senders = (run.stamp.message.sender for run in runs.values() if run.stamp.message)
            written = link._replace(games=bets, sender=next(senders, None))
            if numbers_on(written) == numbers_on(link) and len(_names(written) | _names(link)) < 2:
                echoes |= dict.fromkeys(runs, link)
                items[at] = link if _names(link) or not any(names_on(written)) else written
                break
    return echoes


def _names(slip: Slip) -> set[str]:
    return {name or slip.sender or "" for name in names_on(slip)} - {""}


def _with_picks_refused(found: Iterable[Meaning]) -> Iterator[Meaning]:
    """Yield the meanings. Under 추첨 결과, a generator's first pick looks like the draw."""
    skipped: list[Row] = []
    for item in found:
        if skipped and isinstance(item, Played):
            if len(skipped) == 2 and item.row.line == skipped[1].line + 1:
                title, first, second = (
                    parse_line(row.cells, row.delimiter) for row in (*skipped, item.row)
                )
                has_no_bonus = len(numbers_in(first.tokens)) == len(numbers_in(second.tokens))
                if (
                    has_no_bonus
                    and _PICKS.search(words_of(title))
                    and not words_of(first) + words_of(second)
                ):
                    error = IllegalArgumentError(TicketText.DRAW_OR_PICK, TicketText.LABEL_IT)
                    yield Refused(skipped[1], error.at(skipped[1].quote))
            skipped = []
        elif isinstance(item, Skipped):
            skipped = [*skipped[-1:], item.row]
        yield item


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
