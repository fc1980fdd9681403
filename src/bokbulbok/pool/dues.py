"""A file or a short text becomes each member's stake. A cell is used, harmless, or in doubt."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from enum import IntEnum, auto
from fractions import Fraction
from itertools import chain, islice, takewhile, zip_longest
from typing import NamedTuple

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.slips import has_link
from bokbulbok.parsing import narrow
from bokbulbok.pool import other_cells
from bokbulbok.pool.other_cells import AMOUNT, DUES, KIN, Member
from bokbulbok.pool.settlement import MAX_MEMBERS, MAX_WEEKS, Basis, Dues, Stake
from bokbulbok.quoting import excerpt, printable
from bokbulbok.readers.files.content import decode, is_workbook, read_file
from bokbulbok.readers.files.rows import Row, Sheet, cell_number, cell_round
from bokbulbok.readers.files.sheets import text_sheet, workbook_sheets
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
    r"(?:회비|명단|공동구매|로또계?|모임|동호회|멤버|참[가여석]자|인원|내역|현황|장부|dues|lotto|pool)표?$"
)
_TOTAL = re.compile(
    r"(?:[합소총누]계|총(?:[액합납]|회비|입금|금액)).*|.*(?:[합소총누]계|총[액합])(?:금?액|원|\d.*)?"
    r"|[계합총]|(?:grand|sub)?total.*|sum"
)
_SUBTOTAL = re.compile("(?i)소 ?계|sub")
_BOOKKEEPING = re.compile(
    "(?:이월|잔액|잔고|지출|구입|구매|당첨금|재투자|값|평균|인당|(?:^|총|참[가여석])인원"
    "|carriedover|balance|winnings)(?:금?액|금|비용?)?$"
)
_PEOPLE = re.compile(r"(?i)(?:이상|총|모두|total)?[ :]*(\d{1,9}) ?(?:명|people|persons)\.?")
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


class _Total(NamedTuple):
    """A table's total, with the figure that it states for each round."""

    stated: dict[int | None, Stake | None]


# A row that cannot be placed is given as itself, and bookkeeping as its name.
_Found = Member | _Title | _Total | Row | str | None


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
    likeliest, other_sheets = _likeliest(sheets)
    found, names = [], set()
    for each in chain.from_iterable(_in_sheet(*sheet) for sheet in likeliest):
        found.append(each)
        if isinstance(each, Member):
            names.add(each.name)
            if len(names) > MAX_MEMBERS:
                raise IllegalArgumentError(DuesText.TOO_MANY(most=MAX_MEMBERS), each.row.quote)
    members = [each for each in found if isinstance(each, Member)]
    dues = _added_up(source, members, set(rounds))
    columns, doubts = other_cells.judged(members, rounds, today)
    titles = [each.row for each in found if isinstance(each, _Title)]
    strays = [row for row in titles if other_cells.speaks_of(row.text, dues.names)]
    strays += [each for each in found if isinstance(each, Row)]
    if strays:
        doubts += [DuesText.STRAY, *(row.quote for row in strays[:_ROWS_LOOKED_AT])]
    bookkeeping = [each for each in found if isinstance(each, str)]
    unused = dict.fromkeys([*columns, *(row.shown for row in titles), *bookkeeping, *other_sheets])
    # A total below bookkeeping may count that in, or take it off.
    comparable = takewhile(lambda each: not isinstance(each, str), found)
    totals = [each.stated for each in comparable if isinstance(each, _Total)]
    return dues._replace(unused=[excerpt(each, 30) for each in unused], totals=totals), doubts


def _likeliest(sheets: Iterable[Sheet]) -> tuple[list[tuple[Sheet, list[Row]]], list[str]]:
    """Return the likeliest sheets with their first rows, and the others that could be dues."""
    alike = defaultdict(list)
    for sheet in sheets:
        top = [*islice(sheet.rows, _ROWS_LOOKED_AT)]
        if top and (likeness := _likeness(sheet.name or "", top)):
            alike[likeness].append((sheet, top))
    likeliest = alike.pop(max(alike)) if alike else []
    alike.pop(_Likeness.TICKETS_WITH_AMOUNTS, None)
    return likeliest, [sheet.name or "" for some in alike.values() for sheet, _ in some]


