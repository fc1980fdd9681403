"""Which rounds the page asks the mirror for, and what becomes of the replies."""

import json

import pytest

from bokbulbok.lotto import Draw
from bokbulbok.reports.documents import result_document
from bokbulbok.store import default_path

from support import (
    DRAW_1238,
    LINK,
    ROOT,
    ask,
    data_file,
    file_of,
    keep,
    mirror_item,
    result,
    stored,
)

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


def test_a_mirrored_result_is_labelled_until_a_better_source_agrees():
    mirrored()
    assert "not from the operator" in ask("draws.latest")["unofficial"]["title"]
    brief = ask("checker.check", ask("tickets.read_paste", LINK), 50, "")["brief"]
    assert "Round 1238 [unofficial mirror]" in brief.splitlines()
    published(result())
    assert ask("draws.latest")["unofficial"] is None


def test_a_site_that_was_built_from_the_mirror_says_so():
    published(result(source="mirror"))
    assert "mirror" in ask("draws.latest")["unofficial"]["title"]


def imported(draw, replace=False):
    history = json.dumps([result_document(result(draw=draw))]).encode()
    return ask("draws.import_history", file_of(history), replace)


def test_a_file_corrects_the_mirror_but_asks_before_it_replaces_another_file():
    mirrored(draw=OTHER_DRAW)
    assert not imported(DRAW_1238)["asks"]
    assert imported(OTHER_DRAW)["asks"]
    assert ask("draws.latest")["draw"]["bonus"] == 22
    imported(OTHER_DRAW, replace=True)
    assert ask("draws.latest")["draw"]["bonus"] == 7


def test_a_round_can_be_marked_and_corrected_until_a_better_source_has_it():
    assert [each["round"] for each in ask("draws.markable", [], now=TONIGHT)] == [1238]
    ask("draws.mark", 1238, [1, 2, 3, 4, 5, 6, 7])
    rounds = ask("draws.latest")["unofficial"]["rounds"]
    assert ask("draws.markable", rounds)[0]["balls"] == [1, 2, 3, 4, 5, 6, 7]
    ask("draws.mark", 1238, [42, 2, 13, 18, 32, 38, 22])
    assert stored(data_file())[1238].draw == DRAW_1238
    mirrored()
    assert ask("draws.markable", rounds) == []


def test_a_typed_draw_can_be_deleted_but_an_imported_one_cannot():
    imported(DRAW_1238)
    ask("draws.mark", 1230, [1, 2, 3, 4, 5, 6, 7])
    offered = ask("draws.markable", list(range(1230, 1239)))
    assert [each["round"] for each in offered] == [1237, 1236, 1235, 1230]
    for round in 1230, 1238:
        ask("draws.remove_typed", round)
    assert list(stored(data_file())) == [1238]


def test_the_notes_of_version_1_3_0_move_into_the_data_file():
    default_path().parent.mkdir()
    default_path().write_bytes((ROOT / "tests/format-2-by-1.3.0.sqlite3").read_bytes())
    games = [{"numbers": [1, 3, 4, 5, 6, 7], "label": "가"}]
    slip = {"id": 3, "round": 1252, "claimed": True, "games": games}
    removed = [{"day": "2026-12-20", "slip": slip | {"told": True}}]
    notes = {"version": 1, "taken": 7, "mirrored": [1252], "removed": removed}
    default_path().with_name("notes.json").write_text(json.dumps(notes))
    for _ in range(2):
        [row] = ask("changes.listed", 9, 2e12, now="2026-12-29 09:00")
    ask("changes.undo", row["id"], False, now="2026-12-29 09:00")
    assert slip in json.loads(ask("wallet.backup"))
    assert [each.source for each in stored(data_file()).values()] == ["imported", "mirror"]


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
    ("time", "offered", "likeliest"),
    [
        ("19:59", [1237, 1238], 1237),
        ("20:00", [1237, 1238, 1239], 1238),
        ("20:35", [1238, 1239], 1238),
    ],
)
def test_between_the_close_and_the_draw_tonights_round_is_offered_too(time, offered, likeliest):
    now = f"2026-08-22 {time}"
    batch = ask("tickets.read_paste", "1 2 3 4 5 6", now=now)
    [question] = ask("keeping.round_questions", batch, now=now)
    assert [round for answer in question["answers"] for round in answer["rounds"]] == offered
    assert ask("draws.rounds", now=now)["likeliest"] == likeliest


def test_a_round_that_is_lacking_below_a_marked_one_is_still_named():
    keep(*map(result, range(1100, 1236)))
    ask("draws.mark", 1237, [1, 2, 3, 4, 5, 6, 7])
    assert "round 1236, 1238 " in ask("draws.latest")["lack"]["title"]
