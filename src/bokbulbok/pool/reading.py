"""A file or a short text becomes each member's stakes, or is refused with what is in doubt."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time
from enum import IntEnum, auto
from itertools import islice

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.rounds import KOREA, drawn_at, latest_round
from bokbulbok.official.slips import has_link
from bokbulbok.pool import correction, layouts, odd_amounts, syntax
from bokbulbok.pool.dues import Basis, Doubt, Dues, Member, Rounds, Stake
from bokbulbok.pool.entries import Entries, read_entries
from bokbulbok.pool.names import speaks_of
from bokbulbok.pool.other_cells import are_two, check_columns
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.content import decode, is_workbook, read_file
from bokbulbok.readers.files.rows import Row, Sheet
from bokbulbok.readers.files.sheets import text_sheet, workbook_sheets
from bokbulbok.readers.grammar.vocabulary import plain_name

_ROWS_LOOKED_AT = 30
# How far from the checked rounds a heading such as 8/22 may lie. A whole year each way would take
# this year's Friday for next year's Saturday.
_WEEKS_BEFORE, _WEEKS_AFTER = 51, 26
_SIX_NUMBERS = re.compile(r"(?:\b\d\d?[ ,;\t]+){5}\d\d?\b")


class _Likeness(IntEnum):
    """How much a sheet looks like the dues. Only the likeliest are read."""

    NAMES = auto()
    TICKETS_WITH_AMOUNTS = auto()
    LINES_WITH_AMOUNTS = auto()
    TABLE = auto()
    NAMED = auto()


def read_dues(argument: str, rounds: Sequence[int], today: date) -> Dues:
    """Return the dues in the file that the argument names, or in the argument itself.

    Whatever could change a share of one of the rounds is refused, with a table to give instead.
    """
    around = rounds or [latest_round(datetime.combine(today, time(), KOREA))]
    near = range(min(around) - _WEEKS_BEFORE, max(around) + _WEEKS_AFTER + 1)
    source, sheets = _opened(argument)
    likeliest, other_sheets = _likeliest(sheets, near)
    entries = read_entries(likeliest, near)
    checked = {None, *rounds}  # A stake for every round is for these too.
    written = _added_up(source, entries.members)
    _refuse_mixed_rounds(entries.members)
    _refuse_repeated_names(entries.members, checked)

    members = [each for each in entries.members if not checked.isdisjoint(each.stakes)]
    first_draw = drawn_at(min(rounds)).date() if rounds else today
    harmless, of_columns = check_columns(members, first_draw, today)
    of_total = odd_amounts.wrong_total(written, entries.totals, checked)
    dues, advances = odd_amounts.spread_advances(written, checked)
    doubts = [*_crossed_out(members), *of_columns, *_strays(entries, dues, checked)]
    if lines := [line for doubt in doubts + of_total + advances for line in doubt.lines]:
        # A wrong total does not show which cell is wrong, so a table would only repeat the mistake.
        table = correction.table_to_correct(dues, doubts, rounds) if doubts or not of_total else ()
        raise IllegalArgumentError(*lines, *table)

    unused = [*harmless, *(row.shown for row in entries.titles), *entries.bookkeeping]
    return dues._replace(
        unused=[excerpt(each, 30) for each in dict.fromkeys([*unused, *other_sheets])],
        has_unread_styles=any(sheet.has_unread_styles for sheet, _ in likeliest),
    )


def _opened(argument: str) -> tuple[Text, Iterable[Sheet]]:
    """Return the name of the dues, for messages, and their sheets."""
    is_path = os.path.exists(argument) or re.search(r"^[.~]*[/\\]|\.[a-zA-Z]{3,4}$", argument)
    if argument.isdigit() or not is_path:
        return DuesText.TYPED, [text_sheet(DuesText.TYPED, argument)]
    file = read_file(argument)
    if is_workbook(file):
        return file.name, workbook_sheets(file)
    return file.name, [text_sheet(file.name, decode(file))]


def _likeliest(
    sheets: Iterable[Sheet], near: range
) -> tuple[list[tuple[Sheet, list[Row]]], list[str]]:
    """Return the likeliest sheets with their first rows, and the others that could be dues."""
    alike = defaultdict(list)
    for sheet in sheets:
        top = [*map(syntax.tidied, islice(sheet.rows, _ROWS_LOOKED_AT))]
        if top and (likeness := _likeness(sheet.name or "", top, near)):
            alike[likeness].append((sheet, top))
    likeliest = alike.pop(max(alike)) if alike else []
    alike.pop(_Likeness.TICKETS_WITH_AMOUNTS, None)
    return likeliest, [sheet.name or "" for some in alike.values() for sheet, _ in some]


def _likeness(name: str, top: Sequence[Row], near: range) -> _Likeness | None:
    has_table = any(header.stakes for row in top if (header := layouts.read_header(row, top, near)))
    if any(_SIX_NUMBERS.search(row.text) or has_link(row.text) for row in top):
        return _Likeness.TICKETS_WITH_AMOUNTS if has_table else None
    if re.search(layouts.DUES, plain_name(name)):
        return _Likeness.NAMED
    if has_table:
        return _Likeness.TABLE
    has_amounts = any(syntax.LIKE_AN_AMOUNT.search(row.text) for row in top)
    return _Likeness.LINES_WITH_AMOUNTS if has_amounts else _Likeness.NAMES


def _refuse_mixed_rounds(members: Sequence[Member]) -> None:
    """Refuse a round that is on two sheets, and rows with no round among rows that have one."""
    first_rows: dict[int | None, Row] = {}
    for member in members:
        for round in member.stakes:
            if (first := first_rows.setdefault(round, member.row)).sheet != member.row.sheet:
                raise IllegalArgumentError(DuesText.SHEETS, first.place, member.row.place)
    if None in first_rows and len(first_rows) > 1:
        raise IllegalArgumentError(DuesText.NO_ROUND, first_rows[None].quote)


def _refuse_repeated_names(members: Sequence[Member], checked: Rounds) -> None:
    """Refuse a name that stands twice in a round, unless those are one person's two payments.

    Two spellings of one name, such as `Bob` and `BOB.`, are refused in any rounds.
    """
    spellings: dict[str, Member] = {}
    seen: dict[tuple[int | None, str], Member] = {}
    for member in members:
        first = spellings.setdefault(re.sub(r"[ .]", "", member.name.casefold()), member)
        if first.name != member.name:
            raise _named_twice(member, first)
        for round in member.stakes:
            earlier = seen.setdefault((round, member.name), member)
            is_one = member.is_a_payment and not (round in checked and are_two(earlier, member))
            if earlier is not member and not is_one:
                raise _named_twice(member, earlier)


def _named_twice(member: Member, earlier: Member) -> IllegalArgumentError:
    twice = DuesText.TWICE(text=excerpt(member.name))
    return IllegalArgumentError(twice, member.row.quote, earlier.row.quote, DuesText.TELL_APART)


def _added_up(source: Text, members: Sequence[Member]) -> Dues:
    """Return the members' rows as one set of dues."""
    if not members:
        raise IllegalArgumentError(DuesText.NONE_FOUND(file=source), DuesText.LAYOUT)
    if not members[1:] and members[0].basis is Basis.NAMES:
        raise IllegalArgumentError(DuesText.ALONE, members[0].row.quote)
    basis = _common_basis(members)
    stakes: dict[int | None, dict[str, Stake]] = defaultdict(dict)
    unpaid: dict[str, set[int | None]] = defaultdict(set)
    for member in members:
        unpaid[member.name].update(member.unpaid)
        counts = member.basis is basis or not any(member.stakes.values())
        for round, stake in member.stakes.items():
            by_name = stakes[round]
            if counts and stake is not None:
                by_name[member.name] = by_name.get(member.name, 0) + stake
    return Dues(source, [*dict.fromkeys(m.name for m in members)], dict(stakes), basis, unpaid)


