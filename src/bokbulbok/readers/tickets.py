"""Stage 3: a sheet's games become slips, each with its round."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import reduce
from itertools import chain, islice

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, KindText, TicketText
from bokbulbok.official.slips import Slip
from bokbulbok.quoting import composed, excerpt
from bokbulbok.readers.days import settled
from bokbulbok.readers.echoes import echoes
from bokbulbok.readers.files.content import other_kind
from bokbulbok.readers.files.json_rows import JsonRow
from bokbulbok.readers.files.rows import Row, Sheet
from bokbulbok.readers.grammar.json_tables import json_meanings
from bokbulbok.readers.grammar.lines import parse_line, says_no_ticket
from bokbulbok.readers.grammar.meanings import (
    PENSION,
    Meaning,
    Played,
    Refused,
    Skipped,
    Title,
    meanings,
)
from bokbulbok.readers.grammar.stamps import BLANK, Stamp, name_stamp
from bokbulbok.readers.grammar.tokens import MONTHS
from bokbulbok.readers.reading import (
    MAX_SKIPPED,
    MAX_TICKETS,
    Finding,
    LeftOut,
    Note,
    Roundless,
    too_many_skipped,
)
from bokbulbok.readers.rounds import Run, decisions, is_an_entry, not_a_date

_DUES = re.compile("(?i)회비|입금|dues")
_MAY_HOLD_A_GAME = re.compile(r"(?<!\d)(?:\d\d?\D++){5}\d|\d{12}|동\D*+\d{6}")
# Asked of a file's name first, since plain games never need the slow patterns of the grammar.
_MAY_SAY_WHEN = re.compile(
    rf"(?i)[회월]|round|draw|{MONTHS}|\d[-._]\d|(?<!\d)(?:\d{{4}}|[23]\d{{5}}|\d{{8}})(?!\d)"
)
# 로또1248 and 1248로또 are each a word and a number.
_JOINT = re.compile(r"(?<=[^\W\d])(?=\d)|(?<=\d{4})(?=[^\W\d년])")
# So many rows above the first game are held back, since one of them may be its title.
_HELD_BACK = 200


def read_workbook(file: Text, sheets: Iterable[Sheet], today: date) -> Iterator[Finding]:
    """Yield each sheet's findings. Roundless sheets that are named for times are a diary."""
    entries: dict[Text, Roundless] = {}
    for sheet in sheets:
        if sheet.hidden:
            yield Note(TicketText.HIDDEN_SHEET(file=file, sheet=excerpt(sheet.name or "")))
        for finding in read_sheet(file, sheet, today):
            if isinstance(finding, Roundless) and is_an_entry(title := _title(file, sheet)):
                entries[sheet.name or ""] = finding._replace(cause=not_a_date(title))
            yield finding
    if len(entries) > 1:
        yield from entries.values()


def _title(file: Text | None, sheet: Sheet) -> Title:
    name = sheet.name or ""
    return Title(FileText.SHEET(file=file, sheet=excerpt(name)), name_stamp(name))


def read_sheet(file: Text | None, sheet: Sheet, today: date) -> Iterator[Finding]:
    """Yield the sheet's slips, and what was skipped, refused or left without a round."""
    name, ahead = sheet.name or "", list(islice(sheet.rows, 2 * MAX_SKIPPED))
    if len(ahead) > MAX_SKIPPED:  # Counted first, since parsing so many takes seconds.
        gameless = (row for row in ahead if not _MAY_HOLD_A_GAME.search(row.text))
        if last := next(islice(gameless, MAX_SKIPPED, None), None):
            raise too_many_skipped(MAX_SKIPPED, last)
    titles = [] if PENSION.search(name) else [_title(file, sheet)]
    found = meanings(sheet._replace(rows=chain(ahead, sheet.rows)))
    findings = _findings(chain(titles, found), file, today)
    if ahead and _DUES.search(name):
        every = list(findings)
        has_a_slip = any(isinstance(each, Slip) for each in every)
        yield from every if has_a_slip else [Skipped(ahead[0], False, TicketText.PAYMENTS_SKIPPED)]
    else:
        yield from findings


def read_json(file: Text, records: Sequence[JsonRow], today: date) -> Iterator[Finding]:
    """Yield the findings in JSON, where no row takes its round from a neighbour."""
    findings = list(_findings(json_meanings(records), file, today, is_json=True))
    if not any(isinstance(finding, Slip | Refused) for finding in findings):
        raise other_kind(file, KindText.JSON)
    yield from findings


def file_stamp(file: Text | None) -> Stamp:
    """Return the round in a file's name, if that would be a title: 1246회_내번호.csv.

    A date or any other round there is among the times.
    """
    stem = re.split(r"[/\\]", composed(file))[-1].rsplit(".", 1)[0] if isinstance(file, str) else ""
    if _MAY_SAY_WHEN.search(stem) and not PENSION.search(stem):
        stem = re.sub(r"(?<=\d)_(?=\d\d?(?!\d))", "-", stem).replace("_", "\t")
        with suppress(IllegalArgumentError):
            stamp = name_stamp(words := _JOINT.sub(" ", stem))
            if not says_no_ticket(parse_line([words], "\t")):
                return Stamp(stamp.round, times=(*stamp.times, *map(str, stamp.mentions)))
    return BLANK


