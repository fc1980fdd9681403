"""One line or row becomes its tickets. Nothing is guessed: what is unclear is refused."""

import re
from collections.abc import Sequence

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE, Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.slips import Entry, has_link, parse_link
from bokbulbok.parsing import tidy
from bokbulbok.quoting import printable
from bokbulbok.readers.tables import cell_number

# With this many numbers, text is an attempt at a ticket and no longer a name or a title.
_TICKET_LIKE = 3

MODE = r"(?:반\s*)?자\s*동|수\s*동"

_DATE_OR_TIME = re.compile(r"\b\d{4}[-./] ?\d\d?[-./] ?\d\d?\b|\b\d\d?:\d\d(?::\d\d)?(?![\d:,])")
_STANDING_NUMBER = re.compile(r"(?<![^\W_])\d+(?![^\W_])")
_NUMERIC = re.compile(r"[-+]?\d+(?:\.\d+)?(?:[Ee][-+]?\d+)?")
_SEPARATOR = re.compile(r"\s[-–—]\s|(?<=\d)[-–—](?=\d)|[\s,;\[\]()]")
# A name whose end is marked: "A 자동", "1)", "Kim:", "Kim [".
_NAME_THEN_NUMBERS = re.compile(
    rf"((?:[A-E]\s*)?(?:{MODE})|\d+[.)](?=\s)|[^:]*\D:|[^:]*:(?=\s)|"
    r"[^\d\[(][^\t;,\[]*[\t;,\[])([\d\s,;\[\]-]+)"
)


def count_numbers(text: str) -> int:
    """How many numbers stand alone, outside words, dates and times."""
    return len(_STANDING_NUMBER.findall(_DATE_OR_TIME.sub(" ", text)))


def is_ticket_like(text: str) -> bool:
    return count_numbers(text) >= _TICKET_LIKE or has_link(text)


def parse_entries(
    cells: Sequence[str], names: Sequence[str] = (), round: int | None = None
) -> list[Entry]:
    """The tickets in the cells. `names` and `round` come from columns that a header explained."""
    cells = [cell for cell in cells if cell]
    if any(count_numbers(name) >= SIZE for name in names):
        raise IllegalArgumentError(TicketText.NUMBERS_IN_NAME)
    if len(cells) == SIZE and all(cell.isascii() and cell.isdigit() for cell in cells):
        return [Entry(Ticket(map(int, cells)), _label(*names), round)]  # Most rows, made quick.
    if has_link(" ".join(cells)):
        return _from_links(cells, names)
    pieces = [piece for cell in cells for piece in _pieces(cell)]
    numeric = [at for at, piece in enumerate(pieces) if _NUMERIC.fullmatch(piece)] or [0]
    # "1,2,3,4,5,x" has a bad sixth number, not five numbers and a name.
    start, stop = numeric[0], max(numeric[-1] + 1, numeric[0] + SIZE)
    label = _label(*names, *pieces[:start], *pieces[stop:])
    items = pieces[start:stop]
    if len(items) != SIZE:
        raise IllegalArgumentError(LottoText.TICKET_COUNT, *_count_hints(pieces[:start], items))
    return [Entry(Ticket(cell_number(item) or 0 for item in items), label, round)]


def _pieces(cell: str) -> list[str]:
    """A cell of numbers comes apart; a name stays whole, even "Team 7"."""
    text = tidy(cell)
    if text.isdigit():
        return [text]
    named = _NAME_THEN_NUMBERS.fullmatch(text)
    if named and not is_ticket_like(named[1]):
        return [named[1], *_words(named[2])]
    numbers = count_numbers(text)
    words = _words(text)
    if numbers >= _TICKET_LIKE or (numbers and all(map(_NUMERIC.fullmatch, words))):
        return words
    return [cell]


def _words(text: str) -> list[str]:
    undated = _DATE_OR_TIME.sub(lambda date: re.sub(r"[-.] ?", "/", date[0]), text)
    return [word for word in _SEPARATOR.split(undated) if word]


def _count_hints(names: Sequence[str], items: Sequence[str]) -> list[Text]:
    if len(items) > SIZE:
        return [TicketText.EXPLAIN_COLUMNS]
    return [TicketText.SEPARATE_NAME] if names and names[-1][-1].isdigit() else []


def _from_links(cells: Sequence[str], names: Sequence[str]) -> list[Entry]:
    words = re.split(r"[\s,;]+", " ".join(cells))
    links = [parse_link(word) for word in words if has_link(word)]
    others = [word for word in words if not has_link(word)]
    if is_ticket_like(" ".join(others)):
        raise IllegalArgumentError(TicketText.LINK_AND_NUMBERS)
    # A long number here could be a serial that a space has parted from its link.
    names = [*names, *(word for word in others if not re.search("[0-9]{10}", word))]
    return [
        Entry(ticket, _label(*names, slot), round)
        for round, tickets in links
        for slot, ticket in tickets.items()
    ]


def _label(*names: str) -> str | None:
    """A row of totals is refused here, since its sums can look just like a ticket."""
    if not names:
        return None
    label = printable(" ".join(name for name in names if name))
    label = re.sub(rf"(?:^|\s|(?<=\b[A-E]))(?:{MODE})$", "", label)
    if label.lower() in ("합계", "총계", "total", "totals", "sum"):
        raise IllegalArgumentError(TicketText.TOTAL_ROW)
    return label.rstrip(":;,[ ") or None
