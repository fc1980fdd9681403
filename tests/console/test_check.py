import json
from datetime import date
from pathlib import Path

import pytest

from bokbulbok.official.rounds import drawn_at, korean_time, latest_round
from bokbulbok.store import default_path

from support import (
    HANGUL,
    LINK,
    SERIAL,
    SHARED,
    item,
    keep,
    needs_shared,
    reply,
    result,
    run,
    service,
    terminal,
)


def check_json(*arguments, **settings):
    done = run("check", *arguments, "--json", **settings)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_first_use_downloads_and_reports_every_game():
    with service(reply(item())) as server:
        done = run("check", LINK, **server.environment)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[:8] == [
        "1238회 당첨 번호 (2026-08-22 추첨)",
        " 02   13   18   32   38   42  +  22",
        "",
        "[02] [13] [18] (22) [32] [38]  2등   A",
        " 01  [02] [13] [18]  44   45   5등   B",
        " 01  [02]  03   04  [13]  22   낙첨  C",
        "",
        "2등 54,636,807원",
    ]
    assert "  예상 세금 12,019,870원\n  세후 42,621,937원" in done.stdout
    [request] = server.requests
    assert (
        SERIAL not in f"{done.stdout}{request.path}{request.headers}{default_path().read_bytes()}"
    )
    assert run("check", LINK).stdout == done.stdout


def test_json():
    is_past = korean_time().date() > date(2027, 9, 6)
    keep(result())
    win = {"round": 1238, "claim_by": "2027-08-23", "expired": is_past}
    game = {"round": 1238, "possible_rounds": []}
    assert check_json(LINK) == {
        "tickets": 3,
        "rounds": 1,
        "missing": [],
        "pending": [],
        "spent": 3000,
        "won": 54_641_807,
        "tax": 12_019_870,
        "claimable": 0 if is_past else 54_641_807,
        "cautions": [],
        "skipped": [],
        "games": [
            game | {"numbers": [2, 13, 18, 22, 32, 38], "label": "A", "rank": 2},
            game | {"numbers": [1, 2, 13, 18, 44, 45], "label": "B", "rank": 5},
            game | {"numbers": [1, 2, 3, 4, 13, 22], "label": "C", "rank": None},
        ],
        "ranks": {"1": 0, "2": 1, "3": 0, "4": 0, "5": 1},
        "wins": [
            win
            | {
                "numbers": [2, 13, 18, 22, 32, 38],
                "label": "A",
                "rank": 2,
                "prize": 54_636_807,
                "tax": 12_019_870,
            },
            win
            | {"numbers": [1, 2, 13, 18, 44, 45], "label": "B", "rank": 5, "prize": 5000, "tax": 0},
        ],
    }


@pytest.mark.parametrize(
    ("typed", "ranks", "won"),
    [
        ("1 2 3 4 13 22", [], 0),
        ("1 2 13 18 22 32", [4], 50_000),
        ("2 13 18 32 38 42\n2 13 18 32 38 42", [1, 1], 2_394_517_436),
    ],
)
def test_faults_that_other_checkers_have_had(typed, ranks, won):
    keep(result())
    report = check_json("--round", 1238, typed=typed)
    assert ([win["rank"] for win in report["wins"]], report["won"]) == (ranks, won)


def test_a_typed_draw_needs_no_data():
    default_path().parent.touch()
    report = check_json(1, 2, 3, 4, 5, 7, "--winning", "1,2,3,4,5,6", "--bonus", 7, "1,2,3,9,10,11")
    assert (report["won"], report["tax"], report["spent"]) == (30_005_000, 6_599_780, 2000)
    assert {(win["round"], win["claim_by"], win["label"]) for win in report["wins"]} == {
        (None,) * 3
    }


def test_tickets_without_a_round_name_the_latest_and_the_next():
    latest = latest_round(korean_time())
    keep(result(latest), result(latest + 1))
    printed = run("check", "1,2,3,4,5,6").stdout
    assert f"{latest}회({drawn_at(latest).date()} 추첨)" in printed
    assert f"{drawn_at(latest + 1).date()} 20:35" in printed


