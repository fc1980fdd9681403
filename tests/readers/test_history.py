import csv
import json

import pytest

from bokbulbok.lotto import Draw, Rank
from bokbulbok.readers.files.content import read_file
from bokbulbok.readers.history import read_history

from support import (
    PRIZES_1238,
    SHARED,
    as_file,
    item,
    needs_shared,
    refusal,
    reply,
    result,
    run,
    xls,
    xlsx,
)

NUMBERS = [2, 13, 18, 32, 38, 42]
PLAIN = "round,n1,n2,n3,n4,n5,n6,bonus"
OLD_SERVICE = "drwNo,drwtNo1,drwtNo2,drwtNo3,drwtNo4,drwtNo5,drwtNo6,bnusNo,firstWinamnt"
ORDINALS = ",".join(f"{n}번째 번호" for n in range(1, 7))
ROW = "1238,2,13,18,32,38,42,22"
FIRST_ONLY = PRIZES_1238[:1]
TWO_ROW_HEADER = [
    ["회차별 추첨결과"],
    ["년도", "회차", *[cell for n in "12345" for cell in (f"{n}등", "")], "당첨번호"],
    ["", "", *["당첨자수", "당첨금액"] * 5, 1, 2, 3, 4, 5, 6, "보너스"],
    [2026, 1238, *[cell for won in PRIZES_1238 for cell in (9, f"{won:,}원")], *NUMBERS, 22],
]
MERGED_HEADER = [
    ["No", "회차", "당첨번호", *[None] * 5, "보너스", "순위", "당첨게임수", "1게임당 당첨금액"],
    [1, 1238, *NUMBERS, 22, "1등", "23 명", "1,197,258,718 원"],
]
HTML = """<html><table><tr><td colspan=9>회차별 추첨결과</table><table>
<tr><td rowspan=2>년도<td rowspan=2>회차<!--<td>판매액</td>--><td colspan=7>당첨번호
<tr><td>1<td>2<td>3<td>4<td>5<td>6<td>보너스
<tr><td rowspan=2>2026<td>1238<td>2<td>13<td>18<td>32<td>38<td>42<td>22
<tr><td><b>1238</b><td>2<td>13<td>18<td>32<td>38<td>42<td>22</table>"""


def read(content):
    results = read_history(as_file(content)).results
    assert {each.source for each in results} == {"imported"}
    return [result(n, draw, [prizes.get(rank) for rank in Rank]) for n, draw, prizes, _ in results]


def as_csv(rows):
    return "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)


def mirror(divisions):
    return {"draw_no": 1238, "numbers": NUMBERS, "bonus_no": 22, "divisions": divisions}


