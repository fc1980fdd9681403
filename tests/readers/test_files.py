"""Files that no line of text can stand for: workbooks, other encodings and other kinds."""

import io
import json
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest

from bokbulbok.messages import Language

from support import flat, games, read_tickets, refusal, xlsx

HERE = Path(__file__).parent
SIX = (2, 13, 18, 32, 38, 42)
W, CSV = "2 13 18 32 38 42", "2,13,18,32,38,42"
BALLS = "번호1,번호2,번호3,번호4,번호5,번호6"


def workbook(sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_a_sheets_name():
    assert "--round" in refusal(games, workbook({"1238": [SIX]}))[-1]
    assert games(workbook({"1238회 500": [SIX]})) == [(SIX, None, 1238)]
    assert games(workbook({"2026": [SIX], "당첨번호": [SIX, SIX]})) == [(SIX, None, None)]


def packed(**parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"%PDF-1.7\n1 2 3", "a PDF"),
        (b"SQLite format 3\0", "an SQLite"),
        (b'{"name": "x",\n"size": [1, 2, 3]}', "JSON that holds no tickets"),
        (json.dumps([{"round": 1, "numbers": SIX, "bonus": 7}]), "JSON that holds no tickets"),
        (b"\xd0\xcf\x11\xe0" + bytes(99) + b"HWP Document File", "a Hangul"),
        (packed(mimetype="application/hwp+zip"), "a Hangul"),
        (packed(**{"word/document.xml": ""}), "a Word"),
        (packed(notes=""), "a compressed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_file_of_another_kind_is_called_what_it_is(content, kind):
    assert f"This is {kind}" in refusal(games, content, language=Language.ENGLISH)[0]


def ods(*tables):
    """The pool's workbook, with these tables in place of its own."""
    with zipfile.ZipFile(HERE / "files/pool.ods") as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    body = "".join(
        f'<table:table table:name="S{n}">{t}</table:table>' for n, t in enumerate(tables)
    )
    parts["content.xml"] = re.sub("<table:table .*</table:table>", body, parts["content.xml"])
    return packed(**parts)


def ods_cell(text, attributes=""):
    opening = f'<table:table-cell office:value-type="string" {attributes}>'
    return f"{opening}<text:p>{text}</text:p></table:table-cell>"


def test_merged_cells_in_an_ods():
    first = ods_cell("1238회", 'table:number-rows-spanned="2"') + ods_cell(W)
    rows = [first, "<table:covered-table-cell/>" + ods_cell(W)]
    content = ods("".join(f"<table:table-row>{row}</table:table-row>" for row in rows))
    assert [round for *_, round in games(content)] == [1238, 1238]


def test_the_cell_limit_holds_for_a_whole_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for _ in range(13):
        book.create_sheet()["ALL4999"] = 1
    book.save(saved)
    wide = ods_cell("x", 'table:number-columns-repeated="1000"')
    table = f'<table:table-row table:number-rows-repeated="4999">{wide}</table:table-row>'
    for content in saved.getvalue(), ods(table, table):
        assert "5,000,000칸" in refusal(games, content)[0]


def test_empty_merged_cells_beside_and_below_the_values_are_harmless():
    book = openpyxl.Workbook()
    book.active.append(SIX)
    book.active.merge_cells("G1:G3")
    book.active.merge_cells("A2:A4")
    book.save("merged.xlsx")
    assert flat(read_tickets(Path("merged.xlsx").read_bytes())) == [(SIX, None, None)]


def test_a_cp949_file_whose_only_hangul_is_the_word_for_round():
    assert games(f"1238회\n{W}".encode("cp949")) == [(SIX, None, 1238)]


def test_error_values_in_a_workbook_are_refused():
    content = xlsx([["이름", *BALLS.split(",")], ["가", *["#REF!"] * 6], ["나", *SIX]])
    assert "2번째 줄" in refusal(games, content)[1]


def test_an_error_value_as_libreoffice_saves_it_is_refused():
    broken = ods_cell("#REF!", 'office:string-value="" calcext:value-type="error"')
    rows = [ods_cell(W), ods_cell("가") + broken * 6]
    content = ods("".join(f"<table:table-row>{row}</table:table-row>" for row in rows))
    reason, place, *_ = refusal(games, content)
    assert "#REF!" in reason
    assert "2번째 줄" in place


@pytest.mark.parametrize("text", ["x" * 5000, "x" * 200_000, "a," * 60_000])
def test_a_line_that_is_too_long(text):
    first, place, *_ = refusal(games, text)
    assert "너무 깁니다" in first
    assert place.startswith("  file 1번째 줄")
