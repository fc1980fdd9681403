"""Which rounds the page asks the mirror for, and what becomes of the replies."""

import json

import pytest

from bokbulbok.lotto import Draw
from bokbulbok.official.archive import stored
from bokbulbok.reports.documents import result_document

from support import LINK, ask, data_file, keep, mirror_item, result

TONIGHT, MONDAY = "2026-08-22 20:50", "2026-08-24 09:00"
OTHER_DRAW = Draw(range(1, 7), 7)


def mirrored(round=1238, **facts):
    return ask("draws.take_from_mirror", round, json.dumps(mirror_item(round, **facts)))


def published(*results):
    return ask("draws.take", json.dumps(list(map(result_document, results))))


@pytest.mark.parametrize(
    ("now", "only_tonight", "rounds"),
    [
        (TONIGHT, False, [1238, 1237, 1235]),
        (TONIGHT, True, [1238]),
        (MONDAY, True, []),
        ("2026-08-22 20:30", False, [1237, 1235]),
    ],
)
def test_rounds_that_lack_numbers_or_prizes_are_wanted(now, only_tonight, rounds):
    keep(*map(result, range(1100, 1235)), result(1235, prizes=[]), result(1236))
    assert ask("draws.wanted", only_tonight, now=now)["rounds"] == rounds


def test_a_very_old_site_catches_up_from_the_newest():
    keep(result(1000))
    assert ask("draws.wanted", False)["rounds"] == list(range(1238, 1178, -1))


def test_a_mirrored_result_is_labelled_until_the_site_has_all_of_it():
    mirrored()
    assert "not from the operator" in ask("draws.latest")["unofficial"]["title"]
    assert (
        "not from the operator"
        in ask("checker.check", ask("tickets.read_paste", LINK), 50, "")["brief"]
    )
    published(result(prizes=[]))
    assert ask("draws.latest")["unofficial"]
    published(result())
    assert ask("draws.latest")["unofficial"] is None


def test_the_sites_draws_replace_the_mirrors():
    mirrored(draw=OTHER_DRAW)
    published(result())
    assert stored(data_file()) == {1238: result()}


def test_so_does_a_release_that_has_the_round_built_in(monkeypatch):
    mirrored(draw=OTHER_DRAW)
    published()
    monkeypatch.delenv("BOKBULBOK_SOURCE")
    published()
    assert ask("draws.latest")["draw"]["bonus"] == 22
    assert ask("draws.latest")["unofficial"] is None


def test_a_reply_that_contradicts_the_site_is_not_believed():
    keep(result(prizes=[]))
    assert "contradicts" in mirrored(draw=OTHER_DRAW)["title"]
    assert stored(data_file()) == {1238: result(prizes=[])}


@pytest.mark.parametrize(
    ("time", "offered"),
    [("19:59", [1237, 1238]), ("20:00", [1238, 1237, 1239]), ("20:35", [1238, 1239])],
)
def test_between_the_close_and_the_draw_tonights_round_is_offered_first(time, offered):
    now = f"2026-08-22 {time}"
    view = ask("checker.check", ask("tickets.read_paste", "1 2 3 4 5 6"), 50, "", now=now)
    assert [way["round"] for way in view["keep"]] == offered
    assert ask("draws.rounds", now=now)["likeliest"] == offered[0]
