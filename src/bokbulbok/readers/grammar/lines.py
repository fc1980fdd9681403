"""One line is a ticket, a link, or something to skip; otherwise it is refused.

Each number must be accounted for: it is a ball, or `tokens` knows it for something else.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import NUMBERS, SIZE, Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.slips import Bet, Slip, has_link, parse_link
from bokbulbok.parsing import narrow
from bokbulbok.quoting import redacted, without_escapes
from bokbulbok.readers.files.rows import cell_number
from bokbulbok.readers.grammar.tokens import RECEIPT, Kind, Token, numbers_in, of_kind, tokenize
from bokbulbok.readers.grammar.vocabulary import CIRCLED, CLOCK, LETTER, MODE, NO_TICKET

# With this many numbers, a line is an attempt at a ticket.
TICKET_LIKE = 3
# A whole chat message can have this many and still be talk.
CHATTER = 4
# A letter after one of these words tells groups or people apart, and is no slot on a slip.
_GROUP = re.compile(
    r"(?i)(?:[팀조반부과]|그룹|부서|파트|영업|회원|친구|team|group|class|sales|player|member) $"
)

# The sender and the time with which messengers start a line.
_CHAT = re.compile(
    rf"""\[[^\]]{{1,40}}\]\ ?\[{CLOCK}\]                      # [Sales] [오후 3:12]
    | [^:]{{0,30}}?{CLOCK}\]?[\s,-]+[^:,\t]{{1,30}}:(?!\d)    # 2026. 8. 21. 오후 3:12, Sales :
    | (?:[-./\d]{{10}}\ )?{CLOCK}[,\t]{LETTER}[^,\t]{{0,30}}[,\t]  # 2026-08-21 15:12:00,Sales,
    | [^:,\[]{{1,30}},\ ?\[[^\]]{{0,20}}{CLOCK}\]$         # Sales, [2026-08-21 오후 3:12]
    | \[{CLOCK}\]""",
    re.VERBOSE | re.IGNORECASE,
)
_WHEN = Kind.DATE, Kind.TIME, Kind.LOOSE
# (합계 154, 홀짝 2:4)
_NOTE = re.compile(rf"[(\[][^()\[\]]*?{LETTER}[^()\[\]]*[)\]]")
_BONUS = re.compile(r"(?i)보너스|bonus|추가|\+")
_NOT_COUNTED = Kind.DATE, Kind.TIME, Kind.PHONE, Kind.SERIAL, Kind.ADDRESS

# Spaces, commas, semicolons, dashes, bars, brackets, quotation marks and invisible characters.
_BETWEEN_BALLS = re.compile(
    r"""[\s,、;\-‐-―−|│┃║¦\[\](){}<>〈-】"'"""
    r"\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]+"
)
# 1)  (1)  [1]  1.  ①  1번, and the keycap emoji
COUNTER = re.compile(
    rf"[\s\-*•]*(?:\(\d{{1,6}}\)|\[\d{{1,6}}\]|\d{{1,6}}(?:\)|\.(?=[\s,\[(])|번(?!\w)|\ufe0f?\u20e3)|{CIRCLED})"
)
# Any comma but those of "5,000원" and "1,238회".
_COMMA_BETWEEN_CELLS = re.compile(r",(?!000|(?<=\b1,)\d{3}(?!\d))")
_LABEL_END = re.compile(r":|^\. ")
# A label with this many numbers from 1 to 45 may be a ticket itself.
_TOO_MANY_FOR_A_LABEL = 4

