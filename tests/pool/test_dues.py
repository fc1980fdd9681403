"""Dues as treasurers keep them. Each reading is written out by hand."""

from collections import Counter
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from openpyxl.styles import Font

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Language
from bokbulbok.pool import reading
from bokbulbok.pool.dues import Basis

from support import TODAY, refusal, xls

ALWAYS = {None: {"가": 2000, "나": 10_000}}
BY_ROUND = {1238: {"가": 2000, "나": 10_000}, 1239: {"가": 1000}}
TICKETS = [["이름", "번호", "금액"], ["가", "2 13 18 32 38 42", 1000], ["다", "1 2 3 4 5 6", 1000]]
TABLE = [["이름", "회비"], ["가", 2000], ["나", 10_000]]


def read_dues(argument):
    return reading.read_dues(argument, [1238, 1239], TODAY)


def paid(argument):
    dues = read_dues(str(argument))
    stakes = dues.stakes if dues.basis is Basis.MONEY else {}
    return list(dues.names), {round: dict(+Counter(won)) for round, won in stakes.items()}


def book(**sheets):
    saved = openpyxl.Workbook()
    saved.remove(saved.active)
    for name, rows in sheets.items():
        sheet = saved.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved.save("pool.xlsx")
    return "pool.xlsx"


@pytest.mark.parametrize(
    "text",
    [
        "가 2000, 나 10000",
        "가 2,000원,나 1만원",
        "가 2000 나 10,000",
        "가2000/나1만원",
        "가: 2천원; 나=만원",
        "가(2,000 원) 나(1 만원)",
        "가 - ₩2,000\n나 - 10000 won",
        "가 ２０００，나 １００００",
        "8월 회비\n1. 가 2000\n2. 나 10000\n합계 12000",
        "- 가 2000\n- 나 10000",
        "이름 금액\n가 2000\n나 10000",
        "| 이름 | 회비 |\n| --- | --- |\n| 가 | 2,000 |\n| 나 | 10,000 |",
        "가,2000\n나,10000",
        "가,2,000\n나,10,000원",
        "1,가,2000\n2,나,10000",
        '이름,금액\n가,"2,000"\n나,"10,000원"\n합계,"12,000"',
        "이름,금액\n가,2,000\n나,10,000",
        "2026년 로또 모임\n\nNo\t부서\t성명\t회비(원)\t메모\n"
        "1\t영업\t가\t2000.0\t8/22\n2\t\t나\t1만\t8/21",
        "#,이름,구분,금액\n1,가,회원,2000\n2,나,총무,10000",
        "Name;Paid;Total\n가;2000;6000\n나;10000;30000\nTotal;12000;36000",
    ],
)
def test_an_amount_for_every_round(text):
    assert paid(text) == (["가", "나"], ALWAYS)


@pytest.mark.parametrize(
    "text",
    [
        "이름,1238회,1239회\n가,2000,1000\n나,10000,",
        "이름,1238회,1239회\n가,2,000,1,000\n나,10,000",
        "이름,1238,1239,합계\n가,2000,1000,3000\n나,10000,-,10000\n계,12000,1000,13000",
        ",제1238회 (8/22),1239회차 회비\n가,2000,1000\n나,10000,0",
        "Member,Round 1238,Round 1239\n가,2000,1000\n나,10000",
        ",8/22,8/29\n가,2000,1000\n나,10000,미납",
        "이름,1238회\n가,2000\n나,10000\n이름,1239회\n가,1000",
        "회차,이름,금액\n1238,가,2000\n1238회,나,4000\n1238,나,6000\n1239,가,1000\n합계,,13000",
        "날짜,입금자,입금액,회차\n8/20,가,2000,1238\n8/21,나,10000,1238\n,나,,\n8/27,가,1000,1239",
        "1238회,가,2000\n1238회,나,10000\n1239회,가,1000",
        "1238회 회비\n가 2000, 나 10000\n\n1239회\n가 1000",
        "1238회\n이름,금액\n가,2000\n나,10000\n1239회\n이름,금액\n가,1000",
    ],
)
def test_amounts_by_round(text):
    assert paid(text) == (["가", "나"], BY_ROUND)


@pytest.mark.parametrize(
    "text",
    [
        "백, 김 대리, 회원1",
        "백\n김  대리\n회원1",
        "No,이름,연락처\n1,백,010-0000-0000\n2,김 대리\n3,회원1",
    ],
)
def test_names_alone(text):
    assert paid(text) == (["백", "김 대리", "회원1"], {})