def _likeness(name: str, top: Sequence[Row]) -> _Likeness | None:
    has_table = any(header.stakes for row in top if (header := _header(row, top)))
    if any(_SIX_NUMBERS.search(row.text) or has_link(row.text) for row in top):
        return _Likeness.TICKETS_WITH_AMOUNTS if has_table else None
    if re.search(DUES, plain_name(name)):
        return _Likeness.NAMED
    if has_table:
        return _Likeness.TABLE
    has_amounts = any(_LIKE_AN_AMOUNT.search(row.text) for row in top)
    return _Likeness.LINES_WITH_AMOUNTS if has_amounts else _Likeness.NAMES


def _in_sheet(sheet: Sheet, top: Sequence[Row]) -> Iterator[_Found]:
    """Yield what a sheet holds: `8명`, or else titles, headers, members, bookkeeping and totals.

    A title or the sheet's name can give its rounds to the rows below. A remark cannot be placed,
    nor can a row below the table's total or one that starts like bookkeeping: its stakes are 0.
    """
    is_table = any(_header(row, top) for row in top)
    is_list = sum(not _is_title(row, top) for row in top) > 1
    header, rounds, has_begun, has_ended = None, _rounds_in(sheet.name or ""), False, False
    for row in chain(top, sheet.rows):
        held: Iterable[_Found] = ()
        try:
            # The 회원 in a column of roles starts no new table.
            if (found := _header(row, top)) and found.name == (header or found).name:
                header, has_begun, has_ended = _checked(found), False, False
            elif row.text.lstrip(row.delimiter).startswith("※"):
                yield row
            elif people := _PEOPLE.fullmatch(narrow(row.text).strip(f"{row.delimiter} ")):
                count = int(people[1])
                heads = (Member(row, f"#{n + 1}", Basis.HEADCOUNT, {None: 1}) for n in range(count))
                held = [_Total(_each_round(rounds, count))] if top[1:] else heads
            elif (is_table and not header) or _is_title(row, top):
                if _ROUNDS.search(row.text):
                    rounds, has_begun, has_ended = _rounds_in(row.text), False, False
                yield _Title(row) if _says_something(row) else None
            else:
                entries = [(_cells(row), header)] if header else _as_tables(row, is_list)
                held = [_in_cells(row, *entry, rounds) for entry in entries]
        except IllegalArgumentError as error:
            raise error.at(row.quote) from None
        for each in held:
            if isinstance(each, _Total):
                yield None if has_ended else each
                has_ended = has_begun
            elif not isinstance(each, Member):
                yield each
            elif has_ended or _is_bookkeeping(other_cells.name_and_notes(each.name)[0]):
                yield from (row, each._replace(stakes=dict.fromkeys(each.stakes, 0)))
            else:
                has_begun = True
                yield each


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


def _each_round(rounds: Sequence[int], stake: Stake | None) -> dict[int | None, Stake | None]:
    return dict.fromkeys(rounds or (None,), stake)


def _undated(text: str) -> str:
    return _DATES.sub("", _ROUNDS.sub("", text))


def _says_something(row: Row) -> bool:
    """Return whether the row has more than rounds, dates and headings."""
    words = re.findall(r"\w+", _undated(narrow(row.text)).lower())
    return not all(_NAME.fullmatch(word) or AMOUNT.fullmatch(word) for word in words)


