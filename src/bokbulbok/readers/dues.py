"""A file or a short text becomes what each member of a pool paid."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from enum import Enum, IntEnum, auto
from itertools import zip_longest
from typing import NamedTuple

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.slips import has_link
from bokbulbok.parsing import narrow
from bokbulbok.pool import MAX_MEMBERS, Dues
from bokbulbok.quoting import excerpt, printable
from bokbulbok.readers.files.content import decode, is_workbook, read_file
from bokbulbok.readers.files.rows import Row, cell_number, cell_round
from bokbulbok.readers.files.sheets import text_sheet, workbook_sheets
from bokbulbok.readers.grammar.asides import MARK, NOT_PAYING, Aside, judged
from bokbulbok.readers.grammar.tokens import LETTER, Kind
from bokbulbok.readers.grammar.vocabulary import Heading, column_named, plain_name

_ROWS_LOOKED_AT = 30
_MOST_COLUMNS_OFFERED = 20

_DUES = "회비|입금|납[부입]|분담|낸돈|dues|pa(?:id|yments?)|contributions?"
_TITLE = re.compile(
    r"(?i)(?:회비|명단|공동 ?구매|로또|\b(?:dues|lotto|pool))(?:내역|현황|장부|표)?\b"
)
_TOTAL = re.compile(
    r".*(?:[합소총누]계|총[액합]).*|[계합]|총(?:회비|입금|납|금액).*|(?:grand|sub)?total.*|sum"
)
_BOOKKEEPING = re.compile(
    r".*(?:이월|잔액|잔고|지출|구입|구매|당첨금|carriedover|balance)(?:금?액|금|비용?)?"
)
_SHARES = re.compile("구좌수?|shares")
_PEOPLE = re.compile(r"(?i)(\d{1,9}) ?(?:명|people|persons)")
_NOTE = re.compile(r"\s*[(\[]([^)\]]*)[)\]]?")
_ROUND = re.compile(Kind.ROUND.value, re.IGNORECASE)
_LIKE_MONEY = re.compile(r"\d{3}(?!\d*년)|[만천] ?원")
_HALVES = re.compile(r"[-₩]?(?:[1-9]\d?,\d{3}|[1-9]\d{0,2}(?:,\d{3})?,0\d\d)(?: ?원|회차?)?")
_SIX_NUMBERS = re.compile(r"(?:\b\d\d?[ ,;\t]+){5}\d\d?\b")
# A number or a list's mark before a name.
_BULLET = re.compile(r"^(?:\d{1,3}[.)\t,;]|[-•·*]) ?(?=[^\W\d])")
# Whatever is meant as an amount, readable or not. The 1 of 회원1 is not, and the 2000 of 가2000 is.
_AMOUNT = re.compile(
    r"((?:[-−]?(?:[₩￦] ?)?(?<![\w.])\d|[-−]?(?<!\d)(?=\d{3}|\d+,\d{3}|\d+[만천])\d"
    r"|(?<!\w)[일이삼사오육칠팔구십]*[백천만]+(?= ?원(?!\w)))"
    r"(?:,\d{3}(?!\d)|(?<=[억만천]) (?=\d)| (?=[만천]? ?(?:원|won)(?!\w))|[^\s,;/|)])*)"
)


class _Column(Enum):
    """What a heading means. The first that matches wins."""

    TOTAL = _TOTAL.pattern
    NAME = (
        "이름|성명|성함|닉네임|멤버|(?:회원|[구참][매여가]자|입금자|납부자)(?:명|이름)?"
        "|(?:member)?names?|members?|payer|who"
    )
    AMOUNT = rf"(?:주|매주|회차별|weekly)?(?:{_DUES}|금액|amount)+(?:금?액|금)?(?:원|won|krw)?"
    OTHER = "(?s:.*)"


class _Likeness(IntEnum):
    """How much a sheet looks like the dues. Only the likeliest are read."""

    TICKETS = auto()
    NAMES = auto()
    TICKETS_WITH_AMOUNTS = auto()
    LINES_WITH_AMOUNTS = auto()
    TABLE = auto()
    NAMED = auto()


class _Header(NamedTuple):
    """Columns by their places. `amounts` has the round that each is headed by, if any."""

    cells: list[str]
    names: list[int]
    rounds: list[int]
    amounts: dict[int, int | None]
    shares: list[int]


class _Payment(NamedTuple):
    """`won` is None for a name alone. With `adds_up`, a name may come again for its round.

    `shares` stand in for an amount. One that `may_be_ahead` is followed by an empty cell.
    """

    row: Row
    name: str
    round: int | None
    won: int | None
    adds_up: bool = False
    shares: int | None = None
    may_be_ahead: bool = False


# A row that is not used is given as its text.
_Found = _Payment | Aside | str


def read_dues(argument: str, rounds: Sequence[int], today: date) -> Dues:
    """Return the dues for some rounds, from the file that the argument names or from itself."""
    source: Text = DuesText.TYPED
    if os.path.exists(argument) or re.search(r"^[.~]*[/\\]|\.[a-zA-Z]{3,4}$", argument):
        file = read_file(argument)
        source = file.name
        sheets = workbook_sheets(file) if is_workbook(file) else [text_sheet(source, decode(file))]
    else:
        sheets = [text_sheet(source, argument)]
    filled = [(sheet.name or "", rows) for sheet in sheets if (rows := [*sheet.rows])]
    ranked = [(_likeness(name, rows), name, rows) for name, rows in filled]
    best = max((likeness for likeness, *_ in ranked), default=_Likeness.TICKETS)
    found: list[_Found] = []
    for likeness, name, rows in ranked:
        if likeness is best and best is not _Likeness.TICKETS:
            found += _payments(name, rows)
        elif likeness > _Likeness.TICKETS_WITH_AMOUNTS or likeness is _Likeness.NAMES:
            found.append(name)
    payments = [each for each in found if isinstance(each, _Payment)]
    columns, refused = judged((each for each in found if isinstance(each, Aside)), rounds, today)
    if refused:
        raise _asking_for_a_table(refused, payments, rounds)
    unused = [*columns, *(each for each in found if isinstance(each, str))]
    return _added_up(source, payments)._replace(
        unused=[excerpt(each, 30) for each in dict.fromkeys(unused)], ahead=_paid_ahead(payments)
    )


def _asking_for_a_table(
    aside: Aside, payments: Sequence[_Payment], rounds: Sequence[int]
) -> IllegalArgumentError:
    """Return the refusal of a cell, with a table to fill in that reads back."""
    columns: list[Text] = [DuesText.ROUND_HEADING(round=round) for round in rounds]
    if not 0 < len(columns) <= _MOST_COLUMNS_OFFERED:
        columns = [DuesText.AMOUNT_HEADING]
    header: Text = DuesText.NAME_HEADING
    for column in columns:
        header = DuesText.CELLS(first=header, second=column)
    names = (NOT_PAYING.sub("", _NOTE.sub("", printable(each.name))) for each in payments)
    # Without what would part a cell, or start a formula in a spreadsheet.
    cells = (re.sub(r'^[\s=+@-]+|[,"]', "", name).strip() for name in names)
    rows = [name + "," * len(columns) for name in dict.fromkeys(cells) if name]
    cell = ": ".join(excerpt(each) for each in (aside.heading, aside.cell) if each)
    return IllegalArgumentError(
        DuesText.COULD_CHANGE(text=cell), aside.row.quote, DuesText.FILL_IN, header, *rows
    )


def _paid_ahead(payments: Sequence[_Payment]) -> list[tuple[str, int]]:
    """Return who paid twice a round's usual amount or more and then nothing, and in which round."""
    amounts: dict[int | None, Counter[int]] = defaultdict(Counter)
    for each in payments:
        amounts[each.round].update([each.won] if each.won else [])
    usual = {
        round: min(counts, key=lambda won: (-counts[won], won), default=0)
        for round, counts in amounts.items()
    }
    return [
        (printable(each.name), each.round)
        for each in payments
        if each.may_be_ahead and each.round and each.won and each.won >= 2 * usual[each.round]
    ]


