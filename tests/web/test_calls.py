"""The page's calls, as JSON in and out."""

import json
import tomllib

import pytest

from bokbulbok.lotto import Draw
from bokbulbok.messages import Language
from bokbulbok.readers.grammar.fast_paths import fewest_games
from bokbulbok.reports.documents import result_document
from bokbulbok.store import default_path

from support import HANGUL, LINK, ROOT, SERIAL, ask, keep, result, upload

THIRD, LOSER = "2 13 18 32 38 45", "1 3 4 5 6 7"
OLD_THIRD = "https://m.dhlottery.co.kr/?v=1100m0213183238450000000000"


def groups(batch, opened=()):
    return ask("batches.preview", batch, opened)["groups"]


def checked(text, **settings):
    return ask("checker.check", ask("tickets.read_paste", text, **settings), 50, "", **settings)


@pytest.mark.parametrize(
    ("text", "verdict", "amount", "lacks"),
    [
        (f"1238회 {THIRD}", "3rd", "1,418,700 won", False),
        (f"1238회 {LOSER}", "no prize", "", False),
        (f"1239회 {LOSER}", "Pending", "", False),
        (f"1239회 {THIRD}", "There is a game to look at", "", False),
        (
            f"1238회 {THIRD}\n1239회 {THIRD}",
            "Another game to look at · 3rd",
            "1,418,700 won",
            False,
        ),
        (f"1237회 {LOSER}", "Not checked", "", True),
        (f"1238회 {LOSER}\n1237회 {LOSER}", "No prize in the 1 checked", "", True),
        (f"1238회 {LOSER}\n1239회 {LOSER}", "No prize in the 1 checked", "", False),
        (f"1238회 {LOSER}\n2 13 18 32 38", "No prize in the 1 checked", "", False),
    ],
)
def test_only_what_was_all_checked_is_a_plain_loss(text, verdict, amount, lacks):
    keep(result())
    view = checked(text)
    assert (view["verdict"]["text"], view["amount"], bool(view["lack"])) == (verdict, amount, lacks)


def test_lines_that_were_left_out_are_said_in_the_result_and_in_what_is_shared():
    keep(result())
    view = checked(f"1238회 {THIRD}\n1 2 3\n4 5 6 7")
    said = "2 that could not be read were left out."
    assert (view["cautions"][0]["title"], view["brief"].splitlines()[-1]) == (said, said)


def test_a_doubtful_round_must_be_chosen_and_a_links_cannot_be():
    keep(result())
    batch = ask("tickets.read_paste", f"{LINK}\n8월 셋째 주\n{THIRD}")
    assert SERIAL not in json.dumps(batch)
    assert [(group["round"], group["is_fixed"]) for group in groups(batch)] == [
        (1238, True),
        (None, False),
    ]
    assert "not clear" in ask("checker.check", batch, 50, "")["title"]
    assert (
        ask("checker.check", ask("batches.set_round", batch, 1, 1238), 50, "")["amount"]
        == "56,060,507 won"
    )


def answered(text, choice):
    """The batch once this answer is given to its one question, and that question's labels."""
    batch = ask("tickets.read_paste", text)
    [question] = ask("keeping.round_questions", batch)
    labels = [answer["label"] for answer in question["answers"]]
    return ask("batches.apply_answers", batch, [question["answers"][choice]]), labels


@pytest.mark.parametrize("numbers", [THIRD, "2 13 18 1 3 4", LOSER])
def test_games_with_no_round_are_kept_for_the_one_that_is_chosen(numbers):
    keep(result())
    batch, labels = answered(numbers, 1)
    assert labels == ["Round 1238 · draw of 2026-08-22", "Round 1239 · draw of 2026-08-29"]
    assert ask("checker.check", batch, 50, "")["about"] == "Round 1239 · 1 game"
    ask("keeping.keep", batch)
    assert [slip["round"] for slip in json.loads(ask("wallet.backup"))] == [1239]


