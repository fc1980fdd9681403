"""An Excel workbook becomes rows of text."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.files import FileText
from bokbulbok.readers.files import MEGABYTE, File, check_cells

MAX_UNPACKED_MEGABYTES = 200

# The address of a cell that holds something. One that is only formatted closes itself.
_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Za-z]{1,7})([0-9]{1,10})["'][^<>]*(?<!/)>"""
)
_DAMAGE = (
    *(CalamineError, zipfile.BadZipFile, zlib.error),
    *(EOFError, KeyError, OSError, RuntimeError, ValueError),  # zipfile raises each of these.
)


def workbook_sheets(file: File) -> Iterator[tuple[str, Iterator[list[str]]]]:
    for sheet in _load(file):
        if sheet.end:
            check_cells(file.name, (sheet.end[0] + 1) * (sheet.end[1] + 1))
            rows = sheet.to_python(skip_empty_area=False)
            yield sheet.name, ([_text(value) for value in row] for row in rows)


def _load(file: File) -> list[CalamineSheet]:
    try:
        if file.content.startswith(b"PK"):
            _check_size(file)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(file.content))
        return [
            workbook.get_sheet_by_name(sheet.name)
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        ]
    except IllegalArgumentError:
        raise
    except BaseException as error:
        # Some damage makes the reader panic, and that exception's class cannot be imported.
        if isinstance(error, _DAMAGE) or type(error).__name__ == "PanicException":
            raise IllegalArgumentError(FileText.BAD_WORKBOOK(file=file.name)) from None
        raise


def _check_size(file: File) -> None:
    """The reader sets aside memory for a sheet's whole span, so one far cell could exhaust it."""
    with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            reason = FileText.UNPACKS_TOO_LARGE(file=file.name, most=MAX_UNPACKED_MEGABYTES)
            raise IllegalArgumentError(reason)
        archive.getinfo("xl/workbook.xml")
        for part in archive.infolist():
            if "worksheets/" in part.filename.lower():
                with archive.open(part) as xml:
                    for cells in _growing_span(xml):
                        check_cells(file.name, cells)


def _growing_span(xml: IO[bytes]) -> Iterator[int]:
    height = width = 0
    overlap = b""
    while chunk := xml.read(MEGABYTE):
        if addresses := _FILLED_CELL.findall(overlap + chunk):
            columns, rows = zip(*addresses, strict=True)
            width = max(width, *map(_column_number, set(columns)))
            height = max(height, *map(int, set(rows)))
            yield height * width
        overlap = chunk[-1024:]


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
