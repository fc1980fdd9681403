"""A workbook becomes grids of text.

The XML of an .xlsx or .ods is inspected before calamine loads it. calamine allocates a sheet's
whole span, so a few far cells could exhaust memory. It also reports no hidden or struck-through
rows, nor merged cells in an .ods.
"""

import io
import os
import threading
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, KindText
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files import ods, xlsx
from bokbulbok.readers.files.content import MEGABYTE, ZIP, File, check_cells, other_kind
from bokbulbok.readers.files.rows import Formatting, Grid, Merge

_DAMAGE = (
    *(CalamineError, ExpatError, ParseError, zipfile.BadZipFile, zlib.error, OverflowError),
    *(EOFError, KeyError, OSError, RuntimeError, ValueError),  # zipfile raises each of these.
)

MAX_UNPACKED_MEGABYTES = 200
_MUTING = threading.Lock()  # Two threads that muted at once could leave standard error muted.


def grids(file: File) -> Iterator[tuple[str, bool, Grid, Formatting]]:
    """Yield each sheet's name, whether it is hidden, its cells from A1 on, and its formatting."""
    with _MUTING, _refusing(FileText.BAD_WORKBOOK(file=file.name)):
        is_excel, formats = _inspect(file) if file.content.startswith(ZIP) else (True, {})
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(file.content))
        listed = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        sheets = [workbook.get_sheet_by_name(s.name, load_merged_cells=is_excel) for s in listed]
    ends = [sheet.end for sheet in sheets if sheet.end]
    check_cells(file.name, sum((row + 1) * (column + 1) for row, column in ends))
    for about, sheet in zip(listed, sheets, strict=True):
        with _MUTING, _refusing(FileText.BAD_DATE(file=file.name, sheet=excerpt(sheet.name))):
            grid = sheet.to_python(skip_empty_area=False, preserve_errors=True) if sheet.end else []
        ranges = sheet.merged_cell_ranges if is_excel else []
        spans = [Merge(left, top, end, right - left + 1) for (top, left), (end, right) in ranges]
        hidden = about.visible != SheetVisibleEnum.Visible
        rows = [list(map(_text, row)) for row in grid]
        formatting = formats.get(sheet.name, Formatting(has_unread_styles=True))
        yield sheet.name, hidden, rows, formatting._replace(merges=formatting.merges or spans)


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


def _inspect(file: File) -> tuple[bool, Mapping[str, Formatting]]:
    """Return whether it is Excel's, and its formatting by sheet. One too large is refused."""
    with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            reason = FileText.UNPACKS_TOO_LARGE(file=file.name, most=MAX_UNPACKED_MEGABYTES)
            raise IllegalArgumentError(reason)
        if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
            raise other_kind(file.name, KindText.ARCHIVE)
        parts = {name: archive.read(name) for name in archive.namelist()}
    xlsx.check_size(file.name, parts.values())
    if "content.xml" in parts:
        return False, ods.formats(file.name, parts)
    return True, xlsx.formats(parts)
