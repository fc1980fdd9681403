"""What each row of a sheet is, given the rows above it: games, a title, nothing, or a fault."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE
from bokbulbok.messages import Message, Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official.slips import Bet, Slip, has_link
from bokbulbok.readers.files.rows import Row, Sheet, cell_number
from bokbulbok.readers.grammar.dates import Dated, date_on, day_rule, firmer, sent_at
from bokbulbok.readers.grammar.fast_paths import fast_line, fast_link, fast_row
from bokbulbok.readers.grammar.lines import (
    CHATTER,
    TICKET_LIKE,
    Entry,
    Parsed,
    miscount,
    parse_line,
    read_line,
    says_no_ticket,
    words_of,
)
from bokbulbok.readers.grammar.stamps import (
    BLANK,
    ChatMessage,
    Stamp,
    name_stamp,
    rounds_named,
    title_stamp,
    when_on,
)
from bokbulbok.readers.grammar.tables import (
    BALLS,
    UNSURE,
    Header,
    Parts,
    count_balls,
    holds_a_ticket,
    is_a_payment,
    is_no_ticket,
    parse_header,
    read_across,
    read_row,
    row_stamp,
    split_row,
)
from bokbulbok.readers.grammar.tokens import Kind, numbers_in, of_kind
from bokbulbok.readers.grammar.vocabulary import RESULTS, Day, Heading, plain_name

PENSION = re.compile("연금 ?복권")
# 3조 4 8 1 5 9 2
_PENSION_TICKET = re.compile(r"(?:\d|각|모든) ?조\W*\d(?:\W*\d){5}(?!\W*\d+(?!\w))")
_BRACKETED = r"[\[(] ?\d\d?(?:[, ]{1,3}\d\d?){5} ?[\])]"
_IN_BRACKETS = rf"\[?{_BRACKETED}(?:[,; ]{{0,3}}{_BRACKETED})+\]?"
_PICKS = re.compile("(?:추첨|당첨)결과")
_MESSAGE_HEADINGS = {"message", "메시지", "메세지"}


class Played(NamedTuple):
    """A game and its row's stamp. `source` is the row above whose round cell also stands for it.

    Neighbouring games with the same `group` were written as one slip. One that `is_left_out`
    stands in a column that is not for tickets, and is not counted.
    """

    row: Row
    game: Bet
    slot: str | None = None
    stamp: Stamp = BLANK
    source: Text | None = None
    group: int | None = None
    is_left_out: bool = False


class Title(NamedTuple):
    """A row with no game, and what it says about the rounds of others."""

    place: Text
    stamp: Stamp


class Skipped(NamedTuple):
    """A row, or a part of one, that gave no ticket. `note` is the message that names it."""

    row: Row
    is_ticket_like: bool
    note: Message = TicketText.SKIPPED


class Refused(NamedTuple):
    """A row that may hold a ticket, and why it cannot be read."""

    row: Row
    error: IllegalArgumentError


Meaning = Played | Slip | Title | Skipped | Refused


def meanings(sheet: Sheet) -> Iterator[Meaning]:
    """Yield what each row is."""
    table = _Table(sheet.name or "")
    for row in sheet.rows:
        try:
            table.chat.go_to(row)
            if played := table.by_fast_path(row):
                yield played
            elif any(map(str.isalnum, row.text)):  # Not a rule drawn across the page.
                for each in table.game_by_game(row):
                    yield from table.by_grammar(each)
        except IllegalArgumentError as error:
            yield Refused(row, error.at(row.quote))


class _Chat:
    """The message that the rows are in. It runs to the next one, a day rule or an empty line."""

    def __init__(self) -> None:
        self.stamp = BLANK
        self._day: Dated | None = None
        self._next_line = self._loose_numbers = 0
        self._has_several = False

    def go_to(self, row: Row) -> None:
        """Leave the message if an empty line lies before this row."""
        if self.stamp.message:
            if row.line > self._next_line:
                self.stamp = BLANK
            self._next_line = row.line + row.text.count("\n") + 1

    def take(self, row: Row, line: Parsed, starts_a_message: bool) -> Dated | None:
        """Follow the line into a new message or a new day. Return a new message's date."""
        if starts_a_message:
            self.stamp = Stamp(message=ChatMessage(row.line, line.sender))
            self._next_line = row.line + row.text.count("\n") + 1
            self._loose_numbers, self._has_several = 0, False
            return sent_at(line, self._day)
        if day := day_rule(line):
            self.stamp, self._day = BLANK, day
        return None

    def count(self, line: Parsed) -> None:
        """Add a skipped line's numbers to its message's. Too many may be a ticket that wraps."""
        count = len(numbers_in(line.said))
        self._loose_numbers += count
        is_bare = not line.message and len(line.tokens) == count
        self._has_several = self._has_several or count >= TICKET_LIKE or is_bare
        if count and self._has_several and self._loose_numbers > CHATTER:
            raise miscount(line)


