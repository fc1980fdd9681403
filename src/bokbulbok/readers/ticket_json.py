"""JSON becomes slips: lists of six numbers, or objects with `numbers` or `games`."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, KindText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.rounds import parse_round
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.parsing import MAX_LINE
from bokbulbok.quoting import discreet
from bokbulbok.readers.files.content import other_kind
from bokbulbok.readers.files.rows import cell_number
from bokbulbok.readers.grammar.vocabulary import Heading, column_named
from bokbulbok.readers.tickets import Roundless


def json_document(text: str) -> Any:
    """Return the text's JSON, or None if it is not JSON. "[3, 9, …]" is left to be a line."""
    if re.match(r'\s*(\{|\[\s*[\[\]{"]|\[\s*\n)', text):
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            pass
    return None


def json_slips(name: Text, document: Any) -> Iterator[Slip | Roundless]:
    """Yield a slip for each item. A document with no tickets at its start is refused as JSON."""
    items = _items(document)
    if not items or not _is_ticket(items[0]):
        raise other_kind(name, KindText.JSON)
    for number, item in enumerate(items, 1):
        place = FileText.ITEM(file=name, number=number)
        try:
            slip = _slip(item)
        except IllegalArgumentError as error:
            raise error.at(place) from None
        if not slip.round:
            yield Roundless(place, None)
        yield slip


def _items(document: Any) -> list[Any]:
    if isinstance(document, list):
        return [document] if document and isinstance(document[0], int) else document
    # A list under one of these names, unless the object is itself one slip or one game.
    lists = [document.get(name) for name in ("numbers", "games", "tickets")]
    inner = next((each for each in lists if isinstance(each, list) and each), [0])
    return [document] if _round(document) or isinstance(inner[0], int) else inner


def _is_ticket(item: Any) -> bool:
    """Return whether the item holds games. One with a bonus is a draw, not a ticket."""
    if isinstance(item, dict):
        is_draw = any(column_named(name).heading is Heading.BONUS for name in item)
        return not is_draw and isinstance(item.get("games", item.get("numbers")), list)
    return isinstance(item, list) and bool(item) and cell_number(str(item[0])) is not None


def _slip(item: Any) -> Slip:
    if not isinstance(item, dict):
        return Slip((_game(item),))
    games = item.get("games", [item])
    if not _is_ticket(item) or not games:
        raise IllegalArgumentError(LottoText.TICKET_COUNT)
    round = _round(item)
    round = None if round is None else parse_round(str(round))
    return Slip(tuple(map(_game, games)), round, claimed=item.get("claimed") is True)


def _round(item: dict[str, Any]) -> object:
    return next((item[name] for name in item if column_named(name).heading is Heading.ROUND), None)


def _game(item: Any) -> Bet:
    numbers = item.get("numbers") if isinstance(item, dict) else item
    label = (item.get("label") or item.get("name")) if isinstance(item, dict) else None
    if not isinstance(numbers, list):
        raise IllegalArgumentError(LottoText.TICKET_COUNT)
    ticket = Ticket(cell_number(str(number)) or 0 for number in numbers)
    return Bet(ticket, discreet(str(label or ""))[:MAX_LINE] or None)
