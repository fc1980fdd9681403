"""A file or a short text becomes each member's stake. A cell is used, harmless, or in doubt."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from enum import IntEnum, auto
from fractions import Fraction
from itertools import chain, islice
from typing import NamedTuple

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.slips import has_link
from bokbulbok.parsing import narrow
from bokbulbok.pool import MAX_MEMBERS, MAX_WEEKS, Basis, Dues, Stake
from bokbulbok.quoting import excerpt, printable
from bokbulbok.readers.files.content import decode, is_workbook, read_file
from bokbulbok.readers.files.rows import Row, Sheet, cell_number, cell_round
from bokbulbok.readers.files.sheets import text_sheet, workbook_sheets
from bokbulbok.readers.grammar.asides import (
    AMOUNT,
    DUES,
    KIN,
    Member,
    are_two,
    is_identity,
    judged,
    speaks_of,
)
from bokbulbok.readers.grammar.tokens import LETTER, Kind
from bokbulbok.readers.grammar.vocabulary import plain_name

_ROWS_LOOKED_AT = 30

_NAME = re.compile(
    "이름|성명|성함|닉네임|멤버|(?:회원|직원|팀원|[구참][매여가석]자|입금자|납부자)(?:명|이름)?"
    "|(?:member)?names?|members?|payer|who"
)
_SHARES = re.compile("구좌수?|shares")
_ROUND_HEADING = re.compile(
    "(?:로또|추첨|구매|대상|해당)?회차(?:번호)?|회|(?:round|draw)(?:no|number|#)?"
)
_TITLE = re.compile(
    r"(?:회비|명단|공동구매|로또계?|모임|동호회|멤버|참[가여석]자|인원|dues|lotto|pool)(?:내역|현황|장부|표)?$"
)
_TOTAL = re.compile(
    r"(?:[합소총누]계|총(?:[액합납]|회비|입금|금액)).*|.*(?:[합소총누]계|총[액합])(?:금?액|원|\d.*)?"
    r"|[계합]|(?:grand|sub)?total.*|sum"
)
_SUBTOTAL = re.compile("(?i)소 ?계|sub")
_BOOKKEEPING = re.compile(
    r"(?:이월|잔액|잔고|지출|구입|구매|당첨금|값|평균|인당|carriedover|balance)(?:금?액|금|비용?)?$"
)
_PEOPLE = re.compile(r"(?i)(\d{1,9}) ?(?:명|people|persons)")
_YES = re.compile(r"(?i)[oㅇ○◯●⭕✓✔✅☑vy]\ufe0f?|yes|true")
_NOTHING = re.compile(r"(?i)[-–—x×✗✘❌n]?\ufe0f?|no|false")
_ROUNDS = re.compile(f"(?i){Kind.ROUNDS.value}|{Kind.ROUND.value}")
_OWN_ROUNDS = re.compile(
    rf"(?i)(?<![^\s,;|])(?:{Kind.ROUNDS.value}|{Kind.ROUND.value})(?![^\s,;:|])"
)
_RANGE = re.compile(r"(\d{3,4})(?:회차?)? ?[-~–] ?(\d{2,4})(?:회차?)?")
_DATES = re.compile(rf"(?i){Kind.DATE.value}|\d\d?/\d\d?|\d+[년월]|추첨일")
_HALVES = re.compile(r"[-₩]?(?:[1-9]\d?,\d{3}|[1-9]\d{0,2}(?:,\d{3})?,0\d\d)(?: ?원|회차?)?")
_SIX_NUMBERS = re.compile(r"(?:\b\d\d?[ ,;\t]+){5}\d\d?\b")
# A number or a list's mark before a name.
_BULLET = re.compile(r"^(?:\d{1,3}[.)\t,;]|[-•·*]) ?(?=[^\W\d])")
# Whatever is meant as an amount, readable or not. The 1 of 회원1 is not, and the 2000 of 가2000 is.
_LIKE_AN_AMOUNT = re.compile(
    r"((?:[-−]?(?:[₩￦] ?)?(?<![\w.])(?!\d+[인월년등팀회])\d"
    r"|[-−]?(?<!\d)(?=\d{3}(?!\d*[년회])|\d+,\d{3}|\d+[만천])\d"
    r"|(?<!\w)[일이삼사오육칠팔구십]*[백천만]+(?= ?원(?!\w)))"
    r"(?:,\d{3}(?!\d)|(?<=[억만천]) (?=\d)| (?=[만천]? ?(?:원|won)(?!\w))|[^\s,;/|)])*)"
)


class _Likeness(IntEnum):
    """How much a sheet looks like the dues. Only the likeliest are read."""

    TICKETS = auto()
    NAMES = auto()
    TICKETS_WITH_AMOUNTS = auto()
    LINES_WITH_AMOUNTS = auto()
    TABLE = auto()
    NAMED = auto()


class _Header(NamedTuple):
    """Columns by their places. `stakes` has the rounds that each is headed by."""

    cells: tuple[str, ...]
    name: int
    round: int | None
    stakes: dict[int, Sequence[int]]
    basis: Basis


class _Title(NamedTuple):
    row: Row


class _End:
    """A table's total."""


