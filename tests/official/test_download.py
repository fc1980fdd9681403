import gzip
import socket
import time
from threading import Event

import pytest

from bokbulbok.errors import DownloadError
from bokbulbok.official.download import download

from support import item, reply, result, service

GOOD = reply(item())
LIMIT = 20 * 2**20


def trickle(handler):
    handler.respond(200)
    for _ in range(50):
        handler.wfile.write(b" ")
        time.sleep(0.05)


def trickle_headers(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\n")
    for _ in range(40):
        handler.wfile.write(b"X-Wait: 1\r\n")
        time.sleep(0.05)
    handler.wfile.write(b"\r\n")


def test_one_round_and_all():
    with service(reply(item(1238), item(7))) as server:
        assert download(server.address, 1238) == [result(1238), result(7)]
        download(server.address + "/", None)
    assert [request.path for request in server.requests] == [
        "/lt645/selectPstLt645Info.do?srchLtEpsd=1238",
        "/lt645/selectPstLt645Info.do?srchLtEpsd=all",
    ]
    assert server.requests[0].headers["User-Agent"].startswith("bokbulbok/")


def test_an_empty_list_is_an_answer():
    with service(reply()) as server:
        assert download(server.address, 1238) == []
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("round", "second"),
    [
        (1238, "/lt645/selectPstLt645InfoNew.do?srchDir=center&srchLtEpsd=1238"),
        (None, "/lt645/selectPstLt645Info.do?srchLtEpsd=all"),
    ],
)
def test_a_failure_is_tried_once_more_and_one_round_at_the_newer_address(round, second):
    with service(lambda handler: handler.respond(503), GOOD) as server:
        assert download(server.address, round) == [result()]
    assert server.requests[1].path == second


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda handler: handler.respond(302, Location="/elsewhere"), "HTTP 302"),
        (lambda handler: handler.respond(500, GOOD), "HTTP 500"),
        (b"<html>wait</html>", "아닌 응답"),
        (b"", "아닌 응답"),
        (b'{"data": null}', "아닌 응답"),
        (b'{"data": {"list": {}}}', "아닌 응답"),
        (GOOD.replace(b"bnsWnNo", b"extra"), "아닌 응답"),
        (GOOD.replace(b"tm6WnNo", b"sixth"), "아닌 응답"),
        (GOOD.replace(b": 42", b": 46"), "아닌 응답"),
        (reply(item(), item(prizes=[1])), "아닌 응답"),
        (
            lambda handler: handler.respond(
                200, gzip.compress(gzip.compress(GOOD)), Content_Encoding="gzip, gzip"
            ),
            "아닌 응답",
        ),
        (GOOD[:-9], "아닌 응답"),
        (lambda handler: handler.respond(200, GOOD, Content_Length=9999), "연결 실패"),
        (lambda handler: handler.respond(200, Content_Length=LIMIT + 1), "20MB"),
        (lambda handler: handler.respond(200, GOOD + b" " * LIMIT), "20MB"),
        (
            lambda handler: handler.respond(
                200, gzip.compress(GOOD + b" " * LIMIT), Content_Encoding="gzip"
            ),
            "20MB",
        ),
    ],
    ids=[
        "redirect",
        "server error",
        "web page",
        "empty",
        "null data",
        "no list",
        "no bonus",
        "five numbers",
        "a 46",
        "one round twice",
        "packed twice",
        "cut short",
        "shorter than declared",
        "declared too large",
        "too large",
        "too large unpacked",
    ],
)
def test_bad_replies_mean_unavailable(answer, cause):
    with service(answer) as server, pytest.raises(DownloadError, match=f"이용할 수 없.*{cause}"):
        download(server.address, 1238)
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    "answer",
    [lambda handler: time.sleep(2), trickle, trickle_headers],
    ids=["silent", "body", "headers"],
)
def test_slow_replies_time_out(answer):
    with service(answer) as server, pytest.raises(DownloadError, match="시간 초과"):
        download(server.address, 1238, seconds=0.2)


def test_a_silent_name_server_is_not_waited_for(monkeypatch):
    is_over, answered = Event(), []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: answered.append(is_over.wait(5)))
    with pytest.raises(DownloadError, match="시간 초과"):
        download("http://localhost", 1238, seconds=0.1)
    assert answered == []
    is_over.set()


def test_no_attempt_starts_after_the_deadline():
    with service(GOOD) as server, pytest.raises(DownloadError, match="시간 초과"):
        download(server.address, 1238, deadline=time.monotonic())
    assert server.requests == []


@pytest.mark.parametrize("address", ["nonsense", "http://127.0.0.1:99999"])
def test_an_address_that_is_no_address(address):
    with pytest.raises(DownloadError, match="연결 실패"):
        download(address, 1238)


def test_a_reply_packed_once_is_read():
    with service(lambda h: h.respond(200, gzip.compress(GOOD), Content_Encoding="gzip")) as server:
        assert download(server.address, 1238) == [result()]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("SSL_CERT_FILE", "gone.pem", "인증서 설정"),
        ("ALL_PROXY", "socks5://user:secret@{own}", "SOCKS"),
        ("HTTP_PROXY", "gopher://user:secret@{own}", "프록시 설정"),
        ("HTTP_PROXY", "http://user:secret@{own}", "프록시를 거쳐"),
    ],
)
def test_a_bad_setting_is_named(name, value, cause, monkeypatch):
    with service(lambda handler: None) as server:
        monkeypatch.setenv(name, value.format(own=server.address.removeprefix("http://")))
        with pytest.raises(DownloadError, match=f"{cause}.*{name}") as raised:
            download(server.address, 1238)
    assert "secret" not in str(raised.value)
