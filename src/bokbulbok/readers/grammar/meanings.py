"""What each row of a sheet is, given the rows above it: games, a title, nothing, or a fault."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE
from bokbulbok.messages import Message, Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official.slips import Slip, has_link
from bokbulbok.readers.files.rows import Row, Sheet, cell_number
from bokbulbok.readers.grammar import lines, mentions, tables
from bokbulbok.readers.grammar.fast_paths import fast_line, fast_row
from bokbulbok.readers.grammar.lines import CHATTER, TICKET_LIKE, Entry, Line
from bokbulbok.readers.grammar.mentions import NOTHING, Date, Mentions
from bokbulbok.readers.grammar.tables import BALL_CELLS, BALLS, Header, TableRow, holds_a_ticket
from bokbulbok.readers.grammar.tokens import Kind, numbers_in, of_kind
from bokbulbok.readers.grammar.vocabulary import MODE, PENSION, RESULTS

# 3조 4 8 1 5 9 2
_PENSION_TICKET = re.compile(r"(?:\d|각|모든) ?조\W*\d(?:\W*\d){5}(?!\W*\d+(?!\w))")
_BRACKETED = r"[\[(] ?\d\d?(?:[, ]{1,3}\d\d?){5} ?[\])]"
_IN_BRACKETS = rf"\[?{_BRACKETED}(?:[,; ]{{0,3}}{_BRACKETED})+\]?"
# The operator's ticket window copies a slot's letter, its mode and each ball as a line of its own.
_IN_THE_WINDOW = re.compile(rf"[A-E]\s*(?:{MODE}) ?(?:\(\w+\))?(?:\n\d\d?){{6}}")
_WINDOW_LINES = 2 + SIZE
_PICKS = re.compile("(?:추첨|당첨)결과")


class Played(NamedTuple):
    """A typed game or a link, as in `Entry`, and what its row says about it."""

    row: Row
    slip: Slip
    slot: str | None = None
    mentions: Mentions = NOTHING
    source: Text | None = None  # The row above, if that lends it a round cell
    group: int | None = None  # The same for neighbouring games that were written as one slip
    is_left_out: bool = False  # In a column that is not for tickets, and so not counted
    sender: str | None = None


class Step(NamedTuple):
    """What the rules for rounds need to know of a row with no game, or of a whole slip."""

    place: Text
    mentions: Mentions
    is_free_text: bool = False  # Not a chat's line, a result or a table's row
    has_game: bool = False
    is_file_name: bool = False


class Skipped(NamedTuple):
    """A row, or a part of one, that gave no ticket. `note` names it, if it could have been one."""

    row: Row
    is_ticket_like: bool
    note: Message = TicketText.SKIPPED


class Refused(NamedTuple):
    """A row that may hold a ticket, and why it cannot be read."""

    row: Row
    error: IllegalArgumentError


Meaning = Played | Step | Skipped | Refused


def meanings(sheet: Sheet) -> Iterator[Meaning]:
    """Yield what each row is."""
    reader = _SheetReader(sheet.name or "")
    for row in _window_games_joined(sheet.rows):
        try:
            yield from reader.read(row)
        except IllegalArgumentError as error:
            yield Refused(row, error.at(row.quote))


def _window_games_joined(rows: Iterator[Row]) -> Iterator[Row]:
    """Yield the rows, with the lines of each game from the operator's ticket window as one."""
    held: list[Row] = []
    for row in rows:
        if re.fullmatch(rf"[A-E](?:\s*(?:{MODE}).*)?", row.cells[0]) and not any(row.cells[1:]):
            yield from held
            held = [row]
        elif not held or len(held) == _WINDOW_LINES or any(row.cells[1:]):
            yield from (*held, row)
            held = []
        elif _IN_THE_WINDOW.fullmatch(text := "\n".join(r.cells[0] for r in (*held, row))):
            yield held[0]._replace(cells=[text.replace("\n", " ")])
            held = []
        else:
            held.append(row)
    yield from held