# The comma of "5,000원" does not separate words.
_BETWEEN_WORDS = re.compile(r"\s[-–—]\s|(?<!\d),|,(?!\d00)|[\s;\[\]()|│┃║\u200b\u2060\xad]")
# "Kim (Sales):", "1)", "(1)" and "Kim [" say where the name ends, so it stays as it was written.
_MARKED_NAME = re.compile(r".*:\s*\[?|\(?\d+\)[\s\[-]*|[^\d\[(][^\[]*[\[;,\t]\s*")
# Links that were pasted one after another may have nothing between them.
_BETWEEN_LINKS = re.compile(r"(?i)[\s,;|]+|(?<=\d\.net)(?=\w)|(?<=\d{10})(?=https?://)")
# 1105, 11-5: no ball, and most likely a date in a form that is not read.
_UNREAD_DATE = re.compile(
    r"\W*((?:[23]\d)?(?:0[1-9]|1[0-2])[0-3]\d"
    r"|(?:0?[1-9]|1[0-2])(?:(?:-|월 )[0-3]?\d|\. [0-3]?\d\.)(?![-.]\d))(?!\d)"
)
_FULL_DATE = re.compile(r"\b\d{4}[-./] ?\d\d?[-./] ?\d\d?\b")
_RUN_TOGETHER = LottoText.TICKET_COUNT, TicketText.RUN_TOGETHER
_TRAILING_MODE = re.compile(rf"(?:^|\s|(?<=\b[A-E]))(?:{MODE})$")


class Line(NamedTuple):
    """A line and its tokens. In a chat, `message` is where the sender and time end; else 0."""

    cells: Sequence[str]
    text: str
    delimiter: str
    message: int
    tokens: list[Token]

    @property
    def said(self) -> list[Token]:
        """The tokens after any sender and time."""
        return [token for token in self.tokens if token.start >= self.message]

    @property
    def sender(self) -> str | None:
        """The name of whoever sent a chat's line."""
        before = (token for token in self.tokens if token.start < self.message)
        words = [token.text for token in before if token.kind not in _WHEN]
        return label_of(word for word in words if word != "at")

    @property
    def numbers(self) -> list[str]:
        """The numbers that could be balls, as written."""
        return numbers_in(self.tokens)

    @property
    def ball_count(self) -> int:
        """How many of the numbers are from 1 to 45."""
        return sum(cell_number(number) in NUMBERS for number in self.numbers)

    @property
    def says_no_ticket(self) -> bool:
        """Whether its only words are those for winning numbers or for a total."""
        return any(NO_TICKET.fullmatch(self.words(start)) for start in {0, self.message})

    @property
    def slot(self) -> str | None:
        """The game's letter on its slip. The A of "Team A" is none, unless a mode follows."""
        for at, token in enumerate(self.tokens):
            if token.kind is Kind.SLOT and token.start >= self.message:
                ends_a_name = _GROUP.search(self.text, max(0, token.start - 8), token.start)
                if not ends_a_name or of_kind(self.tokens[at + 1 : at + 2], Kind.MODE):
                    return token.text
        return None

    def words(self, start: int = 0) -> str:
        """Return the words from a position on, in lower case and run together."""
        words = of_kind(self.tokens, Kind.WORD, Kind.SLOT, Kind.MODE)
        return "".join(word.text for word in words if word.start >= start).lower()


class Entry(NamedTuple):
    """A link's slip; or a typed game, as a slip of one with no round. `slot` is its letter."""

    slip: Slip
    slot: str | None = None


def parse(cells: Sequence[str], delimiter: str = "\t") -> Line:
    """Return the cells as one line of tokens."""
    cells = [without_escapes(cell) for cell in cells]
    text = narrow(delimiter.join(cells))
    tokens = _with_notes(text, tokenize(text))
    chat = _CHAT.match(text) if ":" in text else None
    message = chat.end() if chat else 0
    in_sender = numbers_in(token for token in tokens if token.start < message)
    return Line(cells, text, delimiter, message if len(in_sender) < TICKET_LIKE else 0, tokens)


def _with_notes(text: str, tokens: list[Token]) -> list[Token]:
    """Return the tokens, with the numbers in a note after six balls no longer taken for balls."""
    numbers = of_kind(tokens, Kind.BALL, Kind.JOINED) if "(" in text or "[" in text else []
    ends = [token.end for token in numbers[:SIZE] for _ in numbers_in([token])]
    for note in _NOTE.finditer(text, ends[SIZE - 1]) if len(ends) >= SIZE else ():
        first, last = (bisect_left(tokens, at, key=lambda t: t.start) for at in note.span())
        inside = tokens[first:last]
        has_more = of_kind(inside, Kind.ROUND, Kind.ROUNDS, Kind.COPIES, Kind.GAMES)
        if not (has_more or _BONUS.search(note[0]) or _has_a_run(inside)):
            scores = {ball: ball._replace(kind=Kind.SCORE) for ball in of_kind(inside, Kind.BALL)}
            tokens[first:last] = [scores.get(token, token) for token in inside]
    return tokens


