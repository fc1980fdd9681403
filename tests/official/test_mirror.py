"""The second source. Both it and the operator are servers on loopback."""

import json
from contextlib import contextmanager
from threading import Event

import pytest

from bokbulbok.lotto import Draw
from bokbulbok.official.archive import MIRROR, default_archive, look_up, mirror_address
from bokbulbok.official.replies import from_mirror

from support import (
    PRIZES_1238,
    SHARED,
    data_file,
    item,
    keep,
    korean,
    mirror_files,
    mirror_item,
    needs_shared,
    reply,
    result,
    run,
    service,
    stored,
)

MONDAY, DRAW_NIGHT = korean("2026-08-24 09:00"), korean("2026-08-22 20:50")
SECOND = "2 13 18 22 32 38", "--round", 1238, "--lang", "en"
OTHER_DRAW = Draw(range(1, 7), 7)


def down(handler):
    handler.respond(503)


@pytest.fixture
def sources(monkeypatch):
    @contextmanager
    def start(mirrored, operator=down):
        with service(operator) as first, service(mirrored) as mirror:
            for name, value in (first.environment | {"BOKBULBOK_MIRROR": mirror.address}).items():
                monkeypatch.setenv(name, value)
            yield mirror

    return start


def found(rounds, now=MONDAY):
    return look_up(default_archive(offline=False), rounds, now)


def test_a_result_from_the_mirror_is_stored_and_said_on_standard_error(sources):
    with sources(mirror_files(all=[mirror_item()])):
        done = run("check", *SECOND, "--json")
    assert json.loads(done.stdout)["won"] == 54_636_807
    assert "round 1238 came from an unofficial mirror" in done.stderr
    assert stored(data_file()) == {1238: result(source="mirror")}


def test_the_mirror_is_not_asked_when_the_operator_has_the_round(sources):
    with sources(mirror_files(), reply(item())) as mirror:
        found([1238])
    assert mirror.requests == []


@pytest.mark.parametrize("operator", [reply(), reply(item(1237))], ids=["empty", "another round"])
def test_a_round_that_the_operators_reply_lacks_comes_from_the_mirror(sources, operator):
    with sources(mirror_files(**{"1238": mirror_item()}), operator):
        assert found([1238])[:4] == ({1238: result(source="mirror")}, [], [], None)


def test_a_round_stays_the_operators_when_the_mirror_adds_its_prizes(sources):
    mirrored = mirror_files(all=[mirror_item(n) for n in (1236, 1237, 1238)])
    with sources(mirrored, reply(item(prizes=PRIZES_1238[:1]))):
        assert found([1236, 1237, 1238]).results[1238] == result()


def test_tonights_round_is_pending_if_the_operator_lacks_it_and_the_mirror_is_down(sources):
    with sources(down, reply()):
        assert found([1238], DRAW_NIGHT)[:4] == ({}, [1238], [], None)


def test_an_operator_that_never_answers_leaves_time_for_the_mirror(sources):
    is_over = Event()
    with sources(mirror_files(**{"1238": mirror_item()}), lambda _: is_over.wait()):
        hurried = default_archive(offline=False)._replace(is_in_a_hurry=True)
        outcome = look_up(hurried, [1238], MONDAY)
        is_over.set()
    assert outcome.results == {1238: result(source="mirror")}


def test_offline_forbids_the_mirror(sources):
    with sources(mirror_files(**{"1238": mirror_item()})) as mirror:
        assert run("check", *SECOND, "--offline").returncode == 1
    assert mirror.requests == []


def test_the_newest_round_is_asked_for_by_itself_when_the_list_lags(sources):
    files = {"all": [mirror_item(1236), mirror_item(1237)], "1238": mirror_item(prizes=[])}
    with sources(mirror_files(**files)) as mirror:
        results = found([1237, 1238], DRAW_NIGHT).results
    assert results == {
        1237: result(1237, source="mirror"),
        1238: result(prizes=[0, 0, 0, 50_000, 5000], source="mirror"),
    }
    assert [each.path for each in mirror.requests] == ["/results/all.json", "/results/1238.json"]