@pytest.mark.parametrize("text", ["가,\n나,3000", "이름,금액\n가,\n나,3000", "가 0, 나 3000"])
def test_a_member_who_paid_nothing(text):
    assert paid(text) == (["가", "나"], {None: {"나": 3000}})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
def test_a_file(encoding):
    Path("회비 2026.csv").write_bytes("이름,금액\r\n가,2000\r\n나,1만원\r\n".encode(encoding))
    assert paid("회비 2026.csv") == (["가", "나"], ALWAYS)


def test_the_dues_are_found_among_a_workbooks_sheets():
    results = [["회차", "당첨금"], [1238, 5000]]
    assert paid(book(번호=TICKETS, 메모=[["토요일에 확인"]], 결과=results, 돈=TABLE))[1] == ALWAYS
    assert paid(book(작년=[*TABLE, ["다", 5]], 회비=TABLE))[1] == ALWAYS
    assert paid(book(번호=TICKETS))[1] == {None: {"가": 1000, "다": 1000}}
    assert paid(book(**{"1238회": TABLE, "1239회": [TABLE[0], ["가", 1000]]}))[1] == BY_ROUND


def test_two_sheets_that_could_be_the_dues():
    _, *places = refusal(read_dues, book(a=TABLE, b=TABLE), language=Language.ENGLISH)
    assert "sheet 'a'" in places[0]
    assert "sheet 'b'" in places[1]


@pytest.mark.parametrize(
    ("text", "reason", "line"),
    [
        ("가 2000\n나 -3000", "negative", 2),
        ("이름,1238회\n가,2000\n나,-1,000", "negative", 3),
        ("이름,1238회\n가,나중에", "read as an amount", 2),
        ("가 2k, 나 3k", "read as an amount", 1),
        ("가 오천원, 나 삼천원", "read as an amount", 1),
        ("가 2000.5, 나 2.000", "read as an amount", 1),
        ("가, 나 3000", "has no amount", 1),
        ("가 2000\n나", "has no amount", 2),
        ("가,2000,3000", "who paid", 1),
        ("이름,금액\n가,2000\n,2000", "who paid", 3),
        ("가 2000\n가 3000", "twice", 2),
        ("이름,1238회\n가,2000\n가,3000", "twice", 3),
        ("가 나 다", "one name", 1),
        ("이름,7월,8월\n가,5000,5000\n나,5000,\n다,5000,5000", "8월", 3),
        ("이름,1238회,1239회\n가,O,5000", "are mixed", 2),
        ("회차,이름,금액\n1239-1238,가,5000", "which round", 2),
        ("회차,이름,금액\n100-1238,가,5000", "which round", 2),
        ("이름,1238회,1238회\n가,5000,5000", "this column", 1),
        ("회차,이름,1238회\n1239,가,5000", "this column", 1),
        ("이름,몫\n가,5000\n나,3000", "could change", 2),
        ("이름,합계\n가,5000\n나,3000", "could change", 2),
        ("이름,금액\n가,2000,3000\n나,2000", "could change", 2),
        ("회차,이름,금액\n1238,가,2000\n,나,3000", "which round", 3),
        ("가 2000\n1238회 나 3000", "which round", 1),
        ("1237회 1238회 가 2000", "which round", 1),
        ("\n".join(f"회원{n} 1000" for n in range(99)) + '\n{"가": 2000}', "which round", 100),
    ],
)
def test_what_is_refused_and_where(text, reason, line):
    error, place, *_ = refusal(read_dues, text, language=Language.ENGLISH)
    assert reason in error
    assert f"line {line}:" in place


@pytest.mark.parametrize("argument", ["", "이름,금액", "가 1 2 3 4 5 6", "missing.csv"])
def test_no_dues(argument):
    assert refusal(read_dues, argument)[0].startswith("[ERROR]")


def test_too_many_members_are_refused_before_the_rest_is_read():
    rows = "".join(f"회원{n},1000\n" for n in range(1001)) + "가,-1"
    assert "1,000명" in refusal(read_dues, f"이름,금액\n{rows}")[0]