def _likeness(name: str, rows: Sequence[Row]) -> _Likeness:
    rows = rows[:_ROWS_LOOKED_AT]
    has_table = any(header.amounts for header in map(_header, rows) if header)
    if any(_SIX_NUMBERS.search(row.text) or has_link(row.text) for row in rows):
        return _Likeness.TICKETS_WITH_AMOUNTS if has_table else _Likeness.TICKETS
    if re.search(_DUES, plain_name(name)):
        return _Likeness.NAMED
    if has_table:
        return _Likeness.TABLE
    has_amounts = any(_AMOUNT.search(row.text) for row in rows)
    return _Likeness.LINES_WITH_AMOUNTS if has_amounts else _Likeness.NAMES


def _payments(name: str, rows: Sequence[Row]) -> Iterator[_Found]:
    """Yield what a sheet holds. What stands above a header is titles, which can name a round."""
    yield from (row.shown for row in rows if row.text.startswith("※"))
    rows = [row for row in rows if not row.text.startswith(("※", "# "))]
    if len(rows) == 1 and (people := _PEOPLE.fullmatch(narrow(rows[0].text).strip())):
        numbers = range(1, min(int(people[1]), MAX_MEMBERS + 1) + 1)
        yield from (_Payment(rows[0], f"#{number}", None, None) for number in numbers)
        return
    is_table = any(map(_header, rows[:_ROWS_LOOKED_AT]))
    header, round = None, _round_in(name)
    for row in rows:
        try:
            # The 회원 in a column of roles starts no new table.
            if (found := _header(row)) and found.names == (header or found).names:
                header = _checked(found)
            elif _is_title(row) or (is_table and not header):
                round = _round_in(row.text) or round
                yield from [row.shown] if NOT_PAYING.search(row.text) else ()
            else:
                yield from _in_cells(row, header, round) if header else _in_line(row, round)
        except IllegalArgumentError as error:
            raise error.at(row.quote) from None


