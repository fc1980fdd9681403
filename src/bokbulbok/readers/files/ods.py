"""What an .ods file's XML says of its sheets' sizes, and of merged, hidden and struck cells."""

from collections import defaultdict
from collections.abc import Mapping
from xml.parsers import expat

from bokbulbok.messages import Text
from bokbulbok.readers.files.content import check_cells
from bokbulbok.readers.files.rows import Formatting, Merge

_MOST_COLUMNS = 16_384
_DEFAULT_STYLE = "table:default-cell-style-name"

_Attributes = dict[str, str]


def formats(name: Text, parts: Mapping[str, bytes]) -> dict[str, Formatting]:
    """Return each sheet's formatting by its name. A workbook of too many cells is refused."""
    walker = _Walker(name)
    for part in "styles.xml", "content.xml":
        parser = expat.ParserCreate()
        parser.StartElementHandler = walker.start
        parser.Parse(parts.get(part, b"<none/>"), True)
    return {
        sheet.name: Formatting(sheet.merges, sheet.hidden, sheet.struck, walker.strikes_by_rule)
        for sheet in walker.sheets
    }


class _Sheet:
    """A sheet as far as it has been read. One tag can stand for any number of rows or cells."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.merges: list[Merge] = []
        self.hidden: set[int] = set()
        self.struck: dict[int, set[int]] = defaultdict(set)
        self.column_styles: list[str] = []
        self.height = self.width = 0
        # What the latest row's tag and cell's tag stand for.
        self.rows = self.columns = range(0)
        self.row: _Attributes = {}

    def strike_cell(self) -> None:
        if self.rows.stop <= self.height and self.columns.stop <= self.width:
            for row in self.rows:
                self.struck[row].update(self.columns)


class _Walker:
    def __init__(self, name: Text) -> None:
        self.sheets: list[_Sheet] = []
        # Whether a conditional format strikes cells, by a formula that we do not work out.
        self.strikes_by_rule = False
        self._name, self._sheet, self._earlier_cells = name, _Sheet(""), 0
        self._style = ""
        self._struck: dict[str | None, bool] = defaultdict(bool)

    def start(self, tag: str, attributes: _Attributes) -> None:
        sheet = self._sheet
        match tag:
            case "table:table-cell" | "table:covered-table-cell":
                self._add_cell(sheet, attributes)
            case "table:table-row":
                sheet.rows = _following(sheet.rows, _count(attributes, "rows-repeated"))
                sheet.row, sheet.columns = attributes, range(0)
            case "text:span" if self._struck[attributes.get("text:style-name")]:
                sheet.strike_cell()
            case "table:table-column":
                count = min(_count(attributes, "columns-repeated"), _MOST_COLUMNS)
                sheet.column_styles += [attributes.get(_DEFAULT_STYLE, "")] * count
                del sheet.column_styles[_MOST_COLUMNS:]
            case "table:table":
                self._earlier_cells += sheet.height * sheet.width
                self._sheet = _Sheet(attributes.get("table:name", ""))
                self.sheets.append(self._sheet)
            case "style:style":
                self._style = attributes.get("style:name", "")
                self._struck[self._style] = self._struck[attributes.get("style:parent-style-name")]
            case "style:text-properties" if "style:text-line-through-style" in attributes:
                self._struck[self._style] = attributes["style:text-line-through-style"] != "none"
            case "style:map":
                self.strikes_by_rule |= self._struck[attributes.get("style:apply-style-name")]

    def _add_cell(self, sheet: _Sheet, cell: _Attributes) -> None:
        sheet.columns = _following(sheet.columns, _count(cell, "columns-repeated"))
        top, left = sheet.rows.start, sheet.columns.start
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if height * width > 1:
            sheet.merges.append(Merge(left, top, top + height - 1, width))
        if not any(name.startswith(("office:", "table:formula")) for name in cell):
            return
        sheet.height, sheet.width = sheet.rows.stop, max(sheet.width, sheet.columns.stop)
        check_cells(self._name, self._earlier_cells + sheet.height * sheet.width)
        if sheet.row.get("table:visibility", "visible") != "visible":
            sheet.hidden.update(sheet.rows)
        of_column = sheet.column_styles[left] if left < len(sheet.column_styles) else None
        if self._struck[cell.get("table:style-name") or sheet.row.get(_DEFAULT_STYLE) or of_column]:
            sheet.strike_cell()


def _count(attributes: _Attributes, what: str) -> int:
    return max(1, int(attributes.get(f"table:number-{what}", 1)))


def _following(earlier: range, count: int) -> range:
    return range(earlier.stop, earlier.stop + count)
