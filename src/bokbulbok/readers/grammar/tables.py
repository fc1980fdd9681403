"""Which row is a header, and the rows under it, whose balls come from the ball columns alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise, repeat, zip_longest

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import NUMBERS, SIZE
from bokbulbok.messages.files import TicketText
from bokbulbok.official.slips import SLOTS, has_link
from bokbulbok.readers.files.rows import Row, cell_number
from bokbulbok.readers.grammar import lines, vocabulary
from bokbulbok.readers.grammar.lines import TICKET_LIKE, Entry
from bokbulbok.readers.grammar.tokens import RECEIPT
from bokbulbok.readers.grammar.vocabulary import PERIOD, Column, Heading, column_named, plain_name

BALLS = Heading.BALL, Heading.BALLS
WINNING = Heading.WINNING_BALL, Heading.WINNING_BALLS, Heading.RESULT
UNSURE = Heading.BALLS_OR_COUNTER, Heading.GAME

_BARS = r"\s*[|│┃║]\s*"
_SPACES = r"\s+"
_ONE_TO_SIX = list(range(1, SIZE + 1))
# These label numbers as well as they head them: "내 번호,1,2,3,4,5,6" is a ticket.
_NO_PROOF = *BALLS, *WINNING, Heading.TOTAL, Heading.UNKNOWN, Heading.UNHEADED

_LETTER = re.compile(vocabulary.LETTER)
_ROW_NUMBER = re.compile(r"\d{1,6}")
_LOOSE_ROUND = re.compile(r"제? ?(?:1,\d{3}|\d{3,4})(?:회차?|\.0)?")
# Quick tests, which spare the grammar most cells of a wide table.
_MAY_BE_A_BALL = re.compile(r"(?<!\d)(?![5-9]\d\b|4[6-9]\b)0*\d\d?(?!\d)|\d{6}")
_MAY_BE_A_COUNT = re.compile(r"(?i)[x×ｘ장매]|게임|세트|game")
_MAY_BE_A_SLOT = re.compile(r"(?<![A-Za-z])[A-EＡ-Ｅ](?![a-z])|동")
BALL_CELLS = {text: number for number in NUMBERS for text in (f"{number}", f"{number:02}")}
_UNKNOWN = Column(Heading.UNKNOWN)
_AMOUNTS = range(100, 10**9)
_SPARE = Heading.UNKNOWN, Heading.OTHER, Heading.UNHEADED
_NAMELESS = Heading.OTHER, Heading.COUNTER, Heading.COPIES, Heading.BONUS, *WINNING
_BALLS_OR_ROUND = *BALLS, Heading.ROUND
_NUMBERING = Heading.COUNTER, Heading.ROUND, *UNSURE
_MESSAGE_HEADINGS = {"message", "메시지", "메세지"}


class Header:
    """A table's column names, and what each column holds. Columns are counted from 0.

    In a header of two rows, `headings` are the `names` with each gap filled from the `upper` row.
    `split` is the pattern between the columns of a table that is drawn in plain text.
    """

    split: str | None = None
    could_be_a_ticket = False

    def __init__(self, names: Sequence[str], columns: Sequence[Column], upper: Sequence[str] = ()):
        self.names, self.columns = names, columns
        self.headings = [own or above for own, above in zip_longest(names, upper, fillvalue="")]
        self.has_names = Column(Heading.NAME) in columns
        pairs = enumerate(zip(self.headings, columns, strict=False))
        spare = {at: name for at, (name, column) in pairs if column.heading in _SPARE}
        # The columns under headings such as 회차(주), under 8월 or 1239회, and under A to E.
        self.loose_rounds = {at for at, name in spare.items() if vocabulary.may_head_rounds(name)}
        self.periods = [at for at, name in spare.items() if PERIOD.fullmatch(plain_name(name))]
        self.slots = _slots(self.headings)
        has_messages = not _MESSAGE_HEADINGS.isdisjoint(map(plain_name, names))
        self.is_a_chat = has_messages and not self.has(*BALLS)

    def has(self, *headings: Heading) -> bool:
        """Return whether any column has one of these headings."""
        return any(column.heading in headings for column in self.columns)

    def cells_of(self, row: Row) -> Sequence[str]:
        """Return the row's cells, cut as the header was."""
        return re.split(self.split, row.text.strip()) if self.split else row.cells

    def is_a_line(self, row: Row) -> bool:
        """Return whether the row has one filled cell, and that is not just its number."""
        cells = self.cells_of(row)
        pairs = zip(self.columns, cells, strict=False)
        numbering = (cell for column, cell in pairs if column.heading in _NUMBERING)
        return sum(map(bool, cells)) == 1 and not any(map(_ROW_NUMBER.fullmatch, numbering))

    def is_a_round(self, at: int, cell: str) -> bool:
        """Return whether a cell is in a round column. Under a loose heading it needs 3 digits."""
        is_loose = at in self.loose_rounds and _LOOSE_ROUND.fullmatch(cell)
        return bool(is_loose) or Column(Heading.ROUND) in self.columns[at : at + 1]