def _is_title(row: Row, top: Sequence[Row]) -> bool:
    """Return whether the row says nothing, or starts a list with a phrase such as `8월 회비`."""
    text = _undated(narrow(row.text))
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
        beside = plain_name(re.sub(r"\(.*\)", "", _undated(cell)))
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
    for at, cell in enumerate(cells):
        is_twice = any(times[round] > 1 or header.round is not None for round in stakes.get(at, ()))
        if is_twice or (at == header.name and cell and cells.count(cell) > 1):
            raise IllegalArgumentError(DuesText.COLUMN(text=excerpt(cell)), DuesText.LAYOUT)
    return header


def _in_cells(row: Row, held: Sequence[str], header: _Header, rounds: Sequence[int]) -> _Found:
    """Return what cells under a header are: a total, bookkeeping, a member, a remark or nothing."""
    cells = defaultdict(str, enumerate(held))
    name, own_round = cells[header.name], "" if header.round is None else cells[header.round]
    for label in name, cells[0], own_round:
        if _TOTAL.fullmatch(plain_name(_ROUNDS.sub("", label))):
            if own_round[:1].isdigit() or _ROUNDS.search(row.text) or _SUBTOTAL.search(label):
                return None
            with suppress(IllegalArgumentError):
                return _Total(_stakes(row, cells, header, rounds)[1] if header.stakes else {})
            return _Total({})
    if _is_bookkeeping(label := name or cells[0]):
        return label
    if not name:
        if any(cells[at] != "0" and not _NOTHING.fullmatch(cells[at]) for at in header.stakes):
            raise IllegalArgumentError(DuesText.NO_NAME)
        return row if re.search(LETTER, _ROUNDS.sub("", row.text)) else None
    if header.round is not None:
        if not any(cell for at, cell in cells.items() if at != header.name):
            return None
        bare = _DATES.sub("", own_round).strip(" ()")
        if not (rounds := _rounds_in(bare) if _ROUNDS.fullmatch(bare) else _rounds(bare)):
            raise IllegalArgumentError(DuesText.NO_ROUND)
    basis, stakes = _stakes(row, cells, header, rounds)
    used = header.name, header.round, *header.stakes
    columns = enumerate(zip_longest(header.cells, held, fillvalue=""))
    others = {(at, heading): cell for at, (heading, cell) in columns if at not in used}
    return Member(row, name, basis, stakes, others, header.cells, bool(own_round and header.stakes))


def _stakes(
    row: Row, cells: dict[int, str], header: _Header, rounds: Sequence[int]
) -> tuple[Basis, dict[int | None, Stake | None]]:
    """Return a row's stakes: marks, shares or amounts. `O` is one share, and `X` is none.

    An amount for a range of rounds, or one that is merged over several, is spread evenly.
    """
    if header.basis is not Basis.MONEY:
        text = cells[min(header.stakes)] if header.stakes else "1"
        if (count := cell_number(re.sub(" ?(?:구좌|shares?)$", "", text))) is None:
            raise IllegalArgumentError(DuesText.BAD_SHARES(text=excerpt(text)))
        return header.basis, _each_round(rounds, count)
    has_marks = any(_YES.fullmatch(cells[at]) for at in header.stakes)
    columns = dict(header.stakes)
    heights = {merge.column: merge.bottom - merge.top + 1 for merge in row.merges}
    for merge in row.merges:
        covered = [at for at in columns if 0 <= at - merge.column < merge.width]
        if merge.column in covered and cells[merge.column]:
            columns[merge.column] = tuple(round for at in covered for round in columns.pop(at))
    stakes: dict[int | None, Stake | None] = {}
    for at, headed in columns.items():
        weeks = len(headed)
        if header.round is not None:
            weeks = len(rounds) * (1 if header.round in heights else heights.get(at, 1))
        is_marked = _YES.fullmatch(cells[at])
        won = None if is_marked else _won(cells[at])
        if won and has_marks:
            raise IllegalArgumentError(DuesText.MARKS_AND_AMOUNTS)
        stake = Fraction(won, weeks) if won and weeks > 1 else won
        stakes |= _each_round(headed or rounds, 1 if is_marked else stake)
    return Basis.SHARES if has_marks else Basis.MONEY, stakes


