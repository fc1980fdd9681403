"""What each row of a sheet is, given the header above it: a game, slips, a title or nothing."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE
from bokbulbok.messages import Text
from bokbulbok.official.slips import Bet, Slip, has_link
from bokbulbok.readers.files.rows import Row, Sheet, cell_number, cell_round
from bokbulbok.readers.grammar.fast_paths import fast_line, fast_row
from bokbulbok.readers.grammar.lines import (
    TICKET_LIKE,
    Entry,
    Parsed,
    parse_line,
    read_line,
    says_no_ticket,
    words_of,
)
from bokbulbok.readers.grammar.tables import (
    BALLS,
    UNSURE,
    WINNING,
    Header,
    Parts,
    holds_a_ticket,
    parse_header,
    read_row,
    split_row,
)
from bokbulbok.readers.grammar.titles import MENTION, NO_ROUND, Named, hints_at_a_round, round_named
from bokbulbok.readers.grammar.tokens import Kind, numbers_in, of_kind
from bokbulbok.readers.grammar.vocabulary import RESULTS, Heading


class Played(NamedTuple):
    """A game, and the round that its own row gives. `source` is the row above that holds it."""

    row: Row
    game: Bet
    slot: str | None = None
    named: Named = NO_ROUND
    source: Text | None = None


class Skipped(NamedTuple):
    """A row, or a part of one, that gave no ticket."""

    row: Row
    is_ticket_like: bool


class Title(NamedTuple):
    """A row with no ticket, and what it says about the round of those below."""

    place: Text
    named: Named


Meaning = Played | Slip | Title | Skipped


def meanings(sheet: Sheet) -> Iterator[Meaning]:
    """Yield what each row is. A row that may hold a ticket but cannot be read is refused."""
    table = _Table(sheet.name or "")
    for row in sheet.rows:
        try:
            if played := table.by_fast_path(row):
                yield played
            elif any(map(str.isalnum, row.text)):  # Not a rule drawn across the page.
                yield from table.by_grammar(row)
        except IllegalArgumentError as error:
            raise error.at(row.quote) from None


class _Table:
    """What the rows above have settled: the header, the round column's last value, and so on."""

    def __init__(self, sheet_name: str) -> None:
        self._header: Header | None = None
        self._is_after_header = False
        self._is_results_sheet = _is_results_title(parse_line([sheet_name], "\t"))
        self._is_under_results = self._is_results_sheet
        self._round_above: tuple[Named, Row] | None = None

    def by_fast_path(self, row: Row) -> Played | None:
        """Return the row's game if a fast path can read it."""
        if self._is_under_results:
            return None
        if not self._header:
            entry = fast_line(row.cells, row.delimiter)
            return entry and Played(row, *entry)
        if found := fast_row(self._header, self._header.cells_of(row)):
            self._is_after_header = False
            return self._played(row, *found, NO_ROUND)
        return None

    def by_grammar(self, row: Row) -> Iterator[Meaning]:
        """Yield what the row is."""
        line = parse_line(row.cells, row.delimiter)
        is_result = self._is_under_results and _has_no_label(line)
        self._is_under_results = self._is_results_sheet or _is_results_title(line)
        if header := self._new_header(row, line):
            yield from _as_header(row, line, header)
            return
        parts = self._parts(row, line)
        found = None if is_result else self._read(row, line, parts)
        if found is None:
            yield from self._as_skipped(row, line, parts, is_result)
        else:
            yield from self._as_played(row, line, parts, found)

    def _new_header(self, row: Row, line: Parsed) -> Header | None:
        """Return the header that the row is, which then holds for the rows below; or None."""
        above = self._header if self._is_after_header else None
        could_be_a_header = _count_beyond_six(line) < TICKET_LIKE
        header = parse_header(row, above, not self._header) if could_be_a_header else None
        self._is_after_header = bool(header)
        if header:
            self._header, self._round_above = header, None
        return header

    def _read(self, row: Row, line: Parsed, parts: Parts | None) -> Entry | list[Slip] | None:
        return read_row(self._header, row, parts) if self._header and parts else read_line(line)

    def _as_skipped(
        self, row: Row, line: Parsed, parts: Parts | None, is_result: bool
    ) -> Iterator[Meaning]:
        is_result = is_result or says_no_ticket(line) or bool(parts and parts.is_result)
        yield self._skipped_title(row, line, parts, is_result)
        yield Skipped(row, len(numbers_in(line.tokens)) >= TICKET_LIKE or has_link(line.text))

    def _as_played(
        self, row: Row, line: Parsed, parts: Parts | None, found: Entry | list[Slip]
    ) -> Iterator[Meaning]:
        in_columns = parts if self._header and self._header.has(*BALLS) else None
        if isinstance(found, Entry):
            named = _round_in_cells(in_columns) if in_columns else round_named(line)
            yield self._played(row, found, parts.round if parts else "", named)
        else:
            yield from found
        if in_columns and in_columns.balls and holds_a_ticket(in_columns.others):
            yield Skipped(row._replace(cells=in_columns.others), is_ticket_like=True)

    def _parts(self, row: Row, line: Parsed) -> Parts | None:
        """Return the row's cells by column, or None if the row is to be read as a line."""
        if not self._header:
            return None
        cells = self._header.cells_of(row)
        is_a_line = sum(map(bool, cells)) == 1 and not _only_numbers_the_row(self._header, cells)
        only_names_a_round = [token.kind for token in line.tokens] == [Kind.ROUND]
        parts = None if is_a_line else split_row(self._header, cells)
        return None if only_names_a_round and parts and parts.balls else parts

    def _played(self, row: Row, entry: Entry, round_cell: str, named: Named) -> Played:
        """An empty round cell means the round above it."""
        if round_cell:
            named = Named(cell_round(round_cell))
            self._round_above = named, row
        elif self._round_above and not named.round:
            return Played(row, *entry, self._round_above[0], self._round_above[1].place)
        return Played(row, *entry, named)

    def _skipped_title(self, row: Row, line: Parsed, parts: Parts | None, is_result: bool) -> Title:
        with suppress(IllegalArgumentError):
            self._round_above = Named(cell_round(parts.round if parts else "")), row
            return Title(row.place, MENTION)
        # In a table a title starts its row. Further on, a round is in somebody's note.
        is_a_note = bool(parts and parts.names and not of_kind(line.tokens[:1], Kind.ROUND))
        is_a_note = is_a_note and len(list(filter(None, row.cells))) > 1
        title = _title(row, line, is_passing=is_result or is_a_note)
        if title.named.round:
            self._round_above = None
        return title