class _Chat:
    """The message that the rows are in. It runs to the next one, a day rule or an empty line."""

    def __init__(self) -> None:
        self.is_in_message = False
        self.sender: str | None = None
        self.sent = NOTHING  # On a message's first line, when it was sent
        self._day: Date | None = None
        self._next_line = self._loose_numbers = 0
        self._has_several = False

    def go_to(self, row: Row) -> None:
        """Leave the message if an empty line lies before this row."""
        if row.line > self._next_line:
            self.is_in_message, self.sender = False, None
        self._next_line = row.line + row.text.count("\n") + 1

    def take(self, line: Line, starts_a_message: bool) -> None:
        """Note a new message or a new day."""
        self.sent = mentions.message_start(line, self._day) if starts_a_message else NOTHING
        if starts_a_message:
            self.is_in_message, self.sender = True, self.sent.sender
            self._loose_numbers, self._has_several = 0, False
        elif day := mentions.day_alone(line):
            self.is_in_message, self.sender, self._day = False, None, day

    def count(self, line: Line) -> None:
        """Add a skipped line's numbers to its message's. Too many may be a ticket that wraps."""
        count = len(numbers_in(line.said))
        self._loose_numbers += count
        is_bare = not line.message and len(line.tokens) == count
        self._has_several = self._has_several or count >= TICKET_LIKE or is_bare
        if count and self._has_several and self._loose_numbers > CHATTER:
            raise lines.miscount(line)