def _round_in(text: str) -> int | None:
    """Return the one round that a title or a heading names."""
    text = narrow(text)
    found = _ROUND.findall(text)
    is_one = len(found) == 1 and not re.search(Kind.ROUNDS.value, text)
    return int(re.sub(r"\D", "", found[0])) if is_one else None


def _is_title(row: Row) -> bool:
    """Return whether a row has only a round, only headings, or one phrase such as 8월 회비."""
    rest = _ROUND.sub("", narrow(row.text))
    if all(_column(word) is not _Column.OTHER for word in re.findall(r"\w+", rest)):
        return True
    is_one_cell = len([*filter(None, row.cells)]) == 1
    return is_one_cell and bool(_TITLE.search(rest)) and not _LIKE_MONEY.search(rest)


def _column(heading: str) -> _Column:
    name = plain_name(heading)
    return next(each for each in _Column if re.fullmatch(each.value, name))


def _cells(row: Row) -> list[str]:
    """Return the cells, with an unquoted 2,000 as one: nobody pays 2 won."""
    cells: list[str] = []
    for cell in map(narrow, row.cells):
        if cells and row.delimiter == "," and _HALVES.fullmatch(f"{cells[-1]},{cell}"):
            cells[-1] += f",{cell}"
        else:
            cells.append(cell)
    return cells


def _header(row: Row) -> _Header | None:
    """Return the row as a header, if it has a heading for the names, or for amounts beside them."""
    cells = _cells(row)
    names = [at for at, cell in enumerate(cells) if _column(cell) is _Column.NAME]
    rounds = [at for at, cell in enumerate(cells) if column_named(cell).heading is Heading.ROUND]
    amounts: dict[int, int | None] = {}
    for at, cell in enumerate(cells):
        beside = re.sub(r"\(.*\)", "", _ROUND.sub("", cell)).strip()
        if _column(beside) is _Column.AMOUNT or (not beside and _round_in(cell)):
            amounts[at] = _round_in(cell)
        elif names and re.fullmatch(r"1?\d{3}", cell):
            amounts[at] = int(cell)
        elif re.search(r"\d{3}|^\d", beside) and not names:
            return None
    shares = [at for at, cell in enumerate(cells) if _SHARES.fullmatch(plain_name(cell))]
    if not names and min(amounts, default=0) and not cells[0]:
        names = [min(amounts) - 1] if len(amounts) > 1 else []
    return _Header(cells, names, rounds, amounts, [] if amounts else shares) if names else None