def _slots(names: Sequence[str]) -> dict[int, str]:
    """Return the place and letter of headings that run on from A, to E at the most."""
    found = (re.fullmatch("(?:게임|game)?([a-z])(?:게임|열)?", plain_name(name)) for name in names)
    letters = {at: each[1].upper() for at, each in enumerate(found) if each}
    return letters if len(letters) > 1 and SLOTS.startswith("".join(letters.values())) else {}


def parse_header(row: Row, above: Header | None, is_first: bool) -> Header | None:
    """Return the header that the row is, or None. `above` is a header on the row just before."""
    filled = [cell for cell in row.cells if cell]
    if len(filled) > 1:
        return _header(row.cells, above)
    if re.search(_BARS, filled[0]):
        return _header(re.split(_BARS, filled[0]), above, _BARS)
    heading = column_named(filled[0]).heading
    if heading is Heading.UNKNOWN:
        return _spaced_header(filled[0])
    # One word is a line like any other, unless it opens a table with unheaded columns.
    if len(row.cells) == 1 or not is_first or re.search(r"\d", filled[0]):
        return None
    if heading in (Heading.NAME, Heading.COUNTER, Heading.ROUND):
        columns = [*map(column_named, row.cells[: row.cells.index(filled[0]) + 1])]
        return Header(row.cells, [*columns, Column(Heading.BALLS)])
    return _header(row.cells, None) if heading in (*BALLS, *UNSURE) else None


def _spaced_header(text: str) -> Header | None:
    """Return the header whose headings are the text's words, or None.

    A sentence can hold a heading or two, so all the words must be known, or six must be balls.
    """
    header = None if ":" in text else _header(text.split(), None, _SPACES)
    if not header or not header.has(*BALLS):
        return None
    has_digits = any(name.isdigit() for name in header.names)
    has_six = sum(column.heading is Heading.BALL for column in header.columns) == SIZE
    if header.has(Heading.UNKNOWN) and (has_digits or not has_six):
        return None
    header.could_be_a_ticket |= has_digits
    return header


def _header(names: Sequence[str], above: Header | None, split: str | None = None) -> Header | None:
    """Return the header with these names, or None if nothing shows that they are headings."""
    bare = [number for number in map(cell_number, names) if number is not None]
    headings = list(map(_heading_of, names))
    is_proven = any(heading not in _NO_PROOF for heading in headings)
    upper = above.names if above and _is_lower_row(above, names) else []
    if bare and not (_counts_to_six(bare) and (is_proven or upper)):
        return None
    counted = counting_columns(names)
    if not (bare or counted or _names_a_table(headings) or _counts_periods(names) or _slots(names)):
        return None
    columns = _with_balls(vocabulary.columns_under(upper, names), counted)
    if _has_numbers_for_headings(names, columns):
        return None
    header = Header(names, columns, upper)
    has_ball_like_names = not is_proven and any(re.fullmatch(r"\d번", name) for name in names)
    header.split, header.could_be_a_ticket = split, bool(bare) or has_ball_like_names
    return header


