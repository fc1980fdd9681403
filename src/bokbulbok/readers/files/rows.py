"""A row of cells and its place, and what one cell can hold."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from bokbulbok.messages import Ordinal, Text
from bokbulbok.messages.files import FileText, TicketText
from bokbulbok.official.rounds import parse_round
from bokbulbok.parsing import whole_number
from bokbulbok.quoting import excerpt, redacted

# Not "12.000", which in some countries is twelve thousand.
_WITH_ZERO_FRACTION = re.compile(r"([0-9]{1,15})\.00?")
_SCIENTIFIC = re.compile(r"[0-9](?:\.(?P<decimals>[0-9]{1,20}))?[Ee]\+?(?P<power>[0-9]{1,2})")

Grid = list[list[str]]


class Row(NamedTuple):
    """With no `file`, it is the argument numbered `line`. `delimiter` stood between the cells."""

    file: Text | None
    sheet: str | None
    line: int
    cells: Sequence[str]
    delimiter: str = "\t"
    # In a JSON document, `line` counts the items of a list.
    is_item: bool = False
    merges: Sequence["Merge"] = ()
    is_hidden: bool = False
    # The columns, from 0, whose text is struck through in whole or in part.
    struck: Collection[int] = ()

    @property
    def text(self) -> str:
        """The cells joined again as one line."""
        return self.delimiter.join(self.cells)

    @property
    def place(self) -> Text:
        """Where the row stands, for a message."""
        if self.file is None:
            return TicketText.ARGUMENT(place=Ordinal(self.line))
        if self.is_item:
            return FileText.ITEM(file=self.file, number=self.line)
        if self.sheet is None:
            return FileText.LINE(file=self.file, line=self.line)
        return FileText.SHEET_ROW(file=self.file, sheet=excerpt(self.sheet), line=self.line)

    @property
    def shown(self) -> str:
        """The row as one line that is safe to print."""
        return redacted(",".join(self.cells).strip(","))

    @property
    def quote(self) -> Text:
        """The row's place and its start, for a message."""
        return FileText.QUOTE(place=self.place, text=excerpt(self.shown))


class Sheet(NamedTuple):
    """The rows that are not empty. Text is one sheet, with no name."""

    rows: Iterator[Row]
    name: str | None = None
    hidden: bool = False
    # Whether rows could be hidden or struck through without our knowing, as in an .xls.
    has_unread_styles: bool = False


class Merge(NamedTuple):
    """A cell that reaches over several rows, or `width` columns. Places are counted from 0."""

    column: int
    top: int
    bottom: int
    width: int


class Formatting(NamedTuple):
    """A sheet's merged cells, hidden rows, and struck-through columns by row, counted from 0."""

    merges: Sequence[Merge] = ()
    hidden: Collection[int] = ()
    struck: Mapping[int, Collection[int]] = {}
    has_unread_styles: bool = False


def cell_number(cell: str) -> int | None:
    """Return a whole number, also as spreadsheets write it: 12.0, or 1.2E+01. Otherwise None."""
    if (number := whole_number(cell)) is not None:
        return number
    if written := _WITH_ZERO_FRACTION.fullmatch(cell):
        return int(written[1])
    if written := _SCIENTIFIC.fullmatch(cell):
        value = Decimal(cell)
        unwritten_digits = int(written["power"]) - len(written["decimals"] or "")
        # 1.19726E+09 was rounded for display, but no spreadsheet rounds 20 to write 2E+01.
        is_exact = unwritten_digits <= 0 or value < 100
        if is_exact and value == int(value):
            return int(value)
    return None


def cell_round(cell: str) -> int:
    """Return the round in a cell, or refuse it."""
    return parse_round(str(cell_number(cell) or cell))