def _checked(header: _Header) -> _Header:
    """Return the header, unless one of its columns leaves two ways to read the table."""
    cells, rounds = header.cells, list(header.amounts.values())
    doubtful = [*header.names[1:], *header.rounds[1:], *header.shares[1:]]
    for at, round in header.amounts.items():
        if rounds.count(round) > 1 or (header.rounds if round else rounds[1:]):
            doubtful.append(at)
    doubtful += [  # 8월, 1주차, 1237~1238회
        at
        for at, cell in enumerate(cells)
        if at not in header.amounts
        and re.search(r"\d", cell)
        and _column(cell) is _Column.OTHER
        and _is_unknown(cell)
    ]
    if doubtful:
        raise _doubt(cells[doubtful[0]])
    return header


def _is_unknown(heading: str) -> bool:
    return column_named(heading).heading in (Heading.UNKNOWN, Heading.UNHEADED, Heading.TOTAL)


def _doubt(text: str) -> IllegalArgumentError:
    return IllegalArgumentError(DuesText.COLUMN(text=excerpt(text)), DuesText.LAYOUT)


def _in_cells(row: Row, header: _Header, round: int | None) -> Iterator[_Found]:
    """Yield a row's payments, or else its name alone, and then its other cells."""
    headings = defaultdict(str, enumerate(header.cells))
    cells = defaultdict(str, enumerate(_cells(row)))
    name = cells[header.names[0]]
    if any(_TOTAL.fullmatch(plain_name(cells[at])) for at in (0, *header.names, *header.rounds)):
        return
    if _is_bookkeeping(name):
        yield name
        return
    for at in range(len(header.cells), len(cells)):  # The row does not follow its header.
        if _LIKE_MONEY.search(cells[at]):
            raise _doubt(cells[at])
    amounts = {at: _won(cells[at]) for at in header.amounts}
    if not name:
        if any(amounts.values()):
            raise IllegalArgumentError(DuesText.NO_NAME)
        yield row.shown
        return
    for at in header.rounds if any(amounts.values()) else ():
        if not cells[at]:
            raise IllegalArgumentError(DuesText.NO_ROUND)
        round = _round_in(cells[at]) or cell_round(cells[at])
    for (at, won), after in zip_longest(amounts.items(), [*amounts][1:]):
        is_ahead = after is not None and not cells[after]
        yield _Payment(
            row, name, header.amounts[at] or round, won, bool(header.rounds), None, is_ahead
        )
    if not amounts:
        if header.rounds:
            raise IllegalArgumentError(DuesText.NO_AMOUNT(text=excerpt(name)), DuesText.LAYOUT)
        shares = _count_of_shares(cells[header.shares[0]]) if header.shares else None
        yield _Payment(row, name, round, None, shares=shares)

    paid = sum(amounts.values()) if amounts else None
    is_by_round = bool(amounts and (round or header.rounds or any(header.amounts.values())))
    yield from _in_a_name(row, name, paid, is_by_round)
    used = {*header.names, *header.rounds, *header.amounts, *header.shares}
    for at in sorted({*headings, *cells} - used):
        is_a_total = amounts and _column(headings[at]) is _Column.TOTAL
        is_a_counter = not (at or headings[at]) and cells[at].isdigit()
        if not (is_a_total or is_a_counter):
            column = row.sheet, at, *header.cells
            yield Aside(row, headings[at], cells[at], column, paid, is_by_round)


def _is_bookkeeping(name: str) -> bool:
    return bool(_BOOKKEEPING.fullmatch(plain_name(_NOTE.sub("", name))))


def _in_a_name(row: Row, name: str, paid: int | None, is_by_round: bool) -> Iterator[Aside]:
    """Yield a name's note in brackets, or the name itself if it speaks of not paying."""
    notes = _NOTE.findall(name) or [name] * bool(NOT_PAYING.search(name))
    # The other members have no such note, which is a blank in its column.
    for note in notes or [""]:
        yield Aside(row, "", note, (row.sheet, "name"), paid, is_by_round)


