"""`wallet --notify`, through the real Apprise to servers on loopback."""

import json
import socket
import sys
from contextlib import contextmanager
from functools import partial

import pytest

from bokbulbok.console.notify import services
from bokbulbok.errors import BokbulbokError
from bokbulbok.messages import Language
from bokbulbok.official.rounds import claim_by, korean_time, latest_round
from bokbulbok.store import default_path
from bokbulbok.wallet import keeping

from support import data_file, item, keep, read_tickets, reply, result, run, service

ROUND = latest_round(korean_time()) - 1
SECRET = "hunter2"


@pytest.fixture(autouse=True)
def a_fifth_prize():
    keeping.add(
        data_file(), keeping.dated(read_tickets(f"{ROUND}회\n@everyone Kim: 1 2 13 18 44 45").slips)
    )


def notify(*urls, **environment):
    """Run the command. Whatever happens, the secret is neither printed nor stored."""
    done = run("wallet", "--notify", "--lang", "en", BOKBULBOK_NOTIFY=" ".join(urls), **environment)
    assert done.stdout == ""
    assert SECRET not in done.stderr
    assert not any(SECRET.encode() in path.read_bytes() for path in default_path().parent.iterdir())
    return done.returncode, done.stderr


def url(server):
    return f"json://me:{SECRET}@127.0.0.1:{server.server_port}/{SECRET}"


@contextmanager
def inbox(*statuses):
    """A service that answers posts with these statuses in turn, and quotes the secret."""

    def answer(status, request):
        request.message = json.loads(request.rfile.read(int(request.headers["Content-Length"])))
        request.respond(status, f"Token: {SECRET}".encode())

    with service(*(partial(answer, status) for status in statuses)) as server:
        server.RequestHandlerClass.do_POST = server.RequestHandlerClass.do_GET
        yield server


def messages(server):
    return [request.message["message"] for request in server.requests]


def test_the_news_is_sent_once_to_every_service_even_offline_and_has_no_label():
    keep(result(ROUND))
    with inbox(200) as first, inbox(200) as second:
        assert notify(url(first), url(second)) == (0, "")
        assert notify(url(first), url(second)) == (0, "")
    [message] = messages(first)
    assert messages(second) == [message]
    assert f"round {ROUND}  5th 5,000 won, by {claim_by(ROUND)}" in message
    assert "Kim" not in message
    assert "everyone" not in message
    assert run("wallet", "--new").stdout == ""


def test_a_missing_round_is_an_error_and_is_sent_once_it_has_been_downloaded():
    with inbox(200) as server, service(reply(item(ROUND))) as operator:
        code, error = notify(url(server))
        assert (code, error[:7], server.requests) == (1, "[ERROR]", [])
        assert notify(url(server), **operator.environment) == (0, "")
    assert "5th 5,000 won" in messages(server)[0]


def test_each_run_tries_again_until_a_service_accepts():
    keep(result(ROUND))
    with inbox(500, 401, 200) as server:
        for _ in range(2):
            assert notify(url(server)) == (
                1,
                "[ERROR] The news could not be sent to JSON (URL 1).\n"
                "  Check the URL and the connection. The next run tries again.\n",
            )
        assert notify(url(server)) == (0, "")
    assert messages(server) == messages(server)[:1] * 3


@pytest.mark.parametrize("is_listening", [False, True])
def test_a_service_that_is_down_or_silent_loses_no_news(is_listening):
    keep(result(ROUND))
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if is_listening:
            server.listen()
        code, error = notify(f"json://127.0.0.1:{server.getsockname()[1]}/{SECRET}?rto=0.2")
    assert (code, error[:7]) == (1, "[ERROR]")
    assert "5등" in run("wallet", "--new").stdout


def test_one_service_that_accepts_is_enough_and_each_failure_is_named():
    keep(result(ROUND))
    with inbox(500) as failing, inbox(200) as working:
        code, error = notify(f"nonsense://{SECRET}", url(failing), url(working))
        assert notify(url(failing), url(working)) == (0, "")
    assert (code, len(failing.requests), len(working.requests)) == (1, 1, 1)
    assert "[ERROR] URL 1 in BOKBULBOK_NOTIFY was not understood." in error
    assert "[ERROR] The news could not be sent to JSON (URL 2).\n  Another service" in error


def test_urls_that_name_no_service_are_counted_and_lose_no_news():
    keep(result(ROUND))
    bad = SECRET, f"json://[{SECRET}", f"json://127.0.0.1:1/?method={SECRET}", f"://{SECRET}"
    code, error = notify(*bad)
    assert (code, error.count("was not understood")) == (1, len(bad))
    assert "5등" in run("wallet", "--new").stdout


def test_without_the_setting_the_error_says_what_to_do():
    code, error = notify()
    assert code == 1
    assert "BOKBULBOK_NOTIFY is not set.\n  Set it to" in error


def test_without_apprise_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    with pytest.raises(BokbulbokError) as raised:
        services()
    assert "pip install '.[notify]'" in "".join(raised.value.lines(Language.ENGLISH, {}))