def test_an_answer_moves_only_the_slips_that_were_asked_about_and_may_be_a_range():
    keep(result())
    batch, labels = answered(f"{LINK}\n1238~1240회\n{LOSER}", -1)
    assert labels[-1] == "Each of rounds 1238-1240"
    assert [(slip["round"], len(slip["games"])) for slip in batch["slips"]] == [
        (1238, 3),
        *((round, 1) for round in (1238, 1239, 1240)),
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"1238회 {LOSER}\n\n1238회 낙첨\n{THIRD}",
        f"8월 둘째 주\n{LOSER}\n8월 셋째 주\n{THIRD}",
    ],
)
def test_games_with_different_doubts_have_a_picker_each(text):
    batch = ask("batches.set_round", ask("tickets.read_paste", text), 1, 1200)
    assert [group["round"] == 1200 for group in groups(batch)] == [False, True]


@pytest.mark.parametrize(
    ("edited", "now", "round"),
    [
        (f"{THIRD}\n{LOSER}", "2026-08-24 09:00", 1200),
        (f"1237회 {THIRD}", "2026-08-24 09:00", 1237),
        (LOSER, "2026-08-24 09:00", None),
        (THIRD, "2026-08-31 09:00", None),
    ],
)
def test_a_chosen_round_carries_over_only_to_the_same_doubt_in_the_same_week(edited, now, round):
    earlier = ask("batches.set_round", ask("tickets.read_paste", THIRD), 0, 1200)
    batch = ask("batches.carry_over", ask("tickets.read_paste", edited, now=now), earlier)
    assert {slip["round"] for slip in batch["slips"]} == {round}


def test_a_correction_names_the_last_other_result_and_only_if_a_rank_changed():
    batch, said = ask("tickets.read_paste", "1238회 2 13 18 32 44 45"), []
    for first in [2, 13, 18, 32], [2, 13, 18, 32], [1, 3, 4, 5], [2, 13, 18, 32]:
        ask("draws.mark", 1238, [*first, 40, 41, 7 + len(said)])
        view = ask("checker.check", batch, 50, "")
        batch["shown_draws"] = view["shown_draws"]
        said.append([line for notice in view["corrections"] for line in notice["lines"]])
    assert said == [[], [], ["Before: 4th. Now: no prize."], ["Before: no prize. Now: 4th."]]


@pytest.mark.parametrize(
    "text", ["1237회 꽝\n2 13 18 1 3 4", f"회차,번호,추가\n1238,{LOSER},2 13 18 1 3 4"]
)
def test_a_win_that_was_not_counted_leads_the_shared_text(text):
    keep(result(1237, Draw([10, 20, 23, 34, 37, 40], 36)), result())
    view = checked(text, now="2026-08-30 12:00")
    assert view["brief"].startswith("1 game to look at")


def test_a_round_chosen_in_the_preview_leaves_no_other_possible():
    keep(result())
    batch = ask("batches.set_round", ask("tickets.read_paste", "8/13 2 13 18 1 3 4"), 0, 1237)
    assert ask("checker.check", batch, 50, "")["cautions"] == []


def test_a_batch_that_release_2_saved_still_opens_with_its_possible_rounds():
    keep(result(), result(1239, Draw([5, 6, 7, 8, 9, 10], 11)))
    batch = json.loads((ROOT / "tests/web/batch-by-2.0.0.json").read_text("utf-8"))
    view = ask("checker.check", batch, 50, "", now="2026-08-31 09:00")
    assert [group["round"] for group in groups(batch)] == [1239, 1238]
    assert view["amount"] == "1,418,700 won"
    assert "Caution: 5th prize if for round 1238." in [each["title"] for each in view["cautions"]]


def test_the_result_says_which_other_round_a_game_may_be_for():
    keep(result(1237, Draw([10, 20, 23, 34, 37, 40], 36)), result())
    assert "It may be for round 1238, not 1237." in checked(f"1237회 낙첨\n{LOSER}")["lines"]


def test_a_batch_that_waits_a_week_keeps_the_round_that_was_assumed():
    keep(result(), result(1239, Draw([1, 3, 4, 20, 21, 23], 24)))
    batch = ask("tickets.read_paste", f"{THIRD}\n{LOSER}", now="2026-08-24 09:00")
    view = ask("checker.check", batch, 50, "", now="2026-08-31 09:00")
    assert view["amount"] == "1,418,700 won"
    assert [each["title"] for each in view["cautions"]] == ["Caution: 5th prize if for round 1239."]