def _has_a_run(tokens: Sequence[Token]) -> bool:
    """Return whether enough numbers to be an attempt at a ticket stand with no word between."""
    runs = groupby(tokens, lambda token: token.kind is Kind.WORD)
    return any(len(numbers_in(run)) >= _TOO_MANY_FOR_A_LABEL for _, run in runs)


def read(line: Line, names: Sequence[str] = (), is_chat: bool = False) -> list[Entry]:
    """Return the line's game or its links; or nothing, if it is to be skipped.

    `names` come from other columns, and lead the label.
    """
    if has_link(line.text):
        return _from_links(line, names)
    if line.says_no_ticket:
        return []
    if any(spells_a_ticket([each.text]) for each in of_kind(line.tokens, Kind.SERIAL)):
        raise IllegalArgumentError(*_RUN_TOGETHER)
    if balls := _find_balls(line):
        refuse_copies(line.tokens, [token for token in line.tokens if token.start >= balls[-1].end])
        label = label_of([*names, *_words_around(line, balls[0].start, balls[-1].end)])
        return [Entry(Slip((Bet(_make_ticket(balls), label),)), line.slot)]
    _refuse_what_may_be_a_ticket(line, is_chat)
    return []


def refuse_copies(tokens: Sequence[Token], after_balls: Sequence[Token] = ()) -> None:
    """Refuse x2, or 2게임 after the balls. It may mean copies, or all of someone's games."""
    for count in of_kind(tokens, Kind.COPIES) + of_kind(after_balls, Kind.GAMES):
        if re.findall(r"\d+", count.text) not in (["1"], ["01"]):
            raise IllegalArgumentError(TicketText.COPIES(text=count.text))


def _refuse_what_may_be_a_ticket(line: Line, is_chat: bool) -> None:
    """Refuse a line with no game, unless it has at most two numbers beside words (chats: four)."""
    tokens = line.said
    count, modes = len(numbers_in(tokens)), of_kind(tokens, Kind.MODE)
    has_words = len(of_kind(tokens, Kind.BALL, Kind.SLOT, Kind.MODE)) < len(tokens)
    if is_chat:
        is_a_ticket = count > CHATTER or (count and modes and not has_words)
    else:
        is_a_ticket = count >= TICKET_LIKE or (count and (modes or not has_words))
    if is_a_ticket:
        raise miscount(line)
    if broken := of_kind(tokens, Kind.BROKEN):
        raise IllegalArgumentError(TicketText.BROKEN_CELL(text=broken[0].text))
    counted = [token for token in tokens if token.kind not in _NOT_COUNTED]
    without_round = [token for token in counted if token.kind is not Kind.ROUND]
    parts = [counted, without_round, *([token] for token in counted if len(token.text) >= SIZE)]
    digits = (re.findall(r"\d+", " ".join(token.text for token in part)) for part in parts)
    if (modes and RECEIPT.search(line.text)) or any(map(spells_a_ticket, digits)):
        raise IllegalArgumentError(*_RUN_TOGETHER)


def _from_links(line: Line, names: Sequence[str]) -> list[Entry]:
    words = _BETWEEN_LINKS.split(line.text)
    others = [word for word in words if not has_link(word)]
    # A long number here could be a serial that a space has separated from its link.
    name = label_of([*names, *(word for word in others if not re.search("[0-9]{10}", word))])
    links = [Entry(parse_link(word, name)) for word in words if has_link(word)]
    beside = tokenize(" ".join(others))
    if len(numbers_in(beside)) >= TICKET_LIKE or not links:
        raise IllegalArgumentError(TicketText.LINK_AND_NUMBERS)
    refuse_copies(beside)
    return links


