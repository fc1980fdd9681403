"""Draw histories as people download them, and as the operator's service sends them.

A table's columns and a JSON object's keys both become named fields, and fields become a result.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE, Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText
from bokbulbok.messages.files import FileText
from bokbulbok.official.files import File, decode
from bokbulbok.official.results import Result
from bokbulbok.official.tables import Row, cell_number, cell_round, heading, is_workbook, sheets
from bokbulbok.parsing import tidy
from bokbulbok.quoting import excerpt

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


def read_history(file: File) -> list[Result]:
    text = "" if is_workbook(file) else decode(file)
    if re.match(r'\s*(\{|\[\s*[\]{"])', text):
        records = _json_records(file.name, text)
    else:
        records = (record for rows in sheets(file) for record in _table_records(rows))
    results = _results(records)
    if not results:
        raise IllegalArgumentError(HistoryText.NO_DRAWS(file=file.name), HistoryText.NEEDS_HEADER)
    return results


def read_items(name: Text, items: Iterable[object]) -> list[Result]:
    """The results in a list of JSON objects."""
    return _results(_item_records(name, items))


@lru_cache(maxsize=1024)
def _field(title: str) -> str | None:
    for field, pattern in _HEADINGS.items():
        if match := re.fullmatch(pattern, heading(title)):
            return field + "".join(filter(None, match.groups()))
    return None


def _json_records(name: Text, text: str) -> Iterator[tuple[Text, Fields]]:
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


def _table_records(rows: Iterator[Row]) -> Iterator[tuple[Text, Fields]]:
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


def _results(records: Iterable[tuple[Text, Fields]]) -> list[Result]:
    results: dict[int, Result] = {}
    for place, fields in records:
        try:
            result = _result(fields)
            earlier = results.get(result.round)
            if earlier and result.contradicts(earlier):
                raise IllegalArgumentError(HistoryText.ROUND_TWICE(round=result.round))
        except IllegalArgumentError as error:
            raise error.at(place) from None
        results[result.round] = result.over(earlier)
    return list(results.values())


def _result(fields: Fields) -> Result:
    numbers = [fields[name] for name in map("n{}".format, range(1, SIZE + 1)) if name in fields]
    if "round" not in fields or not (numbers or "numbers" in fields):
        raise IllegalArgumentError(HistoryText.NOT_A_DRAW)
    if "bonus" not in fields:
        raise IllegalArgumentError(HistoryText.NO_BONUS)
    round = cell_round(fields["round"])
    numbers = numbers or re.findall(r"[^\s,;\[\]]+", tidy(fields["numbers"]))
    draw = Draw([cell_number(each) or 0 for each in numbers], cell_number(fields["bonus"]) or 0)
    prizes = {rank: _won(_prize_text(fields, rank)) for rank in Rank}
    # Where nobody won a rank, sources give 0. That is unknown, not a prize of nothing.
    return Result(round, draw, {rank: won for rank, won in prizes.items() if won})


def _prize_text(fields: Fields, rank: Rank) -> str:
    if heading(fields.get("rank", "")).removesuffix("등") == str(rank.place):
        return fields.get("prize of that rank", "")
    return fields.get(f"prize{rank.place}", "")


def _won(text: str) -> int:
    text = re.sub(r"^₩|\s*원$|^-$", "", tidy(text))
    # No prize has a fraction, so "5.000" can only be five thousand.
    if grouped := re.fullmatch(
        r"([0-9]{1,3}(?:([,.\s])[0-9]{3})(?:\2[0-9]{3})*)(?:[.,]00?)?", text
    ):
        text = grouped[1].replace(grouped[2], "")
    won = cell_number(text or "0")
    if won is None or won >= 10**13:
        raise IllegalArgumentError(HistoryText.BAD_PRIZE(text=excerpt(text)))
    return won
