"""One line is a ticket, a link, or something to skip; otherwise it is refused.

Each number must be accounted for: it is a ball, or `tokens` knows it for something else.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.files import TicketText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.slips import Game, Slip, has_link, parse_link
from bokbulbok.parsing import narrow
from bokbulbok.quoting import without_escapes
from bokbulbok.readers.balls import Line, find_balls, make_ticket, miscount, spells_a_ticket
from bokbulbok.readers.headings import NO_TICKET
from bokbulbok.readers.labels import label_of, words_around
from bokbulbok.readers.tokens import CLOCK, LETTER, Kind, Token, numbers_in, of_kind, tokenize

# With this many numbers, a line is an attempt at a ticket.
TICKET_LIKE = 3

# The sender and the time with which messengers start a line.
_CHAT = re.compile(
    rf"""\[[^\]]{{1,40}}\]\ ?\[{CLOCK}\]                      # [Sales] [오후 3:12]
    | [^:]{{0,30}}?{CLOCK}\]?[\s,-]+[^:,\t]{{1,30}}:(?!\d)    # 2026. 8. 21. 오후 3:12, Sales :
    | (?:[-./\d]{{10}}\ )?{CLOCK}[,\t]{LETTER}[^,\t]{{0,30}}[,\t]  # 2026-08-21 15:12:00,Sales,
    | \[{CLOCK}\]""",
    re.VERBOSE | re.IGNORECASE,
)
_NOT_COUNTED = Kind.DATE, Kind.TIME, Kind.PHONE, Kind.SERIAL, Kind.ADDRESS


class Entry(NamedTuple):
    """A game on a line of its own. `slot` is its letter on a slip."""

    game: Game
    slot: str | None = None


def parse_line(cells: Sequence[str], delimiter: str) -> Line:
    """Return the cells as one line of tokens."""
    cells = [without_escapes(cell) for cell in cells]
    text = narrow(delimiter.join(cells))
    tokens = tokenize(text)
    chat = _CHAT.match(text) if ":" in text else None
    message = chat.end() if chat else 0
    in_sender = numbers_in(token for token in tokens if token.start < message)
    return Line(cells, text, delimiter, message if len(in_sender) < TICKET_LIKE else 0, tokens)


def read_line(line: Line, names: Sequence[str] = ()) -> Entry | list[Slip] | None:
    """Return the line's game, or its links' slips, or None if it is to be skipped.

    `names` come from other columns, and lead the label.
    """
    if has_link(line.text):
        return _from_links(line, names)
    if says_no_ticket(line):
        return None
    if any(spells_a_ticket([each.text]) for each in of_kind(line.tokens, Kind.SERIAL)):
        raise _run_together()
    if balls := find_balls(line):
        after = [token for token in line.tokens if token.start >= balls[-1].end]
        refuse_copies([*of_kind(line.tokens, Kind.COPIES), *of_kind(after, Kind.GAMES)])
        words = words_around(line, balls[0].start, balls[-1].end)
        game = Game(make_ticket(balls), label_of([*names, *words]))
        return Entry(game, slot_of(line))
    _refuse_what_may_be_a_ticket(line)
    return None


def words_of(line: Line, start: int = 0) -> str:
    """Return the line's words from a position on, in lower case and run together."""
    words = of_kind(line.tokens, Kind.WORD, Kind.SLOT, Kind.MODE)
    return "".join(word.text for word in words if word.start >= start).lower()


def says_no_ticket(line: Line) -> bool:
    """Return whether all that the line says is that it holds winning numbers or a total."""
    return any(NO_TICKET.fullmatch(words_of(line, start)) for start in {0, line.message})


def slot_of(line: Line) -> str | None:
    """Return the game's letter on its slip. The A of "Team A" is none, unless a mode follows."""
    tokens = line.tokens
    for at, token in enumerate(tokens):
        if token.kind is Kind.SLOT and token.start >= line.message:
            ends_a_name = re.search(
                rf"(?<!게임)(?<![회차동])(?<={LETTER}) $", line.text[: token.start]
            )
            if not ends_a_name or of_kind(tokens[at + 1 : at + 2], Kind.MODE):
                return token.text
    return None


def refuse_copies(counts: Sequence[Token]) -> None:
    """Refuse a count above one, which could mean copies of this game or all of someone's games."""
    for count in counts:
        if re.findall(r"\d+", count.text) not in (["1"], ["01"]):
            raise IllegalArgumentError(TicketText.COPIES(text=count.text))


def _refuse_what_may_be_a_ticket(line: Line) -> None:
    """Only a line with no loose numbers, or with one or two beside words, can be skipped."""
    tokens = [token for token in line.tokens if token.start >= line.message]
    count = len(numbers_in(tokens))
    has_words = line.message or len(of_kind(tokens, Kind.BALL, Kind.SLOT)) < len(tokens)
    if count >= TICKET_LIKE or (count and (of_kind(tokens, Kind.MODE) or not has_words)):
        raise miscount(line)
    if broken := of_kind(tokens, Kind.BROKEN):
        raise IllegalArgumentError(TicketText.BROKEN_CELL(text=broken[0].text))
    counted = [token for token in tokens if token.kind not in _NOT_COUNTED]
    without_round = [token for token in counted if token.kind is not Kind.ROUND]
    for part in [counted, without_round, *([token] for token in counted)]:
        if spells_a_ticket(re.findall(r"\d+", " ".join(token.text for token in part))):
            raise _run_together()


def _run_together() -> IllegalArgumentError:
    return IllegalArgumentError(LottoText.TICKET_COUNT, TicketText.RUN_TOGETHER)


def _from_links(line: Line, names: Sequence[str]) -> list[Slip]:
    words = re.split(r"[\s,;|]+", line.text)
    others = [word for word in words if not has_link(word)]
    # A long number here could be a serial that a space has parted from its link.
    name = label_of([*names, *(word for word in others if not re.search("[0-9]{10}", word))])
    slips = [parse_link(word, name) for word in words if has_link(word)]
    beside = tokenize(" ".join(others))
    if len(numbers_in(beside)) >= TICKET_LIKE or not slips:
        raise IllegalArgumentError(TicketText.LINK_AND_NUMBERS)
    refuse_copies(of_kind(beside, Kind.COPIES))
    return slips