def _as_tables(row: Row, is_list: bool) -> Iterator[tuple[list[str], _Header]]:
    """Yield each name on a line with no header as cells, with the header that they would have.

    An amount goes with the name before it, and a round may stand anywhere. In a list of several
    lines, a line with at most one amount is one member, and whatever else it has is another cell.
    """
    text = _BULLET.sub("", narrow(row.text))
    if text.startswith(("{", "[")):
        raise IllegalArgumentError(DuesText.NO_ROUND, DuesText.LAYOUT)
    own = " ".join(found[0] for found in _OWN_ROUNDS.finditer(text))
    pieces = [*_LIKE_AN_AMOUNT.split(_OWN_ROUNDS.sub(" ", text)), ""]
    entries = [(_labels(words), won) for words, won in zip(pieces[::2], pieces[1::2], strict=True)]
    labels, other = [label for some, _ in entries for label in some], ""
    if labels[1:] and any(_ROUND_HEADING.fullmatch(plain_name(label)) for label in labels):
        raise IllegalArgumentError(DuesText.NO_NAMES, DuesText.TURN_IT)
    if is_list and not entries[2:] and entries[0][0]:
        if labels[1:] and len([*filter(KIN.fullmatch, labels)]) >= len(entries):
            raise IllegalArgumentError(DuesText.ONE_A_LINE)
        labels.remove(name := min(entries[0][0], key=other_cells.is_identity))
        entries, other = [([name], entries[0][1])], " ".join(labels)
    names_alone = _Header((), 0, 1 if own else None, {}, Basis.NAMES)
    with_amount = names_alone._replace(stakes={3: ()}, basis=Basis.MONEY)
    for names, won in entries:
        if won and not names:
            raise IllegalArgumentError(DuesText.NO_NAME, DuesText.LAYOUT)
        yield from (([name, own, other], names_alone) for name in names[: -1 if won else None])
        if won:
            yield [names[-1], own, other, won], with_amount


def _labels(text: str) -> list[str]:
    """Return the pieces of text between commas and the like, without what leads to an amount."""
    labels = (each.strip(" :=(-").lstrip(") ") for each in re.split(r"[,;/|\t]", text))
    return [label for label in labels if label.strip(" .")]


def _is_bookkeeping(name: str) -> bool:
    return bool(_BOOKKEEPING.search(plain_name(re.sub(r"[(\[].*", "", name) or name)))


def _won(text: str) -> int | None:
    """Return an amount, or None for an empty cell, a dash or a cross."""
    if _NOTHING.fullmatch(text := text.strip()):
        return None
    try:
        return parse_money(text) if (number := cell_number(text)) is None else number
    except IllegalArgumentError:
        reason = DuesText.NEGATIVE if re.match(r"₩?[-−]₩?\d", text) else DuesText.BAD_AMOUNT
        raise IllegalArgumentError(reason(text=excerpt(text)), DuesText.AMOUNTS_ONLY) from None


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
        for round, stake in member.stakes.items():
            if (first := first_rows.setdefault(round, row)).sheet != row.sheet:
                raise IllegalArgumentError(DuesText.SHEETS, first.place, row.place)
            earlier = seen.setdefault((round, name), member)
            if earlier is not member and (
                not member.adds_up or (round in checked and other_cells.are_two(earlier, member))
            ):
                twice = DuesText.TWICE(text=excerpt(name))
                raise IllegalArgumentError(twice, row.quote, earlier.row.quote, DuesText.TELL_APART)
            so_far = stakes[round]
            if stake is not None and not is_bare:
                so_far[name] = so_far.get(name, 0) + stake
    if None in stakes and len(stakes) > 1:
        raise IllegalArgumentError(DuesText.NO_ROUND, first_rows[None].quote)
    return Dues(source, [*dict.fromkeys(names.values())], dict(stakes), basis)