def _heading_of(name: str) -> Heading:
    is_for_rounds = vocabulary.may_head_rounds(name) and len(name.split()) == 1
    return Heading.ROUND if is_for_rounds else column_named(name).heading


def _with_balls(columns: list[Column], counted: Mapping[int, int]) -> list[Column]:
    """Return the columns with the `counted` ones as balls; if none are, with those headed "번호".

    Six columns headed "번호" hold a ball each. Of fewer, the last holds all six.
    """
    for at, number in counted.items():
        if columns[at].heading not in (Heading.WINNING_BALL, Heading.RESULT):
            columns[at] = Column(Heading.BALL, number)
    unsure = [at for at, column in enumerate(columns) if column.heading in UNSURE]
    if not any(column.heading in BALLS for column in columns):
        for at in unsure[-SIZE if len(unsure) >= SIZE else -1 :]:
            columns[at] = Column(Heading.BALLS)
    return columns


def _has_numbers_for_headings(names: Sequence[str], columns: Sequence[Column]) -> bool:
    unknown = [name for name, column in zip(names, columns, strict=False) if column == _UNKNOWN]
    has_a_link = re.search(r"\d{12}", "".join(unknown))
    return bool(has_a_link) or len(lines.parse(unknown).numbers) >= TICKET_LIKE


def _counts_to_six(numbers: Sequence[int]) -> bool:
    sets = len(numbers) // SIZE
    return list(numbers) in (_ONE_TO_SIX * sets, _ONE_TO_SIX[::-1] * sets)


def _is_lower_row(above: Header, names: Sequence[str]) -> bool:
    """Return whether this row numbers the columns under one merged heading."""
    filled = [at for at, name in enumerate(names) if re.search(r"\d", name)]
    upper = [*above.names, *[""] * len(names)]
    if len(filled) < SIZE or sum(bool(upper[at]) for at in filled) > len(filled) // SIZE:
        return False
    # With a name or a row number beside it, or with no other column at all, it is a ticket.
    beside = [name for at, name in enumerate(names) if name and at not in filled]
    has_other_columns = any(name for at, name in enumerate(above.names) if at not in filled)
    return has_other_columns and _UNKNOWN not in map(column_named, beside)


def counting_columns(names: Sequence[str]) -> dict[int, int]:
    """Return the place and number of headings that count from 1 to 6, such as 선택1 to 선택6."""
    by_word: dict[str, dict[int, int]] = defaultdict(dict)
    for at, name in enumerate(names):
        parts = re.fullmatch(r"(\D*)(\d)(?:st|nd|rd|th)?(\D*)", plain_name(name))
        if parts and not PERIOD.fullmatch(parts[0]):
            by_word[parts[1] + parts[3]][at] = int(parts[2])
    six = [each for each in by_word.values() if set(_ONE_TO_SIX) <= set(each.values())]
    return {at: number for each in six for at, number in each.items()}


def _counts_periods(names: Sequence[str]) -> bool:
    """Return whether headings run on like 7월, 8월, 9월 or 1239회, 1240회, as over payments."""
    found = (PERIOD.fullmatch(plain_name(name)) for name in names)
    periods = [int(each[1].replace(",", "")) for each in found if each]
    has_names = len(periods) == 2 and periods[0] > 99 and not re.search(r"\d", names[0])
    return (len(periods) >= 3 or has_names) and all(b - a in (1, -11) for a, b in pairwise(periods))


def _names_a_table(headings: Sequence[Heading]) -> bool:
    """Return whether the row has two known headings, one for balls, or one in its first cell.

    One known word further on proves nothing, since a member's row can hold one too.
    """
    filled = [heading for heading in headings if heading is not Heading.UNHEADED]
    known = [heading for heading in filled if heading not in (Heading.UNKNOWN, Heading.TOTAL)]
    if len(known) != 1:
        return bool(known)
    is_a_label = filled[0] in (Heading.TOTAL, Heading.WINNING_BALLS, Heading.RESULT)
    return not is_a_label and known[0] in (*BALLS, *UNSURE, filled[0])