def _common_basis(members: Sequence[Member]) -> Basis:
    """Return what the stakes are given as. Among amounts, `가,` paid 0 and `가` is refused."""
    staked = [member for member in members if any(member.stakes.values())]
    bases = (member.basis for member in staked)
    basis = max(bases, key=lambda basis: basis is not Basis.NAMES, default=Basis.MONEY)
    for member in staked:
        rest = member.row.cells[1:]
        if member.basis is not basis and (not rest or any(rest)):
            reason = DuesText.NO_AMOUNT(text=excerpt(member.name))
            raise IllegalArgumentError(reason, member.row.quote)
    return basis


def _crossed_out(members: Sequence[Member]) -> Iterator[Doubt]:
    """Yield a doubt for the members' rows that are struck through, and one for the hidden."""
    struck = [member for member in members if member.row.struck]
    hidden = [member for member in members if member.row.is_hidden]
    for reason, some in (DuesText.STRUCK, struck), (DuesText.HIDDEN, hidden):
        if some:
            stakes = [(member.name, round) for member in some for round in member.stakes]
            yield Doubt(reason, _quotes(member.row for member in some), stakes)


def _strays(entries: Entries, dues: Dues, checked: Rounds) -> Iterator[Doubt]:
    """Yield the doubts for remarks, and for rows that may be no member.

    A remark puts everyone in doubt, whoever it names: it could be `※ 민수 외에는 미납`.
    """
    remarks = [row for row in entries.titles if speaks_of(row.text, dues.names)] + entries.remarks
    names = dues.names if remarks else [member.name for member in entries.strays]
    if rows := remarks + [member.row for member in entries.strays]:
        yield Doubt(DuesText.STRAY, _quotes(rows), [(name, None) for name in names])
    for name in odd_amounts.like_counts(dues, checked):
        yield Doubt(DuesText.LIKE_A_COUNT(text=excerpt(name)), stakes=[(name, None)])
    # A sheet that has a total of its own has no other.
    for name in () if entries.totals else odd_amounts.like_totals(dues, checked):
        yield Doubt(DuesText.LIKE_A_TOTAL(text=excerpt(name)), stakes=[(name, None)])


def _quotes(rows: Iterable[Row]) -> list[Text]:
    """Return each row's quote once, though a line may hold several members."""
    return list({(row.sheet, row.line): row.quote for row in rows}.values())
