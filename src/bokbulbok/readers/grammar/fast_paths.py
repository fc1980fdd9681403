"""Fast paths for the rows that long lists are made of. Tests hold them equal to the grammar."""

import re
from collections.abc import Sequence
from itertools import repeat
from typing import cast

from bokbulbok.lotto.rules import SIZE, Ticket
from bokbulbok.official.slips import Bet, Slip, parse_link
from bokbulbok.readers.grammar.lines import Entry
from bokbulbok.readers.grammar.tables import BALL_CELLS, UNSURE
from bokbulbok.readers.grammar.vocabulary import MAY_SAY_WHEN, Column, Heading

_ONE_TO_SIX = tuple(range(1, SIZE + 1))
# Patterns made of these are slow to compile, so that waits until one is needed.
# Words, then perhaps a number; but nothing that the grammar could take for more than a name.
_WORD = "[가-힣a-zA-Z][가-힣a-zA-Z0-9_]{0,30}"
_NAME = rf"{_WORD}(?: {_WORD})*(?:[ -][0-9]{{1,6}})?"
_SPECIAL = re.compile(
    r"\b[A-E](?![a-zA-Z])|[자수] ?동|회(?!원)|[두세네섯] ?장|번호|결과|계|[0-9]조|[0-9]{6}|\b[xX]"
    r"|(?i:winning|total|sum)"
)
_SLOT = re.compile("([A-E])(?: 자동| 수동| 반자동)?")
_SIX_IN_A_CELL = re.compile(", ?|[ \t]")
_PLAIN_DATE = re.compile(r"20\d\d-[01]\d-[0-3]\d")
_SIX = r"(?:[0-9][0-9]?+[,\t ]){5}[0-9][0-9]?+"
# Before tabs, a number after a space may end the name: "Team 7".
_LINE = (
    rf"(?:(?P<name>{_WORD}(?: {_WORD})*)(?:[,\t]|(?<!\b[A-E])(?<![자수]동): | (?!.*\t)))?"
    rf"(?P<six>{_SIX})|\[(?P<bracketed>{_SIX})\]"
)
_PLAIN_LINK = r"https?://[a-zA-Z./?=&]+[?&]v=[0-9]{4}[qms][0-9qmsn]+"
_MAX_LINES = 200_000
_NUMBERING = Heading.COUNTER, Heading.OTHER, Heading.ROUND, Heading.RANK, *UNSURE


def fewest_games(text: str) -> int:
    """Return a quick count of the lines that end in six numbers, and of the games in links.

    Lines that may be a result, a total or a header are left out, and a link counts once.
    """
    lines = re.findall(r"(?m)^(.{0,80}?\b(?:\d\d?[ ,\t]{1,2}){5}\d\d?)[\]\r ]*$", text)
    no_game = re.compile(r"번호|결과|계|조|[Ww]in|[Tt]otal|[Ss]um|\b1\D+2\D+3\D+4\D+5\D+6")
    linked = "".join({*re.findall(r"v=\d{4}[qmsn\d]+", text)})
    return sum(not no_game.search(line) for line in lines) + len(re.findall("[qms]", linked))


def fast_list(text: str) -> list[Slip] | None:
    """Return a slip a line, if every line is six numbers and nothing else; or else None."""
    if text.count("\n") > _MAX_LINES or not re.fullmatch(rf"(?:{_SIX}\r?(?:\n|\Z))++\s*", text):
        return None
    numbers = list(map(BALL_CELLS.get, text.replace(",", " ").split(), repeat(0)))
    # They are checked together just below, which takes half as long as each constructor would.
    sixes = map(sorted, zip(*[iter(numbers)] * SIZE, strict=True))
    tickets = list(map(tuple.__new__, repeat(Ticket), sixes))
    if 0 in numbers or {*map(len, map(set, tickets))} != {SIZE}:
        return None
    games = zip(map(tuple.__new__, repeat(Bet), zip(tickets, repeat(None))))
    fields = zip(games, *map(repeat, Slip(())[1:]), strict=False)
    return cast(list[Slip], list(map(tuple.__new__, repeat(Slip), fields)))


def fast_line(text: str) -> Entry | None:
    """Return what a line holds, if that is one link, or six numbers after at most a name."""
    if line := re.fullmatch(_LINE, text):
        return _entry(_SIX_IN_A_CELL.split(line["bracketed"] or line["six"]), line["name"])
    return Entry(parse_link(text)) if re.fullmatch(_PLAIN_LINK, text) else None


def fast_row(columns: Sequence[Column], cells: Sequence[str]) -> Entry | None:
    """Return the game of a row whose other cells are a name, counters and dates; else None."""
    if len(cells) != len(columns):
        return None
    balls, numbered, name = [], set(), None
    for (heading, number), cell in zip(columns, cells, strict=True):
        if number and heading is Heading.BALL:
            balls.append(cell)
            numbered.add(number)
        elif heading is Heading.BALLS and not balls:
            balls, numbered = _SIX_IN_A_CELL.split(cell), set(_ONE_TO_SIX)
        elif heading is Heading.NAME and name is None:
            name = cell
        elif not _is_a_counter_or_date(heading, cell):
            return None
    return _entry(balls, name) if len(numbered) == SIZE else None


def is_a_count(cell: str) -> bool:
    """Return whether a cell is one whole number, too short to be a serial or a packed ticket."""
    return cell.isdigit() and len(cell) < 10


def _is_a_counter_or_date(heading: Heading, cell: str) -> bool:
    is_a_date = heading is Heading.OTHER and _PLAIN_DATE.fullmatch(cell)
    return bool(is_a_date) or (heading in _NUMBERING and is_a_count(cell))


def _entry(cells: Sequence[str], name: str | None) -> Entry | None:
    try:
        ticket = Ticket(map(BALL_CELLS.__getitem__, cells))
    except (KeyError, ValueError):
        return None
    if ticket == _ONE_TO_SIX:  # It may be a header.
        return None
    may_say_more = name and (_SPECIAL.search(name) or MAY_SAY_WHEN.search(name))
    if name is None or (re.fullmatch(_NAME, name) and not may_say_more):
        return Entry(Slip((Bet(ticket, name),)))
    slot = _SLOT.fullmatch(name)
    return Entry(Slip((Bet(ticket, slot[1]),)), slot[1]) if slot else None