def test_a_future_round_is_pending():
    done = run("check", LINK, "--round", 9000)
    assert done.returncode == 0
    assert "9000회는 추첨 전" in done.stdout
    assert "낙첨" not in done.stdout
    assert check_json(LINK, "--round", 9000)["pending"] == [9000]


@pytest.mark.parametrize(("answer", "cause"), [(b"<html>", "이용할 수 없"), (reply(), "에도 없는")])
@pytest.mark.parametrize("rounds", ["1238", "1-5"])
def test_a_round_that_cannot_be_had_is_an_error(answer, cause, rounds):
    with service(answer) as server:
        done = run("check", LINK, "--round", rounds, **server.environment)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"[ERROR] {rounds}회")
    assert all(part in done.stderr for part in (cause, "/lt645/result", "draws import"))


def test_stored_numbers_are_checked_when_their_prizes_cannot_be_had():
    keep(result(prizes=[]))
    with service(b"<html>") as server:
        done = run("check", LINK, **server.environment)
    assert done.returncode == 0
    assert "2등 (금액 미정)" in done.stdout
    assert "빠진 당첨금을 내려받지 못해" in done.stdout


def test_offline_forbids_downloads():
    with service(reply(item())) as server:
        assert run("check", LINK, "--offline", **server.environment).returncode == 1
        assert run("check", LINK, BOKBULBOK_SOURCE=server.address).returncode == 1
        assert run("draws", "update", "--offline", **server.environment).returncode == 1
    assert server.requests == []


def test_one_missing_link_fails_after_the_others_are_reported():
    keep(result())
    done = run("check", LINK, LINK.replace("v=1238", "v=0500"))
    assert done.returncode == 1
    assert "2등" in done.stdout
    assert done.stderr[:12] == "[ERROR] 500회"


@pytest.mark.parametrize("options", [[], ["--brief"], ["--round", "1237-1238"]])
@pytest.mark.parametrize(("source", "label"), [("mirror", "비공식"), ("typed", "직접 입력")])
def test_an_unofficial_result_is_labelled_once(source, label, options):
    keep(result(source=source), result(1237))
    done = run("check", LINK, *options)
    assert (done.stdout.count(label), done.stderr) == (1, "")


def test_a_range_checks_what_it_has_and_names_the_rest():
    keep(result(1236), result(1238, prizes=[]))
    report = check_json(LINK, "--round", "1236-1238")
    assert (report["rounds"], report["missing"], report["ranks"]["2"]) == (2, [1237], 2)
    assert [win["prize"] for win in report["wins"]] == [54_636_807, 5000, None, 5000]
    printed = run("check", LINK, "--round", "1236-1238", "--lang", "en").stdout
    assert "Round 1237 could not be checked" in printed
    assert not HANGUL.search(printed)


def test_too_much_json_is_refused():
    done = run("check", "--round", "1-1001", "--json", typed="1,2,3,4,5,6\n" * 20_000)
    assert done.returncode == 1
    assert "20,000,000" in done.stderr


def test_a_link_in_the_wrong_place_does_not_show_its_serial():
    for arguments in ([LINK], ["draws", "import", LINK], ["bridge", LINK]):
        done = run(*arguments)
        assert "[ERROR]" in done.stderr
        assert SERIAL not in done.stderr


def test_a_terminal_asks_for_tickets_and_shows_colours_and_labels_as_text():
    keep(result())
    with terminal("check", "--round", 1238) as screen:
        for question, times, answer in [
            ("QR 링크를", 1, "1 2 3"),
            ("QR 링크를", 2, "[red]x[/]: 2 13 18 32 38 42"),
            ("더 있으면", 1, ""),
        ]:
            screen.wait_for(question, times)
            screen.type(f"{answer}\r")
        assert screen.finish() == 0
    row = screen.text.splitlines().index("[02] [13] [18] [32] [38] [42]  1등   [red]x[/]")
    colours = [screen.screen.buffer[row][column].bg for column in range(0, 30, 5)]
    assert (colours[1], colours[3]) == (colours[2], colours[4])
    assert len(set(colours) - {"default"}) == 4