class TableRow:
    """A row under a header, with its filled cells sorted by what their columns hold."""

    def __init__(self, header: Header, row: Row) -> None:
        self.header, self.row, self.cells = header, row, header.cells_of(row)
        headings = chain((column.heading for column in header.columns), repeat(Heading.UNHEADED))
        self._by_heading = list(zip(headings, self.cells, strict=False))
        self._filled = list(self._filled_cells())
        self._ball_places = [at for at, heading, _ in self._filled if heading in BALLS]
        numbered = [n for at in self._ball_places for _, n in header.columns[at : at + 1] if n]
        if len(set(numbered)) < len(numbered):
            raise IllegalArgumentError(TicketText.SECOND_SET)
        self.balls, self.rounds = self._under(*BALLS), self._under(Heading.ROUND)
        others = [(each, cell) for _, each, cell in self._filled if each not in _BALLS_OR_ROUND]
        self.others = [cell for _, cell in others]
        # Of the others: the label's cells, and those whose heading does not say what they hold.
        self.names = [cell for heading, cell in others if _is_name(header, heading, cell)]
        self.spare = self._under(*_SPARE)
        # A ticket beside the winning numbers still counts.
        has_a_bonus = any(cell_number(cell) in NUMBERS for cell in self._under(Heading.BONUS))
        self.is_result = not self.balls if holds_a_ticket(self._under(*WINNING)) else has_a_bonus

    def _filled_cells(self) -> Iterator[tuple[int, Heading, str]]:
        """Yield each filled cell's place, heading and text. Balls run on into unheaded columns."""
        covering = Heading.UNHEADED
        for at, (heading, cell) in enumerate(self._by_heading):
            if heading is not Heading.UNHEADED or covering not in (*BALLS, *WINNING):
                covering = heading
            if cell:
                yield at, Heading.ROUND if self.header.is_a_round(at, cell) else covering, cell

    def _under(self, *headings: Heading) -> list[str]:
        return [cell for _, heading, cell in self._filled if heading in headings]

    def is_no_ticket(self) -> bool:
        """Return whether the row holds a result or a total."""
        first_words = islice(filter(_LETTER.search, [*self.rounds, *self.others]), 1)
        return self.is_result or any(_parsed(c).says_no_ticket for c in {*self.names, *first_words})

    def is_a_payment(self) -> bool:
        """Return whether the row has single numbers under periods, and no game beside them."""
        periods = self.header.periods
        if not periods or self._has_ball_columns() or has_link(self.row.text):
            return False
        paid = [cell for at, cell in enumerate(self.cells) if at in periods]
        beside = [cell for at, cell in enumerate(self.cells) if at not in periods]
        are_single = all(len(re.findall(r"\d+", cell)) < TICKET_LIKE for cell in paid)
        return are_single and lines.parse(beside).ball_count < TICKET_LIKE

    def read(self) -> list[Entry]:
        """Return the row's game or its links; or nothing, if it is to be skipped."""
        read = self._read_ball_cells if self._has_ball_columns() else self._read_as_a_line
        if self.is_no_ticket() or not (found := read()):
            return []
        self._refuse_counts()
        slot = lines.parse([*filter(_MAY_BE_A_SLOT.search, self.others)]).slot
        return [Entry(each.slip, each.slot or slot) for each in found]

    def read_across(self) -> dict[int, Entry]:
        """Return the games by column, if whole ones stand under A to E or under periods."""
        slots, periods = self.header.slots, self.header.periods
        filled = {at: self.cells[at] for at in slots or periods if at < len(self.cells)}
        has_a_game = any(holds_a_ticket([cell]) for cell in filled.values())
        if self.balls or not has_a_game or self.is_no_ticket():
            return {}
        names = [name for name in self.names if name not in filled.values()]
        found = {
            at: entry
            for at, cell in filled.items()
            for entry in lines.read(_parsed(cell), [*names, slots.get(at, "")])
        }
        if any(entry.slip.is_scanned for entry in found.values()):
            raise IllegalArgumentError(TicketText.LINK_AND_NUMBERS)
        self._refuse_counts()
        return found

    def _has_ball_columns(self) -> bool:
        """Return whether there are any. In "번호,이름" over "1,가", 번호 only numbers the rows."""
        first, *rest = self.header.names
        leads = column_named(first).heading in UNSURE and any(rest[:1])
        is_a_counter = leads and self.balls == [self.cells[0]] and self.cells[0].isdigit()
        return self.header.has(*BALLS) and not is_a_counter

    def _read_ball_cells(self) -> list[Entry]:
        line = lines.parse(self.balls)
        if not self.balls or line.says_no_ticket:
            return []
        found = lines.read(line, self.names)
        # Six balls that a spreadsheet shows as dates, or a row that does not follow the header.
        with_digits = sum(bool(re.search(r"\d", cell)) for cell in self.balls)
        if not found and (with_digits >= TICKET_LIKE or holds_a_ticket(self.row.cells)):
            raise lines.miscount(line)
        if found and any(holds_a_ticket([name]) for name in self.names):
            raise IllegalArgumentError(TicketText.NUMBERS_IN_NAME)
        return found

    def _read_as_a_line(self) -> list[Entry]:
        """Return what the cells that the header does not explain hold, read as one line."""
        cells = [cell for heading, cell in self._by_heading if not _is_explained(heading, cell)]
        line = lines.parse(cells, self.row.delimiter)
        is_packed = re.search(r"\d{12}", line.text) or RECEIPT.search(line.text)
        return lines.read(line) if is_packed or line.ball_count >= TICKET_LIKE else []

    def _refuse_counts(self) -> None:
        """Refuse "x2" in any cell, "2게임" after the balls, and a number above 1 under 수량."""
        first_ball = min(self._ball_places, default=len(self.cells))
        for at, heading, cell in self._filled:
            is_a_count = heading is Heading.COPIES
            text = f"x{cell_number(cell)}" if is_a_count and cell_number(cell) else cell
            if _MAY_BE_A_COUNT.search(text) and heading not in _BALLS_OR_ROUND:
                is_after = is_a_count or (at > first_ball and heading is not Heading.NAME)
                lines.refuse_copies(_parsed(text).tokens, _parsed(text).tokens if is_after else ())


