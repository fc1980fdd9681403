"""The wallet's views, and changes that can be taken back."""

import json
import re

import pytest

from bokbulbok.lotto import Draw
from bokbulbok.store import transaction

from support import LINK, ask, data_file, file_of, keep, korean, result

THIRD, FOURTH, FIFTH, LOSER = "2 13 18 32 38 45", "2 13 18 32 44 45", "2 13 18 1 3 4", "1 3 4 5 6 7"
# FIFTH wins here too, but THIRD is not so close that its round would be in doubt.
OTHER_DRAW = Draw([2, 13, 18, 20, 21, 23], 24)


def kept(*lines):
    keep_text("\n".join(lines))


def milliseconds(time):
    return korean(time).timestamp() * 1000


# The calls are made at 09:00. A screen opened `LATER` has seen none of their changes.
EARLIER, LATER = milliseconds("2026-08-24 08:00"), milliseconds("2026-08-24 10:00")


def overview(shown=9, opened=LATER, just_seen=((), ()), **settings):
    return ask("wallet.overview", shown, opened, just_seen, **settings)


def changes(opened=LATER, **settings):
    return ask("changes.listed", 9, opened, **settings)


def news(**settings):
    return [line["text"] for line in overview(**settings)["news"]]


def slips():
    return json.loads(ask("wallet.backup"))


def as_json(value):
    return file_of(json.dumps(value).encode())


def test_the_chart_and_the_totals_count_pending_slips_as_spent():
    keep(result(1187), result(1238, OTHER_DRAW))
    kept(f"1187회 {THIRD}", *(f"{round}회 {LOSER}" for round in (1238, 1239, 1280)))
    wallet = overview()
    assert [(bar["spent"], bar["won"]) for bar in wallet["chart"]] == [(1000, 1_418_700), (3000, 0)]
    assert [spent for _, spent, _ in wallet["totals"]] == ["3,000 won", "4,000 won"]


@pytest.mark.parametrize(
    ("old", "line"),
    [
        ([LOSER], "Round 1200 · no prize"),
        ([LOSER] * 30, "30 earlier rounds · no prize"),
        ([FIFTH, LOSER, LOSER], "Earlier rounds · 1 won, 2 lost"),
    ],
)
def test_old_results_share_one_line_of_news(old, line):
    keep(*map(result, range(1200, 1239)))
    kept(*(f"{n}회 {game}" for n, game in [*enumerate(old, 1200), (1237, FIFTH), (1238, LOSER)]))
    assert news() == ["Round 1238 · no prize", "Round 1237 · 5th 5,000 won", line]
    ask("wallet.notified", overview()["news"][-1]["ids"])
    assert news() == ["Round 1238 · no prize", "Round 1237 · 5th 5,000 won"]


def test_news_stays_on_the_screen_that_showed_it():
    keep(result())
    kept(f"1238회 {LOSER}")
    [line] = overview()["news"]
    ask("wallet.notified", line["ids"])
    assert overview(just_seen=[line["ids"], []])["news"] == [line]
    assert news() == []


def test_prizes_in_their_last_thirty_days_come_first_and_then_the_largest():
    # On 2026-08-24, round 1190 has 28 days left and round 1191 has 35.
    games = {1188: FIFTH, 1190: FOURTH, 1191: FIFTH, 1200: FIFTH, 1210: FOURTH, 1237: THIRD}
    keep(*(result(n) if n in games else result(n, OTHER_DRAW) for n in range(1188, 1239)))
    restore([{"round": n, "claimed": False, "games": [as_game(games[n])]} for n in games])
    titles = [card["title"] for card in overview()["due"]]
    assert [int(each["text"].split()[1]) for each in titles] == [1188, 1190, 1237, 1210, 1191, 1200]
    assert [each["tone"] for each in titles] == ["warn"] * 2 + ["plain"] * 4
    assert overview(shown=2)["due"][-1]["result"]["text"] == "3rd 1,418,700 won"


def as_game(numbers):
    return {"numbers": [*map(int, numbers.split())], "label": None}


def test_a_changed_card_keeps_its_place_and_has_its_undo_until_the_screen_is_left():
    keep(result())
    kept(*(f"1238회 {name} 2 13 18 1 3 {n}" for n, name in enumerate("가나다", 4)))
    before = overview()
    cashed, removed = ask("wallet.set_claimed", 1, True), ask("wallet.remove", 2)
    wallet = overview(opened=EARLIER)
    assert [card["changed"] for card in wallet["due"]] == [
        {"id": cashed, "is_removal": False},
        {"id": removed, "is_removal": True},
        None,
    ]
    assert [card | {"changed": None} for card in wallet["due"]] == before["due"]
    assert wallet["news"] == before["news"]
    assert wallet["amount"] == "5,000 won"
    assert ask("wallet.of_rounds", 1238, 1238, 9, EARLIER)["cards"] == wallet["due"]
    assert [card["id"] for card in overview()["due"]] == [3]
    for change in cashed, removed:
        ask("changes.undo", change, False)
    assert overview(opened=EARLIER) == before


