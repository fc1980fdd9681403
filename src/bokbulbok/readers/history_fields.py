"""A history's rows, or its JSON objects, become named fields, each with its place in the file."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText
from bokbulbok.messages.files import FileText
from bokbulbok.parsing import tidy
from bokbulbok.readers.headings import Column, Heading, column_named, columns_under
from bokbulbok.readers.rows import Row

Fields = dict[str, str]

_FIELDS = {
    Heading.ROUND: "round",
    Heading.GAME: "round",
    Heading.BALL: "n",
    Heading.WINNING_BALL: "n",
    Heading.BALLS: "numbers",
    Heading.WINNING_BALLS: "numbers",
    Heading.BONUS: "bonus",
    Heading.PRIZE: "prize",
    Heading.FIRST_PRIZE: "prize1",
    Heading.RANK: "rank",
    Heading.PRIZE_OF_RANK: "prize of that rank",
}


def _field(column: Column) -> str | None:
    """Return the name of the column's field, with any number added: n1, prize3."""
    field = _FIELDS.get(column.heading)
    return field and f"{field}{column.number or ''}"


def json_records(name: Text, text: str) -> Iterator[tuple[Text, Fields]]:
    """Yield the place and the fields of each object in a JSON history."""
    try:
        document: Any = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = FileText.LINE(file=name, line=getattr(error, "lineno", 1))
        raise IllegalArgumentError(HistoryText.BAD_JSON, place) from None
    for wrapper in ("data", "list"):
        if isinstance(document, dict):
            document = document.get(wrapper, document)
    return _item_records(name, document if isinstance(document, list) else [document])


def _item_records(name: Text, items: Iterable[object]) -> Iterator[tuple[Text, Fields]]:
    for number, item in enumerate(items, 1):
        named = ((_field(column_named(path)), value) for path, value in _leaves("", item, depth=3))
        fields = {field: "" if value is None else str(value) for field, value in named if field}
        yield FileText.ITEM(file=name, number=number), fields


def _leaves(path: str, value: object, depth: int) -> Iterator[tuple[str, object]]:
    """{"numbers": [7, 9]} has the leaves numbers1 = 7 and numbers2 = 9."""
    if depth and isinstance(value, list | dict):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _leaves(f"{path}{key}", inner, depth - 1)
        if path == "numbers" and len(value) != SIZE:
            yield "n1", None
    else:
        yield path, value


def table_records(rows: Iterator[Row]) -> Iterator[tuple[Text, Fields]]:
    """Yield the place and the fields of each row under the header that names the round."""
    above: Sequence[str] = []
    for row in rows:
        if any(_field(column_named(cell)) == "round" for cell in row.cells):
            break
        above = row.cells
    else:
        return
    body = list(rows)
    # The row that names the round is a header's upper row if more headings follow, else its lower.
    has_lower_row = body and not _is_data(body[0])
    columns = (
        _columns(row.cells, body.pop(0).cells) if has_lower_row else _columns(above, row.cells)
    )
    named = [field for field in columns if field and field != "numbers"]
    if len(set(named)) < len(named):
        raise IllegalArgumentError(HistoryText.COLUMN_TWICE, row.quote)
    for each in body:
        if any(each.cells[len(columns) :]):
            raise IllegalArgumentError(HistoryText.ROW_TOO_WIDE, each.quote)
        fields = dict.fromkeys(named, "")
        for field, cell in zip(columns, each.cells, strict=False):
            cell = cell.strip('"')  # A stray quotation mark.
            if field:
                fields[field] = f"{fields.get(field, '')} {cell}".strip()
        yield each.place, fields


def _is_data(row: Row) -> bool:
    """Return whether the row has a number above 6, as any draw has and no heading does."""
    numbers = re.findall(r"(?<![^\s,;\[])[0-9]{1,4}(?![0-9])", tidy(" ".join(row.cells)))
    return any(int(number) > SIZE for number in numbers)


def _columns(upper: Sequence[str], lower: Sequence[str]) -> list[str | None]:
    """Return each column's field, or None for one that is not needed."""
    columns = columns_under(upper, lower)
    has_winning = any(column.heading is Heading.WINNING_BALLS for column in columns)
    fields: list[str | None] = []
    for column in columns:
        if column.heading is Heading.UNHEADED and fields[-1:] == ["numbers"]:
            fields.append("numbers")  # A merged "당첨번호" heads only the first of its six columns.
        elif column.heading is Heading.BALLS and has_winning:
            fields.append(None)  # Somebody's own numbers, beside the winning ones.
        else:
            fields.append(_field(column))
    return fields