def _find_balls(line: Line) -> list[Token] | None:
    """Return the tokens that are the line's six balls, or None if no reading gives six."""
    for part in _readings(line) if len(re.findall(r"\d", line.text)) >= SIZE else ():
        balls = of_kind(part, Kind.BALL, Kind.JOINED) or of_kind(part, Kind.NUMBERED)
        are_six_alike = len(balls) in (1, SIZE) and len(numbers_in(balls)) == SIZE
        if are_six_alike and _stand_together(line, balls) and _leaves_a_label(line, balls):
            return balls
    return None


def _readings(line: Line) -> Iterator[Sequence[Token]]:
    """Yield each part of the line that may hold the balls, if the rest is taken for a label."""
    text, tokens = line.text, line.said
    counter = COUNTER.match(text, line.message)
    if counter:
        yield tokenize(text, counter.end())
    # "(2) (13) 18 …" marks matches, but "(1) 2 13 18 32 38" is a counter and five balls.
    is_surely_one = counter and re.search(r"\)|\[\d\]", counter[0])
    if not (counter and is_surely_one) or re.search(r"[(\[] ?\d", text[counter.end() :]):
        yield tokens
    label_ends = (b.start for a, b in pairwise(tokens) if _LABEL_END.search(text[a.end : b.start]))
    # However many colons there are, only those before the last few numbers can matter.
    numbers = of_kind(tokens, Kind.BALL, Kind.JOINED, Kind.NUMBERED)[-2 * SIZE :]
    firsts = (bisect_left(numbers, end, key=lambda token: token.start) for end in label_ends)
    yield from (numbers[first:] for first in dict.fromkeys(firsts))
    if line.message:
        return
    if first_cell := re.match(r"[,;\t]*+(?!\d+[,;\t])[^,;\t\[]+[,;\t\[]", text):
        yield [token for token in tokens if token.start >= first_cell.end()]
    if last_cell := re.search(r"[,;\t][^,;\t]+[,;\t]*$", text):
        yield [token for token in tokens if token.end <= last_cell.start()]
    by_cell = of_kind(tokenize(_COMMA_BETWEEN_CELLS.sub("\t", text)), Kind.BALL)
    # Last, the numbers that each fill a cell.
    edges = {"", line.delimiter}
    yield [t for t in by_cell if {text[t.start - 1 : t.start], text[t.end : t.end + 1]} <= edges]


def _stand_together(line: Line, balls: Sequence[Token]) -> bool:
    """Return whether only separators stand between the balls."""
    gaps = [line.text[before.end : after.start] for before, after in pairwise(balls)]
    # Cells "Team 7", 9, 12, 20, 33 and 45 are a name and five balls. Only commas leave it open.
    in_own_cells = line.delimiter == "\t" and set(gaps) == {"\t"}
    words = of_kind(line.tokens, Kind.WORD)
    if in_own_cells and any(line.text[word.end : balls[0].start] == " " for word in words):
        return False
    return all(map(_BETWEEN_BALLS.fullmatch, gaps))


def _leaves_a_label(line: Line, balls: Sequence[Token]) -> bool:
    """Return whether the numbers outside the balls can be part of a name, as in "Team 7"."""
    before = [token for token in line.tokens if token.end <= balls[0].start]
    after = [token for token in line.tokens if token.start >= balls[-1].end]
    if sum(cell_number(n) in NUMBERS for n in numbers_in(before + after)) >= _TOO_MANY_FOR_A_LABEL:
        return False
    if before and before[-1].kind is Kind.BALL and before[-1].start >= line.message:
        gap = line.text[before[-1].end : balls[0].start]
        is_counted = "]" in gap and not line.text.startswith("]", balls[0].end)
        if not (is_counted or re.search("[:.)\u20e3]", gap) or _ends_a_name(line, before)):
            return False
    if after and after[0].kind is Kind.BALL:
        cell = line.text[after[0].start :].partition(line.delimiter)[0]
        return bool(of_kind(tokenize(cell), Kind.WORD))
    return True


def _ends_a_name(line: Line, tokens: Sequence[Token]) -> bool:
    """Return whether the last number follows a word, and not a mode, a round or a bracket."""
    words = [token for token in tokens if token.kind is not Kind.BALL]
    if not words or words[-1].kind not in (Kind.WORD, Kind.SLOT):
        return False
    return bool(re.fullmatch(r"(?:[ -]\d+)+", line.text[words[-1].end : tokens[-1].end]))