def _findings(
    found: Iterable[Meaning], file: Text | None, today: date, is_json: bool = False
) -> Iterator[Finding]:
    """Yield the findings among these meanings. The last row can change any round."""
    items: list[Run | Title | Slip] = []
    # Each with the place in `items` of what its row said.
    faults: list[tuple[Skipped | Refused, int]] = []
    games = 0
    for item in _runs(found):
        if isinstance(item, Skipped | Refused):
            faults.append((item, len(items) - 1))
            if len(faults) > MAX_SKIPPED:
                raise too_many_skipped(MAX_SKIPPED, item.row)
            if not games and len(faults) > _HELD_BACK:
                yield faults.pop(0)[0]
        else:
            items.append(item)
            is_left_out = isinstance(item, Run) and item.games[0].is_left_out
            games += 0 if isinstance(item, Title) or is_left_out else len(item.games)
            if games > MAX_TICKETS:
                raise IllegalArgumentError(TicketText.TOO_MANY(most=MAX_TICKETS))
    stamps = [BLANK if isinstance(item, Slip) else item.stamp for item in items]
    for at, stamp in settled(list(stamps), today):
        if not isinstance(item := items[at], Slip):
            items[at], stamps[at] = item._replace(stamp=stamp), stamp
    name = Title(FileText.NAME(file=file), file_stamp(file))
    findings = list(_slips(items, name, today, is_json))
    rounds = {each.round for each in findings if isinstance(each, Slip)} - {None}
    first = next((at for at, item in enumerate(items) if not isinstance(item, Title)), 0)
    named = [
        (each, at) for each, at in faults if not (rounds and _was_used(each, stamps[at], rounds))
    ]
    yield from (each for each, at in named if at < first)
    yield from findings
    yield from (each for each, at in named if at >= first)


def _slips(
    items: Sequence[Run | Title | Slip], name: Title, today: date, is_json: bool
) -> Iterator[Finding]:
    """Yield the slips, each that lacks a round after a note of that; and the games left out."""
    stamped = [each for each in items if not isinstance(each, Slip)]
    decided = iter(decisions(stamped, name, today, is_json))
    slips: list[Slip] = []
    lacking: dict[int, tuple[Row, Text | None]] = {}
    for item in items:
        if isinstance(item, Slip):
            slips.append(item)
        elif isinstance(item, Run):
            decision, first, message = next(decided), item.games[0], item.stamp.message
            bets = tuple([played.game for played in item.games])
            sender = message and message.sender
            slip = Slip(bets, decision.round, decision.source, guess=decision.guess, sender=sender)
            if first.is_left_out:
                yield LeftOut(slip._replace(source=first.row.place))
                continue
            if not slip.round:
                lacking[len(slips)] = first.row, decision.fault
            slips.append(slip)
    echoed, said = echoes(slips), set()
    for at, slip in enumerate(slips):
        if kept := echoed.get(at, slip):
            # The first game with no round is enough, and the first that is refused.
            if at in lacking and (is_refused := bool(lacking[at][1])) not in said:
                said.add(is_refused)
                yield Roundless(lacking[at][0].quote, lacking[at][1])
            yield kept


def _was_used(fault: Skipped | Refused, stamp: Stamp, rounds: set[int | None]) -> bool:
    """Return whether a skipped line gave a round, a date or a year that some game has."""
    if isinstance(fault, Refused) or fault.is_ticket_like or fault.note is not TicketText.SKIPPED:
        return False
    dated = None if stamp.message else stamp.dated
    return bool(stamp.year or stamp.round in rounds or (dated and dated.round in rounds))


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
            yield Run([item], item.stamp)
    if games:
        yield _run(games)


def _continues(games: Sequence[Played], played: Played) -> bool:
    last = games[-1]
    if last.group or played.group:
        return (last.group, last.stamp) == (played.group, played.stamp)
    stamps = [each.stamp for each in (*games, played)]
    rounds = {stamp.round for stamp in stamps if stamp.round}
    dates = {stamp.dated.meant for stamp in stamps if stamp.dated}
    return (played.slot or "") > (last.slot or "") and len(rounds) <= 1 and len(dates) <= 1


def _run(games: Sequence[Played]) -> Run:
    """Return the games with one stamp: whatever any of their rows says goes for all."""
    first, *rest = sorted(games, key=lambda game: (not game.stamp.round, not game.stamp.rounds))
    stamp = reduce(Stamp.within, (played.stamp for played in rest), first.stamp)
    is_lent = stamp.rounds and not all(played.stamp.rounds for played in rest)
    return Run(games, stamp, first.row.place if is_lent else None)
