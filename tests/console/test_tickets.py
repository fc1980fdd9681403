"""Reading tickets through the commands."""

import io
import json
import time
from pathlib import Path

import openpyxl
import pytest

from bokbulbok.console import progress
from bokbulbok.console.streams import Console
from bokbulbok.messages import Language
from bokbulbok.messages.files import TicketText

from support import LINK, keep, result, run, run_process, terminal, xlsx

FIRST = "2 13 18 32 38 42"


@pytest.mark.parametrize("is_watched", [True, False])
def test_a_long_reading_shows_its_seconds_only_on_a_terminal(monkeypatch, is_watched):
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 0.01)
    errors = io.StringIO()
    errors.isatty = lambda: is_watched
    console = Console(io.StringIO(), io.StringIO(), errors, Language.ENGLISH)
    with progress.status_line(console, TicketText.READING) as note:
        for _ in range(500 if is_watched else 5):
            if not errors.getvalue():
                time.sleep(0.01)
        note("a note")
    assert ("Reading... " in errors.getvalue()) == is_watched
    assert any(part.startswith("a note\n") for part in errors.getvalue().split("\r"))


def test_json_lists_what_was_skipped_and_every_game_in_the_order_given():
    keep(result(500), result(1238))
    Path("a.xlsx").write_bytes(xlsx([["안내"], ["1238회"], ["가", 2, 13, 18, 32, 38, 42]]))
    done = run(
        "check", "a.xlsx", "-", "--json", typed="메모\n9000회 1 2 3 4 5 7\n500회 1 2 3 4 5 8"
    )
    report = json.loads(done.stdout)
    assert report["skipped"] == [
        {"file": "a.xlsx", "sheet": "Sheet1", "line": 1, "text": "안내"},
        {"file": "a.xlsx", "sheet": "Sheet1", "line": 2, "text": "1238회"},
        {"file": "-", "sheet": None, "line": 1, "text": "메모"},
    ]
    assert [(game["round"], game["rank"]) for game in report["games"]] == [
        (1238, 1),
        (9000, None),
        (500, None),
    ]
    assert "games" not in json.loads(run("check", LINK, "--round", "500-1238", "--json").stdout)


def test_the_report_says_where_a_round_came_from():
    keep(result())
    assert "회차를 읽은 곳: 표준 입력 1번째 줄" in run("check", typed=f"1238회\n{FIRST}").stdout
    assert "회차를 읽은 곳" not in run("check", typed=f"1238회 {FIRST}").stdout
    assert "회차를 읽은 곳: 첫 번째 입력" in run("check", "1238회", *FIRST.split()).stdout


def test_an_unread_time_matters_only_where_a_round_is_needed():
    keep(result())
    typed = f"8월 셋째 주\n{FIRST}"
    done = run("check", typed=typed)
    assert done.returncode == 1
    assert done.stdout == ""
    assert "--round" in done.stderr
    assert "1등" in run("check", "--round", 1238, typed=typed).stdout
    assert run("check", "--winning", "1,2,3,4,5,6", "--bonus", 7, typed=typed).returncode == 0
    assert run("odds", "-", typed=typed).returncode == 0


def test_a_pattern_is_expanded_unless_it_names_a_file():
    for name in ("a.csv", "b.csv", "[a].csv"):
        Path(name).write_text(FIRST)
    counts = [
        json.loads(run("odds", each, "--json").stdout)["tickets"] for each in ("*.csv", "[a].csv")
    ]
    assert counts == [3, 1]
    assert run("odds", "*.txt").stderr == "[ERROR] 파일을 찾을 수 없습니다: *.txt\n"


@pytest.mark.parametrize("content", [b"\xff\xfe\xfd", b"1 2\x80\xff", FIRST.encode("utf-16-le")])
def test_bytes_that_are_no_text_get_one_message_and_no_logging(content):
    error, hint = run_process("odds", "-", typed=content).stderr.splitlines()
    assert "UTF-8, UTF-16, cp949" in error
    assert "UTF-8" in hint


@pytest.mark.parametrize(("value", "style"), [(1e12, "[h]:mm:ss"), (-1e17, "yyyy-mm-dd")])
def test_a_date_out_of_range_is_a_clear_error(value, style):
    book = openpyxl.Workbook()
    book.active["A1"] = value
    book.active["A1"].number_format = style
    book.save("dates.xlsx")
    done = run_process("odds", "dates.xlsx")
    assert done.returncode == 1
    assert done.stderr[:7] == "[ERROR]"
    assert "panic" not in done.stderr
    assert "날짜" in done.stderr


def test_escape_codes_in_the_data_folder_are_not_printed():
    Path("a\x1b[31mb").touch()
    Path("draws.csv").write_text("round,n1,n2,n3,n4,n5,n6,bonus\n1,1,2,3,4,5,6,7")
    done = run("draws", "import", "draws.csv", BOKBULBOK_HOME="a\x1b[31mb")
    assert "ab/bokbulbok.sqlite3" in done.stderr
    assert "\x1b" not in done.stderr


def test_an_empty_line_inside_a_paste_does_not_end_the_input():
    keep(result())
    with terminal("check") as screen:
        screen.wait_for("QR 링크를")
        screen.process.waitnoecho()
        screen.type(f"1238회\r1 2 3 4 5 7\r\r\r{FIRST}\r")
        screen.wait_for("더 있으면")
        screen.type("\r")
        assert screen.finish() == 0
    assert "구입: 2게임 2,000원\n당첨: 1등" in screen.text


def test_a_broken_line_inside_a_paste_fails_the_command():
    with terminal("check") as screen:
        screen.wait_for("QR 링크를")
        screen.process.waitnoecho()
        screen.type(f"1 2 3 4 5\r{FIRST}\r")
        assert screen.finish() == 1
    assert "표준 입력 1번째 줄" in screen.text
