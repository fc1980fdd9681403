"""JSON's rows go through the reader of tables. An inner one takes what it lacks from the outer."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import NUMBERS, SIZE
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.quoting import redacted
from bokbulbok.readers.files.json_rows import WHOLE, JsonRow
from bokbulbok.readers.files.rows import Row, cell_number
from bokbulbok.readers.grammar.fast_paths import fast_row, is_a_count
from bokbulbok.readers.grammar.lines import TICKET_LIKE, Entry
from bokbulbok.readers.grammar.meanings import (
    Meaning,
    Played,
    Refused,
    Skipped,
    in_other_columns,
    left_out,
)
from bokbulbok.readers.grammar.mentions import NOTHING, Mentions, in_name, in_row
from bokbulbok.readers.grammar.tables import (
    BALLS,
    UNSURE,
    WINNING,
    Header,
    TableRow,
    counting_columns,
    holds_a_ticket,
)
from bokbulbok.readers.grammar.vocabulary import Column, Heading, column_named

_LISTS = "games", "tickets"
# What the program's own reports hold besides their games.
_NOT_READ = {"wins", "cautions", "skipped", "ranks", "missing", "pending", "split"}
_RESULT_KEYS = {"draw", "result", "winning", "결과", "당첨"}
_INHERITED = Heading.ROUND, Heading.NAME, Heading.COPIES


class _Outer(NamedTuple):
    """What a row inherits from the objects around it."""

    mentions: Mentions = NOTHING
    name: str = ""
    copies: str = ""
    group: int | None = None  # The same for the games of one slip
    is_report: bool = False  # The JSON of `check`, whose labels are only text
    is_beside: bool = False  # In a result, or beside an outer object's own game
    lists_games: bool = False  # An outer object has a key for balls, so unknown keys hold none


def json_meanings(records: Sequence[JsonRow]) -> Iterator[Meaning]:
    """Yield what each row is, at any depth."""
    for record in records:
        # The games of a whole document are one slip only if they have a round between them.
        yield from _meanings(record, _Outer(), is_whole=record.under == WHOLE)


def _meanings(record: JsonRow, outer: _Outer, is_whole: bool = False) -> Iterator[Meaning]:
    row, header = record.row, _header(record.keys, tuple(map(is_a_count, record.row.cells)))
    try:
        outer = _inherited(outer, record, header)
        found = list(_row(record, header, outer))
    except IllegalArgumentError as error:
        found = [Refused(row, error.at(row.quote))]
    yield from found
    has_a_game = header.has(*BALLS) and any(isinstance(each, Played | Slip) for each in found)
    for inner in record.inner:
        if inner.under not in _NOT_READ:
            is_listed = _is_a_list(inner.under)
            is_a_slip = inner.under == "games" and (outer.mentions.rounds or not is_whole)
            inherited = outer._replace(
                group=id(record) if is_a_slip else None,
                is_beside=not is_listed
                and (has_a_game or outer.is_beside or inner.under in _RESULT_KEYS),
                lists_games=not is_listed and (outer.lists_games or header.has(*BALLS)),
            )
            yield from _meanings(inner, inherited)


@lru_cache(maxsize=1024)
def _is_a_list(key: str) -> bool:
    return key.lower() in _LISTS or column_named(key).heading in (Heading.BALLS, *UNSURE)


@lru_cache(maxsize=1024)
def _header(keys: tuple[str, ...], are_counts: tuple[bool, ...]) -> Header:
    """Return the keys as a header. A key explains its value, so an unknown one is never a name."""
    columns, counted = [], counting_columns(keys)
    for at, (key, is_counted) in enumerate(zip(keys, are_counts, strict=True)):
        column = column_named(key)
        if at in counted and column.heading not in WINNING:
            column = Column(Heading.BALL, counted[at])
        elif _is_a_list(key) and not (is_counted and column.heading is not Heading.BALLS):
            column = Column(Heading.BALLS)
        elif column.heading in (Heading.UNKNOWN, Heading.UNHEADED, *UNSURE):
            column = Column(Heading.WINNING_BALLS if key in _RESULT_KEYS else Heading.OTHER)
        columns.append(column)
    return Header(keys, columns)


def _inherited(outer: _Outer, record: JsonRow, header: Header) -> _Outer:
    """Return what holds for this row: its own round, date, name and count, or else the outer's."""
    cells = record.row.cells
    values = dict(zip(record.keys, cells, strict=True))
    names = " ".join(cells[at] for at in _filled(header, cells, Heading.NAME))
    counts = [cells[at] for at in _filled(header, cells, Heading.COPIES)]
    # Beside a list, "count" is its length.
    copies = [cell for cell in counts if not record.inner or cell != values.get("count")]
    said = [
        "" if outer.is_report and key == "label" else cell
        for key, cell in zip(record.keys, cells, strict=True)
    ]
    return outer._replace(
        mentions=in_row(header, said).within(in_name(record.under).within(outer.mentions)),
        name=values.get("label") or values.get("name") or names or outer.name,
        copies=copies[0] if copies else outer.copies,
        is_report=outer.is_report or "wins" in values,
    )


