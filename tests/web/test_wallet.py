"""The wallet's views, and changes that can be taken back."""

import json

import pytest

from support import ask, file_of, keep, result

THIRD, FIFTH, LOSER = "2 13 18 32 38 45", "2 13 18 1 3 4", "1 3 4 5 6 7"


def kept(*lines):
    ask("keeping.keep", ask("tickets.read_paste", "\n".join(lines)), 0, True)


def overview(shown=9, news=4, just_told=((), ()), **settings):
    return ask("wallet.overview", shown, news, just_told, **settings)


def slips():
    return json.loads(ask("wallet.backup"))


def as_json(value):
    return file_of(json.dumps(value).encode())


def test_news_and_the_chart():
    keep(result(1187), result())
    kept(f"1187회 {THIRD}", f"1238회 {LOSER}")
    wallet = overview()
    assert [line["said"]["tone"] for line in wallet["news"]] == ["warn", "win", "lose"]
    assert [(bar["spent"], bar["won"]) for bar in wallet["chart"]] == [(1000, 1_418_700), (1000, 0)]


def test_only_the_news_that_was_shown_is_told():
    keep(*map(result, range(1230, 1239)))
    kept(*(f"{round}회 {LOSER}" for round in range(1230, 1239)))
    first = overview()["news"][0]
    ask("wallet.told", first["ids"])
    assert overview(just_told=first["ids"])["news"][0] == first
    assert len(overview(news=99)["news"]) == 8


def test_the_largest_prize_and_the_next_draw_are_never_behind_more():
    keep(*map(result, range(1230, 1239)))
    kept(*(f"{n}회 {THIRD if n == 1237 else FIFTH}" for n in range(1230, 1250)))
    wallet = overview(shown=2)
    assert wallet["due"][-1]["result"]["text"] == "3rd 1,418,700 won"
    assert [row["round"] for row in wallet["waiting"]] == [1239, 1240]


def test_cashed_and_expired_prizes_differ():
    keep(result(1100), result())
    kept(f"1100회 {FIFTH}", f"1238회 {FIFTH}")
    ask("wallet.set_claimed", 2, True)
    said = [row["result"]["text"] for row in overview()["past"]]
    assert said == ["5th 5,000 won · cashed", "5th 5,000 won · expired"]


@pytest.mark.parametrize(("day", "is_offered"), [("2027-08-23", True), ("2027-08-24", False)])
def test_a_calendar_file_is_offered_only_until_the_deadline(day, is_offered):
    keep(result())
    kept(f"1238회 {FIFTH}")
    assert overview(now=f"{day} 12:00")["due"][0]["has_deadline"] is is_offered


def test_a_removed_slip_comes_back_once_with_its_marks_and_no_old_news():
    keep(result())
    kept(f"1238회 가 {THIRD}")
    ask("wallet.told", [[1], []])
    ask("wallet.set_claimed", 1, True)
    [before] = slips()
    ask("removed.add", 1)
    assert slips() == []
    for _ in range(2):
        ask("removed.bring_back", 1)
    assert slips() == [before | {"id": 2}]
    assert overview()["news"] == []


@pytest.mark.parametrize(("day", "count"), [("2026-09-23", 1), ("2026-09-24", 0)])
def test_it_is_listed_for_thirty_days(day, count):
    kept(f"1238회 {THIRD}")
    ask("removed.add", 1, now="2026-08-24 09:00")
    assert len(ask("removed.listed", now=f"{day} 09:00")) == count


def test_one_that_was_kept_again_meanwhile_is_flagged():
    kept(f"1238회 {THIRD}")
    ask("removed.add", 1)
    kept(f"1238회 {THIRD}")
    assert ask("removed.listed")[0]["has_twin"]


def test_a_newer_backup_adds_and_marks_and_can_be_undone():
    kept(f"1237회 가 {THIRD}", f"1237회 나 {THIRD}")
    before = slips()
    backup = as_json([before[0], before[1] | {"claimed": True}, before[0] | {"round": 1238}])
    lines = ask("backups.plan", backup)["notice"]["lines"]
    assert lines == ["New in the wallet: 1 game", "Marked as cashed: 1 game"]
    assert slips() == before
    restored = ask("backups.restore", backup)
    assert [slip["claimed"] for slip in slips()] == [False, True, False]
    assert not ask("backups.plan", backup)["changes"]
    ask("wallet.undo", restored["added"], restored["marked"])
    assert slips() == before


@pytest.mark.parametrize("value", [THIRD, [[1, 2, 3, 4, 5, 6]], [{"games": [[1, 2, 3, 4, 5, 6]]}]])
def test_what_is_no_backup_is_refused(value):
    assert "not a backup" in ask("backups.plan", as_json(value))["title"]


def test_the_same_games_are_added_once_for_each_week_without_their_marks():
    kept(f"1230회 가 {THIRD}")
    ask("wallet.set_claimed", 1, True)
    ask("again.add", 1, 1)
    changed = ask("again.add", 1, 3)
    assert [(s["round"], s["claimed"]) for s in slips()[1:]] == [
        (n, False) for n in (1239, 1240, 1241)
    ]
    assert "buys nothing" in changed["said"]["en"]["lines"][-1]
    ask("wallet.undo", changed["added"], [])
    assert [slip["round"] for slip in slips()] == [1230, 1239]


def test_only_games_of_two_rounds_are_usual():
    kept(f"1230회 {THIRD}", f"1231회 {THIRD}", f"1230회 {LOSER}", f"1230회 {LOSER}")
    [game] = ask("again.usual_games")
    assert [ball["number"] for ball in game["balls"]] == [2, 13, 18, 32, 38, 45]


def test_this_year_beside_all_time():
    keep(result(1204), result(1205))  # Drawn on 2025-12-27 and 2026-01-03.
    kept(f"1204회 {THIRD}", f"1205회 {FIFTH}", f"1205회 {LOSER}")
    assert overview()["totals"] == [
        ["This year", "2,000 won", "5,000 won"],
        ["All time", "3,000 won", "1,423,700 won"],
    ]
