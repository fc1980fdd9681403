"""Groups a sheet's games into slips, and gives each slip its round."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import reduce
from itertools import chain, islice

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, KindText, TicketText
from bokbulbok.official.slips import Origin, Slip
from bokbulbok.quoting import composed, excerpt
from bokbulbok.readers import reading
from bokbulbok.readers.files.content import other_kind
from bokbulbok.readers.files.json_rows import JsonRow
from bokbulbok.readers.files.rows import Row, Sheet
from bokbulbok.readers.grammar.json_tables import json_meanings
from bokbulbok.readers.grammar.meanings import Meaning, Played, Refused, Skipped, Step, meanings
from bokbulbok.readers.grammar.mentions import NOTHING, Mentions, in_name
from bokbulbok.readers.grammar.vocabulary import PENSION
from bokbulbok.readers.link_copies import without_link_copies
from bokbulbok.readers.reading import MAX_SKIPPED, MAX_TICKETS, Finding, LeftOut, Note, Roundless
from bokbulbok.readers.rounds import LINK, Decision, decisions

_DUES = re.compile("(?i)회비|입금|dues")
_MAY_HOLD_A_GAME = re.compile(r"(?<!\d)(?:\d\d?\D++){5}\d|\d{12}|동\D*+\d{6}")
# 로또1248 and 1248로또 are each a word and a number.
_JOINT = re.compile(r"(?<=[^\W\d])(?=\d)|(?<=\d{4})(?=[^\W\d년])")
_PLAIN_GAME = Step("", NOTHING, has_game=True)


def read_sheets(file: Text, sheets: Iterable[Sheet], now: datetime) -> Iterator[Finding]:
    """Yield each sheet's findings, and a note if struck or hidden tickets would go unseen."""
    has_unread_styles = False
    for sheet in sheets:
        if sheet.hidden:
            yield Note(TicketText.HIDDEN_SHEET(file=file, sheet=excerpt(sheet.name or "")))
        for finding in read_sheet(file, sheet, now):
            has_unread_styles |= sheet.has_unread_styles and isinstance(finding, Slip)
            yield finding
    if has_unread_styles:
        yield Note(TicketText.UNREAD_STYLES(file=file))


def read_sheet(file: Text | None, sheet: Sheet, now: datetime) -> Iterator[Finding]:
    """Yield the sheet's slips, and what was skipped, refused or left without a round."""
    name, ahead = sheet.name or "", list(islice(sheet.rows, 2 * MAX_SKIPPED))
    if len(ahead) > MAX_SKIPPED:  # Counted first, since parsing them all takes seconds.
        gameless = (row for row in ahead if not _MAY_HOLD_A_GAME.search(row.text))
        if last := next(islice(gameless, MAX_SKIPPED, None), None):
            raise reading.too_many_skipped(MAX_SKIPPED, last)
    place = FileText.SHEET(file=file, sheet=excerpt(name))
    title = Step(place, NOTHING if PENSION.search(name) else in_name(name), is_free_text=True)
    found = meanings(sheet._replace(rows=chain(ahead, sheet.rows)))
    findings: Iterable[Finding] = _findings(chain([title], found), file, now)
    if _DUES.search(name):  # A sheet of dues is skipped whole, unless it holds a ticket.
        findings = list(findings)
        if not any(isinstance(each, Slip) for each in findings):
            findings = (Skipped(row, is_ticket_like=False) for row in ahead)
    yield from findings


def read_json(file: Text, records: Sequence[JsonRow], now: datetime) -> Iterator[Finding]:
    """Yield the findings in JSON, where no row takes its round from a neighbour."""
    findings = list(_findings(chain(*map(json_meanings, records)), file, now, is_json=True))
    if not any(isinstance(finding, Slip | Refused) for finding in findings):
        raise other_kind(file, KindText.JSON)
    yield from findings


def in_file_name(file: Text | None) -> Mentions:
    """Return what a file's name mentions, none of which is plain: 1246회_내번호.csv."""
    stem = re.split(r"[/\\]", composed(file))[-1].rsplit(".", 1)[0] if isinstance(file, str) else ""
    words = _JOINT.sub(" ", re.sub(r"(?<=\d)_(?=\d\d?(?!\d))", "-", stem).replace("_", "\t"))
    words = re.sub(r"\b(?=2\d[01]\d[0-3]\d\b)", "20", words)  # 261105 is 20261105.
    with suppress(IllegalArgumentError):
        if not PENSION.search(stem):
            # Names such as 1105 are too common to refuse.
            return in_name(words).uncertain()._replace(unread="")
    return NOTHING