@needs_shared
def test_real_links_against_real_draws():
    run("draws", "import", SHARED / "lottery/draws.csv")
    lines = (SHARED / "lottery/qr-links.tsv").read_text().splitlines()[1:]
    links, ranks = zip(*(line.split("\t") for line in lines), strict=True)
    games = [pair for each in ranks for pair in zip("ABCDE", each.split(","), strict=False)]
    report = check_json(*links)
    assert (report["tickets"], report["rounds"]) == (len(games), len(links))
    won = [(win["label"], str(win["rank"])) for win in report["wins"]]
    assert won == [(slot, rank) for slot, rank in games if rank != "-"]


def test_update_show_and_import_it_back(tmp_path):
    assert run("draws", "show", "--json").stdout == "[]\n"
    with service(reply(item(1238, prizes=[0, 7]), item(1236))) as server:
        assert "2개 회차를 새로 저장" in run("draws", "update", **server.environment).stdout
    latest = run("draws", "show").stdout
    assert (latest[:5], latest.splitlines()[-1]) == ("1238회", "저장된 회차: 1236, 1238")
    assert run("draws", "show", 1237).returncode == 1

    shown = run("draws", "show", "1236-1238", "--json")
    assert "1237회는 저장되어 있지 않습니다" in shown.stderr
    assert json.loads(shown.stdout)[1] == {
        "round": 1238,
        "date": "2026-08-22",
        "numbers": [2, 13, 18, 32, 38, 42],
        "bonus": 22,
        "prizes": {"1": None, "2": 7, "3": None, "4": 50_000, "5": 5_000},
        "source": "operator",
    }
    Path("copy").write_text(shown.stdout)
    elsewhere = {"BOKBULBOK_HOME": str(tmp_path / "elsewhere")}
    run("draws", "import", "copy", **elsewhere)
    assert run("draws", "show", "1236-1238", "--json", **elsewhere).stdout == (
        shown.stdout.replace('"operator"', '"imported"')
    )


@pytest.mark.parametrize("answer", [b"<html>", reply()])
def test_a_failed_update_says_how_to_do_it_by_hand(answer):
    with service(answer) as server:
        done = run("draws", "update", **server.environment)
    assert done.returncode == 1
    assert "draws import" in done.stderr


def test_a_history_with_rounds_not_yet_drawn_is_refused():
    Path("future").write_bytes(reply(item(1), item(9000)))
    assert "아직 추첨하지 않은 9000회" in run("draws", "import", "future").stderr
    assert not default_path().exists()


def test_only_checks_just_the_tickets_of_those_rounds():
    keep(result(1237), result())
    typed = "1236회 1 2 3 4 5 7\n1237회 1 2 3 4 5 8\n1238회 2 13 18 32 38 42"
    report = check_json("--only", "1237-1238", typed=typed)
    assert [(game["round"], game["rank"]) for game in report["games"]] == [(1237, None), (1238, 1)]
    for rounds, more, error in [
        ("1200", "", "찾은 회차: 1236-1238"),
        ("1238", "1 2 3 4 5 9\n", "1번째 줄"),
    ]:
        done = run("check", "--only", rounds, typed=more + typed)
        assert done.returncode == 1
        assert done.stdout == ""
        assert error in done.stderr


def test_nothing_is_claimable_in_a_what_if():
    latest = latest_round(korean_time())
    keep(result(latest - 1), result(latest))
    ticket = "2 13 18 32 38 42"
    assert check_json(ticket, "--round", latest)["claimable"] == 1_197_258_718
    for arguments in (
        [f"{latest - 1}회 {ticket}", "--round", latest],
        [ticket, "--round", f"{latest - 1}-{latest}"],
        [ticket, "--winning", ticket.replace(" ", ","), "--bonus", 1],
    ):
        report = check_json(*arguments)
        assert report["claimable"] == 0
        assert report["won"] > 10**9


def test_with_no_draws_at_all_show_says_how_to_get_them():
    assert "draws update" in run("draws", "show").stdout


def test_a_typed_draw_in_brief_has_no_round():
    done = run("check", LINK, "--winning", "2,13,18,32,38,42", "--bonus", "22", "--brief")
    assert "30,000,000원" in done.stdout
    assert "1238회" not in done.stdout
