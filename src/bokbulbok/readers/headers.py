"""Whether a row is the header of a table of tickets, and which columns hold the balls."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bokbulbok.lotto.rules import SIZE
from bokbulbok.readers.headings import Column, Heading, column_named, columns_under, plain_name
from bokbulbok.readers.rows import Row, cell_number
from bokbulbok.readers.tokens import numbers_in, tokenize

BALLS = Heading.BALL, Heading.BALLS
WINNING = Heading.WINNING_BALL, Heading.WINNING_BALLS
UNSURE = Heading.BALLS_OR_COUNTER, Heading.GAME

_BARS = r"\s*[|│┃║]\s*"
_SPACES = r"\s+"
_PERIOD = re.compile(r"제?(\d\d?)(?:[월주회차등]|[주회]차)")
_ONE_TO_SIX = list(range(1, SIZE + 1))
# These label numbers as well as they head them: "내 번호,1,2,3,4,5,6" is a ticket.
_NO_PROOF = *BALLS, *WINNING, Heading.TOTAL, Heading.UNKNOWN, Heading.UNHEADED


class Header(NamedTuple):
    """`split` is the pattern between the columns of a table that is drawn in plain text."""

    names: Sequence[str]
    columns: Sequence[Column]
    split: str | None = None
    could_be_a_ticket: bool = False

    def has(self, *headings: Heading) -> bool:
        """Return whether any column has one of these headings."""
        return any(column.heading in headings for column in self.columns)

    def cells_of(self, row: Row) -> Sequence[str]:
        """Return the row's cells, cut as the header was."""
        return re.split(self.split, row.text.strip()) if self.split else row.cells


def parse_header(row: Row, above: Header | None, is_first: bool) -> Header | None:
    """Return the header that the row is, or None. `above` is a header on the row just before."""
    filled = [cell for cell in row.cells if cell]
    if len(filled) > 1:
        return _header(row.cells, above)
    if re.search(_BARS, filled[0]):
        header = _header(re.split(_BARS, filled[0]), above)
        return header and header._replace(split=_BARS)
    heading = column_named(filled[0]).heading
    if heading is not Heading.UNKNOWN:
        # One word is a line like any other, unless it opens a table with unheaded columns.
        if len(row.cells) == 1 or not is_first or re.search(r"\d", filled[0]):
            return None
        if heading in (Heading.NAME, Heading.COUNTER, Heading.ROUND):
            columns = [*map(column_named, row.cells[: row.cells.index(filled[0]) + 1])]
            return Header(row.cells, [*columns, Column(Heading.BALLS)])
        return _header(row.cells, None) if heading in (*BALLS, *UNSURE) else None
    return _spaced_header(filled[0])


def _spaced_header(text: str) -> Header | None:
    """A sentence can hold a heading or two, so here all words must be known, or six be balls."""
    header = None if ":" in text else _header(text.split(), None)
    if not header or not header.has(*BALLS):
        return None
    has_digits = any(name.isdigit() for name in header.names)
    has_six = sum(column.heading is Heading.BALL for column in header.columns) == SIZE
    if header.has(Heading.UNKNOWN) and (has_digits or not has_six):
        return None
    return header._replace(split=_SPACES, could_be_a_ticket=header.could_be_a_ticket or has_digits)


def _header(names: Sequence[str], above: Header | None) -> Header | None:
    bare = [number for number in map(cell_number, names) if number is not None]
    if bare and not _counts_to_six(bare):
        return None
    headings = [column_named(name).heading for name in names]
    is_proven = any(heading not in _NO_PROOF for heading in headings)
    is_lower_row = above is not None and _is_lower_row(above, names)
    if bare and not (is_proven or is_lower_row):
        return None
    columns = columns_under(above.names if above and is_lower_row else [], names)
    counted = _counting_columns(names)
    for at, number in counted.items():
        if columns[at].heading is not Heading.WINNING_BALL:
            columns[at] = Column(Heading.BALL, number)
    unknown = [name for name, column in zip(names, columns, strict=False) if _is_unknown(column)]
    if len(numbers_in(tokenize("\t".join(unknown)))) > 2 or re.search(r"\d{12}", "".join(unknown)):
        return None
    if not (bare or counted or _names_a_table(headings) or _counts_periods(names)):
        return None
    is_doubtful = not is_proven and any(re.fullmatch(r"\d번?", name) for name in names)
    return Header(names, _with_balls(columns), could_be_a_ticket=is_doubtful)


def _is_unknown(column: Column) -> bool:
    return column.heading is Heading.UNKNOWN


def _counts_to_six(numbers: Sequence[int]) -> bool:
    sets = len(numbers) // SIZE
    return list(numbers) in (_ONE_TO_SIX * sets, _ONE_TO_SIX[::-1] * sets)


def _is_lower_row(above: Header, names: Sequence[str]) -> bool:
    """Return whether this row numbers the columns under one merged heading."""
    filled = [at for at, name in enumerate(names) if re.search(r"\d", name)]
    upper = [*above.names, *[""] * len(names)]
    if len(filled) < SIZE or sum(bool(upper[at]) for at in filled) > len(filled) // SIZE:
        return False
    # With a name or a row number beside it, or with no other column at all, it is a ticket.
    beside = [name for at, name in enumerate(names) if name and at not in filled]
    has_other_columns = any(name for at, name in enumerate(above.names) if at not in filled)
    return has_other_columns and not any(_is_unknown(column_named(name)) for name in beside)


def _counting_columns(names: Sequence[str]) -> dict[int, int]:
    """Return the place and number of headings that count from 1 to 6, such as 선택1 to 선택6."""
    by_word: dict[str, dict[int, int]] = defaultdict(dict)
    for at, name in enumerate(names):
        parts = re.fullmatch(r"(\D*)(\d)(?:st|nd|rd|th)?(\D*)", plain_name(name))
        if parts and not _PERIOD.fullmatch(parts[0]):
            by_word[parts[1] + parts[3]][at] = int(parts[2])
    six = [each for each in by_word.values() if set(_ONE_TO_SIX) <= set(each.values())]
    return {at: number for each in six for at, number in each.items()}


def _counts_periods(names: Sequence[str]) -> bool:
    """Return whether three or more headings run on like 7월, 8월, 9월, as over payments."""
    periods = [int(each[1]) for name in names if (each := _PERIOD.fullmatch(plain_name(name)))]
    return len(periods) >= 3 and all(b - a in (1, -11) for a, b in pairwise(periods))


def _names_a_table(headings: Sequence[Heading]) -> bool:
    """A member's row can hold a known word too, but hardly two, and not at its start."""
    filled = [heading for heading in headings if heading is not Heading.UNHEADED]
    known = [heading for heading in filled if heading not in (Heading.UNKNOWN, Heading.TOTAL)]
    if not known or (filled[0] in (Heading.TOTAL, Heading.WINNING_BALLS) and len(known) < 2):
        return False
    return len(known) >= 2 or known[0] in (*BALLS, *UNSURE, filled[0])


def _with_balls(columns: list[Column]) -> list[Column]:
    """With no other ball columns, six headed "번호" hold the balls, or else the last such."""
    unsure = [at for at, column in enumerate(columns) if column.heading in UNSURE]
    if not any(column.heading in BALLS for column in columns):
        for at in unsure[-SIZE if len(unsure) >= SIZE else -1 :]:
            columns[at] = Column(Heading.BALLS)
    return columns