def test_the_number_of_people_may_have_a_comma():
    keep(result())
    view = ask("checker.check", ask("tickets.read_paste", f"1238회 {THIRD}"), 50, "1,000")
    assert view["split"][0] == "Among 1,000, each gets 1,418 won after tax."


def test_one_bad_file_costs_only_its_own_tickets():
    batch = ask(
        "tickets.read_files", [upload("a.pdf", b"%PDF-"), upload("b.csv", THIRD.encode())], []
    )
    assert len(batch["slips"]) == 1
    assert batch["left_out"] == 1
    assert "PDF" in batch["refused"][0]["title"]


def test_the_camera_hears_why_a_code_is_no_slip():
    keep(result())
    answers = ask(
        "checker.scan",
        ["https://example.com", LINK, "http://qr.dhlottery.co.kr/?v=pd1201234s123456"],
    )
    assert [each["is_slip"] for each in answers] == [False, True, False]
    assert answers[1]["result"]["text"] == "2nd x1, 5th x1: 54,641,807 won"
    assert "pension" in answers[2]["title"]


def test_the_sites_draws_replace_stored_ones_and_leave_out_the_future():
    keep(result(prizes=[1]))
    ask("draws.take", json.dumps([result_document(result(n)) for n in (1238, 1239)]))
    latest = ask("draws.latest")
    assert (latest["title"], latest["prizes"][0][1], latest["lack"]) == (
        "Round 1238",
        "1,197,258,718 won",
        None,
    )
    assert "round 1239" in ask("draws.latest", now="2026-08-31 09:00")["lack"]["title"]


@pytest.mark.parametrize("language", Language)
def test_the_calendar_file(language):
    keep(result())
    ask("keeping.keep", ask("tickets.read_paste", LINK))
    text = ask("wallet.calendar", 1, language=language)
    assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
    lines = text.replace("\r\n ", "").split("\r\n")
    assert {"DTSTART;VALUE=DATE:20270823", "TRIGGER:-P27DT15H", "END:VCALENDAR"} <= set(lines)
    assert "54\\,641\\,807" in next(line for line in lines if line.startswith("SUMMARY"))


def test_a_damaged_file_is_said_without_a_path():
    default_path().parent.mkdir()
    default_path().write_text("notes " * 100)
    error = ask("wallet.overview", 9, 0, [[], []])
    assert "left untouched" in error["title"]
    assert "/" not in json.dumps(error)


@pytest.mark.parametrize(
    ("line", "games"),
    [
        (f"1238회 가 {THIRD}", 1),
        ("[1, 2, 3, 4, 5, 7]", 1),
        (f"{LINK}\n{LINK}", 3),
        (f"당첨번호 {THIRD}\n합계 {THIRD}\n이름,1,2,3,4,5,6\n1 2 3", 0),
    ],
)
def test_games_are_counted_without_parsing_and_never_too_high(line, games):
    assert fewest_games(line) == games


def test_a_paste_past_the_limit_is_refused_before_any_line_is_parsed(monkeypatch):
    monkeypatch.delattr("bokbulbok.web.tickets.from_text")
    assert "100,000" in ask("tickets.read_paste", f"회원3: {THIRD}\n" * 100_001)["title"]


def test_a_group_keeps_its_place_when_it_is_given_anothers_round():
    batch = ask("tickets.read_paste", f"1236회 {LOSER}\n1237회 {THIRD}")
    batch = ask("batches.set_round", ask("batches.set_round", batch, 1, 1236), 1, 1238)
    assert [group["round"] for group in groups(batch)] == [1236, 1238]


def test_the_rest_of_a_group_can_be_opened():
    batch = ask("tickets.read_paste", f"1238회 {LOSER}\n" * 30)
    assert len(groups(batch)[0]["games"]) == 5
    assert len(groups(batch, [0])[0]["games"]) == 30


