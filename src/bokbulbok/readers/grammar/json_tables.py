"""JSON's rows go through the reader of tables. An inner one takes what it lacks from the outer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import NUMBERS, SIZE
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.quoting import discreet
from bokbulbok.readers.files.json_rows import WHOLE, JsonRow
from bokbulbok.readers.files.rows import Row, cell_number
from bokbulbok.readers.grammar.dates import day_rule
from bokbulbok.readers.grammar.fast_paths import fast_json, fast_row
from bokbulbok.readers.grammar.lines import TICKET_LIKE, Entry, parse_line
from bokbulbok.readers.grammar.meanings import (
    Meaning,
    Played,
    Refused,
    Skipped,
    left_out,
    round_in_cells,
)
from bokbulbok.readers.grammar.stamps import BLANK, Stamp, name_stamp
from bokbulbok.readers.grammar.tables import (
    BALLS,
    UNSURE,
    WINNING,
    Header,
    counting_columns,
    header_of,
    holds_a_ticket,
    is_a_round,
    read_row,
    row_stamp,
    split_row,
)
from bokbulbok.readers.grammar.vocabulary import Column, Heading, column_named

_LISTS = "games", "tickets"
# What the program's own reports hold besides their games.
_NOT_READ = {"wins", "cautions", "skipped", "ranks", "missing", "pending", "split"}
_RESULT_KEYS = {"draw", "result", "winning", "결과", "당첨"}
_HANDED_DOWN = Heading.ROUND, Heading.NAME, Heading.COPIES


class _Outer(NamedTuple):
    """What the objects around a row hand down. With `is_beside`, one of them has its own game.

    With `is_own`, they are a report of `check`.
    """

    stamp: Stamp = BLANK
    name: str = ""
    copies: str = ""
    group: int | None = None
    is_own: bool = False
    is_beside: bool = False
    lists_games: bool = False


def json_meanings(records: Sequence[JsonRow]) -> Iterator[Meaning]:
    """Yield what each row is, at any depth."""
    for record in records:
        # The games of a whole document are one slip only if they have a round between them.
        yield from _meanings(record, _Outer(), is_whole=record.under == WHOLE)


def _meanings(record: JsonRow, outer: _Outer, is_whole: bool = False) -> Iterator[Meaning]:
    is_plain = _key_stamp(record.under) == BLANK and not (
        outer.is_beside or outer.copies or outer.name
    )
    if is_plain and (game := fast_json(record.keys, record.row.cells)):
        yield Played(record.row, game, None, outer.stamp, None, outer.group)
        return
    row, header = record.row, _header(record.keys, tuple(map(_is_a_count, record.row.cells)))
    found: list[Meaning] = []
    try:
        outer = _taken_in(outer, record, header)
        found = list(_row(record, header, outer))
    except IllegalArgumentError as error:
        found = [Refused(row, error.at(row.quote))]
    yield from found
    has_a_game = header.has(*BALLS) and any(isinstance(each, Played | Slip) for each in found)
    for inner in record.inner:
        if inner.under not in _NOT_READ:
            is_listed = _is_a_list(inner.under)
            is_a_slip = inner.under == "games" and (outer.stamp.round or not is_whole)
            handed = outer._replace(
                group=id(record) if is_a_slip else None,
                is_beside=not is_listed
                and (has_a_game or outer.is_beside or inner.under in _RESULT_KEYS),
                lists_games=not is_listed and (outer.lists_games or header.has(*BALLS)),
            )
            yield from _meanings(inner, handed)


def _is_a_count(cell: str) -> bool:
    return cell.isdigit() and len(cell) < 10


@lru_cache(maxsize=1024)
def _is_a_list(key: str) -> bool:
    return key.lower() in _LISTS or column_named(key).heading in (Heading.BALLS, *UNSURE)


@lru_cache(maxsize=1024)
def _header(keys: tuple[str, ...], are_counts: tuple[bool, ...]) -> Header:
    """Return the keys as a header. A key explains its value, so an unknown one is never a name."""
    columns, counted = [], counting_columns(keys)
    for at, (key, is_a_count) in enumerate(zip(keys, are_counts, strict=True)):
        column = column_named(key)
        if at in counted and column.heading not in WINNING:
            column = Column(Heading.BALL, counted[at])
        elif _is_a_list(key) and not (is_a_count and column.heading is not Heading.BALLS):
            column = Column(Heading.BALLS)
        elif column.heading in (Heading.UNKNOWN, Heading.UNHEADED, *UNSURE):
            column = Column(Heading.WINNING_BALLS if key in _RESULT_KEYS else Heading.OTHER)
        columns.append(column)
    return header_of(keys, columns)


def _taken_in(outer: _Outer, record: JsonRow, header: Header) -> _Outer:
    """Return what holds for this row: its own round, date, name and count, or else the outer's."""
    cells = record.row.cells
    values = dict(zip(record.keys, cells, strict=True))
    by_heading = defaultdict(list)
    for at, (column, cell) in enumerate(zip(header.columns, cells, strict=True)):
        if cell:
            by_heading[
                Heading.ROUND if is_a_round(header, at, column.heading, cell) else column.heading
            ].append(cell)
    own = row_stamp(header, cells, by_heading[Heading.ROUND])
    # Beside a list, "count" is its length.
    copies = [
        cell
        for cell in by_heading[Heading.COPIES]
        if not record.inner or cell != values.get("count")
    ]
    return outer._replace(
        stamp=own.within(_key_stamp(record.under).within(outer.stamp)),
        name=values.get("label")
        or values.get("name")
        or " ".join(by_heading[Heading.NAME])
        or outer.name,
        copies=copies[0] if copies else outer.copies,
        is_own=outer.is_own or "wins" in values,
    )