# A row that cannot be placed is given as itself, and what is not used as its text.
_Found = Member | _Title | _End | Row | str


def read_dues(argument: str, rounds: Sequence[int], today: date) -> tuple[Dues, list[Text]]:
    """Return the dues in the file that the argument names, or in itself, and the doubts.

    The doubts are lines that quote whatever could change a share of one of the rounds.
    """
    source: Text = DuesText.TYPED
    if os.path.exists(argument) or re.search(r"^[.~]*[/\\]|\.[a-zA-Z]{3,4}$", argument):
        file = read_file(argument)
        source = file.name
        sheets = workbook_sheets(file) if is_workbook(file) else [text_sheet(source, decode(file))]
    else:
        sheets = [text_sheet(source, argument)]
    found = list(_within_the_limit(_in_likeliest(sheets)))
    members = [each for each in found if isinstance(each, Member)]
    dues = _added_up(source, members, set(rounds))
    columns, doubts = judged(members, rounds, today)
    titles = [each.row for each in found if isinstance(each, _Title)]
    strays = [row for row in titles if speaks_of(row.text, dues.names)]
    strays += [each for each in found if isinstance(each, Row)]
    if strays:
        doubts += [DuesText.STRAY, *(row.quote for row in strays[:_ROWS_LOOKED_AT])]
    passed_over = [
        *(row.shown for row in titles),
        *(each for each in found if isinstance(each, str)),
    ]
    unused = dict.fromkeys([*columns, *passed_over])
    return dues._replace(unused=[excerpt(each, 30) for each in unused]), doubts


def _within_the_limit(found: Iterable[_Found]) -> Iterator[_Found]:
    names = set()
    for each in found:
        if isinstance(each, Member):
            names.add(each.name)
            if len(names) > MAX_MEMBERS:
                raise IllegalArgumentError(DuesText.TOO_MANY(most=MAX_MEMBERS), each.row.quote)
        yield each


def _in_likeliest(sheets: Iterable[Sheet]) -> Iterator[_Found]:
    """Yield what the likeliest sheets hold, and the name of any other that could be dues."""
    tops = [(sheet, top) for sheet in sheets if (top := [*islice(sheet.rows, _ROWS_LOOKED_AT)])]
    likenesses = [_likeness(sheet.name or "", top) for sheet, top in tops]
    for likeness, (sheet, top) in zip(likenesses, tops, strict=True):
        if likeness is max(likenesses) and likeness is not _Likeness.TICKETS:
            yield from _in_sheet(sheet, top)
        elif likeness not in (_Likeness.TICKETS, _Likeness.TICKETS_WITH_AMOUNTS):
            yield sheet.name or ""


