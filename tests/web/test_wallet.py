"""The wallet's views, and changes that can be taken back."""

import json
import re

import pytest

from bokbulbok.lotto import Draw
from bokbulbok.store import transaction

from support import LINK, ask, data_file, file_of, keep, result

THIRD, FIFTH, LOSER = "2 13 18 32 38 45", "2 13 18 1 3 4", "1 3 4 5 6 7"
# FIFTH wins here too, but THIRD is not so close that its round would be in doubt.
OTHER_DRAW = Draw([2, 13, 18, 20, 21, 23], 24)


def kept(*lines):
    keep_text("\n".join(lines))


def overview(shown=9, news=4, just_seen=((), (), ()), **settings):
    return ask("wallet.overview", shown, news, just_seen, **settings)


def slips():
    return json.loads(ask("wallet.backup"))


def as_json(value):
    return file_of(json.dumps(value).encode())


def test_news_and_the_chart():
    keep(result(1187), result(1238, OTHER_DRAW))
    kept(f"1187회 {THIRD}", f"1238회 {LOSER}")
    wallet = overview()
    assert [line["said"]["tone"] for line in wallet["news"]] == ["warn", "win", "lose"]
    assert [(bar["spent"], bar["won"]) for bar in wallet["chart"]] == [(1000, 1_418_700), (1000, 0)]


def test_only_the_news_that_was_shown_is_marked_as_notified():
    keep(*map(result, range(1230, 1239)))
    kept(*(f"{round}회 {LOSER}" for round in range(1230, 1239)))
    first = overview()["news"][0]
    ask("wallet.notified", first["ids"])
    assert overview(just_seen=first["ids"])["news"][0] == first
    assert len(overview(news=99)["news"]) == 8


def test_the_largest_prize_and_the_next_draw_are_never_behind_more():
    keep(*(result(n) if n == 1237 else result(n, OTHER_DRAW) for n in range(1230, 1239)))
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


def undo_last(even_with_duplicates=False):
    return ask("changes.undo", ask("changes.listed", 1)["rows"][0]["id"], even_with_duplicates)


def test_a_removed_slip_comes_back_once_with_its_marks_and_no_old_news():
    keep(result())
    kept(f"1238회 가 {THIRD}")
    ask("wallet.notified", [[1], [], []])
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
    assert ask("changes.undo", change, False)["has_duplicates"]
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
        f"Marked as cashed: round 1237  not checked (the result is not stored), {THIRD}",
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
    pasted = ask("keeping.keep", ask("tickets.read_paste", json.dumps(backup)))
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
    manual = slips()
    ask("keeping.keep", ask("tickets.read_paste", LINK))
    scanned = slips()
    undo_last()
    assert slips() == manual
    undo_last()
    assert slips() == scanned
    titles = [row["title"] for row in ask("changes.listed", 9)["rows"]]
    assert titles == ["Undone", "Undone", "Replaced", "Kept"]


SECOND = "2 13 18 22 32 38"


def keep_text(text):
    return ask("keeping.keep", ask("tickets.read_paste", text))


def numbers():
    return [[" ".join(map(str, game["numbers"])) for game in slip["games"]] for slip in slips()]


def test_a_scan_takes_its_games_from_a_manual_slip_and_undoing_puts_them_back():
    kept("1238회", f"A {SECOND}", f"B {LOSER}")
    manual, view = slips(), keep_text(LINK)
    assert view["questions"] == []
    assert view["said"]["en"]["lines"] == [
        "The scan takes over 1 manual game, so nothing counts twice.",
        f"Round 1238 · {SECOND}",
    ]
    scanned = slips()
    assert numbers()[0] == [LOSER]
    assert ask("changes.listed", 1)["rows"][0]["lines"][-1] == f"Round 1238 · {SECOND}"
    undo_last()
    assert slips() == manual
    undo_last()
    assert slips() == scanned


@pytest.mark.parametrize("since", [("wallet.remove", 1), ("wallet.set_claimed", 1, True)])
def test_a_scan_stays_if_the_games_that_it_took_cannot_go_back(since):
    kept("1238회", f"A {SECOND}", f"B {THIRD}")
    change = keep_text(LINK)["change"]
    ask(*since)
    before = slips()
    assert "nothing left" in ask("changes.undo", change, False)["text"]
    assert slips() == before


def test_a_replacement_that_2_0_0_stored_is_undone():
    def item(id, *games):
        games = [{"numbers": [*map(int, game.split())], "label": None} for game in games]
        return json.dumps(
            [{"id": id, "round": 1238, "claimed": False, "scanned": False, "games": games}]
        )

    kept(f"1237회 {LOSER}")
    ask("wallet.remove", 1)
    restore(json.loads(item(2, SECOND, FIFTH)))
    row = "2026-08-23T10:00:00+09:00", "replaced", item(1, SECOND, THIRD), item(2, SECOND, FIFTH)
    with transaction(data_file(), write=True) as database:
        database.execute("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?)", row)
    undo_last()
    assert numbers() == [[SECOND, THIRD]]


