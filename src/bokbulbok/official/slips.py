"""The QR link on a slip. It is parsed, never opened, and its serial goes no further than here."""

import re
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages.files import TicketText
from bokbulbok.official.rounds import parse_round

SLOTS = "ABCDE"

_MARK = re.compile(r"[?&]v=|^v=|[0-9][qmsn][0-9]{12}", re.IGNORECASE)
_GAME = "[qms][0-9]{12}|n0{12}"
_CONTENT = re.compile(
    rf"(?:.*\bv=)?(?P<round>[0-9]{{4}})(?P<games>(?:{_GAME}){{1,5}})"
    r"(?P<serial>[0-9]{10}|[0-9]{18}|)(?:[&#].*|\W*)"
)


class Entry(NamedTuple):
    """A ticket, with the label and the round that came with it."""

    ticket: Ticket
    label: str | None = None
    round: int | None = None


def has_link(text: str) -> bool:
    return bool(_MARK.search(text))


def without_serial(text: str) -> str:
    """The text with any link's serial zeroed, for when the link must stay on show."""
    after_last_game = r"(?<=[qmsn][0-9]{12})[0-9]+(?![0-9qmsn])"
    return re.sub(after_last_game, lambda serial: "0" * len(serial[0]), text, flags=re.IGNORECASE)


def parse_link(link: str) -> tuple[int, dict[str, Ticket]]:
    """The round, and each game under the letter of its slot."""
    if "v=pd" in link.lower():
        raise IllegalArgumentError(TicketText.PENSION_LINK)
    content = _CONTENT.fullmatch(link.lower()) if link.lower().count("v=") <= 1 else None
    games = re.findall(_GAME, content["games"]) if content else []
    # Without a serial, only five slots show that no game was cut off.
    if not content or not (content["serial"] or len(games) == len(SLOTS)):
        raise IllegalArgumentError(TicketText.BAD_LINK)
    slots = zip(SLOTS, games, strict=False)
    tickets = {slot: _ticket(slot, game) for slot, game in slots if not game.startswith("n")}
    if not tickets:
        raise IllegalArgumentError(TicketText.BAD_LINK)
    return parse_round(content["round"]), tickets


def _ticket(slot: str, game: str) -> Ticket:
    pairs = re.findall("[0-9]{2}", game)
    try:
        return Ticket(map(int, pairs))
    except IllegalArgumentError as error:
        raise error.at(TicketText.LINK_GAME(slot=slot, numbers=" ".join(pairs))) from None
