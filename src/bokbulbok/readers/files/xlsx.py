"""What an .xlsx file's XML says of its sheets' sizes, hidden rows and struck-through text."""

import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from xml.etree.ElementTree import Element, fromstring, iterparse

from bokbulbok.messages import Text
from bokbulbok.readers.files.content import MEGABYTE, check_cells
from bokbulbok.readers.files.rows import Formatting

# The address of a cell that holds something. One that is only formatted ends at once.
_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Za-z]{1,7})([0-9]{1,10})["'][^<>]*(?<!/)>(?!\s*</)"""
)
# A quick test that spares most workbooks the parsing.
_MAY_HIDE_OR_STRIKE = re.compile(rb"""hidden=["'][1t]| ht=["']0|strike""")
_OFF = "0", "false"


def check_size(name: Text, sheets: Iterable[bytes]) -> None:
    """Refuse sheets that together have too many cells from A1 to their furthest values."""
    earlier_cells = 0
    for xml in sheets:
        height = width = 0
        for start in range(0, len(xml), MEGABYTE):
            if addresses := _FILLED_CELL.findall(xml, start, start + MEGABYTE + 1024):
                columns, rows = zip(*addresses, strict=True)
                width = max(width, *map(_column_number, set(columns)))
                height = max(height, *map(int, set(rows)))
                check_cells(name, earlier_cells + height * width)
        earlier_cells += height * width


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def formats(parts: Mapping[str, bytes]) -> dict[str, Formatting]:
    """Return each sheet's hidden rows and struck-through cells, by the sheet's name."""
    styles = fromstring(parts.get("xl/styles.xml", b"<none/>"))
    fonts = enumerate(styles.iterfind("{*}fonts/{*}font"))
    struck_fonts = {str(at) for at, font in fonts if _strikes(font)}
    cell_styles = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    struck_styles = {str(at) for at, style in cell_styles if style.get("fontId") in struck_fonts}
    texts = parts.get("xl/sharedStrings.xml", b"")
    shared = _elements(texts, "si") if b"strike" in texts else ()
    struck_texts = {str(at) for at, text in enumerate(shared) if _strikes(text)}
    # A conditional format strikes by a formula, which we do not work out.
    has_rule = any(map(_strikes, styles.iterfind("{*}dxfs/{*}dxf")))
    return {
        name: _formatting(xml, struck_styles, struck_texts)._replace(
            has_unread_styles=has_rule and b"cfRule" in xml
        )
        for name, xml in _sheets(parts)
    }


def _sheets(parts: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """Yield each sheet's name and its XML."""
    links = fromstring(parts["xl/_rels/workbook.xml.rels"])
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        target = targets.get(link, "").removeprefix("/").removeprefix("xl/")
        if xml := parts.get(f"xl/{target}"):
            yield sheet.get("name", ""), xml


def _formatting(xml: bytes, styles: Collection[str], texts: Collection[str]) -> Formatting:
    """Return a sheet's formatting, given the cell styles and shared texts that are struck."""
    if not (styles or texts or _MAY_HIDE_OR_STRIKE.search(xml)):
        return Formatting()
    hidden, struck, line = set(), defaultdict(set), 0
    for row in _elements(xml, "row"):
        line = int(row.get("r", line + 1))
        if row.get("hidden", "0") not in _OFF or float(row.get("ht", 1)) == 0:
            hidden.add(line - 1)
        column = 0
        for cell in row:
            column = _column_number(cell.get("r", "").rstrip("0123456789").encode()) or column + 1
            if _is_struck(cell, styles, texts):
                struck[line - 1].add(column - 1)
    return Formatting((), hidden, struck)


def _is_struck(cell: Element, styles: Collection[str], texts: Collection[str]) -> bool:
    if cell.get("s", "0") in styles:
        return any(cell.itertext())
    if cell.get("t") == "s":
        return "".join(cell.itertext()).strip() in texts
    return cell.get("t") == "inlineStr" and _strikes(cell)


def _strikes(font_or_text: Element) -> bool:
    return any(each.get("val") not in _OFF for each in font_or_text.iterfind(".//{*}strike"))


def _elements(xml: bytes, tag: str) -> Iterator[Element]:
    """Yield each element with this tag, and empty it afterwards to save memory."""
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag.rpartition("}")[2] == tag:
            yield element
            element.clear()