def test_a_removed_slip_that_was_scanned_again_is_not_brought_back_beside_itself():
    kept(LINK)
    change = ask("wallet.remove", 1)
    kept(LINK)
    ask("changes.undo", change, True)
    assert len(slips()) == 1


def test_the_button_adds_only_the_games_left_out_and_never_a_second_scan():
    kept(LINK)
    assert keep_text(LINK)["again"] is None
    ask("keeping.answer", keep_text(f"1238회\nA {SECOND}\nB {LOSER}")["again"])
    assert numbers()[1:] == [[LOSER], [SECOND]]


def test_a_year_of_the_same_numbers_asks_nothing():
    kept(*(f"{round}회\nA {SECOND}\nB {LOSER}" for round in range(1239, 1291)))
    kept("1230회", f"A {SECOND}", f"B {THIRD}")
    assert ask("again.add", 53, 52)["questions"] == []
    assert numbers()[53:] == [[THIRD]] * 52


def test_a_possible_typo_is_pointed_out_until_it_is_cashed_or_has_expired():
    keep(result())
    kept(LINK)
    kept(f"1238회 {THIRD}")
    [suspect] = overview()["suspects"]
    assert suspect["id"] == 2
    assert suspect["notice"]["lines"] == [
        f"Round 1238, 3rd, {THIRD}: one number off a scanned slip."
    ]
    assert overview(now="2027-10-01 12:00")["suspects"] == []
    ask("wallet.set_claimed", 2, True)
    assert overview()["suspects"] == []


@pytest.mark.parametrize(
    ("copies", "ids"), [([1000, 1000], [2]), ([1000, 1001], []), ([None, 1000], [1])]
)
def test_a_scanned_slip_that_is_held_twice_is_pointed_out(copies, ids):
    keep(result())
    games = [{"numbers": [*map(int, SECOND.split())], "label": "A"}]
    slip = {"round": 1238, "claimed": False, "games": games}
    restore([slip | {"scanned": True, "stand_in": each} if each else slip for each in copies])
    assert [suspect["id"] for suspect in overview()["suspects"]] == ids


def test_the_phone_writes_no_copies():
    kept(LINK)
    assert list(data_file().path.parent.glob("*.json")) == []


def test_a_correction_is_news_for_as_long_as_it_is_on_screen():
    ask("draws.mark", 1238, [1, 2, 3, 4, 5, 6, 7])
    kept(f"1238회 {THIRD}")
    assert overview()["news"] == []  # The checker has just shown that result.
    keep(result())
    [line] = overview()["news"]
    assert line["said"]["text"] == "Round 1238 · result corrected · 3rd 1,418,700 won"
    ask("wallet.notified", line["ids"])
    assert overview(just_seen=line["ids"])["news"] == [line]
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
    ask("keeping.keep", ask("tickets.read_paste", LINK.replace("v=1238", "v=1239")))
    assert [slip["scanned"] for slip in slips()] == [True, True]


def test_only_games_of_two_rounds_are_usual():
    kept(f"1230회 {THIRD}", f"1231회 {THIRD}", f"1230회 {LOSER}", f"1230회 {LOSER}")
    [game] = ask("again.usual_games")
    assert [ball["number"] for ball in game["balls"]] == [2, 13, 18, 32, 38, 45]


def test_this_year_beside_all_time():
    keep(result(1204), result(1205, OTHER_DRAW))  # Drawn on 2025-12-27 and 2026-01-03.
    kept(f"1204회 {THIRD}", f"1205회 {FIFTH}", f"1205회 {LOSER}")
    assert overview()["totals"] == [
        ["This year", "2,000 won", "5,000 won"],
        ["All time", "3,000 won", "1,423,700 won"],
    ]


def test_keeping_a_cashed_slip_again_says_that_it_was_cashed():
    kept(LINK)
    ask("wallet.set_claimed", 1, True)
    said = ask("keeping.keep", ask("tickets.read_paste", LINK))["said"]["en"]
    assert "marked as cashed" in said["lines"][-1]


def test_a_long_change_lists_its_latest_slips_and_counts_the_rest():
    kept(*(f"{round}회 {LOSER}" for round in range(1230, 1235)))
    [row] = ask("changes.listed", 9)["rows"]
    assert row["lines"][1:] == [*(f"Round {n} · {LOSER}" for n in (1234, 1233, 1232)), "and 2 more"]
