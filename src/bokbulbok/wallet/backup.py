"""The wallet's backup. We wrote it, so it is read strictly. docs/wallet.md has its format."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE, Draw, Rank, Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import ROUNDS
from bokbulbok.official.slips import Bet, StoredSlip
from bokbulbok.quoting import FINGERPRINTS, NO_SERIAL, redacted

_START = re.compile(r'\s*\[\s*(?:\]\s*$|\{\s*"id"\s*:\s*\d+\s*,\s*"round"\s*:\s*\d+\s*,\s*"cl)')
_KEYS = '"claimed"', '"games"', '"numbers"', '"label"'
_NO_SPACE = re.compile(r"\S")
# The result that a slip's owner was notified of: six numbers, the bonus, and perhaps five prizes.
_RESULT = re.compile("[0-9]{1,2}(?: [0-9]{1,2}){6}(?:(?: [0-9]{1,13}){5})?")
_TYPES = {
    "id": (int, type(None)),
    "round": (int,),
    "claimed": (bool,),
    "scanned": (bool,),
    "stand_in": (int,),
    "told": (bool,),
    "told_of": (str,),
    "warned": (bool,),
    "games": (list,),
}


class Backup(NamedTuple):
    name: Text
    slips: list[StoredSlip]


def is_backup(text: str) -> bool:
    """Return whether the text is meant as a backup, even a damaged one or one that is cut off."""
    return bool(_START.match(text)) or all(key in text for key in _KEYS)


def dump(slips: Iterable[StoredSlip], with_notified: bool = False) -> str:
    """Return the slips as JSON. `with_notified` adds what was notified, so no news is repeated."""
    return json.dumps([_item(slip, with_notified) for slip in slips])


def _item(slip: StoredSlip, with_notified: bool) -> dict[str, object]:
    item: dict[str, object] = {"id": slip.id, "round": slip.round, "claimed": slip.claimed}
    if not slip.is_old:
        item["scanned"] = slip.is_scanned
    marks: dict[str, object] = {"stand_in": slip.fingerprint}
    if with_notified:
        marks |= {"told": slip.notified, "told_of": slip.notified_of, "warned": slip.warned}
    item |= {key: value for key, value in marks.items() if value}
    return item | {"games": [{"numbers": ticket, "label": label} for ticket, label in slip.games]}


def load(name: Text, text: str) -> Iterator[Backup]:
    """Yield each backup in the text, which can have several end to end. Damage is refused."""
    decoder, end = json.JSONDecoder(), 0
    while found := _NO_SPACE.search(text, end):
        try:
            items, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            place = WalletText.AT_LETTER(line=error.lineno, column=error.colno)
            raise _damaged(name, place) from None
        except (ValueError, RecursionError):
            items = None
        if not isinstance(items, list):
            raise _damaged(name, WalletText.AT_SLIP(number=1))
        yield Backup(name, [_slip(name, number, item) for number, item in enumerate(items, 1)])


def slips_of(dumped: str) -> list[StoredSlip]:
    """Return the slips in what one call of `dump` gave."""
    return [slip for backup in load("", dumped) for slip in backup.slips]


def _damaged(name: Text, place: Text) -> IllegalArgumentError:
    return IllegalArgumentError(WalletText.BAD_BACKUP(file=name), place, WalletText.GIVE_IT_WHOLE)


def _slip(name: Text, number: int, item: Any) -> StoredSlip:
    try:
        games = tuple([_game(**game) for game in item["games"]])
        is_sound = (
            all(type(value) in _TYPES[key] for key, value in item.items())
            and games
            and item["round"] in ROUNDS
            and ("stand_in" not in item or (item["scanned"] and item["stand_in"] in FINGERPRINTS))
            and ("told_of" not in item or load_result(item["told_of"]))
        )
        if is_sound:
            return StoredSlip(
                games,
                item["round"],
                item.get("id") or number,
                claimed=item["claimed"],
                fingerprint=item.get("stand_in", NO_SERIAL) if item.get("scanned") else None,
                is_old="scanned" not in item,
                notified=item.get("told", False),
                notified_of=item.get("told_of"),
                warned=item.get("warned", False),
            )
    except (ValueError, LookupError, TypeError):
        pass
    raise _damaged(name, WalletText.AT_SLIP(number=number))


def dump_result(result: Result) -> str:
    """Return a result as a slip's `notified_of` has it. A prize that is unknown is 0."""
    draw, prizes = result.draw, (result.prizes.get(rank, 0) for rank in Rank)
    return " ".join(map(str, [*draw.numbers, draw.bonus, *prizes]))


def load_result(text: str) -> tuple[Draw, dict[Rank, int] | None]:
    """Return the draw in a `notified_of`, and its known prizes if it has any figures for them."""
    if not _RESULT.fullmatch(text):
        raise ValueError(text)
    figures = list(map(int, text.split()))
    numbers, (bonus, *amounts) = figures[:SIZE], figures[SIZE:]
    prizes = {rank: won for rank, won in zip(Rank, amounts, strict=False) if won}
    return Draw(numbers, bonus), prizes if amounts else None


def _game(numbers: list[int], label: str | None) -> Bet:
    return Bet(Ticket(numbers), None if label is None else redacted(label) or None)