class _Table:
    """What the rows above have settled: the header, the round column's last value, and so on."""

    def __init__(self, sheet_name: str) -> None:
        self.chat = _Chat()
        self._header: Header | None = None
        self._is_after_header = self._has_noted_payments = False
        self._is_results_sheet = _is_results_title(parse_line([sheet_name], "\t"))
        self._is_under_results = self._is_results_sheet
        self._is_under_pension = self._awaits_pension_round = bool(PENSION.search(sheet_name))
        self._round_above: tuple[Stamp, Row] | None = None
        # Number generators print their picks under 추첨 결과, so the first looks like the draw.
        self._is_under_picks = False
        self._first_pick: Row | None = None

    def by_fast_path(self, row: Row) -> Played | Slip | None:
        """Return the row's game, or its link's slip, if a fast path can read it."""
        if self._is_under_results or self._is_under_pension or self._first_pick:
            return None
        if not self._header:
            if not self.chat.stamp.message and (slip := fast_link(row.cells)):
                return slip
            entry = fast_line(row.text)
            return entry and Played(row, *entry, self.chat.stamp)
        cells = self._header.cells_of(row)
        if not self.chat.stamp.message and (found := fast_row(self._header, cells)):
            self._is_after_header = False
            stamp = row_stamp(self._header, cells, found[1])
            return Played(row, *found[0], *self._with_round_above(row, stamp, bool(found[1])))
        return None

    def game_by_game(self, row: Row) -> list[Row]:
        """Return the row once for each of its games in brackets: [[…], […]]. Else only itself."""
        cells = row.cells if self._header else [row.text]
        for at, cell in enumerate(cells):
            if ("[" in cell or "(" in cell) and (games := re.search(_IN_BRACKETS, cell)):
                start, end = cell[: games.start()], cell[games.end() :]
                each = [f"{start}{game}{end}" for game in re.findall(_BRACKETED, games[0])]
                return [row._replace(cells=[*cells[:at], one, *cells[at + 1 :]]) for one in each]
        return [row]

    def by_grammar(self, row: Row) -> Iterator[Meaning]:
        """Yield what the row is."""
        line = parse_line(row.cells, row.delimiter)
        is_message = self._starts_a_message(line)
        sent = self.chat.take(row, line, is_message)
        is_result = self._is_under_results and _has_no_label(line)
        yield from self._refused_pick(row, line, is_result)
        self._is_under_results = self._is_results_sheet or _is_results_title(line)
        is_pension_ticket = self._is_pension_ticket(line)
        header = None if is_message or is_pension_ticket else self._new_header(row, line)
        self._is_after_header = bool(header)
        parts = None if header or is_message else self._parts(row, line)
        found: Iterable[Meaning]
        if is_pension_ticket:
            found = [Title(row.place, BLANK), Skipped(row, True, TicketText.PENSION_SKIPPED)]
        elif header:
            found = _as_header(row, line, header)
        elif is_result:
            found = self._as_skipped(row, line, parts, is_result=True)
        elif self._header and parts:
            found = self._as_row(self._header, row, line, parts)
        else:
            found = self._as_line(row, line)
        for each in found:
            if isinstance(each, Played | Title):
                message, dated = self.chat.stamp.message, firmer(each.stamp.dated, sent)
                each = each._replace(stamp=each.stamp._replace(message=message, dated=dated))
            yield each

    def _refused_pick(self, row: Row, line: Parsed, is_result: bool) -> Iterator[Refused]:
        """Refuse the six bare numbers under 추첨 결과, if six more follow straight on."""
        first = self._first_pick
        is_bare = len(numbers_in(line.tokens)) == SIZE and not words_of(line)
        if first and is_bare and not is_result and row.line == first.line + 1:
            error = IllegalArgumentError(TicketText.DRAW_OR_PICK, TicketText.LABEL_IT)
            yield Refused(first, error.at(first.quote))
        self._first_pick = row if self._is_under_picks and is_result and is_bare else None
        self._is_under_picks = bool(_PICKS.search(words_of(line)))

    def _starts_a_message(self, line: Parsed) -> bool:
        """Cells of a time, a name and more are a table's row, unless its header says messages."""
        is_in_cells = self._header and line.message and line.text[line.message - 1] in ",\t"
        return self._is_an_export if is_in_cells else bool(line.message)

    @property
    def _is_an_export(self) -> bool:
        if not self._header or self._header.has(*BALLS):
            return False
        return not _MESSAGE_HEADINGS.isdisjoint(map(plain_name, self._header.names))

    def _is_pension_ticket(self, line: Parsed) -> bool:
        """Return whether it is one. From a line that names that lottery, one can follow."""
        if PENSION.search(line.text):
            self._is_under_pension = self._awaits_pension_round = True
        elif "로또" in line.text:
            self._is_under_pension = self._awaits_pension_round = False
        is_ticket = self._is_under_pension and bool(_PENSION_TICKET.search(line.text))
        self._awaits_pension_round = self._awaits_pension_round and not is_ticket
        return is_ticket

    def _new_header(self, row: Row, line: Parsed) -> Header | None:
        """Return the header that the row is, which then holds for the rows below; or None."""
        above = self._header if self._is_after_header else None
        could_be_a_header = _count_beyond_six(line) < TICKET_LIKE
        header = parse_header(row, above, not self._header) if could_be_a_header else None
        if header:
            self._header, self._round_above, self._has_noted_payments = header, None, False
        return header

    def _parts(self, row: Row, line: Parsed) -> Parts | None:
        """Return the row's cells by column, or None if the row is to be read as a line."""
        if not self._header or self._is_an_export:
            return None
        cells = self._header.cells_of(row)
        is_a_line = sum(map(bool, cells)) == 1 and not _only_numbers_the_row(self._header, cells)
        only_names_a_round = [token.kind for token in line.tokens] == [Kind.ROUND]
        parts = None if is_a_line else split_row(self._header, cells)
        return None if only_names_a_round and parts and parts.balls else parts

    def _as_line(self, row: Row, line: Parsed) -> Iterator[Meaning]:
        is_chat = bool(self.chat.stamp.message)
        found = read_line(line, is_chat=is_chat)
        if found is None:
            if is_chat and not says_no_ticket(line):
                self.chat.count(line)
            yield from self._as_skipped(row, line, None, is_result=False)
            return
        if isinstance(found, Entry):
            stamp = rounds_named(line).within(when_on(line))
            yield Played(row, *found, *self._with_round_above(row, stamp, has_round_cell=False))
        else:
            yield Title(row.place, Stamp(dated=date_on(line)))
            message = self.chat.stamp.message
            yield from (slip._replace(sender=message and message.sender) for slip in found)

    def _as_row(self, header: Header, row: Row, line: Parsed, parts: Parts) -> Iterator[Meaning]:
        cells = header.cells_of(row)
        if is_a_payment(header, row, parts):
            yield from self._as_payment(row, line)
            return
        across = read_across(header, cells, parts)
        found = across or read_row(header, row, parts)
        if found is None:
            yield from self._as_skipped(row, line, parts, is_result=False)
            if is_no_ticket(parts) or not holds_a_ticket(parts.spare):
                return
        if isinstance(found, list):
            stamp, source = Stamp(found[0].round), None
            yield from found
        else:
            stamp, source = self._stamp_of(header, row, line, parts)
        if isinstance(found, Entry):
            yield Played(row, *found, stamp, source)
        for at, entry in across.items():
            own = stamp if header.slots else name_stamp(header.names[at]).within(stamp)
            yield Played(row, *entry, own, source, group=row.line if header.slots else None)
        # A row that was read as a line has no other columns.
        if across or (holds_a_ticket(parts.balls) if found else header.has(*BALLS)):
            games = [cells[at] for at in across]
            others = [cell for cell in parts.others if cell not in games]
            if found and holds_a_ticket(others):
                yield Skipped(row._replace(cells=others), is_ticket_like=True)
            yield from left_out(row, [cell for cell in parts.spare if cell in others], stamp)

    def _stamp_of(
        self, header: Header, row: Row, line: Parsed, parts: Parts
    ) -> tuple[Stamp, Text | None]:
        """Return what a table's row says about its round, and the row above that lends it one."""
        stamp = row_stamp(header, header.cells_of(row), parts.rounds)
        if not parts.rounds:
            named = round_in_cells(parts) if header.has(*BALLS) else rounds_named(line)
            stamp = named.within(stamp)
        return self._with_round_above(row, stamp, bool(parts.rounds))

    def _as_payment(self, row: Row, line: Parsed) -> Iterator[Meaning]:
        """One note covers a sheet of payments. A row that could be a ticket still gets its own."""
        if not self._has_noted_payments:
            self._has_noted_payments = True
            yield Skipped(row, False, TicketText.PAYMENTS_SKIPPED)
        if count_balls(line) >= SIZE and _count_beyond_six(line) >= TICKET_LIKE:
            yield Skipped(row, is_ticket_like=True)

    def _with_round_above(
        self, row: Row, stamp: Stamp, has_round_cell: bool
    ) -> tuple[Stamp, Text | None]:
        """Return the stamp and its source. An empty round cell means the round above it."""
        if has_round_cell:
            self._round_above = stamp._replace(dated=None, times=()), row
        elif self._round_above and not stamp.round:
            above, source = self._round_above
            return above.within(stamp), source.place
        return stamp, None

    def _as_skipped(
        self, row: Row, line: Parsed, parts: Parts | None, is_result: bool
    ) -> Iterator[Meaning]:
        is_result = is_result or says_no_ticket(line) or bool(parts and parts.is_result)
        yield Title(row.place, self._skipped_stamp(row, line, parts, is_result))
        yield Skipped(row, len(numbers_in(line.said)) >= TICKET_LIKE or has_link(line.text))

    def _skipped_stamp(self, row: Row, line: Parsed, parts: Parts | None, is_result: bool) -> Stamp:
        when = BLANK if is_result else when_on(line)
        if self._header and parts:
            when = BLANK if is_result else row_stamp(self._header, self._header.cells_of(row), [])
            with suppress(IllegalArgumentError):
                if (in_column := row_stamp(self._header, [], parts.rounds)).rounds:
                    self._round_above = in_column, row
                    return when._replace(mentions=in_column.rounds)
        stamp = title_stamp(line)
        if self._awaits_pension_round:
            self._awaits_pension_round = not stamp.rounds
            return stamp.in_passing() if "로또" in line.text else BLANK
        # In a table a title starts its row. Further on, a round is in somebody's note.
        is_a_note = bool(parts and parts.names and not of_kind(line.tokens[:1], Kind.ROUND))
        if is_result or (is_a_note and len(list(filter(None, row.cells))) > 1):
            return stamp.in_passing().within(when)
        if stamp.round:
            self._round_above = None
        return stamp.within(when)


