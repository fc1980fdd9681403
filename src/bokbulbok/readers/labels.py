"""The words around a line's balls become its label."""

import re
from collections.abc import Iterable

from bokbulbok.quoting import discreet
from bokbulbok.readers.balls import Line
from bokbulbok.readers.tokens import MODE, Kind, of_kind

# The comma of "5,000원" parts no words.
_BETWEEN_WORDS = re.compile(r"\s[-–—]\s|(?<!\d),|,(?!\d00)|[\s;\[\]()|│┃║\u200b\u2060\xad]")
# "Kim (Sales):", "1)", "(1)" and "Kim [" say where the name ends, so it stays as it was written.
_MARKED_NAME = re.compile(r".*:\s*\[?|\(?\d+\)[\s\[-]*|[^\d\[(][^\[]*[\[;,\t]\s*")
_FULL_DATE = re.compile(r"\b\d{4}[-./] ?\d\d?[-./] ?\d\d?\b")
_TRAILING_MODE = re.compile(rf"(?:^|\s|(?<=\b[A-E]))(?:{MODE})$")


def words_around(line: Line, start: int, end: int) -> list[str]:
    """Return what stands outside `line.text[start:end]`. A cell with no ball in it stays whole."""
    before, after, position = [], [], 0
    head = tail = ""
    for cell in _cells_with_whole_amounts(line):
        cell_start, cell_end = position, position + len(cell)
        position = cell_end + 1
        if cell_end <= start:
            before.append(cell)
        elif cell_start >= end:
            after.append(cell)
        else:
            # Quotation marks around the balls and a full stop after them are no words.
            head = head or line.text[cell_start:start].removesuffix("'")
            tail = line.text[end:cell_end].lstrip("'.")
    is_marked = _MARKED_NAME.fullmatch(head) and not _words(tail)
    return [
        *before,
        *([head.rstrip(" \t,;[-")] if is_marked else _words(head)),
        *_words(tail),
        *after,
    ]


def _cells_with_whole_amounts(line: Line) -> list[str]:
    """Return the line's cells, joined again where the delimiter was an amount's own comma."""
    amounts = of_kind(line.tokens, Kind.AMOUNT)
    in_an_amount = {at for amount in amounts for at in range(amount.start, amount.end)}
    cells: list[str] = []
    delimiter_at = -1
    for cell in line.cells:
        cells.append(cells.pop() + line.delimiter + cell if delimiter_at in in_an_amount else cell)
        delimiter_at += len(cell) + 1
    return cells


def _words(text: str) -> list[str]:
    one_word_dates = _FULL_DATE.sub(lambda date: re.sub(r"[-.] ?", "/", date[0]), text)
    return [word for word in _BETWEEN_WORDS.split(one_word_dates) if word.strip('"')]


def label_of(words: Iterable[str]) -> str | None:
    """Return the words as one label that is safe to print, or None if there are none."""
    label = " ".join(filter(None, words))
    if not label:
        return None
    return _TRAILING_MODE.sub("", discreet(label)).rstrip(":;,[ ") or None
