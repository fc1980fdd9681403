"""Which six of a line's numbers are its balls, and what is wrong when no six are."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import NUMBERS, SIZE, Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.readers.rows import cell_number
from bokbulbok.readers.tokens import CIRCLED, Kind, Token, numbers_in, numbers_of, of_kind, tokenize

# Spaces, commas, semicolons, dashes, bars, brackets, quotation marks and invisible characters.
_BETWEEN_BALLS = re.compile(
    r"""[\s,、;\-‐-―−|│┃║¦\[\](){}<>〈-】"'"""
    r"\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]+"
)
# 1)  (1)  1.  ①  1번, and the keycap emoji
_COUNTER = re.compile(
    rf"[\s\-*•]*(?:\(\d{{1,6}}\)|\d{{1,6}}(?:\)|\.(?=[\s,\[(])|번(?!\w)|\ufe0f?\u20e3)|{CIRCLED})"
)
# Any comma but those of "5,000원" and "1,238회".
_COMMA_BETWEEN_CELLS = re.compile(r",(?!000|(?<=\b1,)\d{3}(?!\d))")
# A label with this many numbers from 1 to 45 may be a ticket itself.
_TOO_MANY_FOR_A_LABEL = 4


class Line(NamedTuple):
    """`message` is where the text starts after a chat's sender and time; 0 if it is no chat."""

    cells: Sequence[str]
    text: str
    delimiter: str
    message: int
    tokens: list[Token]


def find_balls(line: Line) -> list[Token] | None:
    """Return the tokens that are the line's six balls, or None if no reading gives six."""
    for candidate in _readings(line):
        balls = _six_of(candidate)
        if balls and _stand_together(line, balls) and _leaves_a_label(line, balls):
            return balls
    return None


def _readings(line: Line) -> Iterator[Sequence[Token]]:
    """Yield each part of the line that may hold the balls, if the rest is taken for a label."""
    text, tokens = line.text, [each for each in line.tokens if each.start >= line.message]
    counter = _COUNTER.match(text, line.message)
    if counter:
        yield tokenize(text, counter.end())
    # "(2) (13) 18 …" marks matches, but "(1) 2 13 18 32 38" is a counter and five balls.
    if not counter or ")" not in counter[0] or re.search(r"[(\[] ?\d", text[counter.end() :]):
        yield tokens
    for at, (before, after) in enumerate(pairwise(tokens), 1):
        if re.search(r":|^\. ", text[before.end : after.start]):
            yield tokens[at:]
    if line.message:
        return
    if first_cell := re.match(r"[,;\t]*+(?!\d+[,;\t])[^,;\t\[]+[,;\t\[]", text):
        yield [token for token in tokens if token.start >= first_cell.end()]
    if last_cell := re.search(r"[,;\t][^,;\t]+[,;\t]*$", text):
        yield [token for token in tokens if token.end <= last_cell.start()]
    by_cell = of_kind(tokenize(_COMMA_BETWEEN_CELLS.sub("\t", text)), Kind.BALL)
    yield [token for token in by_cell if _fills_a_cell(line, token)]


def _six_of(tokens: Sequence[Token]) -> list[Token]:
    """Return six balls written one way, if there are no others."""
    balls = of_kind(tokens, Kind.BALL, Kind.JOINED) or of_kind(tokens, Kind.NUMBERED)
    is_mixed = len(balls) not in (1, SIZE)
    return balls if not is_mixed and len(numbers_in(balls)) == SIZE else []


def _fills_a_cell(line: Line, token: Token) -> bool:
    edges = line.text[token.start - 1 : token.start], line.text[token.end : token.end + 1]
    return set(edges) <= {"", line.delimiter}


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
        if not re.search("[:.)\u20e3]", gap) and not _ends_a_name(line, before):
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


def make_ticket(balls: Sequence[Token]) -> Ticket:
    """Return the ticket, or refuse it with the number that is at fault."""
    written = [number for ball in balls for number in numbers_of(ball)]
    numbers = [cell_number(number) or 0 for number in written]
    try:
        return Ticket(numbers)
    except IllegalArgumentError as error:
        outside = [text for text, n in zip(written, numbers, strict=True) if n not in NUMBERS]
        repeated = max(numbers, key=numbers.count)
        seen = (
            TicketText.NOT_A_BALL(text=outside[0][:9])
            if outside
            else TicketText.SEEN_TWICE(number=repeated)
        )
        raise IllegalArgumentError(error.reason, seen) from None


def miscount(line: Line) -> IllegalArgumentError:
    """Return the error for a line that has numbers but no six balls: what was seen, what to do."""
    count = len(numbers_in(token for token in line.tokens if token.start >= line.message))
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
    digits = "".join(groups)
    pairs = re.findall(".{12}", digits) if not len(digits) % 12 else []
    readings: list[list[Sequence[str]]] = [[groups], [re.findall("..", twelve) for twelve in pairs]]
    return any(each and all(map(_is_ticket, each)) for each in readings)


def _is_ticket(numbers: Sequence[str]) -> bool:
    values = set(map(cell_number, numbers))
    return len(numbers) == len(values) == SIZE and values <= set(NUMBERS)
