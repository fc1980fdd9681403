"""The operator's service and the mirror. Any surprise from either counts as "unavailable".

A request that runs out of time is cancelled, and never left on a thread. A TLS read that outlived
its socket would write into the next file to get that descriptor's number: the data file.
"""

import asyncio
import os
import socket
import urllib.request
import zlib
from math import inf
from time import monotonic
from typing import Any

import httpx

from bokbulbok import __version__
from bokbulbok.background import in_a_thread
from bokbulbok.errors import DownloadError
from bokbulbok.messages import Text
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official import replies
from bokbulbok.official.replies import MAX_BYTES, UnavailableError, check_size
from bokbulbok.official.results import Result

_PATH = "/lt645/selectPstLt645Info.do?srchLtEpsd="
# What the operator's own results page calls. It gives some rounds around one, and never all.
_NEWER_PATH = "/lt645/selectPstLt645InfoNew.do?srchDir=center&srchLtEpsd="
_HEADERS = {
    "User-Agent": f"bokbulbok/{__version__}",
    "Accept": "application/json",
    "Accept-Encoding": "gzip",
}
_SECONDS = 10
# A port over 65535 comes out of the connecting tasks as a group.
_FAILURES = httpx.HTTPError, httpx.InvalidURL, ValueError, OSError, zlib.error, ExceptionGroup


def download(
    source: str, round: int | None, seconds: float = _SECONDS, deadline: float = inf
) -> list[Result]:
    """Return the service's answer for one round, or for all. A failure is tried once more.

    For one round the second attempt goes to the newer address.
    Each attempt may take `seconds`, and none goes on past the `deadline`, a `time.monotonic`.
    """

    def attempt(path: str) -> list[Result]:
        address = f"{source.rstrip('/')}{path}{round or 'all'}"
        return replies.from_operator(_get(address, seconds, deadline))

    try:
        return attempt(_PATH)
    except DownloadError:
        if monotonic() >= deadline:
            raise
        return attempt(_NEWER_PATH if round else _PATH)


def download_mirrored(mirror: str, round: int | None, deadline: float = inf) -> list[Result]:
    """Return the mirror's file of one round, or of all. A round that it lacks gives none."""
    address = f"{mirror.rstrip('/')}/results/{round or 'all'}.json"
    try:
        return replies.from_mirror(_get(address, _SECONDS, deadline))
    except UnavailableError as error:
        if round and error.cause == "HTTP 404":
            return []
        raise


class _Loop(asyncio.SelectorEventLoop):
    """An event loop that does not wait, as it closes, for a name server that is silent."""

    async def getaddrinfo(self, *arguments: Any, **options: Any) -> Any:
        return await in_a_thread(lambda: socket.getaddrinfo(*arguments, **options))


def _get(address: str, seconds: float, deadline: float) -> bytes:
    """Return the reply's body. The limit is on the whole request, where httpx's is on each read."""

    async def get() -> bytes:
        async with _client() as client, asyncio.timeout(min(seconds, deadline - monotonic())):
            return await _body(client, address)

    try:
        with asyncio.Runner(loop_factory=_Loop) as runner:
            return runner.run(get())
    except TimeoutError:
        raise _failure(address, ServiceText.TOO_SLOW) from None
    except _FAILURES as error:
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise DownloadError(ServiceText.UNTRUSTED(names=_certificate_names())) from None
        raise _failure(address, ServiceText.NO_CONNECTION) from None


def _client() -> httpx.AsyncClient:
    """Return a client, or refuse the environment's certificate or proxy settings by name."""
    try:
        return httpx.AsyncClient(headers=_HEADERS, timeout=None)
    except OSError:
        raise DownloadError(ServiceText.BAD_CERTIFICATES(names=_certificate_names())) from None
    except ImportError:
        raise DownloadError(ServiceText.SOCKS(names=_proxy_names())) from None
    except (ValueError, httpx.InvalidURL):
        raise DownloadError(ServiceText.BAD_PROXY(names=_proxy_names())) from None


def _failure(address: str, cause: Text) -> DownloadError:
    """Return the error for a failed request. It names any proxy, which may be what failed."""
    scheme, _, rest = address.partition("://")
    has_proxy = {scheme, "all"} & set(urllib.request.getproxies())
    if has_proxy and not urllib.request.proxy_bypass(rest.partition("/")[0]):
        return DownloadError(ServiceText.THROUGH_PROXY(cause=cause, names=_proxy_names()))
    return UnavailableError(cause)


def _certificate_names() -> str:
    names = "SSL_CERT_FILE", "SSL_CERT_DIR"
    return ", ".join([name for name in names if os.environ.get(name)] or names)


def _proxy_names() -> str:
    """Return the proxy variables' names, and never their values, which can hold a password."""
    names = "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"
    return ", ".join([name for name in os.environ if name.upper() in names] or names)


async def _body(client: httpx.AsyncClient, address: str) -> bytes:
    body = bytearray()
    async with client.stream("GET", address) as reply:
        if reply.status_code != httpx.codes.OK:
            raise UnavailableError(f"HTTP {reply.status_code}")
        check_size(int(reply.headers.get("Content-Length", 0)))
        async for chunk in reply.aiter_raw():
            body += chunk
            check_size(len(body))
    if reply.headers.get("Content-Encoding", "identity") == "identity":
        return bytes(body)
    # Unpacked once, and only as far as the limit. httpx would unpack every layer, whole.
    unpacked = zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(body, MAX_BYTES + 1)
    check_size(len(unpacked))
    return unpacked
