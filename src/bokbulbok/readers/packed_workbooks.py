"""A look inside an .xlsx or .ods before it is loaded, for what the library does not tell.

The library sets aside memory for a sheet's whole span, so a few far cells could exhaust it. It
also reads an error value as an empty cell, and knows no merged cells in an .ods.
"""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Mapping
from xml.parsers import expat

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, KindText
from bokbulbok.readers.files import MEGABYTE, File, check_cells
from bokbulbok.readers.kinds import other_kind
from bokbulbok.readers.rows import Merge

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


def inspect(file: File) -> tuple[bytes, Mapping[str, list[Merge]]]:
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
            if (spanned := count("rows-spanned")) > 1:
                merge = Merge(self._columns, self._top, self._top + spanned - 1)
                self.merges[self._sheet].append(merge)
            self._columns += count("columns-repeated")
            if any(name.startswith(("office:", "table:formula")) for name in attributes):
                self._height, self._width = self._rows, max(self._width, self._columns)
                check_cells(self._name, self._earlier_sheets + self._height * self._width)