def _as_header(row: Row, line: Parsed, header: Header) -> Iterator[Meaning]:
    stamp = title_stamp(line)
    is_passing = header.has(Heading.WINNING_BALL, Heading.WINNING_BALLS)
    dated = date_on(line, least=Day.PURCHASE)
    times = () if dated or header.periods else when_on(line).times
    stamp = stamp.in_passing() if is_passing else stamp
    yield Title(row.place, stamp._replace(dated=dated, times=times))
    if header.could_be_a_ticket:
        yield Skipped(row, is_ticket_like=True)


def left_out(row: Row, cells: Sequence[str], stamp: Stamp) -> Iterator[Played]:
    """Yield the games in cells that are not for tickets: a game or a link each, or a ball each."""
    if not holds_a_ticket(cells):
        return
    pieces = (piece for cell in cells for piece in re.split(r" / |[;\n]|(?<=\]),? ?(?=\[)", cell))
    for part in [[piece] for piece in pieces if holds_a_ticket([piece])] or [[*cells]]:
        with suppress(IllegalArgumentError):
            found = read_line(parse_line(part, "\t")) or []
            for slip in [Slip((found.game,))] if isinstance(found, Entry) else found:
                own = Stamp(slip.round) if slip.round else stamp
                yield from (Played(row, game, None, own, is_left_out=True) for game in slip.games)


def round_in_cells(parts: Parts) -> Stamp:
    """Return the round in a name or a cell of its own. One in a note may be last week's."""
    alone = [cell for cell in parts.others if len(parse_line([cell], "\t").tokens) == 1]
    own = rounds_named(parse_line([*parts.names, *alone, *parts.balls], "\t"))
    return own if own.rounds else rounds_named(parse_line(parts.others, "\t")).in_passing()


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