def _as_header(row: Row, line: Parsed, header: Header) -> Iterator[Meaning]:
    yield _title(row, line, is_passing=header.has(*WINNING))
    if header.could_be_a_ticket:
        yield Skipped(row, is_ticket_like=True)


def _title(row: Row, line: Parsed, is_passing: bool) -> Title:
    named = round_named(line)
    if named == NO_ROUND and hints_at_a_round(line):
        named = MENTION
    return Title(row.place, MENTION if named.round and (is_passing or line.message) else named)


def _round_in_cells(parts: Parts) -> Named:
    """A round in a name or in a cell of its own is the row's. One in a note may be last week's."""
    alone = [cell for cell in parts.others if len(parse_line([cell], "\t").tokens) == 1]
    own = round_named(parse_line([*parts.names, *alone, *parts.balls], "\t"))
    in_notes = round_named(parse_line(parts.others, "\t"))
    return MENTION if own == NO_ROUND and in_notes != NO_ROUND else own


def _only_numbers_the_row(header: Header, cells: Sequence[str]) -> bool:
    numbering = Heading.COUNTER, Heading.ROUND, *UNSURE
    return any(
        column.heading in numbering and cell.isdigit() and len(cell) <= 6
        for column, cell in zip(header.columns, cells, strict=False)
    )


def _count_beyond_six(line: Parsed) -> int:
    return sum((cell_number(ball.text) or 0) > SIZE for ball in of_kind(line.tokens, Kind.BALL))


def _is_results_title(line: Parsed) -> bool:
    has_its_numbers = len(numbers_in(line.tokens)) >= TICKET_LIKE
    return bool(RESULTS.fullmatch(words_of(line, line.message))) and not has_its_numbers


def _has_no_label(line: Parsed) -> bool:
    return bool(re.fullmatch("보너스|bonus|", words_of(line))) and not has_link(line.text)
