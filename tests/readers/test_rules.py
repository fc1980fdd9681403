"""Each number is accounted for: the project's ticket cases, and more of each kind."""

import io
import json
import re
import tomllib
import zipfile
from pathlib import Path

import openpyxl
import pytest

from bokbulbok import IllegalArgumentError
from bokbulbok.messages import Language, word

from support import LINK, flat, read_tickets, refusal, xlsx

HERE = Path(__file__).parent
CASES = tomllib.loads((HERE / "cases.toml").read_text("utf-8"))["case"]
SIX = (2, 13, 18, 32, 38, 42)
W, CSV = "2 13 18 32 38 42", "2,13,18,32,38,42"
BALLS = "번호1,번호2,번호3,번호4,번호5,번호6"
OTHER = "3,9,12,20,33,45"


def games(content):
    """The games, as `check` takes them without --round."""
    reading = read_tickets(content)
    reading.refuse_doubtful_rounds()
    return flat(reading)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    content = case.get("text") or (HERE / "files" / case["file"]).read_bytes()
    expected = [[*map(str.strip, game.split("|")), "", ""][:3] for game in case.get("games", [])]
    try:
        reading = read_tickets(content)
        if case.get("no_round") or any(round for *_, round in expected):
            reading.refuse_doubtful_rounds()
    except IllegalArgumentError as error:
        place = re.search(r"(?:line|row) (\d+)", error.lines(Language.ENGLISH)[1])
        assert int(place[1]) in case.get("refuse", [])
        return
    for (ticket, label, round), (numbers, part, own) in zip(flat(reading), expected, strict=True):
        assert (list(ticket), round) == (
            sorted(map(int, numbers.split())),
            int(own) if own else None,
        )
        assert part in (label or "")
    said = "\n".join(word(note, Language.ENGLISH) for note in reading.remarks())
    assert case.get("note", "") in said
    assert case.get("secret", "no secret") not in re.sub(r"\s", "", said)


@pytest.mark.parametrize(
    ("line", "label"),
    [
        (f"영업2팀 {CSV}", "영업2팀"),
        (f"8/22,{CSV}", "8/22"),
        (f"8/22 {W}", "8/22"),
        (f"1번 {W}", "1번"),
        (f"(12) {CSV}", "(12)"),
        (f"게임 1. {W}", "게임 1."),
        (f"① {W}", "①"),
        (f"7: {W}", "7"),
        (f"저는 {CSV}입니다", "저는 입니다"),
        (f"Team 7 [{CSV}]", "Team 7"),
        (f"{W},Team 7", "Team 7"),
        (f"1) [{CSV}]", "1)"),
        (f"A 자동 [{CSV}]", "A"),
        (f"{W} A-1", "A-1"),
        (f"{W} 1,000원", "1,000원"),
        (f"{CSV},1000원", "1000원"),
        (f"{CSV},500원", "500원"),
        (f"{W} 원빈", "원빈"),
        (f"{W} 장미", "장미"),
        (f"{W} x1", "x1"),
        (f"2게임 {W}", "2게임"),
        (f"010-0000-0000 {W}", "010-0000-0000"),
        (f"Total Wine,{CSV}", "Total Wine"),
        (f"당첨번호 예상 {W}", "당첨번호 예상"),
        (f"[Team 7] [오후 3:12] {CSV}", "Team 7 오후 3:12"),
        (f"2026년 8월 21일 오후 3:12, 가 : {CSV}", "2026년 8월 21일 오후 3:12 가"),
        (f"{W} 98765 43210 98765", "..."),
        (f"가\u200e\u200f\u061c,{CSV}", "가"),
        (f"\x1b[1m2\x1b[0m {W[2:]}", None),
        ("2. 13. 18. 32. 38. 42", None),
        ("2 / 13 / 18 / 32 / 38 / 42", None),
        ("(2) (13) (18) (32) (38) (42)", None),
        ("2번, 13번, 18번, 32번, 38번, 42번", None),
        ("2 | 13;18,32-38 [42]", None),
    ],
)
def test_a_line_that_is_a_ticket(line, label):
    assert games(line) == [(SIX, label, None)]


