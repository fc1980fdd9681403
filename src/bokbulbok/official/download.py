"""The operator's service. It is undocumented, so any surprise counts as "unavailable"."""

import json
import os
import urllib.request
import zlib
from contextlib import suppress
from typing import Any

import httpx

from bokbulbok import __version__
from bokbulbok.background import in_a_thread
from bokbulbok.errors import DownloadError
from bokbulbok.lotto.rules import SIZE, Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official.results import MAX_PRIZE, Result
from bokbulbok.parsing import whole_number

_MAX_MEGABYTES = 20
_MAX_BYTES = _MAX_MEGABYTES * 2**20
_PATH = "/lt645/selectPstLt645Info.do"
_HEADERS = {
    "User-Agent": f"bokbulbok/{__version__}",
    "Accept": "application/json",
    "Accept-Encoding": "gzip",
}


def download(source: str, round: int | None, seconds: float = 10) -> list[Result]:
    """Return the service's answer for one round, or for all. A failure is tried once more."""
    address = f"{source.rstrip('/')}{_PATH}?srchLtEpsd={round or 'all'}"
    try:
        return _results(_within(seconds, address))
    except DownloadError:
        return _results(_within(seconds, address))


def _unavailable(cause: Text) -> DownloadError:
    return DownloadError(ServiceText.UNAVAILABLE(cause=cause))


def _within(seconds: float, address: str) -> bytes:
    """httpx times each read alone, which headers that trickle in would never exceed."""
    with _client(seconds) as client:
        try:
            return in_a_thread(lambda: _body(client, address)).result(seconds)
        except (TimeoutError, httpx.TimeoutException):
            raise _failure(address, ServiceText.TOO_SLOW) from None
        except (httpx.HTTPError, httpx.InvalidURL, ValueError, OSError, zlib.error) as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise DownloadError(ServiceText.UNTRUSTED(names=_certificate_names())) from None
            raise _failure(address, ServiceText.NO_CONNECTION) from None


def _client(seconds: float) -> httpx.Client:
    """Making the client is what reads the environment's certificate and proxy settings."""
    try:
        return httpx.Client(headers=_HEADERS, timeout=seconds)
    except OSError:
        raise DownloadError(ServiceText.BAD_CERTIFICATES(names=_certificate_names())) from None
    except ImportError:
        raise DownloadError(ServiceText.SOCKS(names=_proxy_names())) from None
    except (ValueError, httpx.InvalidURL):
        raise DownloadError(ServiceText.BAD_PROXY(names=_proxy_names())) from None


def _failure(address: str, cause: Text) -> DownloadError:
    """Behind a proxy, nobody can tell whether it or the operator failed."""
    scheme, _, rest = address.partition("://")
    has_proxy = {scheme, "all"} & set(urllib.request.getproxies())
    if has_proxy and not urllib.request.proxy_bypass(rest.partition("/")[0]):
        return DownloadError(ServiceText.THROUGH_PROXY(cause=cause, names=_proxy_names()))
    return _unavailable(cause)


def _certificate_names() -> str:
    names = "SSL_CERT_FILE", "SSL_CERT_DIR"
    return ", ".join([name for name in names if os.environ.get(name)] or names)


def _proxy_names() -> str:
    """Only the names, since a proxy's address can hold a password."""
    names = "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"
    return ", ".join([name for name in os.environ if name.upper() in names] or names)


def _body(client: httpx.Client, address: str) -> bytes:
    body = bytearray()
    with client.stream("GET", address) as reply:
        if reply.status_code != httpx.codes.OK:
            raise _unavailable(f"HTTP {reply.status_code}")
        _check_size(int(reply.headers.get("Content-Length", 0)))
        for chunk in reply.iter_raw():
            body += chunk
            _check_size(len(body))
    if reply.headers.get("Content-Encoding", "identity") == "identity":
        return bytes(body)
    # Unpacked once, and only as far as the limit. httpx would unpack every layer, whole.
    unpacked = zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(body, _MAX_BYTES + 1)
    _check_size(len(unpacked))
    return unpacked


def _check_size(size: int) -> None:
    if size > _MAX_BYTES:
        raise _unavailable(ServiceText.TOO_LARGE(most=_MAX_MEGABYTES))


def _results(reply: bytes) -> list[Result]:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        items = json.loads(reply)["data"]["list"]
        results = list(map(_result, items))
        last = {result.round: result for result in results}
        if isinstance(items, list) and not any(r.contradicts(last[r.round]) for r in results):
            return results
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
