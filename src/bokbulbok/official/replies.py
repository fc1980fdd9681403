"""What the operator, the mirror and the phone's own site send becomes results, or is refused."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from bokbulbok.errors import DownloadError
from bokbulbok.lotto.rules import SIZE, Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official.results import MAX_PRIZE, Result, Source, known_prizes
from bokbulbok.parsing import whole_number

_MAX_MEGABYTES = 20
MAX_BYTES = _MAX_MEGABYTES * 2**20

Item = dict[str, Any]


class UnavailableError(DownloadError):
    """A source that gave no answer to be trusted. `cause` says why, without naming the source."""

    def __init__(self, cause: Text) -> None:
        super().__init__(ServiceText.UNAVAILABLE(cause=cause))
        self.cause = cause


def check_size(size: int) -> None:
    """Refuse a reply of too many bytes."""
    if size > MAX_BYTES:
        raise UnavailableError(ServiceText.TOO_LARGE(most=_MAX_MEGABYTES))


def from_operator(reply: bytes) -> list[Result]:
    """Return the rounds in a reply of the operator's service."""

    def read(item: Item) -> Result:
        numbers = [item[f"tm{at}WnNo"] for at in range(1, SIZE + 1)]
        prizes = [item.get(f"rnk{rank.place}WnAmt") for rank in Rank]
        return _result(item["ltEpsd"], numbers, item["bnsWnNo"], prizes, Source.OPERATOR)

    return _results(reply, lambda document: document["data"]["list"], read)


def from_mirror(reply: bytes) -> list[Result]:
    """Return the one round, or the list of rounds, in a file of the mirror."""

    def read(item: Item) -> Result:
        prizes = [each.get("prize") for each in item.get("divisions") or [{}] * len(Rank)]
        return _result(item["draw_no"], item["numbers"], item["bonus_no"], prizes, Source.MIRROR)

    return _results(reply, lambda found: [found] if isinstance(found, dict) else found, read)


def from_site(reply: bytes) -> list[Result]:
    """Return the rounds in a site's file of draws, which is the JSON of `draws show`."""

    def read(item: Item) -> Result:
        prizes = [item["prizes"][str(rank.place)] for rank in Rank]
        source = Source(item.get("source", Source.IMPORTED))
        return _result(item["round"], item["numbers"], item["bonus"], prizes, source)

    return _results(reply, lambda document: document, read)


def _results(
    reply: bytes, items_in: Callable[[Any], Any], read: Callable[[Item], Result]
) -> list[Result]:
    check_size(len(reply))
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        items = items_in(json.loads(reply))
        results = list(map(read, items))
        last = {result.round: result for result in results}
        if isinstance(items, list) and not any(r.contradicts(last[r.round]) for r in results):
            return results
    raise UnavailableError(ServiceText.NOT_UNDERSTOOD)


def _result(round: Any, numbers: Any, bonus: Any, won: list[Any], source: Source) -> Result:
    prizes = known_prizes(_whole(each or 0) for each in won)
    return Result(_whole(round), Draw(map(_whole, numbers), _whole(bonus)), prizes, source)


def _whole(value: object) -> int:
    number = whole_number(str(value).removesuffix(".0").replace(",", ""))
    if number is None or number > MAX_PRIZE:
        raise ValueError(value)
    return number