def _count_of_shares(text: str) -> int:
    count = cell_number(re.sub(" ?(?:구좌|shares?)$", "", text))
    if count is None:
        raise IllegalArgumentError(DuesText.BAD_SHARES(text=excerpt(text)))
    return count


def _in_line(row: Row, round: int | None) -> Iterator[_Found]:
    """Yield the names on a line, each with the amount that follows it, if one does."""
    text = _BULLET.sub("", narrow(row.text))
    own_round = _round_in(text)
    if (_ROUND.search(text) and not own_round) or text.startswith(("{", "[")):
        raise IllegalArgumentError(DuesText.NO_ROUND, DuesText.LAYOUT)
    pieces = [*_AMOUNT.split(_ROUND.sub(" ", text)), ""]
    for before, amount in zip(pieces[::2], pieces[1::2], strict=True):
        names = [
            each.strip(" :=(-").lstrip(") ")
            for each in re.split(r"[,;/|\t]", before)
            if re.search(LETTER, each)
        ]
        if amount and not names:
            raise IllegalArgumentError(DuesText.NO_NAME, DuesText.LAYOUT)
        for at, name in enumerate(names, 1):
            if _is_bookkeeping(name):
                yield name
            elif MARK.fullmatch(name) and name != text[: len(name)] and len(row.cells) == 2:
                raise _doubt(name)  # A column of marks, in a table with no header.
            elif not _TOTAL.fullmatch(plain_name(name)):
                won = _won(amount) if amount and at == len(names) else None
                yield _Payment(row, name, own_round or round, won, bool(own_round))
                yield from _in_a_name(row, name, won, bool(won and (own_round or round)))


def _won(text: str) -> int:
    """Return an amount. An empty cell, or a spreadsheet's dash for zero, is nothing paid."""
    text = text.strip()
    if text in ("", "-"):
        return 0
    try:
        return cell_number(text) or parse_money(text)
    except IllegalArgumentError:
        reason = DuesText.NEGATIVE if re.match(r"₩?[-−]₩?\d", text) else DuesText.BAD_AMOUNT
        raise IllegalArgumentError(reason(text=excerpt(text))) from None


def _added_up(source: Text, payments: Sequence[_Payment]) -> Dues:
    """Return the payments together. They must all be of one kind, and no two may be rivals."""
    names: dict[str, _Payment] = {}
    paid: dict[int | None, Counter[str]] = defaultdict(Counter)
    first_of: dict[int | None, Row] = {}
    for payment in payments:
        row, name, round, won, adds_up, *_ = payment
        name = " ".join(printable(name).split())
        names.setdefault(name, payment)
        if len(names) > MAX_MEMBERS:
            raise IllegalArgumentError(DuesText.TOO_MANY(most=MAX_MEMBERS), row.quote)
        if adds_up and not won:
            continue
        if (first := first_of.setdefault(round, row)).sheet != row.sheet:
            raise IllegalArgumentError(DuesText.SHEETS, first.place, row.place)
        if name in paid[round] and not adds_up:
            raise IllegalArgumentError(DuesText.TWICE(text=excerpt(name)), row.quote)
        paid[round][name] += won or 0
    if not names:
        raise IllegalArgumentError(DuesText.NONE_FOUND(file=source), DuesText.LAYOUT)
    if None in paid and len(paid) > 1:
        raise IllegalArgumentError(DuesText.NO_ROUND, first_of[None].quote)
    if _have_amounts([*names.values()]):
        return Dues(source, list(names), paid)
    shares = {name: each.shares for name, each in names.items() if each.shares is not None}
    return Dues(source, list(names), {}, shares)


def _have_amounts(members: Sequence[_Payment]) -> bool:
    """Return whether amounts were given. Then a name without one must have an empty cell."""
    bare = [each for each in members if each.won is None]
    if len(bare) == len(members) == 1:
        raise IllegalArgumentError(DuesText.ALONE, bare[0].row.quote)
    if len(bare) == len(members) and not any(each.round for each in bare):
        return False
    for each in bare:
        if len(each.row.cells) == 1 or len([*filter(None, each.row.cells)]) > 1:
            raise IllegalArgumentError(DuesText.NO_AMOUNT(text=excerpt(each.name)), each.row.quote)
    return True