def test_the_wallet_is_not_shown_as_empty_until_the_screen_is_left():
    keep(result())
    kept(f"1238회 {FIFTH}")
    ask("wallet.remove", 1)
    wallet = overview(opened=EARLIER)
    assert not wallet["is_empty"]
    assert (wallet["amount"], wallet["about"]) == ("0 won", "Nothing to claim.")
    assert overview()["is_empty"]


def test_an_undo_joins_the_list_of_changes_only_when_that_is_opened_again():
    kept(f"1238회 {LOSER}")
    undo_last()
    assert [(row["title"], row["can_undo"]) for row in changes(EARLIER)] == [("Kept", False)]
    assert [row["title"] for row in changes()] == ["Undone", "Kept"]


def test_adding_52_weeks_is_one_change_with_one_line():
    kept(f"1230회 {LOSER}")
    ask("keeping.add_again", 1, 52)
    assert [row["title"] for row in changes()] == ["Added again", "Kept"]
    assert changes()[0]["lines"] == [f"Rounds 1239-1290, each week: {LOSER}"]
    next_draw, later, _unchecked = overview()["waiting"]
    assert (next_draw["rounds"], later["rounds"]) == ([1239], [1240, 1290])
    assert later["about"] == "51 weeks · 51 games"
    assert len(ask("wallet.of_rounds", 1240, 1290, 99, LATER)["cards"]) == 51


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
    return ask("changes.undo", changes()[0]["id"], even_with_duplicates)


def test_a_removed_slip_comes_back_once_with_its_marks_and_no_old_news():
    keep(result())
    kept(f"1238회 가 {THIRD}")
    ask("wallet.notified", [1])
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
    assert len(changes(now=f"{day} 09:00")) == count


def test_a_slip_that_was_kept_again_meanwhile_comes_back_only_if_that_is_confirmed():
    kept(f"1238회 {THIRD}")
    change = ask("wallet.remove", 1)
    kept(f"1238회 {THIRD}")
    assert ask("changes.undo", change, False) is None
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
    assert "except" in ask("changes.undo", change, False)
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
    titles = [row["title"] for row in changes()]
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
    assert changes()[0]["lines"][-1] == f"Round 1238 · {SECOND}"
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
    assert "nothing left" in ask("changes.undo", change, False)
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
    assert ask("keeping.add_again", 53, 52)["questions"] == []
    assert numbers()[53:] == [[THIRD]] * 52


def test_a_possible_typo_is_pointed_out_until_it_is_cashed_or_has_expired():
    keep(result())
    kept(LINK)
    kept(f"1238회 {THIRD}")
    [suspect] = overview()["suspects"]
    assert suspect["id"] == 2
    assert suspect["lines"] == [f"Round 1238, 3rd, {THIRD}: one number off a scanned slip."]
    assert overview(now="2027-10-01 12:00")["suspects"] == []
    ask("wallet.set_claimed", 2, True)
    assert overview()["suspects"] == []


def test_a_typo_is_no_longer_offered_for_removal_once_the_other_slip_is_removed():
    keep(result())
    kept(LINK)
    kept(f"1238회\nA {THIRD}\nB {LOSER}")
    [suspect] = overview()["suspects"]
    assert "all 2 of its games" in suspect["lines"][1]
    assert not suspect["is_settled"]
    ask("wallet.remove", 1)
    assert overview(opened=EARLIER)["suspects"] == [suspect | {"is_settled": True}]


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
    assert line["text"] == "Round 1238 · result corrected · 3rd 1,418,700 won"
    ask("wallet.notified", line["ids"])
    assert overview(just_seen=[line["ids"]] * 2)["news"] == [line]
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
    ask("keeping.add_again", 1, 1)
    changed = ask("keeping.add_again", 1, 3)
    assert [(s["round"], s["claimed"]) for s in slips()[1:]] == [
        (n, False) for n in (1239, 1240, 1241)
    ]
    assert "buys nothing" in changed["said"]["en"]["lines"][-1]
    undo_last()
    assert [slip["round"] for slip in slips()] == [1230, 1239]


def test_the_real_slip_takes_the_place_of_the_same_numbers_again():
    kept(LINK)
    ask("keeping.add_again", 1, 1)
    ask("keeping.keep", ask("tickets.read_paste", LINK.replace("v=1238", "v=1239")))
    assert [slip["scanned"] for slip in slips()] == [True, True]


def test_only_games_of_two_rounds_are_usual():
    kept(f"1230회 {THIRD}", f"1231회 {THIRD}", f"1230회 {LOSER}", f"1230회 {LOSER}")
    [game] = ask("keeping.usual_games")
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
    [row] = changes()
    assert row["lines"][1:] == [*(f"Round {n} · {LOSER}" for n in (1234, 1233, 1232)), "and 2 more"]
