"""A workbook, a web page or plain text becomes sheets of rows."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.parsing import MAX_LINE
from bokbulbok.quoting import composed
from bokbulbok.readers.files.content import File, check_cells
from bokbulbok.readers.files.rows import Formatting, Grid, Merge, Row, Sheet

_MAX_QUOTED_LINES = 50
# Excel's "sep=;" line, and the fence around text from a chat.
_NOT_CONTENT = re.compile('"?sep=.?"?|```[a-z]*')
# A merged cell that is one small number or several numbers holds balls, and those count once.
_BALLS = re.compile(r"[0-9]{1,2}|.*[0-9]{12}.*|(?:\D*\d+(?!\d)){4}.*", re.DOTALL)


def workbook_sheets(file: File) -> Iterator[Sheet]:
    """Yield each sheet of an .xlsx, .xls or .ods workbook."""
    from bokbulbok.readers.files.workbooks import grids

    for name, hidden, grid, formatting in grids(file):
        rows = _rows(file.name, name, range(1, len(grid) + 1), grid, formatting)
        yield Sheet(rows, name, hidden, formatting.has_unread_styles)


def text_sheet(name: Text, text: str, with_prose: bool = True) -> Sheet:
    """Return the rows of text or of a web page. `with_prose` keeps what is outside its tables."""
    if text.lstrip().startswith("<") and "<table" in text.lower():
        from bokbulbok.readers.files.web_pages import html_grid

        lines, grid, merges = html_grid(name, text, with_prose)
        return Sheet(_rows(name, None, lines, grid, Formatting(merges)), has_unread_styles=True)
    return Sheet(text_rows(name, text))


def _rows(
    file: Text, sheet: str | None, lines: Iterable[int], grid: Grid, formatting: Formatting
) -> Iterator[Row]:
    """Yield a grid's rows that are not empty, each with its formatting."""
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
            _check_length(row)
            yield row


def _copy_down(grid: Grid, merge: Merge) -> None:
    """Copy a merged name or round to each row that it spans."""
    column, top, bottom, _ = merge
    value = grid[top][column] if top < len(grid) and column < len(grid[top]) else ""
    if not _BALLS.fullmatch(value):
        for cells in grid[top + 1 : bottom + 1]:
            if column < len(cells):
                cells[column] = cells[column] or value


def text_rows(name: Text, text: str) -> Iterator[Row]:
    """Yield the rows that are not empty. A stray quotation mark never swallows the next one."""
    text = composed(text).replace("\r\n", "\n").replace("\r", "\n")
    delimiter = _delimiter(text)
    check_cells(name, text.count(delimiter) + text.count("\n"))
    lines = text.split("\n")
    taken = 0
    for at, line in enumerate(lines):
        if at < taken or not line or (line[0] in '"s`' and _NOT_CONTENT.fullmatch(line)):
            continue
        if '"' in line:
            cells, count = _quoted_cells(lines[at : at + _MAX_QUOTED_LINES], delimiter)
            taken = at + count
        else:
            cells = line.split(delimiter)
        row = Row(name, None, at + 1, list(map(str.strip, cells)), delimiter)
        if len(line) > MAX_LINE:
            _check_length(row)
        if any(row.cells):
            yield row


def _check_length(row: Row) -> None:
    """Refuse a row with a cell that is too long, or with far too much in all."""
    text = row.text
    if len(text) > MAX_LINE and (
        max(map(len, row.cells)) > MAX_LINE
        or len(text) > 25 * MAX_LINE
        or len(re.findall(r"\w+", text)) > MAX_LINE
    ):
        raise IllegalArgumentError(FileText.TOO_LONG(most=MAX_LINE), row.place)


def _delimiter(text: str) -> str:
    """Return the delimiter on the most lines. Commas lose a tie, as amounts have them too."""
    lines = [line.strip() for line in re.sub('"[^"\n]*"', "", text[:65_536]).splitlines()]
    return max("\t;,", key=lambda delimiter: sum(delimiter in line for line in lines))


def _quoted_cells(lines: Sequence[str], delimiter: str) -> tuple[list[str], int]:
    """Return the cells of the row that starts these lines, and how many lines it takes."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:  # A cell past csv's own limit, which ours then refuses.
        return lines[0].split(delimiter), 1
    spanning = [cell for cell in cells if "\n" in cell]
    if not spanning:
        return cells, 1
    whole = "\n".join(lines[: reader.line_num])
    inner_lines = [line for cell in spanning for line in cell.split("\n")]
    closes = not whole.count('"') % 2 and len(whole) <= MAX_LINE
    if closes and not any(_could_be_a_row(line, delimiter) for line in inner_lines):
        return cells, reader.line_num
    # The mark that opened the first spanning cell is a stray one, or a ditto mark.
    before = cells[: cells.index(spanning[0])]
    return [*before, *spanning[0].partition("\n")[0].split(delimiter)], 1


def _could_be_a_row(line: str, delimiter: str) -> bool:
    numbers = re.findall(r"\d+", line)
    has_link = any(len(number) >= 12 for number in numbers)
    return has_link or len(numbers) >= 4 or (bool(numbers) and line.count(delimiter) >= 2)
