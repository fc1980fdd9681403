"""HTML tables become rows of text, laid out as a spreadsheet would show them."""

from html.parser import HTMLParser

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.parsing import whole_number
from bokbulbok.readers.files import check_cells


def html_rows(name: Text, text: str) -> list[tuple[int, list[str]]]:
    """Each row with the line it starts on."""
    parser = _Tables(name)
    try:
        parser.feed(text)
        parser.close()
    except AssertionError:  # How the parser refuses a malformed declaration.
        raise IllegalArgumentError(FileText.BAD_WORKBOOK(file=name)) from None
    if "</table" not in text[text.lower().rfind("<tr") :].lower():  # A download cut short.
        raise IllegalArgumentError(FileText.BAD_WORKBOOK(file=name))
    return parser.rows


class _Tables(HTMLParser):
    def __init__(self, name: Text) -> None:
        super().__init__()
        self.rows: list[tuple[int, list[str]]] = []
        self._name = name
        self._width = 0
        self._open_cell: int | None = None
        self._covered_through: dict[int, int] = {}  # A column, and the last row its rowspan covers.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self._covered_through = {}
        elif tag == "tr":
            self.rows.append((self.getpos()[0], []))
            self._open_cell = None
        elif tag in ("td", "th") and self.rows:
            spans = {name: whole_number(value or "") for name, value in attrs}
            self._add_cell(spans.get("colspan") or 1, spans.get("rowspan") or 1)
        elif tag == "br":
            self.handle_data(" ")

    def _add_cell(self, columns: int, rows: int) -> None:
        cells = self.rows[-1][1]
        while self._covered_through.get(len(cells), 0) >= len(self.rows):
            cells.append("")
        self._open_cell = len(cells)
        self._width = max(self._width, len(cells) + columns)
        check_cells(self._name, len(self.rows) * self._width)
        if rows > 1:
            covered = range(len(cells), len(cells) + columns)
            self._covered_through |= dict.fromkeys(covered, len(self.rows) + rows - 1)
        cells += [""] * columns

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self._open_cell = None

    def handle_data(self, data: str) -> None:
        if self._open_cell is not None:
            self.rows[-1][1][self._open_cell] += data
