"""Dates of kinds that the cases only show once. Round 1238 was on sale from 08-15 20:00."""

import io
from datetime import date

import openpyxl
import pytest

from bokbulbok.messages import Language
from bokbulbok.official.slips import DEFAULT_ROUND
from bokbulbok.readers.files.content import File
from bokbulbok.readers.reading import gather
from bokbulbok.readers.sources import from_file

from support import LINK, TODAY, games, read_tickets, refusal

GAME = "2 13 18 32 44 45"
MONDAY = "2026. 11. 9. 오전 8:20,"


def rounds_of(reading):
    """Each slip's likeliest round, and then its possible ones."""
    reading.refuse_doubtful_rounds()
    return [[s.round, *sorted(s.possible)] for s in reading.slips]


def rounds_in(text, today=TODAY):
    """`rounds_of` a text, in which each * is a game."""
    return rounds_of(read_tickets(text.replace("*", GAME), today))


@pytest.mark.parametrize(
    ("above", "rounds"),
    [
        ("구매일: 2026-08-20", [1238]),
        ("timestamp 2026-08-15 21:10", [1238]),
        ("2026-08-20", [1238, DEFAULT_ROUND]),
        ("2026.08.16 일요일", [1238, DEFAULT_ROUND]),
        ("구매일: 8/20", [1238, DEFAULT_ROUND]),
        ("8/20 (목)", [1238, DEFAULT_ROUND]),
        ("8.20(목)", [1238, DEFAULT_ROUND]),
        ("Thu, Aug 20", [1238, DEFAULT_ROUND]),
        ("20 August", [1238, DEFAULT_ROUND]),
        ("8/15 오후 9시", [1238, DEFAULT_ROUND]),
        ("8월 20일 목요일", [1238, DEFAULT_ROUND]),
        ("26년 8월 20일", [1238, DEFAULT_ROUND]),
        ("26/08/20", [1238, DEFAULT_ROUND]),
        ("8/20 영업팀", [1238, DEFAULT_ROUND]),
        ("12/31", [1257, DEFAULT_ROUND, 1205]),
        ("1/2", [1205, DEFAULT_ROUND]),
        ("작성 2026-08-20", [1238, DEFAULT_ROUND]),
        ("작성 2024-08-20", [None]),
        ("가입일 2026-08-20", [None]),
        ("2026-08-20 까지", [None]),
        ("11월 회비 입금", [None]),
        ("모임은 2026-08-20 저녁입니다", [None, 1238]),
        ("2026-08-20에 만나요", [None, 1238]),
        ("로또 (8/20)", [None, 1238]),
        ("8월 셋째 주", [None, 1235, 1236, 1237, 1238, 1239, 1240]),
        ("[가] [오후 3:12] 회식 2026-08-20\n", [None, 1238]),
    ],
)
def test_a_date_above_a_game(above, rounds):
    assert rounds_in(f"{above}\n*") == [rounds]