def _likeness(name: str, top: Sequence[Row]) -> _Likeness:
    has_table = any(header.stakes for row in top if (header := _header(row, top)))
    if any(_SIX_NUMBERS.search(row.text) or has_link(row.text) for row in top):
        return _Likeness.TICKETS_WITH_AMOUNTS if has_table else _Likeness.TICKETS
    if re.search(DUES, plain_name(name)):
        return _Likeness.NAMED
    if has_table:
        return _Likeness.TABLE
    has_amounts = any(_LIKE_AN_AMOUNT.search(row.text) for row in top)
    return _Likeness.LINES_WITH_AMOUNTS if has_amounts else _Likeness.NAMES


def _in_sheet(sheet: Sheet, top: Sequence[Row]) -> Iterator[_Found]:
    """Yield what a sheet holds: `8명`, or else titles, headers, members, bookkeeping and totals.

    A title or the sheet's name can give its rounds to the rows below. A table ends at its total,
    unless that is a subtotal or one round's. Any row after that cannot be placed, nor can a remark.
    """
    if not top[1:] and (people := _PEOPLE.fullmatch(narrow(top[0].text).strip())):
        for number in range(1, int(people[1]) + 1):
            yield Member(top[0], f"#{number}", Basis.HEADCOUNT, {(): 1}, {})
        return
    is_table = any(_header(row, top) for row in top)
    is_list = sum(not _is_title(row, top) for row in top) > 1
    header, rounds, has_ended = None, _rounds_in(sheet.name or ""), False
    for row in chain(top, sheet.rows):
        try:
            # The 회원 in a column of roles starts no new table.
            if (found := _header(row, top)) and found.name == (header or found).name:
                header, has_ended = _checked(found), False
            elif row.text.lstrip(row.delimiter).startswith("※"):
                yield row
            elif (is_table and not header) or _is_title(row, top):
                if _ROUNDS.search(row.text):
                    rounds, has_ended = _rounds_in(row.text), False
                yield from [_Title(row)] if _says_something(row) else ()
            else:
                held = _in_cells(row, header, rounds) if header else _in_line(row, rounds, is_list)
                for each in held:
                    has_ended |= isinstance(each, _End)
                    if has_ended and isinstance(each, Member):
                        yield row
                    yield each
        except IllegalArgumentError as error:
            raise error.at(row.quote) from None


def _rounds_in(text: str) -> Sequence[int]:
    """Return the rounds of `1238회`, `Round 1238` or `1237~1239회` in a text that has one such."""
    found = _ROUNDS.findall(re.sub(r"(?<=\d)회차?(?= ?[-~–] ?\d{3,4}회)", "", narrow(text)))
    return _rounds(re.sub(r"^\D+|\D+$", "", found[0])) if len(found) == 1 else ()


def _rounds(cell: str) -> Sequence[int]:
    """Return the rounds of `1238`, `1244-1247` or `1244~47`, and none for any other cell."""
    first, last = ends.groups() if (ends := _RANGE.fullmatch(cell)) else (cell, cell)
    with suppress(IllegalArgumentError):
        rounds = range(cell_round(first), cell_round(first[: -len(last)] + last) + 1)
        return rounds if len(rounds) <= MAX_WEEKS else ()
    return ()


def _says_something(row: Row) -> bool:
    """Return whether the row has more than rounds, dates and headings."""
    words = re.findall(r"\w+", _DATES.sub("", _ROUNDS.sub("", narrow(row.text))).lower())
    return not all(_NAME.fullmatch(word) or AMOUNT.fullmatch(word) for word in words)


def _is_title(row: Row, top: Sequence[Row]) -> bool:
    """Return whether the row says nothing, or starts a list with a phrase such as `8월 회비`."""
    text = _DATES.sub("", _ROUNDS.sub("", narrow(row.text)))
    is_a_start = row is top[0] or _ROUNDS.search(row.text)
    is_a_phrase = len([*filter(None, row.cells)]) == 1 and not _LIKE_AN_AMOUNT.search(text)
    has_the_word = is_a_phrase and _TITLE.search(plain_name(text))
    return bool(is_a_start and has_the_word) or row.text[:2] == "# " or not _says_something(row)