def _make_ticket(balls: Sequence[Token]) -> Ticket:
    """Return the ticket, or refuse it with the number that is at fault."""
    written = numbers_in(balls)
    numbers = [cell_number(number) or 0 for number in written]
    try:
        return Ticket(numbers)
    except IllegalArgumentError as error:
        outside = [text for text, n in zip(written, numbers, strict=True) if n not in NUMBERS]
        twice = TicketText.SEEN_TWICE(number=max(numbers, key=numbers.count))
        seen = TicketText.NOT_A_BALL(text=outside[0][:9]) if outside else twice
        raise IllegalArgumentError(error.reason, seen) from None


def miscount(line: Line) -> IllegalArgumentError:
    """Return the error for a line that has numbers but no six balls: what was seen, what to do."""
    count = len(numbers_in(line.said))
    day = _UNREAD_DATE.match(line.text, line.message)
    if day and len(numbers_in(t for t in line.tokens if t.start >= day.end())) in (0, SIZE):
        return IllegalArgumentError(TicketText.UNREAD_DATE(text=day[1]))
    advice: Text = TicketText.WRITE_SIX
    if count >= SIZE:
        advice = TicketText.EXPLAIN_COLUMNS if count > SIZE else TicketText.WRITE_TOGETHER
    # "1,2,3,4,5,x" has a bad sixth number, not five numbers and a name.
    cells = [cell for cell in line.text.split(line.delimiter) if cell]
    is_bad_ball = len(cells) == SIZE and count == SIZE - 1 and cells[0].isdigit()
    reason = LottoText.TICKET_RANGE if is_bad_ball else LottoText.TICKET_COUNT
    return IllegalArgumentError(reason, TicketText.NUMBERS_FOUND(count=count, advice=advice))


def spells_a_ticket(groups: Sequence[str]) -> bool:
    """Return whether these runs of digits, as they stand or cut into pairs, are whole tickets."""
    in_pairs = [re.findall("..", twelve) for twelve in re.findall(".{1,12}", "".join(groups))]
    return _is_ticket(groups) or (bool(in_pairs) and all(map(_is_ticket, in_pairs)))


def _is_ticket(numbers: Sequence[str]) -> bool:
    return len(numbers) == len(set(map(cell_number, numbers)) & set(NUMBERS)) == SIZE


def _words_around(line: Line, start: int, end: int) -> list[str]:
    """Return what stands outside `line.text[start:end]`. A cell with no ball in it stays whole."""
    amounts = of_kind(line.tokens, Kind.AMOUNT)  # The comma of "5,000원" starts no cell.
    in_amounts = {at + 1 for amount in amounts for at in range(amount.start, amount.end)}
    starts = sorted({0, *accumulate(len(cell) + 1 for cell in line.cells)} - in_amounts)
    as_written = line.delimiter.join(line.cells)
    cells = [as_written[at : next_at - 1] for at, next_at in pairwise(starts)]
    first, after = bisect_right(starts, start) - 1, bisect_left(starts, end)
    # Quotation marks around the balls and a full stop after them are no words.
    head = line.text[starts[first] : start].removesuffix("'")
    tail = _words(line.text[end : starts[after] - 1].lstrip("'."))
    name = [head.rstrip(" \t,;[-")] if _MARKED_NAME.fullmatch(head) and not tail else _words(head)
    return [*cells[:first], *name, *tail, *cells[after:]]


def _words(text: str) -> list[str]:
    one_word_dates = _FULL_DATE.sub(lambda date: re.sub(r"[-.] ?", "/", date[0]), text)
    return [word for word in _BETWEEN_WORDS.split(one_word_dates) if word.strip('"')]


def label_of(words: Iterable[str]) -> str | None:
    """Return the words as one label that is safe to print, or None if there are none."""
    label = redacted(" ".join(filter(None, words)))
    return _TRAILING_MODE.sub("", label).rstrip(":;,[ ") or None