def _filled(header: Header, cells: Sequence[str], *headings: Heading) -> list[int]:
    return [at for at, each in enumerate(header.columns) if each.heading in headings and cells[at]]


def _row(record: JsonRow, header: Header, outer: _Outer) -> Iterator[Meaning]:
    """Yield the row's own games. An unknown key holds one only if no key is for balls."""
    row, cells = record.row, record.row.cells
    known, unknown = _filled(header, cells, *BALLS), _filled(header, cells, Heading.OTHER)
    if _holds_no_game(header, outer, known):
        spare = [] if record.under in _RESULT_KEYS else TableRow(header, row).spare
        yield from (*_skipped(row), *left_out(row, spare, outer.mentions))
        return
    games = known or [at for at in unknown if holds_a_ticket([cells[at]])]
    if header.slots and not known:
        outer = outer._replace(group=id(record))
    if any(not header.columns[at].number for at in games):
        are_names = len(games) > 1 and not known
        for at in games:
            yield from _game(record, header, [at], _under(record.keys[at], outer, are_names), games)
    elif balls := known or _single_balls(cells, unknown):
        yield from _game(record, header, balls, outer, balls)
    else:
        yield from _skipped(row)


def _holds_no_game(header: Header, outer: _Outer, balls: Sequence[int]) -> bool:
    """Return whether the row stands beside a game, or leaves the keys for balls empty."""
    has_keys_for_balls = outer.lists_games or header.has(*BALLS)
    return outer.is_beside or (has_keys_for_balls and not balls)


def _single_balls(cells: Sequence[str], places: Sequence[int]) -> list[int]:
    """Return the places that hold one ball each, if there are enough for a game."""
    balls = [at for at in places if cell_number(cells[at]) in NUMBERS]
    return balls if len(balls) >= SIZE else []


def _under(key: str, outer: _Outer, may_be_a_name: bool) -> _Outer:
    """Return what holds for the game under a key, which may be a round, a date or a name."""
    mentions = in_name(key)
    is_a_name = may_be_a_name and not (mentions.rounds or mentions.purchases)
    name = outer.name or (key if is_a_name else "")
    return outer._replace(mentions=mentions.within(outer.mentions), name=name)


def _skipped(row: Row) -> Iterator[Skipped]:
    """Yield a note only if the row looks like a ticket, since most objects just wrap others."""
    has_a_list = any(cell.count("\t") >= TICKET_LIKE - 1 for cell in row.cells)
    if has_a_list or holds_a_ticket(row.cells):
        yield Skipped(row, is_ticket_like=True)


def _game(
    record: JsonRow, header: Header, places: Sequence[int], outer: _Outer, games: Sequence[int]
) -> Iterator[Meaning]:
    """Yield the game in some of the row's cells. `games` are the places of all of its games."""
    row, pairs = record.row, enumerate(zip(header.columns, record.row.cells, strict=True))
    kept = [
        (Column(Heading.BALLS), "\t".join(row.cells[at] for at in places)),
        *(pair for at, pair in pairs if at not in games and pair[0].heading not in _INHERITED),
        (Column(Heading.NAME), "" if outer.is_report else outer.name),
        (Column(Heading.COPIES), outer.copies),
    ]
    columns, cells = zip(*((column, cell) for column, cell in kept if cell), strict=True)
    found: Entry | list[Slip] | None = fast_row(columns, cells)
    if not found:
        parts = TableRow(Header([""], columns), row._replace(cells=cells))
        found = parts.read()
        if not found:
            yield Skipped(row, holds_a_ticket(cells))
            return
        yield from in_other_columns(row, parts.others, parts.spare, outer.mentions)
    if isinstance(found, Entry):
        game = Bet(found.game.ticket, redacted(outer.name) or found.game.label)
        yield Played(row, game, None, outer.mentions, None, outer.group)
    else:
        yield from found