@pytest.mark.parametrize(
    ("text", "rounds"),
    [
        ("2025년 로또 기록\n8/21 *\n8/28 *", [[1186, 1238], [1187, 1239]]),
        ("2025\n8/21 *\n8/28 *", [[1186, 1238], [1187, 1239]]),
        ("8/21 *\n2025-08-28 *", [[1186, 1238], [1187]]),
        ("2026-12-17 *\n3월 5일 *", [[1255], [1214]]),
        ("3/5 *\n11/5 *", [[1214], [1249]]),
        ("11/12 *\n11/5 *", [[1250], [1249]]),
        ("8/21(목) *\n8/28(목) *\n9/4 *", [[1186, 1238], [1187, 1239], [1188, 1240]]),
        ("29/10 *\n5/11 *", [[1248], [1249]]),
        ("10/29/26 *\n11/5/26 *", [[1248], [1249]]),
        ("29/10/2026 *\n05/11/2026 *", [[1248], [1249]]),
        ("1/5 *\n2/5 *", [[None, 1206], [None, 1210]]),
        ("*\n11/5\n*\n11/12", [[1249, DEFAULT_ROUND], [1250, 1249]]),
        ("*\n1249회\n*\n1250회", [[1249, DEFAULT_ROUND], [1250, 1249]]),
        ("*\n11/12\n*\n11/19\n*", [[None, 1250], [1250], [1251]]),
        ("구매일 2026-11-05\n*\n1250회", [[1249, 1250]]),
        ("1249회\n*\n2026-11-12\n*", [[1249], [1249, 1250]]),
        ("구매일 2026-11-05\n*\n입금일 2026-11-09\n*", [[1249], [1250, 1249]]),
        ("2026. 11. 15. 오전 10:05, 가 : *", [[1251, 1250]]),
        ("2026. 11. 16. 오전 0:05, 가 : *", [[1251]]),
        ("1249회\n*\n11월 12일에 샀어요\n*", [[1249], [1249, 1250]]),
        ("날짜 2026-11-20\n11월 5일에 샀어요\n*", [[1251, 1249]]),
        ("날짜 2026-11-20\n11월 로또\n*", [[1251]]),
        ("11월 5일에 샀어요\n*\n날짜 2026-11-20", [[1251, DEFAULT_ROUND, 1249]]),
        ("1249: *\n1250: *", [[None, 1249], [None, 1250]]),
        ("May 3 9 12 20 33 45", [[None, 1222, 1223, 1224, 1225, 1226, 1227]]),
        ("5-Nov *\n12-Nov-26 *", [[1249], [1250]]),
        ("11/5목 *\n11/12 수동\n*", [[1249], [1250]]),
        ("1. 11/5 *\n2. 11/12 *", [[1249], [1250]]),
        ("11.5 *\n11.12 *", [[1249, DEFAULT_ROUND], [1250, DEFAULT_ROUND]]),
        ("month,date,numbers\nNov,5,*\nNov,12,*", [[1249], [1250]]),
        # Today, round 1256 is on sale.
        ("1248회\n*\n다음 주\n*", [[1248], [1248, 1249, 1257]]),
        ("1248회\n*\n2주 뒤\n*", [[1248], [1248, 1249, 1250, 1258]]),
        ("1248회\n*\n그 전 회차\n*", [[1248], [1248, 1246, 1247, 1254, 1255]]),
        ("Round 1248\n*\nThe week before\n*", [[1248], [1248, 1247, 1255]]),
        ("1248회\n*\n11/5\n*\n다음 주\n*", [[1248], [1248, 1249], [1248, 1249, 1250, 1257]]),
        ("1248회\n*\nnext week: *", [[1248], [1248, 1249, 1257]]),
        (
            "1248회\n*\n다음 주\n*\n다음 주\n*",
            [[1248], [1248, 1249, 1257], [1248, 1249, 1250, 1257]],
        ),
        ("날짜 2026-11-05\n*\n그 다음 주\n*", [[1249], [1249, 1250, 1257]]),
        ("날짜 2026-11-05\n*\n지난주\n*", [[1249], [1249, 1247, 1248, 1254, 1255]]),
        ("날짜 2026-10-22\n*\n1248회는 지난주 꽝이라 자동\n*", [[1247], [1247, 1246, 1248]]),
        ("날짜 2026-10-22\n*\n1249회는 자동\n*", [[1247], [1247, 1249]]),
        (f"{MONDAY} 가 : 토요일에 산 거\n{MONDAY} 가 : *\n{MONDAY} 나 : *", [[1250, 1249], [1250]]),
        (f"{MONDAY} 가 : 토요일에 산 거\n2026. 11. 12. 오후 7:20, 가 : *", [[1250]]),
        ("월요일\n*\n수요일\n*", [[None, 1255, 1256], [None, 1255, 1256]]),
        ("10/29 *\n30/10 *\n5/11 *", [[1248], [1248], [1224, 1249]]),
        ("10/29/26 *\n05/11/2026 *", [[1248], [1224, 1249]]),
        (
            '{"2026-11-05": [[2,13,18,32,44,45]], "2026-11-12": [[2,13,18,32,44,45]]}',
            [[1249], [1250]],
        ),
        ('{"11/5": "*", "11/12": "*"}', [[1249], [1250]]),
        ("이름,1248회,1249회,1250회\n가,*,,*\n나,불참,*,", [[1248], [1250], [1249]]),
        ("구매금액,번호\n50000,*", [[None]]),
        ("월,일,번호\n11,5,*\n11,12,*", [[1249], [1250]]),
        (
            "[가] [오후 3:12] 11월 5일에 *\n[나] [오후 3:13] 11월 12일에 *",
            [[None, 1249], [None, 1250]],
        ),
    ],
)
def test_a_text_is_read_as_a_whole(text, rounds):
    assert rounds_in(text) == rounds


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8월 20일 (금)\n*", "date 8월 20일 in file, line 1: its weekday"),
        ("8/21(목) *", "date 8/21 in file, line 1: its weekday"),
        ("2025-08-20 (목)\n*", "date 2025-08-20 in file, line 1: its weekday"),
        ("03/04/2026\n*", "date 03/04/2026 in file, line 1, which reads in two ways"),
        ("*\n11/5\n11/12", "disagree"),
        ("1주차\n월요일\n*\n2주차\n월요일\n*", "'1주차' in file, line 1"),
        ("1주차\n*\n2주차\n*", "'1주차' in file, line 1"),
        ("*\n1주차\n*\n2주차", "'1주차' in file, line 2"),
        ("Week 45: *\nWeek 46: *", "'Week 45' in file, line 1"),
        ("October\n*\nNovember\n*", "'October' in file, line 1"),
        ("11월 5일에 샀다\n*\n11월 12일에 샀다\n*", "'11월 5일' in file, line 1"),
        ("가 * (11/5)\n가 * (11/12)", "'11/5' in file, line 1"),
        ("11월 5일\n*\n12일\n*", "'12일' in file, line 3"),
        ("주차,번호\n1,*\n2,*", "'1주' in file, line 2"),
        ('{"11월 초": [[2,13,18,32,44,45]], "11월 말": [[2,13,18,32,44,45]]}', "'11월 초'"),
        ("이름,1주차,2주차,3주차\n가,*,*,*", "'1주차' in file, line 2"),
        ("261105\n*", "261105 looks like a date"),
        ("*\n1249회는 꽝\n*\n1250회", "mentioned here: file, line 2"),
        ("11-5 *", "11-5 looks like a date"),
    ],
)
def test_a_refusal_names_its_true_cause(text, cause):
    assert cause in " ".join(refusal(rounds_in, text, language=Language.ENGLISH))


