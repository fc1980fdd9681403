"""The cells beside a member's name and stakes. Each column of them is harmless, or a doubt."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import PRICE
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.rounds import drawn_at
from bokbulbok.pool.cells import IN_DOUBT, YES
from bokbulbok.pool.dates import latest_day
from bokbulbok.pool.dues import Basis, Doubt, Member
from bokbulbok.pool.headers import AMOUNT, DUES
from bokbulbok.pool.names import ROLE, SOMEONE, is_identity, name_and_notes
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.rows import Row
from bokbulbok.readers.grammar.tables import BALLS, UNSURE, WINNING, holds_a_ticket
from bokbulbok.readers.grammar.tokens import MODE, Kind
from bokbulbok.readers.grammar.vocabulary import (
    Heading,
    column_named,
    is_purchase_heading,
    plain_name,
)

MOST_QUOTED = 10

_TOTAL = re.compile(
    rf"총?(?:{DUES})?(?:[합소총누]?계|총[액합])원?|총(?:{DUES}|금액)액?원?|total|sum"
)
# A heading that says who someone is.
_WHO = re.compile(
    rf"(?:{ROLE}|사번|[사회]원번호|학번|소속|부서|팀|직[급책위함]|역할|관계|성별|생년월일|생일|닉네임|별명"
    "|연락처|전화|휴대폰?|핸드폰|내선|이?메일|주소|카톡|아이디|(?:입금|환급|송금)?(?:은행|계좌)|예금주"
    "|employee|department|dept|team|title|role|nickname|phone|mobile|tel|e?mail|bank|account|/)"
    "+(?:번호|명|id|no|number|address)?"
)
_LEAVING = re.compile(
    r"탈퇴|퇴[사회직]|종료|해지|중단|만료|휴직|까지|환불|취소"
    "|leav|left|quit|exit|^end|until|refund|cancel"
)
_ONE_ROUND = re.compile(rf"(?i)(?:from |since |~ ?)?(?:{Kind.ROUND.value}) ?(?:부터|까지|~)?")
# A number with what it counts: 2구좌, x2
_COUNT = re.compile(
    r"(?i)[x×]? ?(\d{1,15}(?:\.\d{1,15})?) ?(?:구좌|배|몫|게임|장|shares?|games?|%)?"
)
# A cell that says that its member is in and has paid, and the headings under which a tick does.
_CONFIRMED = re.compile("완납|(?:입금|납부)?완료?|입금|납부|참[가여석]|활동|재직|paid|active")
_ASKS_TO_CONFIRM = re.compile(rf"(?:{DUES}|참[가여석]|확인|완[납료]|여부)*")

_Cells = list[tuple[Member, str]]


class _Column(NamedTuple):
    heading: str
    cells: _Cells

    @property
    def example(self) -> str:
        """The first cell that is filled."""
        return next((cell for _, cell in self.cells if cell), "")

    @property
    def remarks(self) -> _Cells:
        """The cells that hold more than a dash, or a word for who someone is."""
        return [(m, cell) for m, cell in self.cells if cell.strip("-") and not is_identity(cell)]


def check_columns(
    members: Sequence[Member], rounds: Sequence[int], today: date
) -> tuple[list[str], list[Doubt]]:
    """Return the harmless columns' headings, and a doubt for each of the other columns."""
    first_draw = drawn_at(min(rounds)).date() if rounds else today
    checked = set(rounds)
    harmless: list[str] = []
    doubts: list[Doubt] = []
    for column in _columns([member for member in members if member.is_for(checked)]):
        unclear = [] if _is_harmless(column) else _unclear_cells(column, first_draw, today)
        if not unclear:
            harmless.append(column.heading or column.example)
            continue
        stakes = [(member.name, round) for member, _ in unclear for round in member.stakes]
        doubts.append(Doubt([*_quoted(column, unclear)], stakes))
        if advice := _advice_instead_of_a_table(column.heading, unclear):
            raise IllegalArgumentError(*(line for each in doubts for line in each.lines), advice)
    return harmless, doubts


def are_two(one: Member, other: Member) -> bool:
    """Return whether the other cells of two rows with one name tell of two people."""
    return any(
        _WHO.fullmatch(plain_name(heading)) or (is_identity(cell) and is_identity(rival))
        for (at, heading), cell in one.others.items()
        if cell and (rival := other.others.get((at, heading))) and rival != cell
    )


def _columns(members: Sequence[Member]) -> Iterator[_Column]:
    """Yield each table's columns that hold anything. The notes in its names are a column too."""
    tables = defaultdict(list)
    for member in members:
        tables[member.row.sheet, member.headings].append(member)
    for table in tables.values():
        columns = [_Column("", [(member, name_and_notes(member.name)[1]) for member in table])]
        for at, heading in sorted({key for member in table for key in member.others}):
            cells = [(member, member.others.get((at, heading), "")) for member in table]
            is_counting = not (at or heading) and all(cell.isdigit() for _, cell in cells)
            columns.append(_Column("#" if is_counting else heading, cells))
        yield from (column for column in columns if column.example)


def _is_harmless(column: _Column) -> bool:
    """Return whether the column is of a kind that changes no share. Dates come later."""
    kinds = _is_counter_or_total, _says_who, _is_part_of_tickets, _is_uniform, _is_in_proportion
    return any(is_of_kind(column) for is_of_kind in kinds)


def _is_counter_or_total(column: _Column) -> bool:
    name = plain_name(column.heading)
    is_a_counter = name in ("번호", "number") or column_named(name).heading is Heading.COUNTER
    is_a_total = _TOTAL.fullmatch(name) and any(m.basis is Basis.MONEY for m, _ in column.cells)
    return bool(is_a_counter or is_a_total) and _has_only_numbers(column)


