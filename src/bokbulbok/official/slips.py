"""A slip's games, and its QR link. A link is parsed, never opened, and its serial is dropped."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from operator import attrgetter
from typing import Any, NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official.rounds import parse_round
from bokbulbok.quoting import fingerprint_of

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


class Origin(NamedTuple):
    """What a reader found out about a slip besides its games and its round. It is never stored."""

    # Where the round stood, if that was not on the games' own lines.
    source: Text | None = None
    # The other rounds that the slip may be for.
    possible: frozenset[int] = frozenset()
    basis: Basis = Basis.PLAIN
    # The games that stood on a struck-through or hidden row, each with that row's place.
    marked_rows: tuple[tuple[Ticket, Text], ...] = ()
    # Who sent it, in a chat.
    sender: str | None = None
    # Tells two serials with one fingerprint apart within one command.
    serial_hash: int = 0
    # Why no round may be assumed for it.
    fault: Text | None = None


class Slip(NamedTuple):
    """Games bought together. One from a link is scanned, and any other is manual.

    A scanned slip has its serial's `fingerprint`. One from the wallet or a backup has its `stored`.
    """

    games: tuple[Bet, ...]
    round: int | None = None
    fingerprint: int | None = None
    origin: Origin = Origin()
    stored: "StoredSlip | None" = None

    @property
    def is_scanned(self) -> bool:
        """Whether it came from a link."""
        return self.fingerprint is not None

    def with_origin(self, **changes: Any) -> "Slip":
        """Return the slip with some fields of its origin replaced."""
        return self._replace(origin=self.origin._replace(**changes))

    def for_round(self, round: int | None) -> "Slip":
        """Return the slip with the round that a person chose, and no other possible one."""
        chosen = self._replace(round=round)
        return chosen.with_origin(source=None, possible=frozenset(), basis=Basis.PLAIN)

    def to_store(self, round: int, id: int) -> "StoredSlip":
        """Return it as the wallet would store it. One from a backup keeps its marks."""
        if self.stored:
            return self.stored._replace(round=round, id=id)
        return StoredSlip(self.games, round, id, self.fingerprint)


class StoredSlip(NamedTuple):
    """A slip as the wallet and its backups hold it. The wallet gives a new one an id of its own."""

    games: tuple[Bet, ...]
    round: int
    id: int
    fingerprint: int | None = None
    claimed: bool = False
    # Whether the owner has had its result, which result that was, and the warning of its deadline.
    notified: bool = False
    notified_of: str | None = None
    warned: bool = False
    # Stored before 2.0.0, which was the first to mark slips as scanned or manual.
    is_old: bool = False
    # While it is being restored, the number of its backup among those given together.
    backup: int = 0

    @property
    def is_scanned(self) -> bool:
        """Whether it came from a link."""
        return self.fingerprint is not None

    def as_slip(self) -> Slip:
        """Return it as the checker takes it."""
        return Slip(self.games, self.round, self.fingerprint, stored=self)


AnySlip = Slip | StoredSlip


def is_loose(slip: AnySlip) -> bool:
    """Return whether it is one game that came with no sign of a slip, not even a slot's letter."""
    return len(slip.games) == 1 and not _SLOT.search(slip.games[0].label or "")


def count_games(slips: Iterable[AnySlip]) -> int:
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
    if not content:
        raise IllegalArgumentError(TicketText.BAD_LINK)
    slots, serial = re.findall(_GAME, content["games"]), content["serial"]
    # Without a serial, only five slots show that no game was cut off.
    if not serial and len(slots) < len(SLOTS):
        reason = TicketText.NO_SERIAL(count=len(slots))
        raise IllegalArgumentError(reason, TicketText.TYPE_THE_GAMES)
    games = tuple(
        Bet(_ticket(letter, slot), f"{name} {letter}" if name else letter)
        for letter, slot in zip(SLOTS, slots, strict=False)
        if not slot.startswith("n")
    )
    if not games:
        raise IllegalArgumentError(TicketText.BAD_LINK)
    is_whole = len(serial.lstrip("0")) > 4  # Otherwise it is absent, or a fingerprint already.
    origin = Origin(serial_hash=hash(serial) if is_whole else 0)
    return Slip(games, parse_round(content["round"]), fingerprint_of(serial), origin)


def _ticket(letter: str, slot: str) -> Ticket:
    pairs = re.findall("[0-9]{2}", slot)
    try:
        return Ticket(map(int, pairs))
    except IllegalArgumentError as error:
        raise error.at(TicketText.LINK_GAME(slot=letter, numbers=" ".join(pairs))) from None