class _SheetReader:
    """Reads a sheet from the top, and remembers the header, chat or title that it is under."""

    def __init__(self, sheet_name: str) -> None:
        self._chat = _Chat()
        self._header: Header | None = None
        self._is_after_header = self._has_named_payments = False
        self._is_results_sheet = _is_results_title(lines.parse([sheet_name]))
        self._is_under_results = self._is_results_sheet
        self._is_under_pension = self._awaits_pension_round = bool(PENSION.search(sheet_name))
        self._round_above: tuple[Mentions, Row] | None = None
        # Number generators print their picks under 추첨 결과, so the first looks like the draw.
        self._is_under_picks = False
        self._first_pick: Row | None = None

    def read(self, row: Row) -> Iterator[Meaning]:
        """Yield what the next row is."""
        self._chat.go_to(row)
        if found := self._by_fast_path(row):
            yield found
        elif any(map(str.isalnum, row.text)):  # Not a rule drawn across the page.
            for each in self._game_by_game(row):
                yield from self._by_grammar(each)

    def _by_fast_path(self, row: Row) -> Played | None:
        """Return the row's game or its link, if a fast path can read it."""
        if self._is_under_results or self._is_under_pension or self._first_pick:
            return None
        if not self._header:
            entry = fast_line(row.text)
            return entry and Played(row, *entry, sender=self._chat.sender)
        cells = self._header.cells_of(row)
        if not self._chat.is_in_message and (entry := fast_row(self._header.columns, cells)):
            self._is_after_header = False
            return Played(row, *entry, *self._in_row(self._header, row))
        return None

    def _game_by_game(self, row: Row) -> list[Row]:
        """Return the row once for each of its games in brackets: [[…], […]]. Else only itself."""
        cells = row.cells if self._header else [row.text]
        for at, cell in enumerate(cells):
            if ("[" in cell or "(" in cell) and (games := re.search(_IN_BRACKETS, cell)):
                start, end = cell[: games.start()], cell[games.end() :]
                each = [f"{start}{game}{end}" for game in re.findall(_BRACKETED, games[0])]
                return [row._replace(cells=[*cells[:at], one, *cells[at + 1 :]]) for one in each]
        return [row]

    def _by_grammar(self, row: Row) -> Iterator[Meaning]:
        """Yield the row as a pension ticket, a header, a result, a table's row or a line."""
        line = lines.parse(self._cells_to_parse(row), row.delimiter)
        # In a table, "15:12,Kim,…" starts a message only if a column is headed "Message".
        is_in_cells = line.message and line.text[line.message - 1] in ",\t"
        is_message = self._header.is_a_chat if self._header and is_in_cells else bool(line.message)
        self._chat.take(line, is_message)
        has_no_label = line.words() in ("", "보너스", "bonus")
        is_result = self._is_under_results and has_no_label and not has_link(line.text)
        yield from self._refused_pick(row, line, is_result)
        self._is_under_results = self._is_results_sheet or _is_results_title(line)
        is_pension_ticket = self._is_pension_ticket(line)
        header = None if is_message or is_pension_ticket else self._new_header(row, line)
        self._is_after_header = bool(header)
        parts = None if header or is_message else self._parts(row, line)
        if is_pension_ticket:
            yield Step(row.place, self._chat.sent)
            yield Skipped(row, True, TicketText.PENSION_SKIPPED)
        elif header:
            yield from _as_header(row, line, header)
        elif is_result:
            yield from self._as_skipped(row, line, parts, is_result=True)
        else:
            yield from self._as_row(parts, line) if parts else self._as_line(row, line)

    def _cells_to_parse(self, row: Row) -> Sequence[str]:
        """Return the row's cells; for speed, only a few if its ball columns hold a valid game."""
        header = self._header
        if not header or header.split or self._is_under_results or PENSION.search(row.text):
            return row.cells
        pairs = list(zip(header.columns, row.cells, strict=False))
        balls = [cell for column, cell in pairs if column.heading in BALLS]
        numbers = {BALL_CELLS.get(each, 0) for each in " ".join(balls).replace(",", " ").split()}
        if len(numbers) != SIZE or not min(numbers) or max(numbers) == SIZE:
            return row.cells
        # A chat's time and sender would be in the first three.
        return [c for at, (column, c) in enumerate(pairs) if at < 3 or column.heading in BALLS]

    def _refused_pick(self, row: Row, line: Line, is_result: bool) -> Iterator[Refused]:
        """Refuse the six bare numbers under 추첨 결과, if six more follow straight on."""
        first = self._first_pick
        is_bare = len(line.numbers) == SIZE and not line.words()
        if first and is_bare and not is_result and row.line == first.line + 1:
            error = IllegalArgumentError(TicketText.DRAW_OR_PICK, TicketText.LABEL_IT)
            yield Refused(first, error.at(first.quote))
        self._first_pick = row if self._is_under_picks and is_result and is_bare else None
        self._is_under_picks = bool(_PICKS.search(line.words()))

    def _is_pension_ticket(self, line: Line) -> bool:
        """Return whether the line is like "3조 4 8 1 5 9 2", under one that says 연금복권."""
        if PENSION.search(line.text):
            self._is_under_pension = self._awaits_pension_round = True
        elif "로또" in line.text:
            self._is_under_pension = self._awaits_pension_round = False
        is_ticket = self._is_under_pension and bool(_PENSION_TICKET.search(line.text))
        self._awaits_pension_round = self._awaits_pension_round and not is_ticket
        return is_ticket

    def _new_header(self, row: Row, line: Line) -> Header | None:
        """Return the header that the row is, which then holds for the rows below; or None."""
        above = self._header if self._is_after_header else None
        could_be_a_header = _count_beyond_six(line) < TICKET_LIKE
        header = tables.parse_header(row, above, not self._header) if could_be_a_header else None
        if header:
            self._header, self._round_above, self._has_named_payments = header, None, False
        return header

    def _parts(self, row: Row, line: Line) -> TableRow | None:
        """Return the row's cells by column, or None if the row is to be read as a line."""
        if not self._header or self._header.is_a_chat or self._header.is_a_line(row):
            return None
        parts = TableRow(self._header, row)
        only_names_a_round = [token.kind for token in line.tokens] == [Kind.ROUND]
        return None if only_names_a_round and parts.balls else parts

    def _as_line(self, row: Row, line: Line) -> Iterator[Meaning]:
        if found := lines.read(line, is_chat=self._chat.is_in_message):
            when = mentions.on_line(line, has_game=True).within(self._chat.sent)
            if found[0].slip.is_scanned:  # A link has its own round, but the games below need one.
                yield Step(row.place, when)
            yield from (Played(row, *entry, when, sender=self._chat.sender) for entry in found)
        else:
            if self._chat.is_in_message and not line.says_no_ticket:
                self._chat.count(line)
            yield from self._as_skipped(row, line, None)

    def _as_row(self, parts: TableRow, line: Line) -> Iterator[Meaning]:
        header, row = parts.header, parts.row
        if parts.is_a_payment():
            yield self._as_payment(row, line)
        elif across := parts.read_across():
            yield from self._as_games_across(parts, across)
        elif found := parts.read():
            when, source = self._in_row(header, row)
            yield from (Played(row, *entry, when, source) for entry in found)
            if linked := found[0].slip.round:
                when = Mentions((linked,), is_plain=True)
            if holds_a_ticket(parts.balls):  # A row that was read as a line has no other columns.
                yield from in_other_columns(parts, when)
        else:
            yield from self._as_skipped(row, line, parts)
            if header.has(*BALLS) and not parts.is_no_ticket() and holds_a_ticket(parts.spare):
                yield from left_out(row, parts.spare, self._in_row(header, row)[0])

    def _as_games_across(self, parts: TableRow, across: dict[int, Entry]) -> Iterator[Meaning]:
        """Yield the games under A to E, which are one slip, or under headings such as 1248회."""
        header, row = parts.header, parts.row
        when, source = self._in_row(header, row)
        for at, entry in across.items():
            own = mentions.in_name(header.names[at]).within(when)
            yield Played(row, *entry, own, source, group=row.line if header.slots else None)
        yield from in_other_columns(parts, when, [parts.cells[at] for at in across])

    def _as_payment(self, row: Row, line: Line) -> Skipped:
        """One note covers a sheet of payments. A row that could be a ticket still gets its own."""
        if line.ball_count >= SIZE and _count_beyond_six(line) >= TICKET_LIKE:
            return Skipped(row, is_ticket_like=True)
        is_named = not self._has_named_payments and line.ball_count >= TICKET_LIKE
        self._has_named_payments |= is_named
        return Skipped(row, is_named, TicketText.PAYMENTS_SKIPPED)

    def _in_row(self, header: Header, row: Row) -> tuple[Mentions, Text | None]:
        """Return what a row mentions; with an empty round cell, the round above and its place."""
        when = mentions.in_row(header, header.cells_of(row))
        if when.in_columns:
            self._round_above = when, row
        elif self._round_above and not when.is_plain:
            above, source = self._round_above
            return when._replace(rounds=above.rounds, is_plain=above.is_plain), source.place
        return when, None

    def _as_skipped(
        self, row: Row, line: Line, parts: TableRow | None, is_result: bool = False
    ) -> Iterator[Meaning]:
        is_result = is_result or line.says_no_ticket or bool(parts and parts.is_result)
        when = self._in_skipped_row(row, line, parts)
        is_free_text = not (is_result or parts or self._chat.is_in_message)
        when = when.uncertain() if is_result else when
        yield Step(row.place, when.within(self._chat.sent), is_free_text)
        has_numbers = line._replace(tokens=line.said).ball_count >= TICKET_LIKE
        is_unfilled = not is_result and self._has_empty_balls(row, line, parts)
        yield Skipped(row, has_numbers or is_unfilled or has_link(line.text))

    def _has_empty_balls(self, row: Row, line: Line, parts: TableRow | None) -> bool:
        """Return whether it is a table's row with no balls. One cell must look like a name."""
        if not self._header or not self._header.has(*BALLS):
            return False
        if parts:
            return not (parts.balls or parts.is_no_ticket())
        is_a_name = len(line.tokens) == len(of_kind(line.tokens, Kind.WORD)) <= 2
        return is_a_name and len(row.cells) > 1 and not TableRow(self._header, row).balls

    def _in_skipped_row(self, row: Row, line: Line, parts: TableRow | None) -> Mentions:
        when = mentions.on_line(line)
        if self._awaits_pension_round:
            self._awaits_pension_round = not when.rounds
            return when.uncertain() if "로또" in line.text else NOTHING
        if parts:
            with suppress(IllegalArgumentError):  # Its round cell may hold a word, such as 합계.
                in_cells, _ = self._in_row(parts.header, row)
                if parts.rounds or not when.rounds:
                    return in_cells
        if when.rounds:
            self._round_above = None
        return when


