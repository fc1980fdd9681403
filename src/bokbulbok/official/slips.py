"""A slip's games, and its QR link. A link is parsed, never opened, and its serial is dropped."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from operator import attrgetter
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official.rounds import parse_round
from bokbulbok.quoting import stand_in_for

SLOTS = "ABCDE"
# Among possible rounds, the one that a slip with no round gets: the latest, or the one on sale.
DEFAULT_ROUND = 0

# How the code of an order slip starts: numbers to show to a shop, which are not bought yet.
_ORDER_MARK = "msg_eslip"
# Enough of a link that a damaged one is refused. A video's "?v=" is not enough.
_LINK_MARK = re.compile(
    r"^v=|[?&]v=(?:[0-9]{4}[a-z][0-9]{2}|pd[0-9])|lott\S{0,40}[?&]v=|[0-9][qmsn][0-9]{12}"
    f"|{_ORDER_MARK}",
    re.IGNORECASE,
)
_SLOT = re.compile(rf"(?:^| )[{SLOTS}](?: |$)")
_GAME = "[qms][0-9]{12}|n0{12}"
_CONTENT = re.compile(
    rf"(?:.*\bv=)?(?P<round>[0-9]{{4}})(?P<games>(?:{_GAME}){{1,5}})"
    r"(?P<serial>[0-9]{10}|[0-9]{18}|)(?:\.net)?(?:[&#].*|\W*)"
)


class Bet(NamedTuple):
    """Six numbers, and the words that came with them."""

    ticket: Ticket
    label: str | None = None


class Basis(StrEnum):
    """What gave a slip its round."""

    PLAIN = auto()  # Its link, a round with only plain words, or a person's choice
    DATE = auto()
    MENTION = auto()  # A round among other words, which may be last week's


class Slip(NamedTuple):
    """Games bought together. `source` is where the round stood, if it was not the games' own.

    One from a link is scanned, and has a `stand_in` for its serial. Any other is noted; one that
    `is_old` was stored before the two were told apart. One from a chat has a `sender`, and one
    from a backup has that `backup`'s number within its input.

    One in the wallet has an `id`. It may have been `claimed`, its owner `warned` of the deadline,
    and its result `told`; `told_of` is then what the result was.
    """

    games: tuple[Bet, ...]
    round: int | None = None
    source: Text | None = None
    claimed: bool = False
    id: int | None = None
    # The other rounds that it may be for.
    possible: frozenset[int] = frozenset()
    basis: Basis = Basis.PLAIN
    # The games that stood on a struck-through or hidden row, each with that row's place.
    marked_rows: tuple[tuple[Ticket, Text], ...] = ()
    sender: str | None = None
    told: bool = False
    warned: bool = False
    told_of: str | None = None
    stand_in: int | None = None
    is_old: bool = False
    backup: int = 0
    # Tells two serials with one fingerprint apart within one command. It is never stored or shown.
    serial_hash: int = 0

    @property
    def is_scanned(self) -> bool:
        """Whether it came from a link."""
        return self.stand_in is not None

    def for_round(self, round: int | None) -> "Slip":
        """Return the slip with the round that a person chose, and no other possible one."""
        return self._replace(round=round, source=None, possible=frozenset(), basis=Basis.PLAIN)

    @property
    def is_loose(self) -> bool:
        """Whether it is one game that came with no sign of a slip, not even a slot's letter."""
        return len(self.games) == 1 and not _SLOT.search(self.games[0].label or "")


def count_games(slips: Iterable[Slip]) -> int:
    """Return how many games the slips hold together."""
    return sum(map(len, map(attrgetter("games"), slips)))


def has_link(text: str) -> bool:
    """Return whether the text holds a slip's QR link, or one that `parse_link` refuses by name."""
    return bool(_LINK_MARK.search(text))


def is_pension_link(text: str) -> bool:
    """Return whether the text is a link of the pension lottery, a different game."""
    return "v=pd" in text.lower()


def parse_link(link: str, name: str | None = None) -> Slip:
    """Return the link's slip. Each game is labelled with the name and the letter of its slot.

    The format has no official specification, and follows public examples: a four-digit round; for
    each game q, m or s and six two-digit numbers, or n and zeros for an empty slot; then a serial
    of 10 or 18 digits, or 0000000645.net.
    """
    link = link.lower()
    if is_pension_link(link):
        raise IllegalArgumentError(TicketText.PENSION_LINK)
    if _ORDER_MARK in link:
        raise IllegalArgumentError(TicketText.ORDER_SLIP)
    content = _CONTENT.fullmatch(link) if link.count("v=") <= 1 else None
    slots = re.findall(_GAME, content["games"]) if content else []
    if not content:
        raise IllegalArgumentError(TicketText.BAD_LINK)
    # Without a serial, only five slots show that no game was cut off.
    if not content["serial"] and len(slots) < len(SLOTS):
        raise IllegalArgumentError(
            TicketText.NO_SERIAL(count=len(slots)), TicketText.TYPE_THE_GAMES
        )
    games = tuple(
        Bet(_ticket(letter, slot), f"{name} {letter}" if name else letter)
        for letter, slot in zip(SLOTS, slots, strict=False)
        if not slot.startswith("n")
    )
    if not games:
        raise IllegalArgumentError(TicketText.BAD_LINK)
    serial, round = content["serial"], parse_round(content["round"])
    is_whole = len(serial.lstrip("0")) > 4  # Otherwise it is absent, or a fingerprint already.
    serial_hash = hash(serial) if is_whole else 0
    return Slip(games, round, stand_in=stand_in_for(serial), serial_hash=serial_hash)


def _ticket(letter: str, slot: str) -> Ticket:
    pairs = re.findall("[0-9]{2}", slot)
    try:
        return Ticket(map(int, pairs))
    except IllegalArgumentError as error:
        raise error.at(TicketText.LINK_GAME(slot=letter, numbers=" ".join(pairs))) from None
