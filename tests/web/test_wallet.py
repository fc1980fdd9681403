"""The wallet's views, and changes that can be taken back."""

import json
import re

import pytest

from support import LINK, ask, file_of, keep, result

THIRD, FIFTH, LOSER = "2 13 18 32 38 45", "2 13 18 1 3 4", "1 3 4 5 6 7"


def kept(*lines):
    ask("keeping.keep", ask("tickets.read_paste", "\n".join(lines)), 0, True)


def overview(shown=9, news=4, just_told=((), (), ()), **settings):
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


def undo_last(even_with_twins=False):
    return ask("changes.undo", ask("changes.listed", 1)["rows"][0]["id"], even_with_twins)


def test_a_removed_slip_comes_back_once_with_its_marks_and_no_old_news():
    keep(result())
    kept(f"1238회 가 {THIRD}")
    ask("wallet.told", [[1], [], []])
    ask("wallet.set_claimed", 1, True)
    before = slips()
    change = ask("wallet.remove", 1)
    assert slips() == []
    for _ in range(2):
        ask("changes.undo", change, False)
    assert slips() == before
    assert overview()["news"] == []


@pytest.mark.parametrize(("day", "count"), [("2026-09-23", 1), ("2026-09-24", 0)])
def test_a_change_is_listed_for_thirty_days(day, count):
    kept(f"1238회 {THIRD}")
    assert len(ask("changes.listed", 9, now=f"{day} 09:00")["rows"]) == count


def test_a_slip_that_was_kept_again_meanwhile_comes_back_only_if_that_is_confirmed():
    kept(f"1238회 {THIRD}")
    change = ask("wallet.remove", 1)
    kept(f"1238회 {THIRD}")
    assert ask("changes.undo", change, False)["has_twins"]
    assert len(slips()) == 1
    ask("changes.undo", change, True)
    assert len(slips()) == 2


def restore(value):
    [question] = ask("backups.offer", as_json(value))["questions"]
    return ask("keeping.answer", question["answers"][0])


def test_a_newer_backup_lists_what_it_adds_and_marks_and_can_be_undone():
    kept(f"1237회 가 {THIRD}", f"1237회 나 {THIRD}")
    before = slips()
    backup = [before[0], before[1] | {"claimed": True}, before[0] | {"round": 1238}]
    assert ask("backups.offer", as_json(backup))["questions"][0]["notice"]["lines"] == [
        "New in the wallet: 1 game",
        f"Round 1238 · {THIRD}",
        "Marked as cashed: 1 game",
        f"Round 1237 · {THIRD}",
    ]
    assert slips() == before
    restore(backup)
    assert [slip["claimed"] for slip in slips()] == [False, True, False]
    assert ask("backups.offer", as_json(backup))["questions"] == []
    undo_last()
    assert slips() == before


def test_a_backup_in_the_check_tab_is_restored_in_the_same_way():
    kept(f"1238회 {THIRD}")
    backup = [slips()[0] | {"claimed": True}]
    pasted = ask("keeping.keep", ask("tickets.read_paste", json.dumps(backup)), 0, False)
    assert pasted == ask("backups.offer", as_json(backup))


def test_undoing_a_restore_leaves_a_slip_that_was_cashed_since():
    games = [{"numbers": [2, 13, 18, 32, 38, 45], "label": None}]
    change = restore([{"round": n, "claimed": False, "games": games} for n in (1237, 1238)])[
        "change"
    ]
    ask("wallet.set_claimed", 2, True)
    assert "except" in ask("changes.undo", change, False)["text"]
    assert [slip["round"] for slip in slips()] == [1238]


def test_undoing_a_replacement_brings_the_earlier_slip_back_and_can_itself_be_undone():
    kept("1238회 2 13 18 22 32 38")
    noted = slips()
    ask("keeping.keep", ask("tickets.read_paste", LINK), 0, False)
    scanned = slips()
    undo_last()
    assert slips() == noted
    undo_last()
    assert slips() == scanned
    titles = [row["title"] for row in ask("changes.listed", 9)["rows"]]
    assert titles == ["Undone", "Undone", "Replaced", "Kept"]


@pytest.mark.parametrize(("choice", "count", "warnings"), [(0, 1, 0), (1, 2, 2)])
def test_a_slip_that_shares_some_games_replaces_the_earlier_or_stands_beside_it(
    choice, count, warnings
):
    keep(result())
    kept("1238회", "A 2 13 18 22 32 38", f"B {LOSER}")
    [question] = ask("keeping.keep", ask("tickets.read_paste", LINK), 0, False)["questions"]
    ask("keeping.answer", question["answers"][choice])
    assert len(slips()) == count
    assert len(overview()["twice"]) == warnings


def test_a_correction_is_news_for_as_long_as_it_is_on_screen():
    ask("draws.mark", 1238, [1, 2, 3, 4, 5, 6, 7])
    kept(f"1238회 {THIRD}")
    ask("wallet.told", overview()["news"][0]["ids"])
    keep(result())
    [line] = overview()["news"]
    assert line["said"]["text"] == "Round 1238 · result corrected · 3rd 1,418,700 won"
    ask("wallet.told", line["ids"])
    assert overview(just_told=line["ids"])["news"] == [line]
    assert overview()["news"] == []


def test_two_slips_with_one_winning_game_are_two_events_in_a_calendar():
    keep(result())
    kept(f"1238회 {THIRD}", f"1238회 {THIRD}")
    assert len({re.search("UID:.*", ask("wallet.calendar", id))[0] for id in (1, 2)}) == 2


@pytest.mark.parametrize("value", [THIRD, [[1, 2, 3, 4, 5, 6]], [{"games": [[1, 2, 3, 4, 5, 6]]}]])
def test_what_is_no_backup_is_refused(value):
    assert "not a backup" in ask("backups.offer", as_json(value))["title"]


def test_the_same_games_are_added_once_for_each_week_without_their_marks():
    kept(f"1230회 가 {THIRD}")
    ask("wallet.set_claimed", 1, True)
    ask("again.add", 1, 1)
    changed = ask("again.add", 1, 3)
    assert [(s["round"], s["claimed"]) for s in slips()[1:]] == [
        (n, False) for n in (1239, 1240, 1241)
    ]
    assert "buys nothing" in changed["said"]["en"]["lines"][-1]
    undo_last()
    assert [slip["round"] for slip in slips()] == [1230, 1239]


def test_the_real_slip_takes_the_place_of_the_same_numbers_again():
    kept(LINK)
    ask("again.add", 1, 1)
    ask("keeping.keep", ask("tickets.read_paste", LINK.replace("v=1238", "v=1239")), 0, False)
    assert [slip["scanned"] for slip in slips()] == [True, True]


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


def test_keeping_a_cashed_slip_again_says_that_it_was_cashed():
    kept(LINK)
    ask("wallet.set_claimed", 1, True)
    said = ask("keeping.keep", ask("tickets.read_paste", LINK), 0, False)["said"]["en"]
    assert "marked as cashed" in said["lines"][0]


def test_a_long_change_lists_its_latest_slips_and_counts_the_rest():
    kept(*(f"{round}회 {LOSER}" for round in range(1230, 1235)))
    [row] = ask("changes.listed", 9)["rows"]
    assert row["lines"][1:] == [*(f"Round {n} · {LOSER}" for n in (1234, 1233, 1232)), "and 2 more"]
