"""Draw histories as people download them, and as the operator's service sends them."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE, Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText
from bokbulbok.messages.files import FileText
from bokbulbok.official.results import MAX_PRIZE, Result, fixed_prizes
from bokbulbok.parsing import tidy
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.content import File, decode, is_workbook
from bokbulbok.readers.files.rows import Row, cell_number, cell_round
from bokbulbok.readers.files.sheets import text_sheet, workbook_sheets
from bokbulbok.readers.grammar.vocabulary import (
    Column,
    Heading,
    column_named,
    columns_under,
    plain_name,
)

Fields = dict[str, str]

# A column that is not read is kept among the fields, under this mark and its heading.
_UNREAD = "?"
_MONEY = re.compile(r"(?i)당첨금|수령|상금|[금매급]액|prize|am(?:ou)?n?t|sales|payout|jackpot")
_AMOUNT = re.compile(r"₩[\d,]+|[\d,]+ ?원|[1-9]\d{8,}|\d{1,3}(?:,\d{3}){3,}")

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


class History(NamedTuple):
    """`unread` are the headings of the columns that look like money, and were not read."""

    results: list[Result]
    unread: list[str]


def read_history(file: File) -> History:
    """Return the rounds in a workbook, a table or JSON. A file with none is refused."""
    records = list(_records(file))
    results = _results(records)
    if not results:
        raise IllegalArgumentError(HistoryText.NO_DRAWS(file=file.name), HistoryText.NEEDS_HEADER)
    others = (
        pair for _, fields in records for pair in fields.items() if pair[0].startswith(_UNREAD)
    )
    money = (name for name, cell in others if _MONEY.search(name) or _AMOUNT.fullmatch(cell))
    return History(results, [name.removeprefix(_UNREAD) for name in dict.fromkeys(money)])


def _records(file: File) -> Iterable[tuple[Text, Fields]]:
    if is_workbook(file):
        return (record for sheet in workbook_sheets(file) for record in _table_records(sheet.rows))
    text = decode(file)
    if re.match(r'\s*(\{|\[\s*[\]{"])', text):
        return _json_records(file.name, text)
    return _table_records(text_sheet(file.name, text, with_prose=False).rows)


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
    result = Result(round, draw, {rank: won for rank, won in prizes.items() if won})
    for rank in result.impossible_ranks:
        fixed = fixed_prizes(round)[rank]
        reason = HistoryText.NOT_THE_FIXED(
            round=round, place=rank.place, fixed=fixed, won=prizes[rank]
        )
        raise IllegalArgumentError(reason)
    return result


def _prize_text(fields: Fields, rank: Rank) -> str:
    if plain_name(fields.get("rank", "")).removesuffix("등") == str(rank.place):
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
    if won is None or won > MAX_PRIZE:
        raise IllegalArgumentError(HistoryText.BAD_PRIZE(text=excerpt(text)))
    return won


def _field(column: Column) -> str | None:
    """Return the name of the column's field, with any number added: n1, prize3."""
    field = _FIELDS.get(column.heading)
    return field and f"{field}{column.number or ''}"


def _json_records(name: Text, text: str) -> Iterator[tuple[Text, Fields]]:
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
        fields = {
            _field(column_named(path)) or _UNREAD + path: "" if value is None else str(value)
            for path, value in _leaves("", item, depth=3)
        }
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
    named = [field for field in columns if field != "numbers" and field[0] != _UNREAD]
    if len(set(named)) < len(named):
        raise IllegalArgumentError(HistoryText.COLUMN_TWICE, row.quote)
    for each in body:
        if any(each.cells[len(columns) :]):
            raise IllegalArgumentError(HistoryText.ROW_TOO_WIDE, each.quote)
        fields = dict.fromkeys(named, "")
        for field, cell in zip(columns, each.cells, strict=False):
            cell = cell.strip('"')  # A stray quotation mark.
            fields[field] = f"{fields.get(field, '')} {cell}".strip()
        yield each.place, fields


def _is_data(row: Row) -> bool:
    """Return whether the row has a number above 6, as any draw has and no heading does."""
    numbers = re.findall(r"(?<![^\s,;\[])[0-9]{1,4}(?![0-9])", tidy(" ".join(row.cells)))
    return any(int(number) > SIZE for number in numbers)


def _columns(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    """Return each column's field, or its marked heading if it is not read."""
    columns = columns_under(upper, lower)
    has_winning = any(column.heading is Heading.WINNING_BALLS for column in columns)
    fields: list[str] = []
    group = ""
    for column, (above, below) in zip(
        columns, zip_longest(upper, lower, fillvalue=""), strict=True
    ):
        group = above or group
        unread = _UNREAD + (f"{group} {below}" if above != below else above).strip()
        if column.heading is Heading.UNHEADED and fields[-1:] == ["numbers"]:
            fields.append("numbers")  # A merged "당첨번호" heads only the first of its six columns.
        elif column.heading is Heading.BALLS and has_winning:
            fields.append(unread)  # Somebody's own numbers, beside the winning ones.
        else:
            fields.append(_field(column) or unread)
    return fields