@pytest.mark.parametrize(
    ("name", "text", "rounds"),
    [
        ("1250회_내번호.csv", GAME, [1250, DEFAULT_ROUND]),
        ("1249회/lotto_round_1250.json", "[[2,13,18,32,44,45]]", [1250, DEFAULT_ROUND]),
        ("1250회.txt", f"11/5\n{GAME}", [1249, 1250]),
        ("1250회.txt", f"1249회\n{GAME}", [1249]),
        ("1250회_당첨번호.txt", GAME, [None]),
        ("1249회_1250회.txt", GAME, [None, 1249, 1250]),
        ("20_로또1248.txt", GAME, [None, 1248]),
        ("1248로또.txt", GAME, [None, 1248]),
        ("로또_20261105.txt", GAME, [None, 1249]),
        ("로또_2026-11-05.txt", GAME, [None, 1249]),
        ("로또_2026_11_05.txt", GAME, [None, 1249]),
        ("로또1105.txt", GAME, [None, 1249]),
        ("로또_11.05.txt", GAME, [None, 1249]),
        ("로또_2026.txt", GAME, [None]),
        ("1248.txt", f"1249회\n{GAME}", [1249]),
        ("1250회/내번호.txt", GAME, [None]),
    ],
)
def test_a_files_name(name, text, rounds):
    assert rounds_of(gather(from_file(File(name, text.encode()), None, TODAY))) == [rounds]


def workbook(*names, above=()):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for sheet in map(book.create_sheet, names):
        for row in [*above, [GAME]]:
            sheet.append(row)
    book.save(saved)
    return read_tickets(saved.getvalue())


def test_sheets_named_for_days_are_a_diary_that_was_not_read():
    reading = workbook("10월 24일", "10월 31일")
    assert "'10월 24일'" in refusal(reading.refuse_doubtful_rounds)[2]