def _findings(
    found: Iterable[Meaning], file: Text | None, now: datetime, is_json: bool = False
) -> Iterator[Finding]:
    """Yield the findings. Slips wait for the last row, which can change any round."""
    steps: list[Step] = []
    slips: list[list[Played]] = []
    later: list[Finding] = []
    games = 0
    for item in _by_slip(found):
        if isinstance(item, Step):
            steps.append(item)
        elif isinstance(item, list):
            steps.append(_step(item))
            slips.append(item)
            games += sum(len(each.slip.games) for each in item if not each.is_left_out)
        elif not games:  # Only what stands above the first game counts towards the limit there.
            yield item
        elif len(later) < MAX_SKIPPED:
            later.append(item)
        else:
            raise reading.too_many_skipped(MAX_SKIPPED, item.row)
        if games > MAX_TICKETS:
            raise IllegalArgumentError(TicketText.TOO_MANY(most=MAX_TICKETS))
    name = Step(FileText.NAME(file=file), in_file_name(file), is_file_name=True)
    texts = [[step] for step in steps] if is_json else [steps]  # In JSON each row stands alone.
    yield from _slips(slips, [each for text in texts for each in decisions([name, *text], now)])
    yield from later


def _step(games: Sequence[Played]) -> Step:
    """Return a slip's games as one step. What one of its rows mentions holds for them all."""
    if games[0].slip.is_scanned:
        return LINK
    if not (dated := [each for each in games if each.mentions != NOTHING]):
        return _PLAIN_GAME
    dated.sort(key=lambda each: (not each.mentions.is_plain, not each.mentions.rounds))
    mentions = reduce(Mentions.within, (each.mentions for each in dated))
    return Step(dated[0].source or dated[0].row.place, mentions, has_game=True)


def _slips(groups: Sequence[list[Played]], decided: Sequence[Decision]) -> Iterator[Finding]:
    """Yield the games left out, the first games that lack a round, and then the slips."""
    slips: list[Slip] = []
    first_rows: dict[int, Row] = {}
    for games, slip in zip(groups, map(_slip, groups, decided), strict=True):
        if games[0].is_left_out:
            yield LeftOut(slip.with_origin(source=games[0].row.place))
        else:
            slips.append(slip)
            first_rows[id(slip)] = games[0].row
    slips = without_link_copies(slips)
    # Only two are ever quoted: the first slip with no round, and the first with a fault.
    lacking = [slip for slip in slips if not slip.round]
    for slip in [*lacking[:1], *[each for each in lacking[1:] if each.origin.fault][:1]]:
        yield Roundless(first_rows[id(slip)].quote, slip.origin.fault)
    yield from slips


def _slip(games: Sequence[Played], decision: Decision) -> Slip:
    """Return the games as one slip with the decided round. A link keeps its own."""
    marked = [each for each in games if each.row.is_hidden or each.row.struck]
    marks = tuple([(bet.ticket, each.row.place) for each in marked for bet in each.slip.games])
    first, sender = games[0].slip, games[0].sender
    if first.is_scanned:
        return first.with_origin(marked_rows=marks, sender=sender)
    is_own = all(each.mentions.is_plain and not each.source for each in games)
    source = None if is_own else decision.source
    origin = Origin(source, decision.possible, decision.basis, marks, sender, fault=decision.fault)
    return Slip(tuple([each.slip.games[0] for each in games]), decision.round, origin=origin)


def _by_slip(found: Iterable[Meaning]) -> Iterator[list[Played] | Step | Skipped | Refused]:
    """Yield the meanings, with each slip's games as one list, such as A to E on adjacent rows."""
    games: list[Played] = []
    for item in found:
        if games and not (isinstance(item, Played) and _continues(games, item)):
            yield games
            games = []
        if not isinstance(item, Played):
            yield item
        elif (item.slot or item.group) and not item.slip.is_scanned:
            games.append(item)
        else:
            yield [item]
    if games:
        yield games


def _continues(games: Sequence[Played], played: Played) -> bool:
    """Return whether a game is the slip's next: B after A, with no other round or date."""
    last = games[-1]
    if played.slip.is_scanned:
        return False
    if last.group or played.group:
        return (last.group, last.mentions) == (played.group, played.mentions)
    mentions = [each.mentions for each in (*games, played)]
    rounds = {each.rounds for each in mentions if each.rounds}
    dates = {day.readings for each in mentions for day in (each.purchases or each.other_dates)[:1]}
    return (played.slot or "") > (last.slot or "") and len(rounds) <= 1 and len(dates) <= 1
