"""Text becomes rows of cells. No quotation mark can swallow a row."""

import csv
import re
from collections.abc import Iterator, Sequence

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.parsing import MAX_LINE
from bokbulbok.quoting import composed
from bokbulbok.readers.files.content import check_cells
from bokbulbok.readers.files.rows import Row

_MAX_QUOTED_LINES = 50
# Excel's "sep=;" line, and the fence around text from a chat.
_NOT_CONTENT = re.compile('"?sep=.?"?|```[a-z]*')


def text_rows(name: Text, text: str) -> Iterator[Row]:
    """Yield the rows that are not empty, each with the line it starts on."""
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
            check_length(row)
        if any(row.cells):
            yield row


def check_length(row: Row) -> None:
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
