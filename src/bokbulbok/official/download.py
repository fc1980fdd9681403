"""The operator's service. It is undocumented, so any surprise counts as "unavailable"."""

import json
import time
from typing import Any

import httpx

from bokbulbok import __version__
from bokbulbok.errors import DownloadError
from bokbulbok.lotto.rules import SIZE, Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official.results import MAX_PRIZE, Result
from bokbulbok.parsing import whole_number

_MAX_MEGABYTES = 20
_PATH = "/lt645/selectPstLt645Info.do"
_HEADERS = {"User-Agent": f"bokbulbok/{__version__}", "Accept": "application/json"}


def download(source: str, round: int | None, seconds: float = 10) -> list[Result]:
    """One round, or all for None. A failure is tried once more."""
    try:
        return _results(_reply(source, round, seconds))
    except DownloadError:
        return _results(_reply(source, round, seconds))


def _unavailable(cause: Text) -> DownloadError:
    return DownloadError(ServiceText.UNAVAILABLE(cause=cause))


def _reply(source: str, round: int | None, seconds: float) -> bytes:
    # httpx times each read alone, which a reply that trickles in would never exceed.
    deadline = time.monotonic() + seconds
    address = f"{source.rstrip('/')}{_PATH}?srchLtEpsd={round or 'all'}"
    body = bytearray()
    try:
        with httpx.stream("GET", address, headers=_HEADERS, timeout=seconds) as reply:
            if reply.status_code != httpx.codes.OK:
                raise _unavailable(f"HTTP {reply.status_code}")
            _check_size(int(reply.headers.get("Content-Length", 0)))
            for chunk in reply.iter_bytes():
                body += chunk
                _check_size(len(body))
                if time.monotonic() > deadline:
                    raise _unavailable(ServiceText.TOO_SLOW)
    except httpx.TimeoutException:
        raise _unavailable(ServiceText.TOO_SLOW) from None
    # The last three are how a malformed address, proxy or certificate setting is reported.
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, ImportError, OSError):
        raise _unavailable(ServiceText.NO_CONNECTION) from None
    return bytes(body)


def _check_size(size: int) -> None:
    if size > _MAX_MEGABYTES * 2**20:
        raise _unavailable(ServiceText.TOO_LARGE(most=_MAX_MEGABYTES))


def _results(reply: bytes) -> list[Result]:
    try:
        items = json.loads(reply)["data"]["list"]
        if isinstance(items, list):
            return list(map(_result, items))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise _unavailable(ServiceText.NOT_UNDERSTOOD)


def _result(item: dict[str, Any]) -> Result:
    """Return the round in one item of the reply. A prize that is 0 or absent is unknown."""
    numbers = [_whole(item[f"tm{at}WnNo"]) for at in range(1, SIZE + 1)]
    prizes = {rank: _whole(item.get(f"rnk{rank.place}WnAmt") or 0) for rank in Rank}
    known = {rank: won for rank, won in prizes.items() if won}
    return Result(_whole(item["ltEpsd"]), Draw(numbers, _whole(item["bnsWnNo"])), known)


def _whole(value: object) -> int:
    number = whole_number(str(value).removesuffix(".0").replace(",", ""))
    if number is None or number > MAX_PRIZE:
        raise ValueError(value)
    return number
