"""The page's calls, as JSON in and out."""

import json
from base64 import b64encode

import pytest

from bokbulbok.messages import Language
from bokbulbok.readers.grammar.fast_paths import fewest_games
from bokbulbok.reports.documents import result_document
from bokbulbok.store import default_path

from support import LINK, SERIAL, ask, keep, result

THIRD, LOSER = "2 13 18 32 38 45", "1 3 4 5 6 7"


def upload(name, content):
    return {"name": name, "base64": b64encode(content).decode()}


def checked(text, **settings):
    return ask("checker.check", ask("tickets.read_paste", text), **settings)


@pytest.mark.parametrize(
    ("text", "verdict", "amount", "lacks"),
    [
        (f"1238회 {THIRD}", "3rd", "1,418,700 won", False),
        (f"1238회 {LOSER}", "no prize", "", False),
        (f"1239회 {THIRD}", "Pending", "", False),
        (f"1237회 {THIRD}", "Not checked", "", True),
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
    batch = ask("tickets.read_paste", f"{LINK}\n1237회는 꽝\n{THIRD}")
    assert SERIAL not in json.dumps(batch)
    assert [(group["round"], group["is_fixed"]) for group in ask("tickets.preview", batch)] == [
        (1238, True),
        (None, False),
    ]
    assert "not clear" in ask("checker.check", batch)["title"]
    assert (
        ask("checker.check", ask("tickets.set_round", batch, 1, 1238))["amount"] == "56,060,507 won"
    )


def test_games_with_no_round_are_kept_for_the_one_that_is_chosen():
    keep(result())
    assert [way["round"] for way in checked(THIRD)["keep"]] == [1238, 1239]
    ask("checker.keep", ask("tickets.read_paste", THIRD), 1238, False)
    assert ask("wallet.overview", 9)["amount"]["text"] == "1,418,700 won"


def test_one_bad_file_costs_only_its_own_tickets():
    batch = ask("tickets.read_files", [upload("a.pdf", b"%PDF-"), upload("b.csv", THIRD.encode())])
    assert (len(batch["slips"]), batch["left_out"], "PDF" in batch["refused"][0]["title"]) == (
        1,
        1,
        True,
    )


def test_the_camera_hears_why_a_code_is_no_slip():
    keep(result())
    answers = ask(
        "checker.scan",
        ["https://example.com", LINK, "http://qr.dhlottery.co.kr/?v=pd1201234s123456"],
    )
    assert [bool(each["slip"]) for each in answers] == [False, True, False]
    assert (answers[1]["result"]["text"], "pension" in answers[2]["title"]) == (
        "2nd +1 54,641,807 won",
        True,
    )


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


def test_news_the_chart_and_an_undone_removal():
    keep(result(1187), result())
    ask("checker.keep", ask("tickets.read_paste", f"1187회 {THIRD}\n1238회 {LOSER}"), 0, False)
    wallet = ask("wallet.overview", 9)
    assert [said["tone"] for said in wallet["news"]] == ["warn", "win", "lose"]
    assert [(bar["spent"], bar["won"]) for bar in wallet["chart"]] == [(1000, 1_418_700), (1000, 0)]
    ask("wallet.told", wallet["untold"])
    ask("checker.bring_back", ask("wallet.remove", 1))
    wallet = ask("wallet.overview", 9)
    assert (wallet["news"], [card["id"] for card in wallet["due"]]) == ([], [3])


@pytest.mark.parametrize("language", Language)
def test_the_calendar_file(language):
    keep(result())
    ask("checker.keep", ask("tickets.read_paste", LINK), 0, False)
    text = ask("wallet.calendar", 1, language=language)
    assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
    lines = text.replace("\r\n ", "").split("\r\n")
    assert {"DTSTART;VALUE=DATE:20270823", "TRIGGER:-P27DT15H", "END:VCALENDAR"} <= set(lines)
    assert "54\\,641\\,807" in next(line for line in lines if line.startswith("SUMMARY"))


def test_a_damaged_file_is_said_without_a_path():
    default_path().parent.mkdir()
    default_path().write_text("notes " * 100)
    error = ask("wallet.overview", 9)
    assert ("left untouched" in error["title"], "/" in json.dumps(error)) == (True, False)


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
