"""A workbook becomes grids of text."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files import File, check_cells
from bokbulbok.readers.kinds import ZIP
from bokbulbok.readers.packed_workbooks import inspect
from bokbulbok.readers.rows import Merge

_DAMAGE = (
    *(CalamineError, ExpatError, zipfile.BadZipFile, zlib.error, OverflowError),
    *(EOFError, KeyError, OSError, RuntimeError, ValueError),  # zipfile raises each of these.
)


class Grid(NamedTuple):
    name: str
    hidden: bool
    rows: list[list[str]]
    merges: list[Merge]


def grids(file: File) -> Iterator[Grid]:
    """Yield each sheet from A1 to its furthest value. The cell limit is for all sheets together."""
    with _refusing(FileText.BAD_WORKBOOK(file=file.name)):
        content, merges = inspect(file) if file.content.startswith(ZIP) else (file.content, {})
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        listed = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        sheets = [workbook.get_sheet_by_name(each.name) for each in listed]
    ends = [sheet.end for sheet in sheets if sheet.end]
    check_cells(file.name, sum((row + 1) * (column + 1) for row, column in ends))
    for about, sheet in zip(listed, sheets, strict=True):
        with _refusing(FileText.BAD_DATE(file=file.name, sheet=excerpt(sheet.name))):
            values = sheet.to_python(skip_empty_area=False) if sheet.end else []
        ranges = sheet.merged_cell_ranges or []
        spans = [Merge(column, top, bottom) for (top, column), (bottom, _) in ranges]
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
