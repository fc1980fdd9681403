"""A workbook becomes grids of text.

An .xlsx or .ods is looked into before it is loaded, for what the library does not tell. It sets
aside memory for a sheet's whole span, so a few far cells could exhaust it. It also reads an error
value as an empty cell, and knows no merged cells in an .ods.
"""

import io
import os
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple
from xml.parsers import expat
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, KindText
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.content import MEGABYTE, ZIP, File, check_cells, other_kind
from bokbulbok.readers.files.rows import Merge

_DAMAGE = (
    *(CalamineError, ExpatError, zipfile.BadZipFile, zlib.error, OverflowError),
    *(EOFError, KeyError, OSError, RuntimeError, ValueError),  # zipfile raises each of these.
)

MAX_UNPACKED_MEGABYTES = 200

# The address of a cell that holds something. One that is only formatted ends at once.
_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Za-z]{1,7})([0-9]{1,10})["'][^<>]*(?<!/)>(?!\s*</)"""
)
# What marks an error value, and what makes it plain text such as "#REF!".
_ERRORS_AS_TEXT = [
    (re.compile(rb' t="e"'), b' t="str"'),
    (re.compile(rb' office:string-value=""(?= calcext:value-type="error")'), b""),
]


class Grid(NamedTuple):
    name: str
    hidden: bool
    rows: list[list[str]]
    merges: list[Merge]


def grids(file: File) -> Iterator[Grid]:
    """Yield each sheet from A1 to its furthest value. The cell limit is for all sheets together."""
    with _refusing(FileText.BAD_WORKBOOK(file=file.name)):
        content, merges = _inspect(file) if file.content.startswith(ZIP) else (file.content, {})
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        listed = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        sheets = [workbook.get_sheet_by_name(each.name) for each in listed]
    ends = [sheet.end for sheet in sheets if sheet.end]
    check_cells(file.name, sum((row + 1) * (column + 1) for row, column in ends))
    for about, sheet in zip(listed, sheets, strict=True):
        with _refusing(FileText.BAD_DATE(file=file.name, sheet=excerpt(sheet.name))):
            values = sheet.to_python(skip_empty_area=False) if sheet.end else []
        ranges = sheet.merged_cell_ranges or []
        spans = [Merge(left, top, end, right - left + 1) for (top, left), (end, right) in ranges]
        hidden = about.visible != SheetVisibleEnum.Visible
        rows = [list(map(_text, row)) for row in values]
        yield Grid(sheet.name, hidden, rows, merges.get(sheet.name, spans))


@contextmanager
def _refusing(reason: Text) -> Iterator[None]:
    """Turn the library's errors and panics into a refusal. A panic prints itself, so mute it."""
    standard_error = os.dup(2)
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    except IllegalArgumentError:
        raise
    except BaseException as error:
        # The class of a panic cannot be imported.
        if isinstance(error, _DAMAGE) or type(error).__name__ == "PanicException":
            raise IllegalArgumentError(reason) from None
        raise
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _inspect(file: File) -> tuple[bytes, Mapping[str, list[Merge]]]:
    """Return the workbook with its error values as text, and an .ods's merged cells by sheet."""
    with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            reason = FileText.UNPACKS_TOO_LARGE(file=file.name, most=MAX_UNPACKED_MEGABYTES)
            raise IllegalArgumentError(reason)
        if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
            raise other_kind(file.name, KindText.ARCHIVE)
        parts = {name: archive.read(name) for name in archive.namelist()}
    cells = 0
    for xml in parts.values():
        cells += _xlsx_span(file.name, xml)
        check_cells(file.name, cells)
    merges = _OpenDocument(file.name, parts["content.xml"]).merges if "content.xml" in parts else {}
    mended = {name: _errors_as_text(xml) for name, xml in parts.items()}
    return file.content if mended == parts else _packed(mended), merges


def _xlsx_span(name: Text, xml: bytes) -> int:
    """Return the number of cells from A1 to the furthest value, stopping once it is too many."""
    height = width = 0
    for start in range(0, len(xml), MEGABYTE):
        if addresses := _FILLED_CELL.findall(xml, start, start + MEGABYTE + 1024):
            columns, rows = zip(*addresses, strict=True)
            width = max(width, *map(_column_number, set(columns)))
            height = max(height, *map(int, set(rows)))
            check_cells(name, height * width)
    return height * width


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _errors_as_text(xml: bytes) -> bytes:
    for mark, replacement in _ERRORS_AS_TEXT:
        xml = mark.sub(replacement, xml)
    return xml


def _packed(parts: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


class _OpenDocument:
    """Walks an .ods, in which one tag can stand for any number of rows or cells."""

    def __init__(self, name: Text, xml: bytes) -> None:
        self.merges: dict[str, list[Merge]] = defaultdict(list)
        self._name, self._sheet = name, ""
        self._earlier_sheets = self._height = self._width = 0
        self._top = self._rows = self._columns = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(what: str) -> int:
            return max(1, int(attributes.get(f"table:number-{what}", 1)))

        if tag == "table:table":
            self._sheet = attributes.get("table:name", "")
            self._earlier_sheets += self._height * self._width
            self._height = self._width = self._rows = 0
        elif tag == "table:table-row":
            self._top, self._columns = self._rows, 0
            self._rows += count("rows-repeated")
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            height, width = count("rows-spanned"), count("columns-spanned")
            if height * width > 1:
                merge = Merge(self._columns, self._top, self._top + height - 1, width)
                self.merges[self._sheet].append(merge)
            self._columns += count("columns-repeated")
            if any(name.startswith(("office:", "table:formula")) for name in attributes):
                self._height, self._width = self._rows, max(self._width, self._columns)
                check_cells(self._name, self._earlier_sheets + self._height * self._width)