def sheet(heading, *cells, amounts="회비"):
    rows = (f"{name},2000,{cell}" for name, cell in zip("가나다", cells, strict=False))
    return "\n".join([f"이름,{amounts},{heading}", *rows])


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        (sheet("비고", "", "9월부터"), "비고: 9월부터"),
        (sheet("비고", "", "1000원 추가"), "1000원 추가"),
        (sheet("비고", "", "2구좌"), "2구좌"),
        (sheet("비고", "", "8/25 가입"), "8/25 가입"),
        (sheet("비고", "", "2025-01-02 탈퇴"), "탈퇴"),
        (sheet("미납액", "", "2000"), "미납액: 2000"),
        (sheet("탈퇴일", "", "2026-01-05"), "탈퇴일: 2026-01-05"),
        (sheet("가입일", "46000", "46259"), "46259"),
        (sheet("확인", "✓", ""), "확인: ✓"),
        (sheet("확인", "TRUE", "FALSE", "TRUE"), "확인: FALSE"),
        (sheet("status", "paid", "Unpaid"), "Unpaid"),
        (sheet("비고", "", "미납", amounts="1238회"), "미납"),
        ("이름,회비\n가,2000\n나(1239회부터),2000", "1239회부터"),
        ("이름,점수\n가,173\n나,251", "점수: 173"),
        ("가, 나(불참), 다", "불참"),
        ("가, 나 미납, 다", "미납"),
        (sheet("호실", "301", "512"), "호실: 301, 512"),
        (sheet("입금일", "2026-08-24", "9월", amounts="1238회"), "입금일: 9월"),
        (sheet("미납 합계", "", "2000"), "미납 합계"),
        ("Alice, Bob unpaid", "unpaid"),
        ("Alice\nBob\nleft in July", ". in"),
        ("가,O\n나,X", "O"),
        (sheet("지분", "5/12", "7/12"), "지분: 5/12, 7/12"),
        (sheet("비고", "", "1/2", amounts="1238회"), "비고: 1/2"),
        ("이름\n가(1/3)\n나(2/3)", "1 3, 2 3"),
        ("이름,구좌\n가,1\n나,", "정수"),
    ],
)
def test_a_cell_that_could_change_the_shares_is_quoted(text, quoted):
    assert quoted in refusal(read_dues, text)[0]


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        (sheet("부서", "영업2팀", "총무팀"), ["부서"]),
        (sheet("가입일", "2026-08-22", "2025.3.2"), ["가입일"]),
        (sheet("입사일", "1999-05-01", "2015.3.2"), ["입사일"]),
        (sheet("내선", "17", "300"), ["내선"]),
        (sheet("메모", "010-0000-0000", ""), ["메모"]),
        (sheet("합계", "6000", "4000"), ["합계"]),
        (sheet("비고", "", ""), []),
        (sheet("게임 수", "2", "2"), ["게임 수"]),
        (sheet("입금일", "2026-08-24", "", amounts="1238회"), ["입금일"]),
        ("가 2000, 나 2000, 전월 이월 -500", ["전월 이월"]),
    ],
)
def test_what_changes_nothing_is_named_or_passed_over(text, unused):
    dues = read_dues(text)
    assert dues.names == ["가", "나"]
    assert dues.unused == unused


def table_in(lines):
    start = next(at for at, line in enumerate(lines) if line.startswith(("  이름,", "  name,")))
    return [line.strip() for line in lines[start:]]


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("이름,회비\n가,2000\n나(미납),4000", "이름,금액 가,2000 나,?"),
        ("김민수, 박철호 입금예정", "이름,구좌 김민수,1 박철호,?"),
        ("이름,비율\n가,70%\n나,30%", "이름,구좌 가,? 나,?"),
        ("이름,비율\n가,60%\n나,20%\n다,20%", "이름,구좌 가,? 나,? 다,?"),
        (sheet("납부", "완납", "미납", "미납"), "이름,금액 가,2000 나,? 다,?"),
        (sheet("입금 확인", "O", "", ""), "이름,금액 가,2000 나,? 다,?"),
        (sheet("탈퇴", "O", "", ""), "이름,금액 가,? 나,2000 다,2000"),
        (sheet("비고", "총무", "휴직", "퇴사"), "이름,금액 가,2000 나,? 다,?"),
        (sheet("가입일", "2026-01-05", "2026-08-25", ""), "이름,금액 가,2000 나,? 다,?"),
        ("이름,회비\n김민수,10\n박철호,10\n※ 민수 외에는 미납", "이름,금액 김민수,? 박철호,?"),
        ("이름,회비\n김민수,10\n박철호,10\n※ 신입은 절반", "이름,금액 김민수,? 박철호,?"),
        ("이름,1238회,1239회,비고\n가,10,10,\n나,20,20,휴직", "이름,금액 가,10 나,?"),
        ("이름,1238회,1239회,비고\n가,10,10,\n나,10,,휴직", "이름,1238회,1239회 가,10,10 나,?,?"),
        ("이름,1238회,1239회,비고\n가,O,X,\n나,O,O,휴직", "이름,1238회,1239회 가,O,X 나,?,?"),
        (
            "회차,이름,금액,비고\n1238-1239,가,20,\n1238,나,10,\n1239,나,10,외상",
            "이름,1238회,1239회 가,10,10 나,10,?",
        ),
        ("이름,1238회,1239회\n가,10,10\n나,10,10\n다,40,", "이름,금액 가,10 나,10 다,10"),
        ("이름,회비\n가,10\n합계,10\n나,20", "이름,금액 가,10 나,?"),
        ("이름,회비\n가,10\n나,10\n당첨금 사용,10", "이름,금액 가,10 나,10 당첨금사용,?"),
        ("가 10, 나 20, 다 30, 모두 60", "이름,금액 모두,? 가,10 나,20 다,30"),
        ("이름,회비\n가(휴직),1\n나,1\n다,1\n라,3\n합계,6", "이름,금액 라,3 가,? 나,1 다,1"),
        ("이름,회비\n가,2000\n나,2000\n머릿수,2", "이름,금액 가,2000 나,2000 머릿수,?"),
        ("이름,회비\n가(신입),10\n가(휴직),20\n=나,30", "이름,금액 가,? 가휴직,? 나,?"),
    ],
)
def test_a_refusal_prints_the_table_filled_in(text, table):
    assert table_in(refusal(read_dues, text)) == table.split()