def _is_name(header: Header, heading: Heading, cell: str) -> bool:
    if heading is Heading.NAME or heading in _NAMELESS:
        return heading is Heading.NAME
    if heading in (*UNSURE, Heading.UNHEADED):
        return not cell.isdigit() and not holds_a_ticket([cell])
    return not (header.has_names or cell_number(cell) in NUMBERS or holds_a_ticket([cell]))


def holds_a_ticket(cells: Sequence[str]) -> bool:
    """Return whether the cells hold a link, or about as many balls as a ticket has."""
    text = "\t".join(cells)
    found = _MAY_BE_A_BALL.findall(text)
    if len(found) < SIZE - 1 and not any(each[2:] for each in found):
        return False
    if sum(map(BALL_CELLS.__contains__, cells)) >= SIZE - 1:
        return True
    is_packed = any(lines.spells_a_ticket([run]) for run in re.findall(r"\d{12,}", text))
    return is_packed or has_link(text) or lines.parse(cells).ball_count >= SIZE - 1


@lru_cache(maxsize=4096)
def _parsed(cell: str) -> lines.Line:
    return lines.parse([cell])


def _is_explained(heading: Heading, cell: str) -> bool:
    """Return whether a cell is known to hold no ball: a round, a count, a result or an amount."""
    number = cell_number(cell)
    if number is None:
        return heading in (Heading.ROUND, Heading.WINNING_BALL, Heading.WINNING_BALLS)
    numbering = Heading.COUNTER, Heading.ROUND, Heading.COPIES, Heading.BALLS, *WINNING
    return heading in numbering or number in _AMOUNTS
