"""A table's header: which columns hold the names, the rounds and the stakes."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.pool import DuesText
from bokbulbok.pool.cells import (
    DATES,
    IN_DOUBT,
    LIKE_AN_AMOUNT,
    UNPAID,
    bare_rounds,
    cells_of,
    rounds_in,
    undated,
)
from bokbulbok.pool.dates import round_drawn_on
from bokbulbok.pool.dues import Basis
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.rows import Row
from bokbulbok.readers.grammar.vocabulary import plain_name

DUES = "회비|입금|납[부입]|분담|낸돈|dues|pa(?:id|yments?)|contributions?"
AMOUNT = re.compile(
    rf"(?:주|매주|회차별|weekly)?(?:{DUES}|금액|amount)+(?:금?액|금)?(?:원|won|krw)?"
)
NAME = re.compile(
    "이름|성명|성함|닉네임|멤버|(?:회원|직원|팀원|[구참][매여가석]자|입금자|납부자)(?:명|이름)?"
    "|(?:member)?names?|members?|payer|who"
)
_SHARES = re.compile("구좌수?|shares")
ROUND_HEADING = re.compile(
    "(?:로또|추첨|구매|대상|해당)?회차(?:번호)?|회|(?:round|draw)(?:no|number|#)?"
)


class Header(NamedTuple):
    """Columns by their places. `stakes` gives each column of stakes the rounds in its heading."""

    cells: Sequence[str]
    name: int
    round: int | None
    stakes: Mapping[int, Sequence[int]]
    basis: Basis


def read_header(row: Row, top: Sequence[Row], near: range) -> Header | None:
    """Return the row as a header, if it heads the names, or leaves a corner empty before rounds.

    The stakes are the columns headed by rounds, or else the first of amounts that holds any, or
    else the one of shares. With none of those, each name is one share. `top` is the sheet's first
    rows, and `near` the rounds that a date with no year can mean.
    """
    cells = cells_of(row)
    names = _headed(NAME, cells)
    if not names and cells[0]:
        return None
    by_round = dict(_round_columns(cells, bool(names), near))
    if not names and len(by_round) < 2:
        return None
    not_nicknames = [at for at in names if plain_name(cells[at]) != "닉네임"]
    name = (not_nicknames or names or [min(by_round) - 1])[0]
    round = min(_headed(ROUND_HEADING, cells), default=None)
    if by_round:
        return Header(cells, name, round, by_round, Basis.MONEY)
    below = [other for other in top if other.line > row.line]
    amounts = [at for at, cell in enumerate(cells) if _heads_amounts(cell, at, below)]
    for columns, basis in (amounts, Basis.MONEY), (_headed(_SHARES, cells), Basis.SHARES):
        if columns:
            return Header(cells, name, round, {columns[0]: ()}, basis)
    return Header(cells, name, round, {}, Basis.NAMES)


def refuse_repeated_columns(header: Header) -> None:
    """Refuse a header that has the names twice, or gives a round in two ways."""
    cells, stakes = header.cells, header.stakes
    times = Counter(round for rounds in stakes.values() for round in rounds)
    for at, cell in enumerate(cells):
        is_twice = any(times[round] > 1 or header.round is not None for round in stakes.get(at, ()))
        if is_twice or (at == header.name and cell and cells.count(cell) > 1):
            raise IllegalArgumentError(DuesText.COLUMN(text=excerpt(cell)), DuesText.LAYOUT)


def _headed(heading: re.Pattern[str], cells: Sequence[str]) -> list[int]:
    return [at for at, cell in enumerate(cells) if heading.fullmatch(plain_name(cell))]


def _round_columns(
    cells: Sequence[str], has_names: bool, near: range
) -> Iterator[tuple[int, Sequence[int]]]:
    """Yield each column that is headed like `1238회 회비`, `1238` or `8/22`, with its rounds."""
    # Without a heading for the names, numbers and dates could as well be a member's cells.
    takes_dates = has_names or _drawn_on(next(filter(None, cells), ""), near)
    for at, cell in enumerate(cells):
        rounds = rounds_in(cell) if not _words(cell) or AMOUNT.fullmatch(_words(cell)) else ()
        if has_names and re.fullmatch(r"1?\d{3}(?:[-~]\d+)?", cell):
            rounds = bare_rounds(cell)
        if rounds := rounds or (_drawn_on(cell, near) if takes_dates else ()):
            yield at, rounds


def _drawn_on(heading: str, near: range) -> Sequence[int]:
    round = round_drawn_on(re.sub(f"{AMOUNT.pattern}|추첨", "", heading.lower()), near)
    return [round] if round else []


def _words(heading: str) -> str:
    """Return what a heading says besides its rounds, its dates and anything in brackets."""
    return plain_name(re.sub(r"\(.*\)", "", undated(heading)))


def _heads_amounts(heading: str, column: int, below: Sequence[Row]) -> bool:
    """Return whether the column is of amounts. `회비` over cells such as `완납` is not."""
    if not AMOUNT.fullmatch(_words(heading)) or DATES.search(heading):
        return False
    cells = [cell for row in below for cell in cells_of(row)[column : column + 1]]
    cells = [cell for cell in cells if cell and not UNPAID.fullmatch(cell)]
    return not cells or IN_DOUBT in cells or any(map(LIKE_AN_AMOUNT.match, cells))
