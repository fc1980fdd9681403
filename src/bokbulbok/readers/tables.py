"""A file becomes sheets of rows. Its content tells its kind: many an `.xls` is really HTML."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.official.rounds import parse_round
from bokbulbok.parsing import MAX_LINE, tidy, whole_number
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files import File, check_cells, decode

_WORKBOOK_SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    file: Text
    sheet: str | None
    line: int
    cells: list[str]

    @property
    def place(self) -> Text:
        if self.sheet is None:
            return FileText.LINE(file=self.file, line=self.line)
        return FileText.SHEET_ROW(file=self.file, sheet=excerpt(self.sheet), line=self.line)

    @property
    def quote(self) -> Text:
        return FileText.QUOTE(place=self.place, text=excerpt(",".join(self.cells).strip(",")))


def is_workbook(file: File) -> bool:
    return file.content.startswith(_WORKBOOK_SIGNATURES)


def sheets(file: File) -> Iterator[Iterator[Row]]:
    """Each sheet's rows, without the empty ones. Text is one sheet."""
    if is_workbook(file):
        from bokbulbok.readers.workbooks import workbook_sheets

        for name, rows in workbook_sheets(file):
            yield _filled(file, name, enumerate(rows, 1))
        return
    text = decode(file)
    if text.lstrip().startswith("<") and "<table" in text.lower():
        from bokbulbok.readers.web_pages import html_rows

        yield _filled(file, None, html_rows(file.name, text))
    else:
        yield _filled(file, None, _delimited_rows(file, text))


def _filled(file: File, sheet: str | None, rows: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    for line, cells in rows:
        row = Row(
            file.name, sheet, line, [unicodedata.normalize("NFC", cell).strip() for cell in cells]
        )
        if any(row.cells):
            if max(map(len, row.cells)) > MAX_LINE:
                raise IllegalArgumentError(FileText.CELL_TOO_LONG, row.place)
            yield row


def _delimited_rows(file: File, text: str) -> Iterator[tuple[int, list[str]]]:
    delimiter = _delimiter(text)
    check_cells(file.name, text.count(delimiter) + max(text.count("\n"), text.count("\r")))
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # Neither Excel's "sep=;" line nor the fence around text from a chat is content.
            if cells and not re.fullmatch("sep=.?|```[a-z]*", "".join(cells)):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        place = FileText.LINE(file=file.name, line=line)
        raise IllegalArgumentError(FileText.CELL_TOO_LONG, place) from None


def _delimiter(text: str) -> str:
    """The one on the most lines. Commas lose a tie, since they also stand inside amounts."""
    lines = [line.strip() for line in re.sub('"[^"]*"', "", text[:65_536]).splitlines()]
    return max("\t;,", key=lambda delimiter: sum(delimiter in line for line in lines))


def heading(cell: str) -> str:
    """A column's name without case, spaces or punctuation: "당첨 번호 1" is "당첨번호1"."""
    return re.sub(r"\.0$|[\s_.:()\[\]-]", "", tidy(cell).lower())


def cell_number(cell: str) -> int | None:
    """A whole number, also as spreadsheets write it: 12.0, or 1.2E+01 if no digit was lost."""
    number = whole_number(cell)
    if number is not None:
        return number
    # Not "12.000", which in some countries is twelve thousand.
    if re.fullmatch(r"[0-9]{1,15}\.00?|[0-9](\.[0-9]{1,20})?[Ee]\+?[0-9]{1,2}", cell):
        value = Decimal(cell)
        if value == int(value) and int(value.as_tuple().exponent) <= (value < 100):
            return int(value)
    return None


def cell_round(cell: str) -> int:
    return parse_round(str(cell_number(cell) or cell))