def test_one_sheet_named_for_a_day_makes_its_round_possible():
    assert rounds_of(workbook("10월 24일")) == [[None, 1247]]


def test_sheets_named_for_months_are_no_diary_if_they_give_their_rounds():
    assert rounds_of(workbook("10월", "11월", above=[["1248회"]])) == [[1248], [1248]]


@pytest.mark.parametrize(
    ("lines", "sizes"),
    [
        ("가나다 A *\n가나다 B *", [2]),
        ("A 가나다: *\nB 가나다: *", [2]),
        ("가나다 A *\n가나다 B *\n라마바 A *", [2, 1]),
        ("Team A *\nTeam B *", [1, 1]),
    ],
)
def test_letters_make_a_slip_before_or_after_a_name(lines, sizes):
    assert [len(slip.games) for slip in read_tickets(lines.replace("*", GAME)).slips] == sizes


def test_a_line_that_gave_a_round_or_a_date_is_not_listed_as_skipped():
    reading = read_tickets(f"2026년 기록\n메모\n11/5\n{GAME}\n1250회\n{GAME}\n1251회")
    assert [each.row.line for each in reading.skipped] == [2, 7]


@pytest.mark.parametrize(
    ("headings", "cells", "round"),
    [
        ("구매일,구매 시각", "2026-08-15,오후 9:10", 1238),
        ("date,time", "8/15/2026,9:10 PM", 1238),
        ("timestamp,메모", "2026-08-15T11:10:00Z,", 1238),
        ("timestamp,메모", "2026-08-15T20:10:00+10:00,", 1237),
        ("날짜,입금일", "2026-08-13,2026-08-20", 1237),
        ("날짜,메모", "46249.9,", 1238),
        ("날짜,메모", "8/20,", 1238),
        ("순서,메모", "1,8/20", 1238),
        ("순서,메모", "1,2026-08-20 회식", None),
        ("사번,메모", "46254,", None),
    ],
)
def test_a_date_in_a_column(headings, cells, round):
    assert games(f"{headings},번호\n{cells},{GAME}")[0][2] == round


def test_a_date_with_no_year_is_at_most_a_week_ahead():
    assert read_tickets(f"8월 20일\n{GAME}", date(2026, 8, 13)).slips[0].round == 1238
    assert read_tickets(f"8월 20일\n{GAME}", date(2026, 8, 12)).slips[0].round == 1186


WRITTEN = "{0} 2 13 18 22 32 38\n{0} 1 2 13 18 44 45\n{0} 1 2 3 4 13 22"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (f"{LINK}\n{WRITTEN.format('')}", 3),
        (f"{WRITTEN.format('가')}\n가 {LINK}", 3),
        (f"{WRITTEN.format('가')}\n나 {LINK}", 6),
        (f"{WRITTEN.format('1237회')}\n{LINK}", 6),
        (f"구매일: 2026-08-13\n{WRITTEN.format('')}\n{LINK}", 6),
        (f"구매일: 2026-08-20\n{WRITTEN.format('')}\n{LINK}", 3),
        (f"2 13 18 22 32 38\n{LINK}", 4),
        (f"{LINK}\n{GAME}\n내용:\n{WRITTEN.format('')}", 4),
    ],
    ids=[
        "below",
        "one name",
        "two names",
        "another round",
        "another week",
        "its week",
        "only some",
        "further down",
    ],
)
def test_games_beside_their_own_link_count_once(text, count):
    assert len(games(text)) == count


@pytest.mark.parametrize("note", ["(수동 3 9 12 20 33 45)", "(합계 154, 2장)", "[bonus 7]"])
def test_a_note_that_holds_more_than_figures_is_refused(note):
    assert refusal(games, f"{GAME} {note}")


@pytest.mark.parametrize("above", ["기준 1237회", "1237회 기준", "latest round: 1237"])
def test_a_round_that_some_data_runs_to_is_only_mentioned(above):
    assert "--round" in refusal(games, f"{above}\n{GAME}")[-1]


@pytest.mark.parametrize("line", ["[1] 2 13 18 32 44", "[02] [13] [18] [32] [38] [42] [22]"])
def test_a_counter_in_square_brackets_needs_six_plain_balls(line):
    assert refusal(games, line)
