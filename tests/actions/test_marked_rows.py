"""A ticket on a struck-through or hidden row is counted, and is named if it wins."""

import io
import json
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from bokbulbok.actions.keeping import keep_tickets
from bokbulbok.official.archive import Archive

from support import (
    LINK,
    ask,
    data_file,
    file_of,
    keep,
    korean,
    read_tickets,
    result,
    run,
    xls,
    xlsx,
)

THIRD, FIFTH, LOSER = "2 13 18 32 38 45", "2 13 18 1 3 4", "1 3 4 5 6 7"
ROWS = [["회차", "구분", "번호"], [1238, "A", FIFTH], [1238, "B", THIRD], [1238, "C", LOSER]]


@pytest.fixture(autouse=True)
def draws():
    keep(result())


def workbook(rows, hidden=(), struck=()):
    book, saved = openpyxl.load_workbook(io.BytesIO(xlsx(rows))), io.BytesIO()
    for line in hidden:
        book.active.row_dimensions[line].hidden = True
    for cell in struck:
        book.active[cell].font = Font(strike=True)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("rows", "marks", "won", "ranks"),
    [
        (ROWS, {"hidden": [3]}, 1_423_700, [3]),
        (ROWS, {"struck": ["C2", "C4"]}, 1_423_700, [5]),
        (ROWS, {"hidden": [4]}, 1_423_700, []),
        ([[LINK]], {"struck": ["A1"]}, 54_641_807, [2, 5]),
        ([["이름", "번호"], ["가", LINK]], {"hidden": [2]}, 54_641_807, [2, 5]),
    ],
)
def test_only_the_marked_rows_that_win_get_a_caution(rows, marks, won, ranks):
    report = json.loads(run("check", "-", "--json", typed=workbook(rows, **marks)).stdout)
    assert report["won"] == won
    cautions = [(each["kind"], each["rank"]) for each in report["cautions"]]
    assert cautions == [("struck_or_hidden", rank) for rank in ranks]


@pytest.mark.parametrize("option", [[], ["--winning", "2,13,18,32,38,42", "--bonus", 22]])
def test_the_brief_report_names_the_row(option):
    Path("a.xlsx").write_bytes(workbook(ROWS, hidden=[3]))
    report = run("check", "a.xlsx", "--brief", *option).stdout
    assert "3번째 줄" in report.split("취소선이나 숨긴 줄")[1]


def test_the_phone_names_the_row():
    batch = ask("tickets.read_files", file_of(workbook(ROWS, hidden=[3])), [])
    [caution] = ask("checker.check", batch, 50, "")["cautions"]
    assert caution["title"] == "Caution: a struck or hidden row won."
    assert "row 3" in str(caution)


def test_the_wallet_gives_the_caution_too():
    reading = read_tickets(workbook(ROWS, hidden=[3]))
    kept = keep_tickets(reading, Archive(data_file(), None), korean("2026-08-24 09:00"))
    assert [(each.kind, each.rank.place) for each in kept.cautions] == [("struck_or_hidden", 3)]


def test_only_a_format_whose_styles_are_not_read_gets_a_note():
    page = f"<table><tr><td>{THIRD}</td></tr></table>"
    contents = xls(ROWS), page, xlsx(ROWS), THIRD
    assert [len(read_tickets(each).notes) for each in contents] == [1, 1, 0, 0]
