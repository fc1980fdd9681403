"""The edges of the reader's rules: each case fails if one condition is dropped or moved by one."""

import json
import re
from pathlib import Path

import openpyxl
import pytest

from bokbulbok.messages import Language, word

from support import LINK, flat, read_tickets, refusal

SIX = (2, 13, 18, 32, 38, 42)
W, CSV, OTHER = "2 13 18 32 38 42", "2,13,18,32,38,42", "3 9 12 20 33 45"
BALLS = "번호1,번호2,번호3,번호4,번호5,번호6"
TABLE = f"이름,{BALLS}"

REFUSED = {
    "five balls after a name": ("가,2,13,18,32,38", "six numbers.*5 numbers found"),
    "the number out of range": ("2 13 18 32 38 -4", "Correct this number: -4"),
    "four numbers in a label": (f"1 2 3 4: {W}", "10 numbers"),
    "three numbers beside words": (f"{W}\n가 3 9 12", "3 numbers"),
    "a row that ignores the header": (f"{TABLE}\n{W},메모", "line 2"),
    "one number under a leading 번호": (f"번호,,메모\n7,,가\n{W}", "1 number found"),
    "a row of far too many cells": ("a," * 60_000, "too long"),
    "a ticket beside a word in the ball column": (f"메모,번호\n{W},없음\n,{W}", "line 2"),
    "JSON that only counts tickets": ('{"tickets": 3}', "JSON that holds no tickets"),
    "an empty JSON list": ("[]", "JSON that holds no tickets"),
    "a draw among JSON tickets": (json.dumps([SIX, {"numbers": SIX, "bonus": 7}]), "item 2"),
    "a word among JSON numbers": (json.dumps([[*SIX[:5], "x"]]), "from 1 to 45"),
}
# The input, the labels that are read, and the lines that are skipped.
READ = {
    "an amount in brackets": (f"가 {W} (5,000원)", ["가 5,000원"], []),
    "an amount cut by the delimiter": (f"가,{CSV},1,000원", ["가 1,000원"], []),
    "an amount that could take in the last ball": (f"가,{CSV},500원", ["가 500원"], []),
    "a full stop after the balls": (f"가 {W}.", ["가"], []),
    "balls in single quotation marks": ("['02','13','18','32','38','42']", [None], []),
    "three numbers in a label": (f"1 2 3: {W}", ["1 2 3"], []),
    "a lone number in a chat": (f"{W}\n[가] [오후 3:12] 7", [None], [2]),
    "a sentence with a heading in it": (f"내일 로또번호 공지\n가,{CSV}", ["가"], [1]),
    "a word and 1 to 6": ("가 이름 1 2 3 4 5 6", ["가 이름"], []),
    "unknown words beside six spaced headings": (f"소속 n1 n2 n3 n4 n5 n6\n가 {W}", ["가"], []),
    "1 to 6 under a lone ball heading": ("번호,,,,,\n1,2,3,4,5,6", [None], []),
    "1 to 6 under a ball heading with nothing beside": (",번호,,,,,\n,1,2,3,4,5,6", [None], []),
    "a header that starts with results": (f"당첨번호,내 번호\n{OTHER},{W}", [None], [2]),
    "two numbers in a header": (f"번호,회비 1 2\n{W},7", [None], []),
    "a bonus before a note": (f"{TABLE},보너스,메모\n가,{CSV},22,끝\n나,{CSV},,", ["나"], [2]),
    "a bonus that is money": (f"{TABLE},보너스\n가,{CSV},5000", ["가"], []),
    "results with an unheaded note": (
        f"당첨번호,회차,비고\n{OTHER},1,{OTHER}\n{TABLE}\n가,{CSV}",
        ["가"],
        [2],
    ),
    "a total in one ball cell": (f"No,번호\n1,{W}\n2,합계 {OTHER}", [None], [3]),
    "a word in a ball cell": (f"{TABLE}\n가,{CSV}\n나,미구매", ["가"], [3]),
    "a link in a note": (f"{TABLE},메모\n가,{CSV},{LINK}", ["가"], [2]),
    "a ticket in an unknown column": (f"{BALLS},기타\n{CSV},{OTHER}", [None], [2]),
    "a link with no ball columns": (
        f"이름,주소\n가,{LINK.replace('m02', 'M02')}",
        ["가 A", "가 B", "가 C"],
        [],
    ),
    "a name under the results' title": (f"당첨번호\n가 {W}", ["가"], [1]),
    "a ticket under a line of results": (f"당첨번호 {OTHER}\n{W}", [None], [1]),
    "a ticket under three of the results": (f"당첨번호 3 9 12\n{W}", [None], [1]),
    "a note of two lines": (f'{TABLE},메모\n가,{CSV},"입금\n2 명"', ["가"], []),
    "a quoted line that may be a ticket": (f'{TABLE},메모\n가,{CSV},"\n{OTHER}"', ["가", None], []),
    "a counter of six digits": (f"No,{BALLS}\n100000\n1,{CSV}", [None], [2]),
    "a table tag in a chat": (f"{W}\n<table> 어때요", [None], [2]),
    "a cell merged past a short row": (
        f"<table><tr><td>{W}<td rowspan=9>가<tr><td>{W}</table>",
        ["가", None],
        [],
    ),
    "one JSON game": (
        json.dumps({"tickets": 1, "numbers": [], "games": [{"numbers": SIX}]}),
        [None],
        [],
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refused(case):
    text, said = REFUSED[case]
    assert re.search(said, " ".join(refusal(read_tickets, text, language=Language.ENGLISH)))


@pytest.mark.parametrize("case", READ)
def test_read(case):
    text, labels, skipped = READ[case]
    reading = read_tickets(text)
    assert [label for _, label, _ in flat(reading)] == labels
    assert [each.row.line for each in reading.skipped] == skipped


def test_a_quoted_line_of_four_numbers_is_a_broken_ticket():
    assert "3행" in refusal(read_tickets, f'{TABLE},메모\n가,{CSV},"\n3 9 12 20"')[1]


@pytest.mark.parametrize(
    ("text", "sizes"),
    [(f"가 A 자동 {W}\n가 B 자동 {W}", [2]), (f"A {W}\nA {W}", [1, 1]), (f"A: {W}\nB: {W}", [2])],
)
def test_lettered_runs(text, sizes):
    assert [len(slip.games) for slip in read_tickets(text).slips] == sizes


def test_a_shared_round_says_whose_line_it_is_from():
    [slip] = read_tickets(f"A {W}\n1238회 B {W}").slips
    assert word(slip.source, Language.ENGLISH) == "file, line 2"


def test_a_round_repeated_as_a_bare_number_is_still_one_round():
    assert flat(read_tickets(f"1238회 공동구매 1238\n{W}"))[0][2] == 1238


@pytest.mark.parametrize("title", ["1238th draw", "Pool for the 1238th Round"])
def test_an_english_ordinal_names_a_round(title):
    assert flat(read_tickets(f"{title}\n{W}"))[0][2] == 1238


def test_a_title_in_a_ball_column_is_no_note():
    assert flat(read_tickets(f"번호,메모,날짜\n,공동구매 1238회,8/22\n{W},,"))[0][2] == 1238


def test_a_skipped_link_is_named_first():
    first, *_ = read_tickets(
        f"{TABLE},메모\n" + "나\n" * 5 + f"다,,,,,,,{LINK}\n가,{CSV}"
    ).remarks()
    assert "line 7" in word(first, Language.ENGLISH)


def test_a_slip_in_json_keeps_its_round_and_its_claim():
    games = [{"numbers": SIX}] * 2
    for claimed in False, True:
        [slip] = read_tickets(json.dumps({"round": 5, "claimed": claimed, "games": games})).slips
        assert (len(slip.games), slip.round, slip.claimed) == (2, 5, claimed)


def test_empty_merged_cells_beside_and_below_the_values_are_harmless():
    book = openpyxl.Workbook()
    book.active.append(SIX)
    book.active.merge_cells("G1:G3")
    book.active.merge_cells("A2:A4")
    book.save("merged.xlsx")
    assert flat(read_tickets(Path("merged.xlsx").read_bytes())) == [(SIX, None, None)]
