"""A file of any kind that is read becomes sheets of rows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from bokbulbok.messages import Text
from bokbulbok.quoting import composed
from bokbulbok.readers.files.content import File, check_cells
from bokbulbok.readers.files.rows import Formatting, Grid, Merge, Row, Sheet
from bokbulbok.readers.files.text import check_length, text_rows

# A merged cell that is one small number or several numbers holds balls, and those count once.
_BALLS = re.compile(r"[0-9]{1,2}|.*[0-9]{12}.*|(?:\D*\d+(?!\d)){4}.*", re.DOTALL)


def workbook_sheets(file: File) -> Iterator[Sheet]:
    """Yield each sheet of an .xlsx, .xls or .ods workbook."""
    from bokbulbok.readers.files.workbooks import grids

    for name, hidden, grid, formatting in grids(file):
        rows = _rows(file.name, name, range(1, len(grid) + 1), grid, formatting)
        yield Sheet(rows, name, hidden, formatting.has_unread_styles)


def text_sheet(name: Text, text: str, with_prose: bool = True) -> Sheet:
    """Return the rows of text or of a web page; `with_prose`, also its text outside tables."""
    if text.lstrip().startswith("<") and "<table" in text.lower():
        from bokbulbok.readers.files.web_pages import html_grid

        lines, grid, merges = html_grid(name, text, with_prose)
        return Sheet(_rows(name, None, lines, grid, Formatting(merges)), has_unread_styles=True)
    return Sheet(text_rows(name, text))


def _rows(
    file: Text, sheet: str | None, lines: Iterable[int], grid: Grid, formatting: Formatting
) -> Iterator[Row]:
    """Yield the rows that are not empty, each with its formatting."""
    merges, hidden, struck, _ = formatting
    check_cells(file, sum(min(merge.bottom, len(grid)) - merge.top for merge in merges))
    filled = [any(map(str.strip, cells)) for cells in grid]
    touching = defaultdict(list)
    for merge in merges:
        _copy_down(grid, merge)
        for at in range(merge.top, min(merge.bottom + 1, len(grid))):
            touching[at].append(merge)
    for at, (line, cells, is_filled) in enumerate(zip(lines, grid, filled, strict=True)):
        if is_filled:
            row = Row(file, sheet, line, [composed(c).strip() for c in cells], merges=touching[at])
            if at in hidden or at in struck:
                row = row._replace(is_hidden=at in hidden, struck=struck.get(at, ()))
            check_length(row)
            yield row


def _copy_down(grid: Grid, merge: Merge) -> None:
    """Copy a merged name or round to each row that it spans."""
    column, top, bottom, _ = merge
    value = grid[top][column] if top < len(grid) and column < len(grid[top]) else ""
    if not _BALLS.fullmatch(value):
        for cells in grid[top + 1 : bottom + 1]:
            if column < len(cells):
                cells[column] = cells[column] or value