def test_the_list_still_counts_if_the_newest_round_then_fails(sources):
    with sources(mirror_files(**{"all": [mirror_item(1237)], "1238": "junk"})):
        outcome = found([1237, 1238], DRAW_NIGHT)
    assert list(outcome.results) == [1237]
    assert outcome.missing == [1238]


@pytest.mark.parametrize(("now", "pending"), [(DRAW_NIGHT, [1238]), (MONDAY, [])])
def test_a_round_that_the_mirror_lacks_is_pending_only_on_its_night(sources, now, pending):
    with sources(mirror_files()):
        outcome = found([1238], now)
    assert outcome.pending == pending
    assert ("HTTP 503" in str(outcome.trouble)) is not bool(pending)


def test_it_fills_unknown_prizes(sources):
    keep(result(prizes=PRIZES_1238[:1]))
    with sources(mirror_files(**{"1238": mirror_item()})):
        assert found([1238]).results == {1238: result()}


@pytest.mark.parametrize(
    "known", [result(1236, OTHER_DRAW), result(1236, prizes=[9])], ids=["numbers", "a prize"]
)
def test_a_reply_that_contradicts_a_known_round_is_not_believed_at_all(sources, known):
    keep(known)
    with sources(mirror_files(all=[mirror_item(n) for n in (1236, 1237, 1238)])):
        outcome = found([1237, 1238])
    assert "1236회" in str(outcome.trouble)
    assert stored(data_file()) == {1236: known}


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"<html>", "아닌 응답"),
        (json.dumps(mirror_item() | {"numbers": [1, 2, 3]}).encode(), "아닌 응답"),
        (json.dumps(mirror_item(prizes=[9, 8, 7, 6, 5])).encode(), "규정과 다름"),
        (lambda handler: handler.respond(302, Location="/elsewhere"), "HTTP 302"),
        (lambda handler: handler.respond(200, Content_Length=21 * 2**20), "20MB"),
    ],
    ids=["web page", "three numbers", "impossible prize", "redirect", "too large"],
)
def test_its_replies_meet_the_operators_checks(sources, answer, cause):
    with sources(answer):
        outcome = found([1238])
    assert outcome.missing == [1238]
    assert cause in str(outcome.trouble).partition("비공식")[2]


def test_an_update_says_that_it_used_the_mirror_and_what_is_still_missing(sources):
    with sources(mirror_files(all=[mirror_item(1237), mirror_item()])):
        done = run("draws", "update", "--lang", "en")
    assert "round 1237-1238 came from an unofficial mirror" in done.stderr
    assert done.stdout.startswith("Added 2 rounds")
    assert "[ERROR] Round 1-1236, 1239-" in done.stderr
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("settings", "address"),
    [
        ({}, MIRROR),
        ({"MIRROR": ""}, ""),
        ({"SOURCE": "mine"}, ""),
        ({"OFFLINE": "1"}, ""),
        ({"SOURCE": "mine", "MIRROR": "named"}, "named"),
    ],
)
def test_which_mirror_the_settings_leave(monkeypatch, settings, address):
    monkeypatch.delenv("BOKBULBOK_OFFLINE")
    monkeypatch.delenv("BOKBULBOK_SOURCE")
    for name, value in settings.items():
        monkeypatch.setenv(f"BOKBULBOK_{name}", value)
    assert mirror_address() == address


@needs_shared
def test_the_mirrors_real_files():
    files = SHARED / "lottery/files"
    assert from_mirror((files / "mirror_all_1-1238.json").read_bytes())[-1] == result(
        source="mirror"
    )
    pending = (files / "mirror_latest_prizes_pending_1238.json").read_bytes()
    assert from_mirror(pending) == [result(prizes=[], source="mirror")]