@pytest.mark.parametrize(
    ("content", "prizes"),
    [
        (f"{PLAIN}\n{ROW}", []),
        (f"Game,1,2,3,4,5,6,Bonus\n{ROW}", []),
        ("보너스;당첨 번호;회차\n22;2, 13, 18, 32, 38, 42;1,238회", []),
        (f"{PLAIN}\n1238.0,2.0,1.3E+01,18,32,38,42,22", []),
        (f"{PLAIN},prize1,prize2\n{ROW},1.197.258.718,0", FIRST_ONLY),
        (
            f"{OLD_SERVICE}\n{ROW},1197258718",
            FIRST_ONLY,
        ),
        (f"추첨회차,{ORDINALS},추가번호,prize_amount\n{ROW},1197258718", FIRST_ONLY),
        (f"{PLAIN},내 번호,이월회차\n{ROW},1 2 3 4 5 6,0", []),
        (as_csv(TWO_ROW_HEADER).encode("cp949"), PRIZES_1238),
        (xls(TWO_ROW_HEADER), PRIZES_1238),
        (xlsx([["메모"]], TWO_ROW_HEADER), PRIZES_1238),
        (xlsx(MERGED_HEADER), FIRST_ONLY),
        (HTML.encode("euc-kr"), []),
        (reply(item()), PRIZES_1238),
        (reply(item(prizes=[0, None])), []),
        (json.dumps([mirror([{"prize": won, "winners": 1} for won in PRIZES_1238])]), PRIZES_1238),
        (json.dumps(mirror([{}] * 5)).encode("utf-16"), []),
    ],
    ids=[
        "plain",
        "bare digits",
        "one cell",
        "spreadsheet numbers",
        "dotted prize",
        "old service",
        "ordinals",
        "own numbers beside",
        "two rows in cp949",
        "two rows in xls",
        "second sheet",
        "merged header",
        "html",
        "reply",
        "reply without prizes",
        "mirror",
        "mirror pending",
    ],
)
def test_each_shape(content, prizes):
    assert read(content) == [result(prizes=prizes)]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ("", "찾지 못했습니다"),
        ("[]", "찾지 못했습니다"),
        (ROW, "찾지 못했습니다"),
        ("<html><body>점검 중</body></html>", "찾지 못했습니다"),
        (HTML[:-9], "손상"),
        ("회차,번호1,번호2,번호3,번호4,번호5,번호6\n1238,2,13,18,32,38,42", "보너스 번호가 없는"),
        (f"{PLAIN}\n{ROW[4:]}\n{ROW}", "회차는"),
        (f"{PLAIN}\n{ROW}\n1239,2,13,18", "3번째 줄"),
        (f"{PLAIN}\n{ROW}\n{ROW[:-2]}23", "두 번"),
        (f"{PLAIN},회차\n{ROW},1", "열이 둘"),
        (f"{PLAIN},prize1\n{ROW},1,197,258,718", "값이 많습니다"),
        (f"{PLAIN},prize1\n{ROW},1.19726E+09", "1.19726E+09"),
        (f"{PLAIN},prize1\n{ROW},-5", "당첨금을"),
        (f"{PLAIN},prize1\n{ROW},{'9' * 30}", "당첨금을"),
        (f"{PLAIN},prize5\n{ROW},7", "5,000원으로 정해져"),
        (reply(item())[:-5], "JSON"),
        ('[{"a":' * 100_000, "JSON"),
        (reply(item(), 7), "2번 항목"),
        (json.dumps(mirror([]) | {"numbers": [*NUMBERS, 45]}), "1번 항목"),
    ],
    ids=[
        "empty",
        "empty list",
        "no header",
        "web page",
        "html cut short",
        "no bonus",
        "no round",
        "short row",
        "round twice",
        "column twice",
        "unquoted amount",
        "rounded prize",
        "negative prize",
        "huge prize",
        "wrong fixed prize",
        "json cut short",
        "json too deep",
        "item no object",
        "seven numbers",
    ],
)
def test_bad_histories(content, error):
    assert error in "".join(refusal(read, content))


@pytest.mark.parametrize("notes", [('"', '"', ""), ('"a', "", ""), ("", "", '"'), ('5"', "", '"b')])
def test_a_stray_quotation_mark_loses_no_round(notes):
    rows = [f"{round}{ROW[4:]},{note}" for round, note in enumerate(notes, 1)]
    assert [each.round for each in read("\n".join([f"{PLAIN},메모", *rows]))] == [1, 2, 3]