def _says_who(column: _Column) -> bool:
    if _WHO.fullmatch(plain_name(column.heading)):
        return True
    return not column.remarks and any(is_identity(cell) for _, cell in column.cells)


def _is_part_of_tickets(column: _Column) -> bool:
    remarks = column.remarks
    return bool(remarks) and all(_is_of_ticket(column.heading, cell, m.row) for m, cell in remarks)


def _is_uniform(column: _Column) -> bool:
    """Return whether all cells are alike. Of `회비` beside `입금액`, either could be the stakes."""
    if len({cell for _, cell in column.cells}) > 1 or column.example == IN_DOUBT:
        return False
    has_one_stake = any(len(member.stakes) == 1 for member, _ in column.cells)
    holds_dues = AMOUNT.fullmatch(plain_name(column.heading)) and _has_only_numbers(column)
    return not (has_one_stake and holds_dues and column.remarks)


def _is_in_proportion(column: _Column) -> bool:
    """Return whether the numbers follow each row's payments, or the sums of those."""
    rows = [(_number(cell), [*filter(None, m.stakes.values())]) for m, cell in column.cells]
    if any(number is None or (number and not paid) for number, paid in rows):
        return False
    to_sums = {number / sum(paid) for number, paid in rows if paid and number is not None}
    to_each = {number / stake for number, paid in rows if number is not None for stake in paid}
    return 1 in (len(to_sums), len(to_each))


def _unclear_cells(column: _Column, first_draw: date, today: date) -> _Cells:
    """Return the cells that put their members' stakes in doubt.

    Beside stakes by round, dates and single rounds do not. Beside stakes for every round, a date
    does not if it is no later than the first draw, and is not the day of leaving.
    """
    heading, cells = column
    days = {cell: latest_day(heading, cell, today) for cell in {cell for _, cell in cells}}
    times = {cell for cell, day in days.items() if day or _is_round(heading, cell)}
    if times and not any(None in member.stakes for member, _ in cells):
        return [(member, cell) for member, cell in column.remarks if cell not in times]
    if any(days.values()) and not _LEAVING.search(plain_name(heading)):
        return [(member, cell) for member, cell in cells if (days[cell] or date.max) > first_draw]
    return _unconfirmed_cells(column)


def _unconfirmed_cells(column: _Column) -> _Cells:
    """Return every remark but the likes of `완납`, the rarest first.

    Empty cells are included if others say `완납`, or if most cells are filled.
    """
    remarks, counts = column.remarks, Counter(cell for _, cell in column.cells)
    confirmed = {cell for cell in counts if _confirms(column.heading, cell)}
    cells = [(member, cell) for member, cell in remarks if cell not in confirmed]
    if confirmed or 2 * len(remarks) > len(column.cells):
        cells += [(member, cell) for member, cell in column.cells if not cell.strip("-")]
    return sorted(cells or column.cells, key=lambda each: counts[each[1]])


def _confirms(heading: str, cell: str) -> bool:
    is_a_tick = YES.fullmatch(cell) and _ASKS_TO_CONFIRM.fullmatch(plain_name(heading))
    return bool(is_a_tick or _CONFIRMED.fullmatch(plain_name(cell)))


def _advice_instead_of_a_table(heading: str, unclear: _Cells) -> Text | None:
    """Return what to change if the column may hold the stakes themselves, or further members."""
    is_dues = heading[:1].isdigit() or any((_number(cell) or 0) >= PRICE for _, cell in unclear)
    if is_dues and all(member.basis is Basis.NAMES for member, _ in unclear):
        return DuesText.HEAD_IT
    if not heading and any(SOMEONE.search(cell) for _, cell in unclear):
        return DuesText.ONE_A_LINE
    return None


def _is_of_ticket(heading: str, cell: str, row: Row) -> bool:
    """Return whether the cell is part of a ticket on its row, or tells of that ticket."""
    is_its_own = (
        column_named(heading).heading in (*BALLS, *UNSURE, *WINNING, Heading.BONUS)
        or is_purchase_heading(heading)
        or re.search("당첨|등수|결과|링크|prize|rank|link", heading.lower())
        or re.fullmatch(rf"{MODE}|[A-E]|https?:.*|(?:\d\d?\W*){{6}}", cell)
        or (not heading and cell.isdigit())
    )
    return bool(is_its_own) and holds_a_ticket(row.cells)


def _is_round(heading: str, cell: str) -> bool:
    is_bare = cell.isdigit() and re.search("(?i)회차|round", heading)
    return bool(is_bare or _ONE_ROUND.fullmatch(cell))


def _has_only_numbers(column: _Column) -> bool:
    return all(_number(cell) is not None for _, cell in column.remarks)


def _number(cell: str) -> Fraction | None:
    if count := _COUNT.fullmatch(cell or "0"):
        return Fraction(count[1])
    with suppress(IllegalArgumentError):
        return Fraction(parse_money(cell))
    return None


def _quoted(column: _Column, unclear: _Cells) -> Iterator[Text]:
    heading, shown = column.heading, unclear[:MOST_QUOTED]
    cells = ", ".join(dict.fromkeys(excerpt(cell, 30) for _, cell in shown if cell))
    cells = cells or excerpt(column.example)
    yield DuesText.COULD_CHANGE(text=f"{excerpt(heading)}: {cells}" if heading else cells)
    for member, cell in shown:
        said = excerpt(cell) or DuesText.EMPTY
        yield DuesText.CELL(place=member.row.place, name=excerpt(member.name), text=said)
    if rest := len(unclear) - len(shown):
        yield DuesText.MORE(count=rest)
