"""A history's rows, or its JSON objects, become named fields, each with its place in the file."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText
from bokbulbok.messages.files import FileText
from bokbulbok.parsing import tidy
from bokbulbok.readers.tables import Row, heading

Fields = dict[str, str]

# Each field and its headings. A digit in the heading is added to the field's name: n1, prize3.
_HEADINGS = {
    "round": r"회차|추첨회차|round|game|draw|(?:round|draw|drw)(?:no|number)|ltepsd",
    "n": r"(?:당첨번호|번호|n|no|num|numbers?|ball|drwtno|)([1-6])번?|tm([1-6])wnno",
    "numbers": r"당첨번호|(?:winning)?numbers",
    "bonus": r"보너스(?:번호|볼)?|bonus(?:no|number|ball)?|bnusno|bnswnno",
    "prize": r"prizes?([1-5])|rnk([1-5])wnamt|divisions([1-5])prize|([1-5])등당첨금액?원?",
    "prize1": r"firstwinamnt",
    "rank": r"순위|등수",
    "prize of that rank": r"1게임당당첨금액?원?",
}


@lru_cache(maxsize=1024)
def _field(title: str) -> str | None:
    for field, pattern in _HEADINGS.items():
        if match := re.fullmatch(pattern, heading(title)):
            return field + "".join(filter(None, match.groups()))
    return None


def json_records(name: Text, text: str) -> Iterator[tuple[Text, Fields]]:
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
        named = ((_field(path), value) for path, value in _leaves("", item, depth=3))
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
    header: list[Row] = []
    for row in rows:
        header = [*header[-1:], row]
        if "round" in map(_field, row.cells):
            break
    else:
        return
    body = list(rows)
    # A header can take two rows: "1등" above, and "당첨자수" and "당첨금액" under it.
    if body and not _is_data(body[0]):
        header = [row, body.pop(0)]
    columns = _columns(header[0].cells if len(header) > 1 else [], header[-1].cells)
    named = [field for field in columns if field and field != "numbers"]
    if len(set(named)) < len(named):
        raise IllegalArgumentError(HistoryText.COLUMN_TWICE, row.quote)
    for each in body:
        if any(each.cells[len(columns) :]):
            raise IllegalArgumentError(HistoryText.ROW_TOO_WIDE, each.quote)
        fields = dict.fromkeys(named, "")
        for field, cell in zip(columns, each.cells, strict=False):
            if field:
                fields[field] = f"{fields.get(field, '')} {cell}".strip()
        yield each.place, fields


def _is_data(row: Row) -> bool:
    """Six numbers and a bonus always reach 7, which no heading does."""
    numbers = re.findall(r"(?<![^\s,;\[])[0-9]{1,4}(?![0-9])", tidy(" ".join(row.cells)))
    return any(int(number) > SIZE for number in numbers)


def _columns(upper: Sequence[str], lower: Sequence[str]) -> list[str | None]:
    columns: list[str | None] = []
    group = ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        field = (below and _field(group + below)) or _field(below) or _field(above)
        # A merged "당첨번호" heads only the first of its six columns.
        continues = not above and not below and columns[-1:] == ["numbers"]
        columns.append("numbers" if continues else field)
    return columns