@lru_cache(maxsize=1024)
def _key_stamp(key: str) -> Stamp:
    dated = day_rule(parse_line([key], "\t"))
    return Stamp(dated=dated) if dated else name_stamp(key)


def _row(record: JsonRow, header: Header, outer: _Outer) -> Iterator[Meaning]:
    """Yield the row's own games. An unknown key holds one only if no key is for balls."""
    row, cells = record.row, record.row.cells
    filled = [
        at for at, column in enumerate(header.columns) if column.heading in BALLS and cells[at]
    ]
    if outer.is_beside or (not filled and (outer.lists_games or header.has(*BALLS))):
        yield from _passed_over(row, cells)
        if record.under not in _RESULT_KEYS:
            yield from left_out(row, split_row(header, cells).spare, outer.stamp)
        return
    if not filled:
        yield from _under_unknown_keys(record, header, outer)
        return
    is_numbered = all(header.columns[at].number for at in filled)
    for places in [filled] if is_numbered else [[at] for at in filled]:
        yield from _game(record, header, places, outer, filled)


def _under_unknown_keys(record: JsonRow, header: Header, outer: _Outer) -> Iterator[Meaning]:
    cells = record.row.cells
    unknown = [
        at
        for at, column in enumerate(header.columns)
        if column.heading is Heading.OTHER and cells[at]
    ]
    whole = [at for at in unknown if holds_a_ticket([cells[at]])]
    singles = [at for at in unknown if cell_number(cells[at]) in NUMBERS]
    if header.slots:
        outer = outer._replace(group=id(record))
    for at in whole:
        key = record.keys[at]
        named = _key_stamp(key)
        stamp = named.within(outer.stamp)
        name = outer.name or (key if whole[1:] and not (named.rounds or named.dated) else "")
        yield from _game(record, header, [at], outer._replace(stamp=stamp, name=name), whole)
    if not whole and len(singles) >= SIZE:
        yield from _game(record, header, singles, outer, singles)
    elif not whole:
        yield from _passed_over(record.row, cells)


def _passed_over(row: Row, cells: Sequence[str]) -> Iterator[Skipped]:
    """Most objects only wrap others, so only one with something like a ticket is named."""
    if any(
        cell.count("\t") >= TICKET_LIKE - 1 or holds_a_ticket([cell]) for cell in cells
    ) or holds_a_ticket(cells):
        yield Skipped(row, is_ticket_like=True)


def _game(
    record: JsonRow, header: Header, places: Sequence[int], outer: _Outer, games: Sequence[int]
) -> Iterator[Meaning]:
    """Yield the game in some of the row's cells. `games` are the places of all of its games."""
    kept = [
        at
        for at, cell in enumerate(record.row.cells)
        if cell and at not in games and header.columns[at].heading not in _HANDED_DOWN
    ]
    columns = [Column(Heading.BALLS), *(header.columns[at] for at in kept)]
    cells = [
        "\t".join(record.row.cells[at] for at in places),
        *(record.row.cells[at] for at in kept),
    ]
    # The program's own labels are only text, whatever words they have.
    for heading, cell in (
        (Heading.NAME, "" if outer.is_own else outer.name),
        (Heading.COPIES, outer.copies),
    ):
        if cell:
            columns.append(Column(heading))
            cells.append(cell)
    table, stamp = Header([""], columns), outer.stamp
    found: Entry | list[Slip] | None
    if fast := fast_row(table, cells):
        found = fast[0]
    else:
        parts = split_row(table, cells)
        found = read_row(table, record.row._replace(cells=cells), parts)
        if found is None or holds_a_ticket(parts.others):
            yield Skipped(
                record.row._replace(cells=parts.others) if found else record.row,
                holds_a_ticket(cells),
            )
        if not (stamp.rounds or outer.is_own):
            stamp = round_in_cells(parts).at_the_time_of(stamp)
        if found:
            yield from left_out(record.row, parts.spare, stamp)
    if isinstance(found, Entry):
        game = Bet(found.game.ticket, discreet(outer.name) or found.game.label)
        yield Played(record.row, game, None, stamp, None, outer.group)
    elif found:
        yield from found