def _cells(row: Row) -> list[str]:
    """Return the cells, with an unquoted 2,000 as one: nobody pays 2 won."""
    cells: list[str] = []
    for cell in map(narrow, row.cells):
        if cells and row.delimiter == "," and _HALVES.fullmatch(f"{cells[-1]},{cell}"):
            cells[-1] += f",{cell}"
        else:
            cells.append(cell)
    return cells


def _header(row: Row, top: Sequence[Row]) -> _Header | None:
    """Return the row as a header, if it heads the names, or leaves a corner empty before rounds.

    The stakes are the columns headed by rounds, or else the first of amounts that holds any, or
    else the one of shares. With none of those, each name is one share.
    """
    cells = _cells(row)
    headings = [plain_name(cell) for cell in cells]
    names = [at for at, heading in enumerate(headings) if _NAME.fullmatch(heading)]
    if not names and cells[0]:
        return None
    by_round, amounts = {}, []
    for at, cell in enumerate(cells):
        beside = plain_name(re.sub(r"\(.*\)", "", _DATES.sub("", _ROUNDS.sub("", cell))))
        is_bare = names and re.fullmatch(r"1?\d{3}(?:[-~]\d+)?", cell)
        rounds = _rounds(cell) if is_bare else _rounds_in(cell)
        if rounds and (is_bare or not beside or AMOUNT.fullmatch(beside)):
            by_round[at] = rounds
        elif AMOUNT.fullmatch(beside) and not _DATES.search(cell):
            below = [
                cell for other in top if other.line > row.line for cell in _cells(other)[at:][:1]
            ]
            amounts += [at] if not any(below) or any(map(_LIKE_AN_AMOUNT.match, below)) else []
    if not names and len(by_round) > 1:
        names = [min(by_round) - 1]
    if not names:
        return None
    shares = [at for at, heading in enumerate(headings) if _SHARES.fullmatch(heading)]
    round = next((at for at, each in enumerate(headings) if _ROUND_HEADING.fullmatch(each)), None)
    name = next((at for at in names if headings[at] != "닉네임"), names[0])
    stakes = by_round or dict.fromkeys([*amounts, *shares][:1], ())
    basis = Basis.MONEY if by_round or amounts else Basis.SHARES if shares else Basis.NAMES
    return _Header(tuple(cells), name, round, stakes, basis)


def _checked(header: _Header) -> _Header:
    """Return the header, unless it has the names twice, or gives a round in two ways."""
    cells, stakes = header.cells, header.stakes
    times = Counter(round for rounds in stakes.values() for round in rounds)
    doubtful = [header.name] if cells[header.name] and cells.count(cells[header.name]) > 1 else []
    for at, rounds in stakes.items():
        if any(times[round] > 1 or header.round is not None for round in rounds):
            doubtful.append(at)
    if doubtful:
        text = excerpt(cells[doubtful[0]])
        raise IllegalArgumentError(DuesText.COLUMN(text=text), DuesText.LAYOUT)
    return header


