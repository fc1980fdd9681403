"""JSON becomes rows: each object is one, with its keys for headings and its inner rows below it."""

import json
import re
from typing import Any, NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.parsing import MAX_LINE
from bokbulbok.quoting import composed
from bokbulbok.readers.files.rows import Row

_LOOKS_LIKE_JSON = re.compile(r'\s*(\{|\[\s*[\[\]{"]|\[\s*\n)')
# If it does not parse, it may be lines such as {2, 13, …}. But not if it starts with a key or a
# list of strings, or leaves an inner list open: as lines, those could lose a count or a round.
_IS_NO_LINES = re.compile(
    r"""[\s\[]*+\{\s*(?:["']|[A-Za-z_]\w*+\s*:)|\s*\[\s*"[^"\n]*"\s*,"""
    r"|\s*\[(?=\s*\[)[\s\d,\[\]]*\[\s*+\d[\d, ]*+(?:[\r\n]|\Z)"
)
_NUMBER = re.compile(r"\s*-?\d+(?:\.\d+)?(?:e[-+]?\d+)?\s*", re.IGNORECASE)
# What an object is under if it is the whole document.
WHOLE = "$"
_NO_SPACE = re.compile(r"\S")


class JsonRow(NamedTuple):
    """An object, or an item of a list, which has the list's key. `under` is the key it came under.

    A list of numbers is one cell, and true is "true". Null and false leave a cell empty.
    """

    row: Row
    keys: tuple[str, ...]
    under: str
    inner: list["JsonRow"]


def json_rows(name: Text, text: str) -> list[JsonRow] | None:
    """Return the rows of JSON or JSON Lines, or None for other text. "[3, 9, …]" is a line."""
    text = text.removeprefix("```json").rstrip("`\r\n")  # The fence around text from a chat.
    if not _LOOKS_LIKE_JSON.match(text):
        return None
    # Pairs, so that a key given twice loses nothing; numbers, as they were written.
    decoder = json.JSONDecoder(
        object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
    )
    documents, line, start, end = [], 1, 0, 0
    try:
        while found := _NO_SPACE.search(text, end):
            line, start = line + text.count("\n", start, found.start()), found.start()
            document, end = decoder.raw_decode(text, start)
            if not isinstance(document, list | tuple):
                raise json.JSONDecodeError("neither a list nor an object", text, start)
            documents.append((Row(name, None, line, []), document))
        if len(documents) == 1:
            [(_, document)] = documents
            key = WHOLE if isinstance(document, tuple) else ""
            return _rows(Row(name, None, 1, [], is_item=True), key, document)
        return [row for place, each in documents for row in _rows(place, "", each)]
    except json.JSONDecodeError as error:
        if _IS_NO_LINES.match(text):
            broken = FileText.BAD_JSON(file=name, line=error.lineno, column=error.colno)
            raise IllegalArgumentError(broken) from None
        return None
    except RecursionError:
        return None


def _rows(place: Row, key: str, value: Any) -> list[JsonRow]:
    """Return one row for an object or a plain value, and those of each item for a list."""
    if isinstance(value, tuple):
        cells = [_cell(each) for _, each in value]
        nested = (pair for pair, cell in zip(value, cells, strict=True) if cell is None)
        inner = [row for name, each in nested for row in _rows(place, name, each)]
        row = place._replace(cells=[cell or "" for cell in cells])
        return [JsonRow(row, tuple([name for name, _ in value]), key, inner)]
    if (cell := _cell(value)) is not None:
        return [JsonRow(place._replace(cells=[cell]), (key or "numbers",), key, [])]
    rows = []
    for number, each in enumerate(value, 1):
        rows += _rows(place._replace(line=number) if place.is_item else place, key, each)
    return rows


def _cell(value: Any) -> str | None:
    """Return a plain value or a list of numbers as text, cut to a cell's length; None for rows."""
    if isinstance(value, str):
        return composed(value[:MAX_LINE]).strip()
    if not isinstance(value, list | tuple):
        return "true" if value else ""
    is_flat = isinstance(value, list) and not any(isinstance(each, list | tuple) for each in value)
    if is_flat and any(isinstance(each, str) and _NUMBER.fullmatch(each) for each in value):
        return "\t".join([each if isinstance(each, str) else "?" for each in value])[:MAX_LINE]
    return None
