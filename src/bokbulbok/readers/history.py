"""Draw histories as people download them, and as the operator's service sends them."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE, Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText
from bokbulbok.messages.files import FileText
from bokbulbok.official.results import MAX_PRIZE, Result, Source, fixed_prizes, known_prizes
from bokbulbok.parsing import tidy, whole_number
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.content import File, decode, is_workbook
from bokbulbok.readers.files.rows import Row, cell_number, cell_round
from bokbulbok.readers.files.sheets import text_sheet, workbook_sheets
from bokbulbok.readers.grammar import vocabulary
from bokbulbok.readers.grammar.vocabulary import Column, Heading, column_named, plain_name

# One draw as its file has it, by the names in `_FIELDS`: {"round": "1238", "n1": "2", …}
Fields = dict[str, str]

# A column that is not read is kept among the fields, under this mark and its heading.
_UNREAD = "?"
_MONEY = re.compile(r"(?i)당첨금|수령|상금|[금매급]액|prize|am(?:ou)?n?t|sales|payout|jackpot")
_AMOUNT = re.compile(r"₩[\d,]+|[\d,]+ ?원|[1-9]\d{8,}|\d{1,3}(?:,\d{3}){3,}")
_GROUPED = re.compile(r"([0-9]{1,3}(?:([,.\s])[0-9]{3})(?:\2[0-9]{3})*)(?:[.,]00?)?")
_ROUND_NUMBER = re.compile("(?:round|draw|drw)num")
_RANK = re.compile(r"([1-5])(?:등|st|nd|rd|th|\.0)?")
_PRIZE_EACH = re.compile(
    "amount|prize(?:amount)?|당첨금액?|(?:amount|prize)?per(?:game|winner|person)"
)
_TYPED = re.compile(
    r"""\W*(?:제|round)?\s*(?P<round>\d,?\d{3}|\d+)\s*(?:회차?|(?!\d))(?:\s*(?:로또|당첨\s*번호))*
    (?P<numbers>(?:[\s,:(\[]*\d+(?!\d)){1,9})[\s,()\[\]]*
    (?:(?:\+|보너스(?:\s*번호)?|bonus)[\s:(\[]*){1,2}(?P<bonus>\d+)[\s,;)\]]*""",
    re.IGNORECASE | re.VERBOSE,
)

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
    """A file's results, and the headings of its columns that look like money but were not read."""

    results: list[Result]
    unread: list[str]


def read_history(file: File) -> History:
    """Return the rounds in a workbook, a table or JSON. A file with none is refused."""
    records = _records(file)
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
    unread = (name for _, fields in records for name in _unread_money(fields))
    return History(list(results.values()), list(dict.fromkeys(unread)))


def _unread_money(fields: Fields) -> Iterator[str]:
    for name, cell in fields.items():
        if name.startswith(_UNREAD) and (_MONEY.search(name) or _AMOUNT.fullmatch(cell)):
            yield name.removeprefix(_UNREAD)


def parse_draws(text: str) -> list[tuple[int, Draw]]:
    """Return each round and its draw in a text such as "1238회 2 13 18 32 38 42 + 22"."""
    text, end = tidy(text), 0
    draws = []
    while end < len(text):
        if not (found := _TYPED.match(text, end)):
            raise IllegalArgumentError(HistoryText.NOT_TYPED_SO(text=excerpt(text[end:])))
        numbers = [whole_number(each) or 0 for each in re.findall(r"\d+", found["numbers"])]
        draws.append((cell_round(found["round"]), Draw(numbers, whole_number(found["bonus"]) or 0)))
        end = found.end()
    return draws


def _refusal(reason: Text, headings: Iterable[str]) -> IllegalArgumentError:
    """Return an error that names the headings that were seen, and those that are needed."""
    seen = excerpt(", ".join(name.removeprefix(_UNREAD) for name in headings if name), 200)
    hints = [HistoryText.SEEN(headings=seen)] if seen else []
    return IllegalArgumentError(reason, *hints, HistoryText.NEEDS_HEADER)


def _records(file: File) -> list[tuple[Text, Fields]]:
    """Return the place and the fields of each draw in the file."""
    if is_workbook(file):
        sheets = [list(sheet.rows) for sheet in workbook_sheets(file)]
    elif re.match(r'\s*(\{|\[\s*[\]{"])', text := decode(file)):
        return _json_records(file.name, text)
    else:
        sheets = [list(text_sheet(file.name, text, with_prose=False).rows)]
    if records := [record for rows in sheets for record in _table_records(iter(rows))]:
        return records
    top = (row.cells for rows in sheets for row in rows[:5])
    fullest = max(top, key=lambda cells: sum(map(bool, cells)), default=[])
    raise _refusal(HistoryText.NO_DRAWS(file=file.name), fullest)


def _is_a_draw(fields: Fields) -> bool:
    return "round" in fields and any(re.fullmatch(r"n\d|numbers", name) for name in fields)


def _result(fields: Fields) -> Result:
    if not _is_a_draw(fields):
        raise _refusal(HistoryText.NOT_A_DRAW, fields)
    if "bonus" not in fields:
        raise IllegalArgumentError(HistoryText.NO_BONUS)
    round = cell_round(fields["round"])
    numbers = [fields[name] for name in map("n{}".format, range(1, SIZE + 1)) if name in fields]
    numbers = numbers or re.findall(r"(?:^-)?[^\s,;|\[\]-]+", tidy(fields["numbers"]))
    draw = Draw([cell_number(each) or 0 for each in numbers], cell_number(fields["bonus"]) or 0)
    prizes = known_prizes(_won(_prize_text(fields, rank)) for rank in Rank)
    # A round that the file itself calls `mirror` or `typed` stays so.
    stated = fields.get(f"{_UNREAD}source")
    source = next((s for s in Source if s == stated and s.is_unofficial), Source.IMPORTED)
    result = Result(round, draw, prizes, source)
    for rank in result.impossible_ranks:
        fixed, won = fixed_prizes(round)[rank], prizes[rank]
        reason = HistoryText.NOT_THE_FIXED(round=round, place=rank.place, fixed=fixed, won=won)
        raise IllegalArgumentError(reason)
    return result


def _prize_text(fields: Fields, rank: Rank) -> str:
    if plain_name(fields.get("rank", "")).removesuffix("등") == str(rank.place):
        return fields.get("prize of that rank", "")
    return fields.get(f"prize{rank.place}", "")


def _won(text: str) -> int:
    text = re.sub(r"^₩|\s*원$|^-$", "", tidy(text))
    # No prize has a fraction, so "5.000" can only be five thousand.
    if grouped := _GROUPED.fullmatch(text):
        text = grouped[1].replace(grouped[2], "")
    won = cell_number(text or "0")
    if won is None or won > MAX_PRIZE:
        raise IllegalArgumentError(HistoryText.BAD_PRIZE(text=excerpt(text)))
    return won


def _field(heading: str, column: Column) -> str | None:
    """Return the name of the column's field, with any number added: n1, prize3."""
    if _ROUND_NUMBER.fullmatch(plain_name(heading)):
        return "round"
    field = _FIELDS.get(column.heading)
    return field and f"{field}{column.number or ''}"


def _json_records(name: Text, text: str) -> list[tuple[Text, Fields]]:
    """Return the place and the fields of each object in a JSON history."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        line, column = getattr(error, "lineno", 1), getattr(error, "colno", 1)
        raise IllegalArgumentError(FileText.BAD_JSON(file=name, line=line, column=column)) from None
    if not document:
        raise _refusal(HistoryText.NO_DRAWS(file=name), [])
    lists = list(_lists(document, depth=3))
    items = [item for each in lists if _is_a_draw(_fields(each[0])) for item in each]
    if not items:  # One draw by itself; or no draw, and then the error names the first list's keys.
        items = lists[0] if lists and not _is_a_draw(_fields(document)) else [document]
    return [(FileText.ITEM(file=name, number=n), _fields(item)) for n, item in enumerate(items, 1)]


def _lists(value: object, depth: int) -> Iterator[list[object]]:
    """Yield the lists of objects in a document, under whatever keys, or each under its round."""
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        yield value
    elif isinstance(value, dict) and depth:
        if value and all(key.isdigit() and isinstance(each, dict) for key, each in value.items()):
            yield [{"round": key} | each for key, each in value.items()]
            return
        for inner in value.values():
            yield from _lists(inner, depth - 1)


def _fields(item: object) -> Fields:
    return {
        _field(path, column_named(path)) or _UNREAD + path: "" if value is None else str(value)
        for path, value in _leaves("", item, depth=3)
    }


def _leaves(path: str, value: object, depth: int) -> Iterator[tuple[str, object]]:
    """{"numbers": [7, 9]} has the leaves numbers1 = 7 and numbers2 = 9.

    An object with a rank, wherever it stands in its list, has that rank's prize.
    """
    if path and isinstance(value, dict) and (rank := _RANK.fullmatch(str(value.get("rank")))):
        yield from ((_name_in_rank(path, rank[1], key), inner) for key, inner in value.items())
    elif depth and isinstance(value, list | dict):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _leaves(f"{path}{key}", inner, depth - 1)
        if path == "numbers" and len(value) != SIZE:
            yield "n1", None
    else:
        yield path, value


def _name_in_rank(path: str, place: str, key: str) -> str:
    return f"prize{place}" if _PRIZE_EACH.fullmatch(plain_name(key)) else f"{path}.{key}"


def _table_records(rows: Iterator[Row]) -> Iterator[tuple[Text, Fields]]:
    """Yield the place and the fields of each row under the header that names the round."""
    above: Sequence[str] = []
    for row in rows:
        if any(_field(cell, column_named(cell)) == "round" for cell in row.cells):
            break
        above = row.cells
    else:
        return
    body = list(rows)
    # The row that names the round is a header's upper row if more headings follow, else its lower.
    if body and not _is_data(body[0]):
        columns = _columns(row.cells, body.pop(0).cells)
    else:
        columns = _columns(above, row.cells)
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
    columns = vocabulary.columns_under(upper, lower)
    has_winning = any(column.heading is Heading.WINNING_BALLS for column in columns)
    fields: list[str] = []
    group = ""
    headings = zip_longest(upper, lower, fillvalue="")
    for column, (above, below) in zip(columns, headings, strict=True):
        group = above or group
        unread = _UNREAD + (f"{group} {below}" if above != below else above).strip()
        if column.heading is Heading.UNHEADED and fields[-1:] == ["numbers"]:
            fields.append("numbers")  # A merged "당첨번호" heads only the first of its six columns.
        elif column.heading is Heading.BALLS and has_winning:
            fields.append(unread)  # Somebody's own numbers, beside the winning ones.
        else:
            fields.append(_field(below or above, column) or unread)
    return fields