def _in_cells(row: Row, header: _Header, rounds: Sequence[int]) -> Iterator[_Found]:
    """Yield what a row under a header is: a total, bookkeeping, a member, a remark or nothing."""
    cells = defaultdict(str, enumerate(_cells(row)))
    name, own_round = cells[header.name], "" if header.round is None else cells[header.round]
    for label in name, cells[0], own_round:
        if _TOTAL.fullmatch(plain_name(_ROUNDS.sub("", label))):
            is_one_rounds = own_round[:1].isdigit() or _ROUNDS.search(row.text)
            yield from () if is_one_rounds or _SUBTOTAL.search(label) else [_End()]
            return
    if _is_bookkeeping(label := name or cells[0]):
        yield label
        return
    is_paid = any(cells[at] != "0" and not _NOTHING.fullmatch(cells[at]) for at in header.stakes)
    if not name:
        if is_paid:
            raise IllegalArgumentError(DuesText.NO_NAME)
        yield from [row] if re.search(LETTER, _ROUNDS.sub("", row.text)) else ()
        return
    if header.round is not None:
        if not any(cell for at, cell in cells.items() if at != header.name):
            return
        bare = _DATES.sub("", own_round).strip(" ()")
        if not (rounds := _rounds_in(bare) if _ROUNDS.fullmatch(bare) else _rounds(bare)):
            raise IllegalArgumentError(DuesText.NO_ROUND)
    basis, stakes = _stakes(row, cells, header, rounds)
    used = header.name, header.round, *header.stakes
    others = {at: cell for at, cell in cells.items() if at not in used}
    yield Member(row, name, basis, stakes, others, header.cells, adds_up=bool(own_round))


def _stakes(
    row: Row, cells: dict[int, str], header: _Header, rounds: Sequence[int]
) -> tuple[Basis, dict[Sequence[int], Stake | None]]:
    """Return a row's stakes: marks, shares or amounts. `O` is one share, and `X` is none.

    An amount for a range of rounds, or one that is merged over several, is spread evenly.
    """
    if header.basis is Basis.NAMES:
        return header.basis, {rounds: 1}
    if header.basis is Basis.SHARES:
        return header.basis, {rounds: _count_of_shares(cells[min(header.stakes)])}
    has_marks = any(_YES.fullmatch(cells[at]) for at in header.stakes)
    columns = dict(header.stakes)
    heights = {merge.column: merge.bottom - merge.top + 1 for merge in row.merges}
    for merge in row.merges:
        covered = [at for at in columns if 0 <= at - merge.column < merge.width]
        if merge.column in covered and cells[merge.column]:
            columns[merge.column] = tuple(round for at in covered for round in columns.pop(at))
    stakes: dict[Sequence[int], Stake | None] = {}
    for at, headed in columns.items():
        weeks = len(headed) or 1
        if header.round is not None:
            weeks = len(rounds) * (1 if header.round in heights else heights.get(at, 1))
        if has_marks and _YES.fullmatch(cells[at]):
            stakes[headed or rounds] = 1
        elif (won := _won(cells[at])) and has_marks:
            raise IllegalArgumentError(DuesText.MARKS_AND_AMOUNTS)
        else:
            stakes[headed or rounds] = Fraction(won, weeks) if won and weeks > 1 else won
    return Basis.SHARES if has_marks else Basis.MONEY, stakes


def _in_line(row: Row, rounds: Sequence[int], is_list: bool) -> Iterator[_Found]:
    """Yield the names on a line with no header, each with the amount that follows it, if one does.

    A round may stand anywhere on it. In a list of several lines, a line with at most one amount
    is one member, and whatever else it has is another cell.
    """
    text = _BULLET.sub("", narrow(row.text))
    own = _rounds_in(" ".join(found[0] for found in _OWN_ROUNDS.finditer(text)))
    if (_OWN_ROUNDS.search(text) and not own) or text.startswith(("{", "[")):
        raise IllegalArgumentError(DuesText.NO_ROUND, DuesText.LAYOUT)
    pieces = [*_LIKE_AN_AMOUNT.split(_OWN_ROUNDS.sub(" ", text)), ""]
    entries = [(_labels(words), won) for words, won in zip(pieces[::2], pieces[1::2], strict=True)]
    others = {}
    labels = [label for some, _ in entries for label in some]
    if is_list and labels[1:] and not entries[1:] and any(map(KIN.fullmatch, labels)):
        raise IllegalArgumentError(DuesText.ONE_A_LINE)
    if is_list and not entries[2:] and entries[0][0]:
        name = next((label for label in entries[0][0] if not is_identity(label)), labels[0])
        labels.remove(name)
        entries, others = [([name], entries[0][1])], {0: " ".join(labels)}
    for names, amount in entries:
        if amount and not names:
            raise IllegalArgumentError(DuesText.NO_NAME, DuesText.LAYOUT)
        for at, name in enumerate(names, 1):
            if _TOTAL.fullmatch(plain_name(name)):
                yield from () if own or _SUBTOTAL.search(name) else [_End()]
            elif _is_bookkeeping(name):
                yield name
            elif amount and at == len(names):
                won = Fraction(_won(amount) or 0, len(own) or 1)
                yield Member(row, name, Basis.MONEY, {own or rounds: won}, others, (), bool(own))
            else:
                yield Member(row, name, Basis.NAMES, {own or rounds: 1}, others)