def test_what_was_said_about_a_batch_follows_the_language():
    batch = ask("tickets.read_paste", f"1238회\n{LOSER}\n1 2 3", language="ko")
    view = ask("batches.preview", batch, [], language="en")
    assert not HANGUL.search(json.dumps([view["refused"], view["groups"]], ensure_ascii=False))


@pytest.mark.parametrize(
    ("text", "verdict", "amount"),
    [
        (OLD_THIRD, "3rd · expired", ""),
        (f"{OLD_THIRD}\n1238회 2 13 18 1 3 4", "5th", "5,000 won"),
    ],
)
def test_the_headline_never_shows_an_expired_prize_as_a_live_one(text, verdict, amount):
    keep(result(1100), result())
    view = checked(text)
    assert view["verdict"]["text"] == verdict
    assert view["amount"] == amount
    assert "3rd 1,418,700 won" in view["lines"][0]


def test_a_result_keeps_its_slips_apart_with_the_winner_first():
    keep(result())
    [round] = checked(f"1238회\nA {LOSER}\nB {LOSER}\n{LINK}")["rounds"]
    assert [[game["rank"] for game in slip] for slip in round["slips"]] == [
        ["2nd", "5th", ""],
        ["", ""],
    ]


def test_a_pending_slip_is_shared_with_its_round_and_numbers():
    assert checked(f"1239회 {THIRD}")["brief"].startswith(f"Round 1239 (2026-08-29)\n  {THIRD}")


def test_a_text_with_its_serials_hidden_still_tells_slips_apart():
    other = LINK.replace(SERIAL, "1234567890")
    shown = ask("tickets.without_serials", f"{LINK}\n{other}\n{LINK}")
    assert SERIAL[:5] not in shown
    assert SERIAL[5:] not in shown
    assert len(ask("tickets.read_paste", shown)["slips"]) == 2
    assert ask("tickets.without_serials", shown) == shown


CASES = tomllib.loads((ROOT / "tests/readers/cases.toml").read_text("utf-8"))


def test_a_photo_and_a_file_are_read_together_and_an_unopened_format_is_named():
    codes = [{"text": LINK, "corners": [[0, 0], [1, 1]]}]
    start = upload("", (ROOT / "tests/readers/files/slip.heic").read_bytes()[:40])["base64"]
    photos = [
        {"name": "a.jpg", "start": "", "pixels": 9, "codes": codes},
        {"name": "b.heic", "start": start, "pixels": 0, "codes": None},
    ]
    batch = ask("tickets.read_files", [upload("c.csv", THIRD.encode())], photos)
    assert len(batch["slips"]) == 2
    assert batch["english"]["refused"][0]["title"] == "This browser cannot open HEIC photos: b.heic"


def test_a_win_is_divided_after_tax_to_the_won_and_shared_so():
    keep(result())
    view = ask("checker.check", ask("tickets.read_paste", LINK), 50, "3")
    # 54,641,807 less 12,019,870 of tax is 42,621,937, which is 3 x 14,207,312 + 1.
    assert view["split"][:2] == [
        "Among 3, each gets 14,207,312 won after tax.",
        "1 of them gets 1 won more.",
    ]
    assert "14,207,312" in view["brief"]


@pytest.mark.parametrize("people", ["1", "0", "x", "1001"])
def test_a_number_of_people_that_makes_no_sense_is_asked_for_again(people):
    keep(result())
    view = ask("checker.check", ask("tickets.read_paste", LINK), 50, people)
    assert view["split"] == ["Give a number from 2 to 1,000."]
    assert "Give" not in view["brief"]


def test_a_game_in_every_draw():
    keep(result(1236, Draw([2, 13, 18, 1, 3, 4], 5)), result(1237, Draw(range(3, 9), 9)), result())
    view = ask("what_if.of_game", "2-13-18-32-38-45")
    assert [row["count"] for row in view["table"]] == [0, 0, 1, 0, 1]
    assert [win["prize"] for win in view["best"]] == ["1,418,700 won", "5,000 won"]
    assert "1-1235" in view["lack"]["title"]
