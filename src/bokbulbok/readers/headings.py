"""What a header says about the columns of a sheet of tickets."""

import re
from collections.abc import Sequence
from enum import Enum

from bokbulbok.lotto.rules import NUMBERS, SIZE
from bokbulbok.official.slips import Entry
from bokbulbok.readers.lines import is_ticket_like, parse_entries
from bokbulbok.readers.tables import cell_number, cell_round, heading


class Column(Enum):
    """Each kind of column, with the headings that mean it."""

    NUMBERS = (
        r"(?:번호|숫자|공|로또번호|n|no|num|number|ball)[1-6]|[1-6]번(?:째|호)?|[1-6]|"
        r"(?:로또|선택|구매|구입|내)번호|숫자|numbers|balls"
    )
    UNHEADED = ""
    # "번호" heads the six numbers in one sheet and the row numbers in the next.
    NUMBERS_OR_COUNTER = "번호|게임|티켓|number|game|ticket"
    COUNTER = "no|#|순번|연번|순서|id|index|row"
    NAME = "이름|성명|성함|닉네임|구매자|참여자|참가자|부서|팀|name|label|owner|player|member|team"
    ROUND = "회차|round|draw"
    OTHER = (
        "날짜|일자|구매일|구입일|추첨일|금액|구매금액|구분|방식|메모|비고|연락처|"
        "date|amount|price|type|mode|memo|notes?|comments?|phone"
    )
    UNKNOWN = ".*"


Header = Sequence[Column]

_ONE_TO_SIX = list("123456")


def parse_header(cells: Sequence[str]) -> Header | None:
    """The columns, if the row has words and every one is a known heading."""
    headings = [heading(cell) for cell in cells]
    digits = [each for each in headings if each.isdigit()]
    # "번호,3,9,12,…" is a ticket; only 1 to 6 in order can be headings.
    if len(digits) == sum(map(bool, headings)) or digits not in (
        [],
        _ONE_TO_SIX,
        _ONE_TO_SIX[::-1],
    ):
        return None
    columns = list(map(_column, headings))
    # Beside 번호1 to 번호6, an unfamiliar heading cannot make the row anything but a header.
    if Column.UNKNOWN in columns and (digits or columns.count(Column.NUMBERS) != SIZE):
        return None
    unsure = [at for at, column in enumerate(columns) if column is Column.NUMBERS_OR_COUNTER]
    if Column.NUMBERS not in columns:
        # Six columns all headed "번호" are the numbers; otherwise the last such column is.
        for at in unsure[-SIZE if len(unsure) >= SIZE else -1 :]:
            columns[at] = Column.NUMBERS
    return columns


def _column(title: str) -> Column:
    return next(column for column in Column if re.fullmatch(column.value, title))


def is_subhead(header: Header, cells: Sequence[str]) -> bool:
    """Whether this is 1 to 6 under one merged "번호", with no name or row number beside it."""
    filled = [(column, cell) for column, cell in zip(header, cells, strict=False) if cell]
    merged = [Column.NUMBERS, *[Column.UNHEADED] * 5]
    has_other_columns = not set(header) <= set(merged)
    return has_other_columns and filled == list(zip(merged, _ONE_TO_SIX, strict=True))


def parse_row(header: Header, cells: Sequence[str]) -> list[Entry]:
    """The row's tickets. A numbered row that nobody has filled in has none."""
    columns = [*header, *[Column.UNHEADED] * len(cells)]
    filled = [(column, cell) for column, cell in zip(columns, cells, strict=False) if cell]
    if len(filled) == 1:
        column, cell = filled[0]
        is_counter = column in (Column.COUNTER, Column.NUMBERS_OR_COUNTER) and cell.isdigit()
        return [] if is_counter and len(cell) <= 6 else parse_entries([cell])
    numbers, names, round = [], [], None
    for column, cell in filled:
        if column in (Column.NUMBERS, Column.UNHEADED):
            numbers.append(cell)
        elif column is Column.NAME or (column is Column.NUMBERS_OR_COUNTER and not cell.isdigit()):
            names.append(cell)
        elif column is Column.ROUND:
            round = cell_round(cell)
        elif column is Column.UNKNOWN and _could_be_played(cell):
            numbers.append(cell)
        elif column is Column.UNKNOWN and Column.NAME not in header:
            names.append(cell)
    return parse_entries(numbers, names, round)


def _could_be_played(cell: str) -> bool:
    return cell_number(cell) in NUMBERS or is_ticket_like(cell)
