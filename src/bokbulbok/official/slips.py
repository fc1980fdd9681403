"""A slip's games, and its QR link. A link is parsed, never opened, and its serial is dropped."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official.rounds import parse_round

SLOTS = "ABCDE"

# Enough of a link that a damaged one is refused. A video's "?v=" is not enough.
_LINK_MARK = re.compile(
    r"^v=|[?&]v=(?:[0-9]{4}[a-z][0-9]{2}|pd[0-9])|lott\S{0,40}[?&]v=|[0-9][qmsn][0-9]{12}",
    re.IGNORECASE,
)
_SLOT = re.compile(rf"(?:^| )[{SLOTS}](?: |$)")
# After a link's last game; in groups of five; or one run, unless it could be a ticket's 12 digits.
_SERIAL = re.compile(
    r"(?<=[qmsn][0-9]{12})[0-9]+(?![0-9qmsn])|\b[0-9]{5}(?:[ -][0-9]{5})+\b"
    r"|(?<!\S)(?!01|(?:[0-9]{12})+\b)[0-9]{10,}(?!\S)",
    re.IGNORECASE,
)
_GAME = "[qms][0-9]{12}|n0{12}"
_CONTENT = re.compile(
    rf"(?:.*\bv=)?(?P<round>[0-9]{{4}})(?P<games>(?:{_GAME}){{1,5}})"
    r"(?P<serial>[0-9]{10}|[0-9]{18}|)(?:\.net)?(?:[&#].*|\W*)"
)


class Bet(NamedTuple):
    """Six numbers, and the words that came with them."""

    ticket: Ticket
    label: str | None = None


class Clue(Enum):
    """What gave a slip its round, where that was not a round written in words."""

    LINK = auto()
    DATE = auto()
    # A bare date or a footer, which may be about something else.
    WEAK = auto()
    # A message sent between the close of sales and the end of Sunday.
    AFTER_THE_CLOSE = auto()


class Slip(NamedTuple):
    """Games bought together. `source` is where the round stood, if it was not the games' own.

    A slip in the wallet has an `id`, and may have been `claimed`. One from a chat has a `sender`.
    """

    games: tuple[Bet, ...]
    round: int | None = None
    source: Text | None = None
    claimed: bool = False
    id: int | None = None
    clue: Clue | None = None
    sender: str | None = None

    @property
    def is_loose(self) -> bool:
        """Whether it is one game that came with no sign of a slip, not even a slot's letter."""
        return len(self.games) == 1 and not _SLOT.search(self.games[0].label or "")


def count_games(slips: Iterable[Slip]) -> int:
    """Return how many games the slips hold together."""
    return sum(len(slip.games) for slip in slips)


def has_link(text: str) -> bool:
    """Return whether the text holds a slip's QR link, whole or damaged."""
    return bool(_LINK_MARK.search(text))


def is_pension_link(text: str) -> bool:
    """Return whether the text is a link of the pension lottery, a different game."""
    return "v=pd" in text.lower()


def without_serial(text: str) -> str:
    """Return the text with any serial zeroed, for when links and slips must stay on show."""
    return _SERIAL.sub(lambda serial: re.sub("[0-9]", "0", serial[0]), text)


def parse_link(link: str, name: str | None = None) -> Slip:
    """Return the link's slip. Each game is labelled with the name and the letter of its slot."""
    link = link.lower()
    if is_pension_link(link):
        raise IllegalArgumentError(TicketText.PENSION_LINK)
    content = _CONTENT.fullmatch(link) if link.count("v=") <= 1 else None
    slots = re.findall(_GAME, content["games"]) if content else []
    # Without a serial, only five slots show that no game was cut off.
    if not content or not (content["serial"] or len(slots) == len(SLOTS)):
        raise IllegalArgumentError(TicketText.BAD_LINK)
    games = tuple(
        Bet(_ticket(letter, slot), f"{name} {letter}" if name else letter)
        for letter, slot in zip(SLOTS, slots, strict=False)
        if not slot.startswith("n")
    )
    if not games:
        raise IllegalArgumentError(TicketText.BAD_LINK)
    return Slip(games, parse_round(content["round"]), clue=Clue.LINK)


def _ticket(letter: str, slot: str) -> Ticket:
    pairs = re.findall("[0-9]{2}", slot)
    try:
        return Ticket(map(int, pairs))
    except IllegalArgumentError as error:
        raise error.at(TicketText.LINK_GAME(slot=letter, numbers=" ".join(pairs))) from None