@pytest.mark.parametrize(
    "line",
    [
        "1) 13 18 32 38 42",
        "(1) 13 18 32 38 42",
        "1. 13 18 32 38 42",
        "1. 13.18.32.38.42",
        "1번 13 18 32 38 42",
        "Team 7: 13 18 32 38 42",
        "Team 7\t13\t18\t32\t38\t42",
        "오후 3:12 13 18 32 38 42",
        "2 13 18 32 38 + 22",
        f"{W} + 22",
        f"[{CSV},22]",
        f"1238회 {CSV},22",
        f"가: {CSV},22",
        f"[가] [오후 3:12] 저는 {CSV},22",
        "2,13,18,32,38,1,000원",
        "2.13.18.32.38",
        "2/13/18 32/38/42",
        "2:13:18:32:38:42",
        "2~13~18~32~38~42",
        "2_13_18_32_38_42",
        "2등 13등 18등 32등 38등 42등",
        "② ⑬ ⑱ ㉜ ㊳ ㊷",
        "가 021318 323842",
        "1238회 021318323842",
        f"021318323842 {OTHER}",
        "3 명 7 시 2 층 13 호 18 번지 32 동",
        f"{W} 18:02 메모: {OTHER}",
        "A 7 13",
        "가,#N/A,#N/A",
        f"{W} ×3",
        f"2장 {W}",
        f"{CSV},2매",
        f"{W} 2게임",
        f"{LINK} x2",
    ],
)
def test_a_line_that_is_refused(line):
    assert refusal(games, f"{OTHER}\n{line}")[1].startswith("  file 2행")


@pytest.mark.parametrize(
    "line",
    [
        "오늘 7 명이 3 게임씩",
        "8/22 공동구매",
        "계좌 000-000-000000",
        "https://example.com/watch?v=7abc&t=1/2/3",
        "입금 계좌 9876543210987 금액 ₩5,000",
        "1등 당첨금 1,197,258,718원",
        "[Team 7] [오후 3:12] 2 명 추가, 8 시까지",
        "발행일 2026. 8. 21. 18:02:11 문의 1588-0000",
        f"1238회 당첨 번호 {CSV},22",
        f"당첨번호: {W} 보너스 22",
        f"[가] [오후 9:01] 이번 주 당첨번호는 {W}",
        f"Winning numbers\t{W}",
        f"총계,{CSV}",
    ],
)
def test_a_line_that_is_skipped_and_said(line):
    reading = read_tickets(f"{OTHER}\n{line}")
    assert (len(reading.slips), [each.row.line for each in reading.skipped]) == (1, [2])


@pytest.mark.parametrize(
    ("text", "rounds"),
    [
        (f"제 1,238 회차\n{W}", [1238]),
        (f"회차: 1238\n{W}", [1238]),
        (f"회차,1238\n이름,{BALLS}\n가,{CSV}", [1238]),
        (f"Round 1238\n{W}", [1238]),
        (f"로또1238회 (8/22)\n{W}", [1238]),
        (f"1238회\n{W}".encode("cp949"), [1238]),
        (f"1,238회,{CSV}", [1238]),
        (f"1237회\n{LINK}\n{W}", [1238, 1238, 1238, 1237]),
        (f"1237회는 꽝\n1238회\n{W}", [1238]),
        (f"A {W}\n1238회 B {W}", [1238, 1238]),
        (f"1237회 A {W}\n1238회 B {W}", [1237, 1238]),
        (f"이름,1238회 번호\n가,{W}", [1238]),
        (f"이름,{BALLS}\n1237회\n가,{CSV}\n,1238회\n나,{CSV}", [1237, 1238]),
        (f"회차,이름,{BALLS}\n1238,가,,,,,,\n,나,{CSV}\n〃,다,{CSV}", [1238, 1238]),
        (f"회차,{BALLS}\n1237,{CSV}\n1238회 구매분\n,{CSV}", [1237, 1238]),
        (f"회차,이름,로또\n1238,가,{W}", [1238]),
        (f"주간,이름,{BALLS}\n1238회,가,{CSV}", [1238]),
        (f"회차,번호,,,,,,이름\n,1,2,3,4,5,6,\n1238,{CSV},가", [1238]),
        (f"<h1>1238회</h1><table><tr><td>{W}</table>", [1238]),
        (f"<table><tr><td rowspan=2>1238회<td>{W}<tr><td>{W}</table>", [1238, 1238]),
        (f"200회원 모집\n{W}", [None]),
    ],
)
def test_the_nearest_round_wins(text, rounds):
    assert [round for *_, round in games(text)] == rounds


