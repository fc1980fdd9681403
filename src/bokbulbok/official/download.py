"""The operator's service and the mirror. Any surprise from either counts as "unavailable"."""

import os
import urllib.request
import zlib

import httpx

from bokbulbok import __version__
from bokbulbok.background import in_a_thread
from bokbulbok.errors import DownloadError
from bokbulbok.messages import Text
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official.replies import (
    MAX_BYTES,
    UnavailableError,
    check_size,
    from_mirror,
    from_operator,
)
from bokbulbok.official.results import Result

_PATH = "/lt645/selectPstLt645Info.do?srchLtEpsd="
# What the operator's own results page calls. It gives some rounds around one, and never all.
_NEWER_PATH = "/lt645/selectPstLt645InfoNew.do?srchDir=center&srchLtEpsd="
_HEADERS = {
    "User-Agent": f"bokbulbok/{__version__}",
    "Accept": "application/json",
    "Accept-Encoding": "gzip",
}
_NOT_FOUND = f"HTTP {httpx.codes.NOT_FOUND}"


def download(source: str, round: int | None, seconds: float = 10) -> list[Result]:
    """Return the service's answer for one round, or for all. A failure is tried once more."""

    def attempt(path: str) -> list[Result]:
        return from_operator(_within(seconds, f"{source.rstrip('/')}{path}{round or 'all'}"))

    try:
        return attempt(_PATH)
    except DownloadError:
        return attempt(_NEWER_PATH if round else _PATH)


def download_mirrored(mirror: str, round: int | None, seconds: float = 10) -> list[Result]:
    """Return the mirror's file of one round, or of all. A round that it lacks gives none."""
    try:
        return from_mirror(_within(seconds, f"{mirror.rstrip('/')}/results/{round or 'all'}.json"))
    except UnavailableError as error:
        if round and error.cause == _NOT_FOUND:
            return []
        raise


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
    return UnavailableError(cause)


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
            raise UnavailableError(f"HTTP {reply.status_code}")
        check_size(int(reply.headers.get("Content-Length", 0)))
        for chunk in reply.iter_raw():
            body += chunk
            check_size(len(body))
    if reply.headers.get("Content-Encoding", "identity") == "identity":
        return bytes(body)
    # Unpacked once, and only as far as the limit. httpx would unpack every layer, whole.
    unpacked = zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(body, MAX_BYTES + 1)
    check_size(len(unpacked))
    return unpacked