def _as_header(row: Row, line: Line, header: Header) -> Iterator[Meaning]:
    """Yield what a header mentions. In "이름,1238회 번호", the round's own heading is plain."""
    is_plain = any(mentions.in_name(cell).is_plain for cell in line.cells)
    when = NOTHING if header.periods[1:] else mentions.on_line(line)._replace(is_plain=is_plain)
    yield Step(row.place, when)
    if header.could_be_a_ticket:
        yield Skipped(row, is_ticket_like=True)


def in_other_columns(parts: TableRow, when: Mentions, own: Sequence[str] = ()) -> Iterator[Meaning]:
    """Yield a note if there is a ticket beside the row's `own` games, and what is left out."""
    others = [cell for cell in parts.others if cell not in own]
    if holds_a_ticket(others):
        yield Skipped(parts.row._replace(cells=others), is_ticket_like=True)
        yield from left_out(parts.row, [cell for cell in parts.spare if cell not in own], when)


def left_out(row: Row, cells: Sequence[str], when: Mentions) -> Iterator[Played]:
    """Yield the games in cells that are not for tickets: a game or a link each, or a ball each."""
    if not holds_a_ticket(cells):
        return
    pieces = (piece for cell in cells for piece in re.split(r" / |[;\n]|(?<=\]),? ?(?=\[)", cell))
    a_ball_each = [[*cells]] if sum(map(BALL_CELLS.__contains__, cells)) < 2 * SIZE else []
    a_game_each = [[piece] for piece in pieces if piece[2:] and holds_a_ticket([piece])]
    for part in a_game_each or a_ball_each:
        with suppress(IllegalArgumentError):
            for entry in lines.read(lines.parse(part)):
                yield Played(row, entry.slip, None, when, is_left_out=True)


def _count_beyond_six(line: Line) -> int:
    return sum((cell_number(ball.text) or 0) > SIZE for ball in of_kind(line.tokens, Kind.BALL))


def _is_results_title(line: Line) -> bool:
    has_its_numbers = len(line.numbers) >= TICKET_LIKE
    return bool(RESULTS.fullmatch(line.words(line.message))) and not has_its_numbers