@needs_shared
@pytest.mark.parametrize(
    ("name", "first", "last", "ranks"),
    [
        ("../draws.csv", 1, 1251, 5),
        ("api_reply_all_excerpt_1249-1251.json", 1249, 1251, 5),
        ("api_reply_trimmed_1242-1244.json", 1242, 1244, 2),
        ("english_header_1-1024.csv", 1, 1024, 0),
        ("mirror_all_1-1238.json", 1, 1238, 5),
        ("mirror_latest_prizes_pending_1238.json", 1238, 1238, 0),
        ("operator_2026_1-1212.xlsx", 1, 1212, 1),
        ("operator_old_cp949_1-863.csv", 1, 863, 5),
        ("operator_old_euckr_html_1-1186.xls", 1, 1186, 5),
        ("operator_old_resaved_1-1152.xlsx", 1, 1152, 5),
    ],
)
def test_real_files_agree_with_the_right_answers(name, first, last, ranks):
    rows = csv.DictReader((SHARED / "lottery/draws.csv").read_text().splitlines())
    expected = [
        result(
            int(row["round"]),
            Draw([int(row[f"n{n}"]) for n in "123456"], int(row["bonus"])),
            [int(row[f"prize{n}"]) for n in "12345"[:ranks]],
            "imported",
        )
        for row in list(rows)[first - 1 : last]
    ]
    assert sorted(read_history(read_file(str(SHARED / "lottery/files" / name))).results) == expected


@needs_shared
def test_the_real_bad_file_is_refused():
    [path] = (SHARED / "lottery/files").glob("bad_*")
    assert "보너스" in refusal(read_history, read_file(str(path)))[0]


@pytest.mark.parametrize("heading", ["rnk1_prize", "1등수령액"])
def test_more_headings_for_the_first_prize(heading):
    history = read_history(as_file(f"회차,당첨번호,보너스,{heading}\n1238,2 13 18 32 38 42,22,900"))
    assert history == ([result(prizes=[900], source="imported")], [])


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        (
            "회차,당첨번호,보너스,일등 상금,당첨자수\n1238,2 13 18 32 38 42,22,900,2500000",
            "일등 상금",
        ),
        ("회차,당첨번호,보너스,top\n1238,2 13 18 32 38 42,22,1197258718", "top"),
        ('[{"round": 1238, "numbers": [1, 2, 3, 4, 5, 6], "bonus": 7, "payout": 9}]', "payout"),
    ],
)
def test_a_column_that_looks_like_money_and_is_not_read_is_named(text, unread, tmp_path):
    (tmp_path / "a").write_text(text, "utf-8")
    assert run("draws", "import", "a").stderr.endswith(f"읽지 않은 열: {unread}\n")


DRAW = {"numbers": [2, 13, 18, 32, 38, 42], "bonus": 22}
RANKED = [{"rank": 3.0, "winners": 9, "amount": 1_418_700}, {"rank": 1, "amount": "1,197,258,718"}]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"newest": 1238, "draws": [{"round": 1238, **DRAW, "prizes": RANKED}]}),
        json.dumps({"by": [{"a": 1}], "b": {"c": [{"round_num": 1238, **DRAW, "won": RANKED}]}}),
        json.dumps({"round": 1238, **DRAW, "prizes": RANKED}),
        json.dumps({"1238": {**DRAW, "prizes": RANKED}}),
        "round_num,numbers,bonus,prize1,prize3\n1238,2-13-18-32-38-42,22,1197258718,1418700",
    ],
    ids=["any key", "deep, beside another list", "one draw", "under its round", "round_num"],
)
def test_histories_as_people_publish_them(text):
    expected = result(prizes=[1_197_258_718, 0, 1_418_700], source="imported")
    assert read_history(as_file(text)).results == [expected]


@pytest.mark.parametrize(
    "text", ["week,balls\n1238,2 13 18 32 38 42", '{"a": [{"week": 1, "b": 2}]}']
)
def test_a_file_with_no_round_names_what_it_has_and_shows_a_header_that_works(text):
    lines = refusal(read_history, as_file(text))
    assert any("열 이름: week" in line for line in lines)
    header = lines[-1].rpartition(" ")[2]
    assert read_history(as_file(f"{header}\n1238,2,13,18,32,38,42,22")).results[0].round == 1238


def test_somebodys_own_numbers_beside_the_winning_ones_are_not_the_draw():
    text = "회차,내 번호,당첨번호,보너스\n1238,1 2 3 4 5 6,2 13 18 32 38 42,22"
    assert read(text) == [result(prizes=[])]