@pytest.mark.parametrize(
    "above",
    [
        "[가] [오후 3:12] 1237회 꽝",
        "1237회부터 삽니다",
        "1237~1238회",
        "Rounds 1237-1238",
        "#1238",
        "로또 1238",
        "1238차",
        f"1237회 당첨번호 {OTHER}",
        f"1237회 {OTHER}",
        "1238회\n1237회는 꽝",
        f"회차,{BALLS},보너스\n1237,{OTHER},7\n이름,{BALLS}",
    ],
)
def test_a_mention_is_no_title(above):
    text = f"{above}\n가,{CSV}"
    assert "--round" in refusal(games, text)[-1]
    assert flat(read_tickets(text))[-1] == (SIX, "가", None)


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


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (f"{OTHER}\nNo,이름,{BALLS}\n1,가,{CSV}", [None, "가"]),
        (f"이름,1st,2nd,3rd,4th,5th,6th,점수\n가,{CSV},7", ["가"]),
        (f"이름,6,5,4,3,2,1\n가,{CSV}", ["가"]),
        (f",{BALLS}\n0,{CSV}\n가,{CSV}", [None, "가"]),
        (f"| No | 이름 | 번호 |\n|---|---|---|\n| 1 | 가 | {CSV.replace(',', ' ')} |", ["가"]),
        (f"이름,1월,2월,3월,4월,5월,6월\n가,0,1,0,0,5000,0\n이름,번호\n나,{W}", ["나"]),
        (f"회원,1회,2회,3회,4회,5회,6회\n가,5000,0,0,0,0,0\n이름,번호\n나,{W}", ["나"]),
        (f"번호,이름,입금액\n1,가,5000\n이름,번호\n나,{W}", ["나"]),
        (f"이름,내 번호,당첨번호,보너스\n가,{W},{OTHER.replace(',', ' ')},7", ["가"]),
        (f"이름,당첨번호\n가,{W}\n이름,번호\n나,{W}", ["나"]),
        (f"No,구분,{BALLS}\n1,당첨번호,{CSV}\n2,자동,{CSV}", [None]),
        (f"이름,{BALLS},수량\n가,{CSV},1\n합계,2,4,6,8,10,12,1", ["가"]),
        (f'이름,{BALLS},메모\n가,{CSV},"두 줄\n메모"\n나,{CSV},"', ["가", "나"]),
        (f'"가,{CSV}\n나,{CSV}', ["가", "나"]),
        (json.dumps({"numbers": [SIX, SIX]}), [None, None]),
        (json.dumps([{"label": "가", "numbers": SIX}], indent=1), ["가"]),
    ],
)
def test_tables(text, labels):
    assert [label for _, label, _ in games(text)] == labels


@pytest.mark.parametrize(
    "text",
    [
        f"이름,{BALLS},수량\n가,{CSV},2",
        f"이름,{BALLS},비고\n가,{CSV},2장",
        f"이름,로또,매수\n가,{W},3",
        f"이름,{BALLS},{BALLS}\n가,{CSV},{OTHER}",
        f"이름,{BALLS},{BALLS}\n가,2,13,18,,,,32,38,42,,,",
        f"이름,{BALLS},번호7\n가,{CSV},22",
        "No,a,b,c,d,e,f\n1,13,18,32,38,42,",
        f"이름,{BALLS}\n가" + ",1900-01-02" * 6,
        "번호\n2\n13\n18\n32\n38\n42",
        xlsx([["이름", *BALLS.split(",")], ["가", *["#REF!"] * 6], ["나", *SIX]]),
    ],
    ids=lambda text: text if isinstance(text, str) else "error values in a workbook",
)
def test_a_row_that_is_refused(text):
    assert "2행" in refusal(games, text)[1]


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        (f"A {W}\nB {W}\nC {W}\nA {W}\nB {W}", [3, 2]),
        (f"A {W}\n메모\nB {W}\n{W}\nC {W}", [1, 1, 1, 1]),
        (f"Team A {W}\nTeam B {W}", [1, 1]),
        (f"이름,게임,{BALLS}\n가,A,{CSV}\n가,B,{CSV}", [2]),
        (f"{LINK} {LINK}", [3, 3]),
    ],
)
def test_slips(text, sizes):
    assert [len(slip.games) for slip in read_tickets(text).slips] == sizes


def test_ticket_like_lines_are_named_first():
    first, *_, last = read_tickets("메모\n" * 6 + f"합계,{CSV}\n{OTHER}").remarks()
    assert "line 7" in word(first, Language.ENGLISH)
    assert word(last, Language.ENGLISH) == "Skipped 2 more."


@pytest.mark.parametrize("serial", ["98765 43210 98765", "98765-43210", "９８７６５４３２１０９８"])
def test_an_error_hides_a_serial(serial):
    assert not re.search("765|７６５", "".join(refusal(games, f"{serial} 1 2 3")))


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
