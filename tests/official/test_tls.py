"""Downloads over TLS on loopback. Unlike plain HTTP, TLS can write to a socket while it reads."""

import socket
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
import trustme

from bokbulbok.errors import DownloadError
from bokbulbok.official.download import download

from support import item, reply, result

HEADER = b"SQLite format 3\0" * 8


class Server:
    """It answers a request when a test says so, and stays silent otherwise."""

    def __init__(self, stack, authority):
        self.stack = stack
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(self.context)
        self.thread = stack.enter_context(ThreadPoolExecutor(1))
        self.listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.listener.settimeout(5)
        self.address = f"https://127.0.0.1:{self.listener.getsockname()[1]}"

    def expect(self, answer=b""):
        def serve():
            connection = self.context.wrap_socket(self.listener.accept()[0], server_side=True)
            self.stack.enter_context(connection).recv(9999)
            connection.sendall(answer)
            return connection

        return self.thread.submit(serve)


@pytest.fixture
def server(tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    with ExitStack() as stack:
        yield Server(stack, authority)


def test_a_round_is_downloaded(server):
    body = reply(item())
    server.expect(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))
    assert download(server.address, 1238) == [result()]


def test_a_certificate_from_an_unknown_authority_is_refused(server, tmp_path):
    trustme.CA().cert_pem.write_to_path(tmp_path / "authority.pem")
    server.expect(), server.expect()
    with pytest.raises(DownloadError, match=r"인증서를 확인하지 못했습니다.*SSL_CERT_FILE"):
        download(server.address, 1238)


def test_the_usual_authorities_are_asked_when_the_environment_names_none(server, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    monkeypatch.delenv("SSL_CERT_DIR")
    server.expect(), server.expect()
    with pytest.raises(DownloadError, match="인증서를 확인하지 못했습니다"):
        download(server.address, 1238)


def test_a_download_that_timed_out_writes_to_no_file_opened_after_it(server, tmp_path):
    """A read left on a closed socket would go on with whichever file took over its number."""
    paths = [tmp_path / f"{number}.sqlite3" for number in range(8)]
    for path in paths:
        path.write_bytes(HEADER)
    attempts = server.expect(), server.expect()
    with pytest.raises(DownloadError, match="시간 초과"):
        download(server.address, 1238, seconds=0.5)
    with ExitStack() as stack:
        for path in paths:
            stack.enter_context(path.open("r+b"))
        with suppress(OSError):
            attempts[1].result().sendall(b"H")  # This would wake such a read.
        time.sleep(0.2)
    assert [path.read_bytes() for path in paths] == [HEADER] * len(paths)