def test_every_column_in_doubt_is_quoted():
    lines = refusal(read_dues, "이름,상태,비고\n가,,\n나,휴직,\n다,,대납")
    assert [line.split(". ")[-1] for line in lines if "달라질" in line] == [
        "상태: 휴직",
        "비고: 대납",
    ]


NAME_PIECES = ["김민수", "Bob", "van", "과장", "미납", "이름", "합계", "잔액", "1238회", "2", "✓"]
names = st.lists(st.sampled_from([*NAME_PIECES, *" ()=,;#※-"]), min_size=1, max_size=4).map("".join)
amounts = st.sampled_from([0, 1000, 2000])


@given(
    st.lists(st.tuples(names, amounts, amounts), min_size=1, max_size=3),
    st.sampled_from(Language),
)
def test_any_printed_table_reads_back_with_the_same_amounts(rows, language):
    lines = [f'"{name}"\t{first}\t{second}' for name, first, second in rows]
    text = "\n".join(["이름\t1238회\t1239회\t비고", "가\t1000\t2000\t휴직", "나\t0\t0", *lines])
    said = refusal(read_dues, text, language=language)
    assume(any(line.startswith(("  이름,", "  name,")) for line in said))
    table = [line.replace("?", "700") for line in table_in(said)]
    printed = [line.split(",") for line in table[1:]]
    dues = read_dues("\n".join(table))
    assert dues.names == [name for name, *_ in printed]
    assert dues.in_round(1238) == [int(first) for _, first, _ in printed]
    assert dues.in_round(1239) == [int(second) for *_, second in printed]


def is_taken_for_an_advance(*own, checked=1238):
    """One member's amounts from round 1235 on, beside two who pay 1,000 won in every round."""
    rounds, usual = range(1235, 1235 + len(own)), ["1000"] * len(own)
    rows = [["이름", *map(str, rounds)], ["가", *usual], ["나", *usual], ["다", *map(str, own)]]
    try:
        reading.read_dues("\n".join(map("\t".join, rows)), [checked], TODAY)
    except IllegalArgumentError as error:
        return "미리" in str(error)
    return False


@pytest.mark.parametrize(
    "own",
    [
        (4000, "", "", ""),
        (1000, 1000, 2000, "-"),
        (1000, 1000, 1000, 2000, ""),
        (2000, "", 2000, ""),
    ],
)
def test_what_may_be_paid_in_advance(own):
    assert is_taken_for_an_advance(*own)


@pytest.mark.parametrize(
    "own",
    [
        (3000, "", "", ""),
        (4000, 0, "", ""),
        (4000, "", 1000, ""),
        (1000, 1000, 1999, ""),
        (3000, 3000, 4000, ""),
        (1000, 1000, 1000, 4000),
    ],
)
def test_what_is_no_advance_on_the_checked_round(own):
    assert not is_taken_for_an_advance(*own)


@pytest.mark.parametrize(
    ("rows", "merged"),
    [
        ([["이름", "1238회", "1239회"], ["가", 6000], ["나", 1000, 2000]], "B2:C2"),
        (
            [
                ["회차", "이름", "금액"],
                *[[1238, "가", 6000], [1239, "가"], [1238, "나", 1000], [1239, "나", 2000]],
            ],
            "C2:C3",
        ),
    ],
)
def test_a_merged_amount_is_spread_over_its_rounds(rows, merged):
    saved = openpyxl.load_workbook(book(회비=rows))
    saved.active.merge_cells(merged)
    saved.save("pool.xlsx")
    assert paid("pool.xlsx")[1] == {1238: {"가": 3000, "나": 1000}, 1239: {"가": 3000, "나": 2000}}


