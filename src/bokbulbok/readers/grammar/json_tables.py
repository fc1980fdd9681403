"""JSON's rows go through the reader of tables. An inner one takes what it lacks from the outer."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import NUMBERS, SIZE
from bokbulbok.quoting import redacted
from bokbulbok.readers.files.json_rows import WHOLE, JsonRow
from bokbulbok.readers.files.rows import Row, cell_number
from bokbulbok.readers.grammar import meanings, tables
from bokbulbok.readers.grammar.fast_paths import fast_row, is_a_count
from bokbulbok.readers.grammar.lines import TICKET_LIKE
from bokbulbok.readers.grammar.meanings import Meaning, Played, Refused, Skipped
from bokbulbok.readers.grammar.mentions import NOTHING, Mentions, in_name, in_row
from bokbulbok.readers.grammar.tables import BALLS, UNSURE, WINNING, Header, TableRow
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
    lists_games: bool = False  # It or an outer object has a key for balls: other keys hold no game


_NO_OUTER = _Outer()


def json_meanings(record: JsonRow, outer: _Outer = _NO_OUTER) -> Iterator[Meaning]:
    """Yield what a row is, and the rows inside it at any depth."""
    row, header = record.row, _header(record.keys, tuple(map(is_a_count, record.row.cells)))
    outer = outer._replace(lists_games=True) if header.has(*BALLS) else outer
    try:
        outer = _inherited(outer, record, header)
        found = list(_own_games(record, header, outer))
    except IllegalArgumentError as error:
        found = [Refused(row, error.at(row.quote))]
    yield from found
    has_a_game = header.has(*BALLS) and any(isinstance(each, Played) for each in found)
    is_beside = outer.is_beside or has_a_game
    # The games of a whole document are one slip only if they have a round between them.
    group = id(record) if outer.mentions.rounds or record.under != WHOLE else None
    for inner in (each for each in record.inner if each.under not in _NOT_READ):
        is_listed = _is_a_list(inner.under)
        inherited = outer._replace(
            group=group if inner.under == "games" else None,
            is_beside=not is_listed and (is_beside or inner.under in _RESULT_KEYS),
            lists_games=not is_listed and outer.lists_games,
        )
        yield from json_meanings(inner, inherited)


@lru_cache(maxsize=1024)
def _is_a_list(key: str) -> bool:
    return key.lower() in _LISTS or column_named(key).heading in (Heading.BALLS, *UNSURE)


@lru_cache(maxsize=1024)
def _header(keys: tuple[str, ...], are_counts: tuple[bool, ...]) -> Header:
    """Return the keys as a header. A key explains its value, so an unknown one is never a name."""
    columns, counted = [], tables.counting_columns(keys)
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
    labels = {"label"} if outer.is_report else set()
    said = ["" if key in labels else cell for key, cell in zip(record.keys, cells, strict=True)]
    return outer._replace(
        mentions=in_row(header, said).within(in_name(record.under).within(outer.mentions)),
        name=values.get("label") or values.get("name") or names or outer.name,
        copies=copies[0] if copies else outer.copies,
        is_report=outer.is_report or "wins" in values,
    )


def _filled(header: Header, cells: Sequence[str], *headings: Heading) -> list[int]:
    return [at for at, each in enumerate(header.columns) if each.heading in headings and cells[at]]


def _own_games(record: JsonRow, header: Header, outer: _Outer) -> Iterator[Meaning]:
    """Yield the row's own games. An unknown key holds one only if no key is for balls."""
    row, cells = record.row, record.row.cells
    known, unknown = _filled(header, cells, *BALLS), _filled(header, cells, Heading.OTHER)
    if outer.is_beside or (outer.lists_games and not known):
        spare = [] if record.under in _RESULT_KEYS else TableRow(header, row).spare
        yield from _skipped(row)
        yield from meanings.left_out(row, spare, outer.mentions)
        return
    games = known or [at for at in unknown if tables.holds_a_ticket([cells[at]])]
    if header.slots and not known:
        outer = outer._replace(group=id(record))
    if any(not header.columns[at].number for at in games):
        are_names = len(games) > 1 and not known
        for at in games:
            yield from _game(
                record, header, [at], _for_key(record.keys[at], outer, are_names), games
            )
    elif balls := known or _single_balls(cells, unknown):
        yield from _game(record, header, balls, outer, balls)
    else:
        yield from _skipped(row)


def _single_balls(cells: Sequence[str], places: Sequence[int]) -> list[int]:
    """Return the places that hold one ball each, if there are enough for a game."""
    balls = [at for at in places if cell_number(cells[at]) in NUMBERS]
    return balls if len(balls) >= SIZE else []


def _for_key(key: str, outer: _Outer, may_be_a_name: bool) -> _Outer:
    """Return what holds for the game under a key, which may be a round, a date or a name."""
    mentions = in_name(key)
    is_a_name = may_be_a_name and not (mentions.rounds or mentions.purchases)
    name = outer.name or (key if is_a_name else "")
    return outer._replace(mentions=mentions.within(outer.mentions), name=name)


def _skipped(row: Row) -> Iterator[Skipped]:
    """Yield a note only if the row looks like a ticket, since most objects just wrap others."""
    has_a_list = any(cell.count("\t") >= TICKET_LIKE - 1 for cell in row.cells)
    if has_a_list or tables.holds_a_ticket(row.cells):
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
    found = [*filter(None, [fast_row(columns, cells)])]
    if not found:
        parts = TableRow(Header([""], columns), row._replace(cells=cells))
        if found := parts.read():
            yield from meanings.in_other_columns(parts, outer.mentions)
        else:
            yield Skipped(row, tables.holds_a_ticket(cells))
    for slip, _ in found:
        if (name := redacted(outer.name)) and not slip.is_scanned:
            slip = slip._replace(games=(slip.games[0]._replace(label=name),))
        yield Played(row, slip, None, outer.mentions, None, outer.group)
