"""HTML tables become a grid of text, laid out as a spreadsheet would show them."""

from html.parser import HTMLParser

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.parsing import whole_number
from bokbulbok.readers.files.content import check_cells
from bokbulbok.readers.files.rows import Grid, Merge

_UNSEEN = "script", "style", "title", "xml"
_BREAKS = "br", "p", "div", "li", "caption", "table", "h1", "h2", "h3", "h4", "h5", "h6"


def html_grid(name: Text, text: str, with_prose: bool) -> tuple[list[int], Grid, list[Merge]]:
    """Return the line on which each row starts, the rows, and the merged cells."""
    page = _Page(name, with_prose)
    try:
        page.feed(text)
        page.close()
    except AssertionError:  # How the parser refuses a malformed declaration.
        raise IllegalArgumentError(FileText.BAD_WORKBOOK(file=name)) from None
    if "</table" not in text[text.lower().rfind("<tr") :].lower():  # A download cut short.
        raise IllegalArgumentError(FileText.BAD_WORKBOOK(file=name))
    return page.lines, page.grid, page.merges


class _Page(HTMLParser):
    def __init__(self, name: Text, with_prose: bool) -> None:
        super().__init__()
        self.lines: list[int] = []
        self.grid: Grid = []
        self.merges: list[Merge] = []
        self._name, self._with_prose = name, with_prose
        self._width = 0
        self._in_row = self._unseen = False
        self._open_cell: int | None = None
        self._covered_through: dict[int, int] = {}  # A column, and the last row its rowspan covers.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen = self._unseen or tag in _UNSEEN
        if tag == "table":
            self._covered_through = {}
        if tag == "tr":
            self._add_row([])
            self._in_row, self._open_cell = True, None
        elif tag in ("td", "th") and self.grid:
            spans = {name: whole_number(value or "") for name, value in attrs}
            self._add_cell(spans.get("colspan") or 1, spans.get("rowspan") or 1)
        elif tag in _BREAKS:
            self._break()

    def handle_endtag(self, tag: str) -> None:
        self._unseen = self._unseen and tag not in _UNSEEN
        if tag in ("td", "th", "tr", "table"):
            self._in_row, self._open_cell = tag in ("td", "th"), None
        elif tag in _BREAKS:
            self._break()

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        if self._open_cell is None and self._with_prose and not self._in_row and data.strip():
            self._add_row([""])
            self._open_cell = 0
        if self._open_cell is not None:
            self.grid[-1][self._open_cell] += data

    def _break(self) -> None:
        """A new line is a space inside a cell, and a new row outside one."""
        if self._in_row:
            self.handle_data(" ")
        else:
            self._open_cell = None

    def _add_row(self, cells: list[str]) -> None:
        self.lines.append(self.getpos()[0])
        self.grid.append(cells)

    def _add_cell(self, columns: int, rows: int) -> None:
        cells, row = self.grid[-1], len(self.grid) - 1
        while self._covered_through.get(len(cells), -1) >= row:
            cells.append("")
        self._open_cell = len(cells)
        self._width = max(self._width, len(cells) + columns)
        check_cells(self._name, len(self.grid) * self._width)
        if rows * columns > 1:
            self.merges.append(Merge(len(cells), row, row + rows - 1, columns))
            covered = range(len(cells), len(cells) + columns)
            self._covered_through |= dict.fromkeys(covered, row + rows - 1)
        cells += [""] * columns