def test_a_total_of_each_column_agrees_with_an_amount_that_was_spread():
    rows = [["이름", "1237회", "1238회"], ["가", 6000], ["나", 1000, 1000], ["합계", 7000, 1000]]
    saved = openpyxl.load_workbook(book(회비=rows))
    saved.active.merge_cells("B2:C2")
    saved.save("pool.xlsx")
    assert paid("pool.xlsx")[1][1238] == {"가": 3000, "나": 1000}


def test_a_cell_that_spans_columns_on_a_web_page_is_spread():
    page = "<table><tr><td>이름<td>1238회<td>1239회<tr><td>가<td colspan=2>6000</table>"
    assert paid(page)[1] == {1238: {"가": 3000}, 1239: {"가": 3000}}


def test_a_tickets_own_cells_are_passed_over():
    rows = [
        ["이름", "금액", "구매일", "당첨금", "번호"],
        ["가", 2000, "2026-08-27", 5000, *range(1, 7)],
    ]
    assert paid(book(번호=[*rows, ["나", 10_000, "2026-08-20", 0, *range(11, 17)]]))[1] == ALWAYS


@pytest.mark.parametrize(
    "heading",
    [
        *("8/22", "08.22", "8-22(토)", "8월 22일", "8월22일 토요일", "8/22 회비", "8/22 추첨"),
        *(
            "2026-08-22",
            "2026. 8. 22.",
            "2026년 8월 22일",
            "26.08.22",
            "20260822",
            "260822",
            "8/22/2026",
        ),
        *("22/08/2026", "Aug 22", "22-Aug", "Sat, August 22nd, 2026", 46256, date(2026, 8, 22)),
    ],
)
def test_a_column_headed_by_a_saturday_is_that_rounds(heading):
    rows = [["이름", heading, "1239회"], ["가", 2000, 1000], ["나", 10_000]]
    assert paid(book(회비=rows))[1] == BY_ROUND


def test_saturdays_with_no_year_run_over_the_new_year():
    dues = reading.read_dues("이름,1/10,12/26,1/2\n가,1,2,3", [1256], TODAY)
    assert dues.stakes == {1206: {"가": 1}, 1256: {"가": 2}, 1257: {"가": 3}}


def test_a_number_of_people_is_not_taken_for_a_file():
    Path("3").mkdir()
    assert len(read_dues("3").names) == 3


def formatted(rows, hidden=(), struck=()):
    saved = openpyxl.load_workbook(book(회비=rows))
    for line in hidden:
        saved.active.row_dimensions[line].hidden = True
    for cell in struck:
        saved.active[cell].font = Font(strike=True)
    saved.save("pool.xlsx")
    return "pool.xlsx"


@pytest.mark.parametrize(
    ("how", "reason"),
    [({"hidden": [3]}, "숨겨진"), ({"struck": ["A3"]}, "취소선"), ({"struck": ["B3"]}, "취소선")],
)
def test_a_hidden_or_struck_member_is_refused_by_name(how, reason):
    lines = refusal(read_dues, formatted(TABLE, **how))
    assert reason in lines[0]
    assert "3번째 줄: 나,10000" in lines[1]
    assert table_in(lines) == ["이름,금액", "가,2000", "나,?"]


def test_hidden_rows_of_other_rounds_and_struck_bookkeeping_change_nothing():
    rows = [["회차", "이름", "금액"], [1237, "나", 500], [1238, "가", 2000], [1238, "잔액", 1]]
    assert read_dues(formatted(rows, hidden=[2], struck=["B4"])).in_round(1238) == [0, 2000]


def test_dues_on_a_hidden_sheet_are_refused():
    saved = openpyxl.load_workbook(book(번호=TICKETS, 회비=TABLE))
    saved["회비"].sheet_state = "hidden"
    saved.save("pool.xlsx")
    assert "숨겨진" in refusal(read_dues, "pool.xlsx")[0]


def test_only_a_format_with_styles_that_are_not_read_says_so():
    Path("pool.xls").write_bytes(xls(TABLE))
    arguments = "pool.xls", book(회비=TABLE), "가, 나"
    assert [read_dues(each).has_unread_styles for each in arguments] == [True, False, False]
