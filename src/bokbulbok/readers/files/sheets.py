"""A file of any kind that is read becomes sheets of rows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bokbulbok.messages import Text
from bokbulbok.quoting import composed
from bokbulbok.readers.files.content import File, check_cells
from bokbulbok.readers.files.rows import Merge, Row, Sheet
from bokbulbok.readers.files.text import check_length, text_rows

# A merged cell that is one small number or several numbers holds balls, and those count once.
_BALLS = re.compile(r"[0-9]{1,2}|.*[0-9]{12}.*|(?:\D*\d+(?!\d)){4}.*", re.DOTALL)


def workbook_sheets(file: File) -> Iterator[Sheet]:
    """Yield each sheet of an .xlsx, .xls or .ods workbook."""
    from bokbulbok.readers.files.workbooks import grids

    for name, hidden, grid, merges in grids(file):
        lines = range(1, len(grid) + 1)
        yield Sheet(_rows(file.name, name, lines, grid, merges), name, hidden)


def text_sheet(name: Text, text: str, with_prose: bool = True) -> Sheet:
    """Return the rows of text or of a web page; `with_prose`, also its text outside tables."""
    if text.lstrip().startswith("<") and "<table" in text.lower():
        from bokbulbok.readers.files.web_pages import html_grid

        return Sheet(_rows(name, None, *html_grid(name, text, with_prose)))
    return Sheet(text_rows(name, text))


def _rows(
    file: Text,
    sheet: str | None,
    lines: Iterable[int],
    grid: list[list[str]],
    merges: Sequence[Merge],
) -> Iterator[Row]:
    """Yield the rows that are not empty. A merged name or round goes to each row that it spans."""
    check_cells(file, sum(min(merge.bottom, len(grid)) - merge.top for merge in merges))
    filled = [any(map(str.strip, cells)) for cells in grid]
    touching = defaultdict(list)
    for merge in merges:
        column, top, bottom, _ = merge
        for at in range(top, min(bottom + 1, len(grid))):
            touching[at].append(merge)
        value = grid[top][column] if top < len(grid) and column < len(grid[top]) else ""
        if not _BALLS.fullmatch(value):
            for cells in grid[top + 1 : bottom + 1]:
                if column < len(cells):
                    cells[column] = cells[column] or value
    for at, (line, cells, is_filled) in enumerate(zip(lines, grid, filled, strict=True)):
        if is_filled:
            row = Row(file, sheet, line, [composed(c).strip() for c in cells], merges=touching[at])
            check_length(row)
            yield row