def _labels(text: str) -> list[str]:
    """Return the pieces of text between commas and the like, without what leads to an amount."""
    labels = (each.strip(" :=(-").lstrip(") ") for each in re.split(r"[,;/|\t]", text))
    return [label for label in labels if label.strip(" .")]


def _is_bookkeeping(name: str) -> bool:
    return bool(_BOOKKEEPING.search(plain_name(re.sub(r"[(\[].*", "", name) or name)))


def _count_of_shares(text: str) -> int:
    count = cell_number(re.sub(" ?(?:구좌|shares?)$", "", text))
    if count is None:
        raise IllegalArgumentError(DuesText.BAD_SHARES(text=excerpt(text)))
    return count


def _won(text: str) -> int | None:
    """Return an amount, or None for an empty cell, a dash or a cross."""
    if _NOTHING.fullmatch(text := text.strip()):
        return None
    try:
        return parse_money(text) if (number := cell_number(text)) is None else number
    except IllegalArgumentError:
        reason = DuesText.NEGATIVE if re.match(r"₩?[-−]₩?\d", text) else DuesText.BAD_AMOUNT
        raise IllegalArgumentError(reason(text=excerpt(text))) from None


def _added_up(source: Text, members: Sequence[Member], checked: Collection[int]) -> Dues:
    """Return the stakes together. They must all be of one kind, and no two may be rivals."""
    if not members:
        raise IllegalArgumentError(DuesText.NONE_FOUND(file=source), DuesText.LAYOUT)
    if not members[1:] and members[0].basis is Basis.NAMES:
        raise IllegalArgumentError(DuesText.ALONE, members[0].row.quote)
    bases = (member.basis for member in members if any(member.stakes.values()))
    basis = max(bases, key=lambda basis: basis is not Basis.NAMES, default=Basis.MONEY)
    names = {member.name: " ".join(printable(member.name).split()) for member in members}
    stakes: dict[int | None, dict[str, Stake]] = defaultdict(dict)
    first_rows: dict[int | None, Row] = {}
    seen: dict[tuple[int | None, str], Member] = {}
    for member in members:
        row, name = member.row, names[member.name]
        is_bare = member.basis is not basis and any(member.stakes.values())
        if is_bare and not (row.cells[1:] and not any(row.cells[1:])):
            raise IllegalArgumentError(DuesText.NO_AMOUNT(text=excerpt(name)), row.quote)
        for round, stake in member.by_round():
            if (first := first_rows.setdefault(round, row)).sheet != row.sheet:
                raise IllegalArgumentError(DuesText.SHEETS, first.place, row.place)
            earlier = seen.setdefault((round, name), member)
            if earlier is not member and (
                not member.adds_up or (round in checked and are_two(earlier, member))
            ):
                twice = DuesText.TWICE(text=excerpt(name))
                raise IllegalArgumentError(twice, row.quote, earlier.row.quote, DuesText.TELL_APART)
            so_far = stakes[round]
            if stake is not None and not is_bare:
                so_far[name] = so_far.get(name, 0) + stake
    if None in stakes and len(stakes) > 1:
        raise IllegalArgumentError(DuesText.NO_ROUND, first_rows[None].quote)
    return Dues(source, [*dict.fromkeys(names.values())], dict(stakes), basis)
