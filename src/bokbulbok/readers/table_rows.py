"""A row under a header: its balls come from the ball columns alone."""

import re
from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import NUMBERS, SIZE
from bokbulbok.messages.files import TicketText
from bokbulbok.official.slips import Slip, has_link
from bokbulbok.readers.balls import Line, miscount
from bokbulbok.readers.headers import BALLS, UNSURE, WINNING, Header
from bokbulbok.readers.headings import Column, Heading, column_named
from bokbulbok.readers.lines import (
    TICKET_LIKE,
    Entry,
    parse_line,
    read_line,
    refuse_copies,
    says_no_ticket,
    slot_of,
)
from bokbulbok.readers.rows import Row, cell_number
from bokbulbok.readers.tokens import LETTER, Kind, numbers_in, of_kind, tokenize

_AMOUNTS = range(100, 10**9)
_NAMELESS = Heading.OTHER, Heading.COUNTER, Heading.BONUS, *WINNING


class Parts(NamedTuple):
    """A row's filled cells by what their columns hold.

    `others` are all but the balls and the round; `copies` are those where "2게임" is a count.
    """

    balls: list[str]
    names: list[str]
    others: list[str]
    copies: list[str]
    round: str
    is_result: bool


def split_row(header: Header, cells: Sequence[str]) -> Parts:
    """Return the row's cells sorted by their columns' headings."""
    balls, names, others, copies, round = [], [], [], [], ""
    numbered, has_bonus, has_winning = [], False, False
    covering = Heading.UNHEADED
    columns = chain(header.columns, repeat(Column(Heading.UNHEADED)))
    for (heading, number), cell in zip(columns, cells, strict=False):
        # A ball heading also covers the unheaded columns to its right.
        if heading is not Heading.UNHEADED or covering not in (*BALLS, *WINNING):
            covering = heading
        if not cell:
            continue
        if covering in BALLS:
            balls.append(cell)
            numbered += [number] if number else []
        elif covering is Heading.ROUND:
            round = "" if cell in ('"', "〃", "″", "상동") else cell
        else:
            others.append(cell)
            copies += [cell] if balls else []
            has_winning = has_winning or covering in WINNING
            has_bonus = has_bonus or (covering is Heading.BONUS and cell_number(cell) in NUMBERS)
            if covering is Heading.COPIES:
                copies.append(f"x{cell_number(cell)}" if cell_number(cell) else cell)
            elif _is_name(header, covering, cell):
                names.append(cell)
    if len(set(numbered)) < len(numbered):
        raise IllegalArgumentError(TicketText.SECOND_SET)
    # Beside winning numbers of its own, the bonus says nothing about the row's ticket.
    is_result = (has_bonus and not has_winning) or (has_winning and not balls)
    return Parts(balls, names, others, copies, round, is_result)


def _is_name(header: Header, heading: Heading, cell: str) -> bool:
    if heading is Heading.NAME or heading in _NAMELESS:
        return heading is Heading.NAME
    if heading in (*UNSURE, Heading.UNHEADED):
        return not cell.isdigit() and not holds_a_ticket([cell])
    is_played = cell_number(cell) in NUMBERS or holds_a_ticket([cell])
    return not is_played and not header.has(Heading.NAME)


def holds_a_ticket(cells: Sequence[str]) -> bool:
    """Return whether the cells hold a link, or about as many balls as a ticket has."""
    text = "\t".join(cells)
    if len(re.findall(r"\d", text)) < SIZE - 1:
        return False
    return has_link(text) or _count_balls(parse_line(cells, "\t")) >= SIZE - 1


def _count_balls(line: Line) -> int:
    return sum(cell_number(number) in NUMBERS for number in numbers_in(line.tokens))


def read_row(header: Header, row: Row, parts: Parts) -> Entry | list[Slip] | None:
    """Return the row's game, or its links' slips, or None if it is to be skipped."""
    first_words = [cell for cell in (parts.round, *parts.others) if re.search(LETTER, cell)][:1]
    if parts.is_result or any(map(_says_no_ticket, {*parts.names, *first_words})):
        return None
    if not header.has(*BALLS) or _is_only_a_counter(header, row, parts):
        found = _read_as_a_line(header, row)
    else:
        found = _read_ball_cells(row, parts)
    if found is None:
        return None
    beside = parse_line(parts.others, "\t")
    counts = of_kind(tokenize("\t".join(parts.copies)), Kind.COPIES, Kind.GAMES)
    refuse_copies([*of_kind(beside.tokens, Kind.COPIES), *counts])
    return found._replace(slot=found.slot or slot_of(beside)) if isinstance(found, Entry) else found


def _read_ball_cells(row: Row, parts: Parts) -> Entry | list[Slip] | None:
    line = parse_line(parts.balls, "\t")
    if not parts.balls or says_no_ticket(line):
        return None
    found = read_line(line, parts.names)
    # Six balls that a spreadsheet shows as dates, or a row that does not follow the header.
    with_digits = sum(bool(re.search(r"\d", cell)) for cell in parts.balls)
    if found is None and (with_digits >= TICKET_LIKE or holds_a_ticket(row.cells)):
        raise miscount(line)
    if found and any(holds_a_ticket([name]) for name in parts.names):
        raise IllegalArgumentError(TicketText.NUMBERS_IN_NAME)
    return found


def _says_no_ticket(cell: str) -> bool:
    return says_no_ticket(parse_line([cell], "\t"))


def _is_only_a_counter(header: Header, row: Row, parts: Parts) -> bool:
    """Return whether the "번호" that leads the table turns out to number its rows."""
    leads = column_named(header.names[0]).heading in UNSURE and any(header.names[1:2])
    return leads and parts.balls == [header.cells_of(row)[0]] and parts.balls[0].isdigit()


def _read_as_a_line(header: Header, row: Row) -> Entry | list[Slip] | None:
    """With no ball columns, the cells that the header does not explain are one line."""
    columns = chain(header.columns, repeat(Column(Heading.UNHEADED)))
    filled = zip(columns, header.cells_of(row), strict=False)
    cells = [cell for column, cell in filled if not _is_explained(column.heading, cell)]
    line = parse_line(cells, row.delimiter)
    has_link_or_packed_ticket = re.search(r"\d{12}", line.text)
    is_ticket_like = has_link_or_packed_ticket or _count_balls(line) >= TICKET_LIKE
    return read_line(line) if is_ticket_like else None


def _is_explained(heading: Heading, cell: str) -> bool:
    number = cell_number(cell)
    if number is None:
        return heading in (Heading.ROUND, *WINNING)
    numbering = Heading.COUNTER, Heading.ROUND, Heading.COPIES, Heading.BALLS, *WINNING
    return heading in numbering or number in _AMOUNTS
