"""Each game's likeliest and possible rounds. Round 1238 was on sale from 08-15 20:00.

Round 1249 was drawn on 2026-11-07. Today is 2026-12-25, so 1255 is drawn and 1256 is on sale.
"""

import io

import openpyxl
import pytest

from bokbulbok.messages import Language
from bokbulbok.official.slips import DEFAULT_ROUND
from bokbulbok.readers.files.content import File
from bokbulbok.readers.reading import gather
from bokbulbok.readers.sources import from_file

from support import LINK, games, korean, read_tickets, refusal

GAME = "2 13 18 32 44 45"
MONDAY = "2026. 11. 9. 오전 8:20,"
NOW = korean("2026-12-25 12:00")
NOVEMBER = [1249, 1250, 1251, 1252, 1253]


def rounds_of(reading):
    """Each slip's likeliest round, and then its possible ones."""
    reading.refuse_doubtful_rounds()
    return [[s.round, *sorted(s.origin.possible)] for s in reading.slips]


def rounds_in(text, now=NOW):
    """`rounds_of` a text, in which each * is a game."""
    return rounds_of(read_tickets(text.replace("*", GAME), now))


@pytest.mark.parametrize(
    ("above", "rounds"),
    [
        # A plain round
        ("제 1238 회", [1238]),
        ("로또 6/45 1238회 공동구매 내역 5,000원", [1238]),
        ("1238회 구 매 내 역", [1238]),
        ("Round 1238 lotto numbers", [1238]),
        ("1237회 낙첨\n1238회", [1238]),
        ("1238회\n구매일: 2026-11-05", [1238]),
        ("[영업팀] [오후 3:12] 1238회 구매", [1238]),
        # A purchase date
        ("구매일: 2026-08-20", [1238]),
        ("발 행 일 : 2026/08/21 (금) 18:02:11", [1238]),
        ("구매일: 2026-08-20 입금일: 2026-08-24", [1238]),
        ("8/20 퇴근길", [1238]),
        ("로또 (8/20)", [1238]),
        ("8.20(목)", [1238]),
        ("Thu, Aug 20", [1238]),
        ("20 August", [1238]),
        ("26년 8월 20일", [1238]),
        ("26/08/20", [1238]),
        ("20/08/26", [1238]),
        ("2026-08-15 19:59", [1237]),
        ("timestamp 2026-08-15 20:00", [1238, 1237]),
        ("8/15 오후 9시", [1238, 1237]),
        ("2026.08.16 일요일", [1238, 1237]),
        ("추첨일: 2026-08-15 20:35", [1237]),
        ("1237회 낙첨\n8/20", [1238, 1237]),
        ("8/20\n1237회 낙첨", [1238, 1237]),
        ("1238회 영업팀\n8/20", [1238]),
        ("12/31", [1257, 1205]),
        ("1/2", [1205]),
        ("1/2/26", [1205, 1210]),
        # Any other round
        ("1237회 낙첨", [1237, 1238]),
        ("No luck in round 1237", [1237, 1238]),
        ("last_round=1237", [1237, 1238]),
        ("previousRound: 1237", [1237, 1238]),
        ("직전 회차: 1237", [1237, 1238]),
        ("1237회 당첨번호 10 20 23 34 37 40", [1237, 1238]),
        ("1256회 영업팀", [1256]),
        ("1240회, 1237회", [1237, 1238, 1240]),
        ("1252~1256회", [1256, 1252, 1253, 1254, 1255]),
        ("1237~39회", [1239, 1237, 1238, 1240]),
        ("1237회부터 1239회까지", [1239, 1237, 1238, 1240]),
        ("Rounds 1237-1239", [1239, 1237, 1238, 1240]),
        ("1238회\n1230회부터 같은 번호", [1230, 1231, 1238]),
        ("지난주 1238회 구매분", [1238, 1239]),
        # Other dates, for rows 4 and 5
        ("가입일 2026-08-20", [None, 1238]),
        ("가입일 2024-08-20", [None]),
        ("모임은 8월 20일 저녁입니다", [None, 1238]),
        ("11월 공동구매", [None, *NOVEMBER]),
        ("2025년 11월", [None]),
        ("November pool\n1237회 낙첨", [1237, 1238, *NOVEMBER]),
        ("11월 공동구매\n1250회", [1250]),
        ("2026-08-15 당첨번호 10 20 23 34 37 40", [None, 1237]),
        ("4.5", [None, 1219]),
        # Relative words
        ("지난주에 산 것", [None, 1253, 1254, 1255]),
        ("다음 주", [None, 1256, 1257]),
        ("this week", [None, 1255, 1256]),
        ("8/20 어제 산 것", [1238, 1236, 1237]),
        ("8/20 오늘 산 것", [1238]),
        ("다음 주\n1238회", [1238]),
        ("1238회\n다음 주도 삽시다", [1238]),
        # Times that are not read do no harm beside a round or a date
        ("1238회\n8월 셋째 주", [1238]),
        ("로또 1238\n8/20", [1238]),
        ("로또 1100 만세", [None]),
        ("5주 연속 구매", [None]),
    ],
)
def test_what_stands_above_a_game(above, rounds):
    assert rounds_in(f"{above}\n*") == [rounds]


@pytest.mark.parametrize(
    ("text", "rounds"),
    [
        ("1238회 영업팀 *\n*", [[1238], [1238]]),
        ("1237회 당첨금으로 산 번호 *", [[1237, 1238]]),
        ("1238회\n* 1230회부터 같은 번호", [[1230, 1231, 1238]]),
        ("this week *", [[None, 1255, 1256]]),
        ("1249: *\n1250: *", [[None, 1249], [None, 1250]]),
        # How long a round, a date and a relative word last
        ("1249회\n*\n2026-11-12\n*", [[1249], [1250]]),
        ("1249회\n*\n2026-11-05\n*", [[1249], [1249]]),
        ("11/5\n*\n1250회 영업팀\n*", [[1249], [1250, 1251]]),
        ("구매일 2026-11-05\n*\n입금일 2026-11-09\n*", [[1249], [1249]]),
        (f"1249회\n{MONDAY} 가 : *", [[1250]]),
        (f"{MONDAY} 가 : 1249회 꽝\n*\n{MONDAY} 나 : *", [[1250, 1249], [1250]]),
        (f"{MONDAY} 가 : 어제 산 거\n*\n{MONDAY} 나 : *", [[1250, 1248, 1249], [1250]]),
        ("1248회\n*\n다음 주\n*\n*\n1250회\n*", [[1248], [1248, 1249], [1248, 1249], [1250]]),
        ("1248회\n*\n2 weeks ago: *", [[1248], [1248, 1246, 1247]]),
        ("11/5\n*\n이번 주\n*", [[1249], [1249, 1255, 1256]]),
        ("11월 공동구매\n가 8/20 *\n나 8/27 *", [[None, 1238, *NOVEMBER], [None, 1239, *NOVEMBER]]),
        # A round that no game comes under
        ("1248회\n*\n1249회\n*\n1250회 위와 동일\n1251회 동일", [[1248], [1249, 1250, 1251]]),
        ("1248회 *\n1249회 위와 동일\n1250회 *", [[1248, 1249], [1250]]),
        ("1248회 *\n1249회 당첨번호 2 11 16 25 34 35", [[1248]]),
        ("1248회 *\n[가] [오후 3:12] 1249회도 삽시다", [[1248]]),
        (f"1248회 *\n1238회\n{LINK}", [[1248], [1238]]),
        # From the bottom up
        ("*\n11/5\n*\n11/12", [[1249, DEFAULT_ROUND], [1250, 1249]]),
        ("*\n1249회\n*\n1250회", [[1249, DEFAULT_ROUND], [1250, 1249]]),
        ("*\n1249회\n*", [[None, 1249], [1249, DEFAULT_ROUND]]),
        ("*\n1249회 *", [[None, 1249], [1249]]),
        ("[가] [오후 3:12] *\n1249회", [[None]]),
        (f"{LINK}\n1249회\n*", [[1238], [1249]]),
        # Years, orders and counters
        ("2025년 로또 기록\n8/21 *\n8/28 *", [[1186], [1187]]),
        ("2025-12-26 *\n1/2 *", [[1204], [1205]]),
        ("2026-12-17 *\n3월 5일 *", [[1255], [1214]]),
        ("3/5 *\n11/5 *", [[1214], [1197, 1249]]),
        ("12/30 *\n1/1 *", [[1257, 1205], [1257, 1205]]),
        ("29/10/2026 *\n05/11/2026 *", [[1248], [1224, 1249]]),
        ("1/5 *\n2/5 *\n3/5 *", [[None], [None], [None]]),
        ("2/5 *\n1/5 *", [[1210], [1206]]),
        ("5-Nov *\n12-Nov-26 *", [[1249], [1250]]),
        ("1. 11/5 *\n2. 11/12 *", [[1249], [1250]]),
        # Tables
        ("직전 회차,번호\n1237,*\n,*", [[1237, 1238], [1237, 1238]]),
        ("회차,번호,메모\n1238,*,1237회 5등\n,*,1230회부터", [[1238], [1238]]),
        ("회차,날짜,번호\n1237,2026-08-14,*\n,2026-08-21,*", [[1237], [1237]]),
        ("번호,메모\n*,1237회", [[1237, 1238]]),
        ("이름,1238회 번호\n가,*", [[1238]]),
        ("이름,1248회,1249회,1250회\n가,*,,*\n나,불참,*,", [[1248], [1250], [1249]]),
        (
            "회차,추첨일,당첨번호\n1237,2026-08-15,10 20 23 34 37 40\n이름,번호\n가,*",
            [[1237, 1238]],
        ),
        ("가입일,번호\n2026-11-05,*\n46254,*", [[None, 1249], [None, 1238]]),
        ("month,date,numbers\nNov,5,*\nNov,12,*", [[1249], [1250]]),
        ("년,월,일,번호\n2025,11,14,*", [[1198]]),
        ("구매,번호\n46254,*", [[None]]),
        ("회차,주차,번호\n1249,1,*\n,1,*", [[1249], [1249]]),
        # JSON
        ('{"last_round": 1237, "numbers": "*"}', [[1237, 1238]]),
        ('{"2026-11-05": ["*"], "11/12": ["*"], "1251": ["*"]}', [[1249], [1250], [None, 1251]]),
        ('[{"numbers": "*"}, {"date": "2026-11-05", "numbers": "*"}]', [[None], [1249]]),
    ],
)
def test_a_text_is_read_as_a_whole(text, rounds):
    assert rounds_in(text) == rounds


@pytest.mark.parametrize(
    ("at", "rounds"), [("2026-12-26 20:34", [1256]), ("2026-12-26 20:35", [1256, 1257])]
)
def test_the_next_round_is_possible_once_the_named_one_is_drawn(at, rounds):
    assert rounds_in("1256회 영업팀\n*", korean(at)) == [rounds]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8월 20일 (금)\n*", "date 8월 20일 in file, line 1: its weekday"),
        ("2025-08-20 (목)\n*", "date 2025-08-20 in file, line 1: its weekday"),
        ("11월 첫째 주\n*", "'11월 첫째 주' in file, line 1"),
        ("1248회\n*\n2주차\n*", "'2주차' in file, line 3"),
        ("Week 45: *", "'Week 45' in file, line 1"),
        ("주차,번호\n1,*", "'1주차' in file, line 2"),
        ("이름,1주차,2주차,3주차\n가,*,*,*", "'1주차' in file, line 2"),
        ("261105\n*", "'261105' in file, line 1"),
        ("261105 *", "'261105' in file, line 1"),
        ("1105 퇴근길\n*", "'1105' in file, line 1"),
        ("11월 5일\n*\n12일\n*", "'12일' in file, line 3"),
        ("로또 1255\n*", "'1255' in file, line 1"),
        ("#1238\n*", "'1238' in file, line 1"),
        ("1238차\n*", "'1238' in file, line 1"),
        ("구매회차,만료회차,번호\n1238,1243,*", "columns disagree: file, line 2"),
    ],
)
def test_a_time_that_is_not_read_is_refused_until_a_round_is_given(text, cause):
    assert cause in " ".join(refusal(rounds_in, text, language=Language.ENGLISH))
    assert read_tickets(text.replace("*", GAME)).slips[-1].round is None


@pytest.mark.parametrize(
    ("name", "text", "rounds"),
    [
        ("1250회.csv", GAME, [1250, 1251]),
        ("1249회/lotto_round_1250.json", "[[2,13,18,32,44,45]]", [1250, 1251]),
        ("1250회.txt", f"11/5\n{GAME}", [1249, 1250]),
        ("1250회.txt", f"1249회\n{GAME}", [1249]),
        ("1249회_1250회.txt", GAME, [1250, 1249, 1251]),
        ("20_로또1248.txt", GAME, [None, 1248]),
        ("1248로또.txt", GAME, [None, 1248]),
        ("로또_20261105.txt", GAME, [None, 1249]),
        ("로또_261105.txt", GAME, [None, 1249]),
        ("2026-11-05.txt", GAME, [None, 1249]),
        ("로또_2026_11_05.txt", GAME, [None, 1249]),
        ("로또_2026.txt", GAME, [None]),
        ("1250회/내번호.txt", GAME, [None]),
    ],
)
def test_a_files_name(name, text, rounds):
    assert rounds_of(gather(from_file(File(name, text.encode()), None, NOW))) == [rounds]


def workbook(*names, above=()):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for sheet in map(book.create_sheet, names):
        for row in [*above, [GAME]]:
            sheet.append(row)
    book.save(saved)
    return read_tickets(saved.getvalue())


def test_a_sheets_name_stands_above_its_first_row():
    reading = workbook("1238회", "1237회 낙첨", "10월 24일", "11월")
    assert rounds_of(reading) == [[1238], [1237, 1238], [1247], [None, *NOVEMBER]]


@pytest.mark.parametrize("name", ["1255", "2주차"])
def test_a_sheet_named_for_a_time_that_is_not_read_is_refused(name):
    assert f"'{name}' 부분" in refusal(workbook(name).refuse_doubtful_rounds)[2]


def test_sheets_named_for_months_may_give_their_rounds():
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


@pytest.mark.parametrize(
    ("headings", "cells", "round"),
    [
        ("구매일,시간", "2026-08-15,오후 9:10", 1238),
        ("date,time", "8/15/2026,9:10 PM", 1238),
        ("timestamp,메모", "2026-08-15T11:10:00Z,", 1238),
        ("timestamp,메모", "2026-08-15T20:10:00+10:00,", 1237),
        ("날짜,입금 시간", "2026-08-15,21:10", 1237),
        ("추첨일,시간", "2026-08-15,20:35", 1237),
        ("날짜,메모", "260820,", 1238),
        ("날짜,입금일", "2026-08-13,2026-08-20", 1237),
        ("날짜,메모", "46249.9,", 1238),
        ("날짜,메모", "8/20,", 1238),
        ("순서,메모", "1,8/20", None),
        ("순서,메모", "1,2026-08-20 회식", None),
        ("사번,메모", "46254,", None),
    ],
)
def test_a_date_in_a_column(headings, cells, round):
    assert games(f"{headings},번호\n{cells},{GAME}")[0][2] == round


def test_a_date_with_no_year_is_at_most_a_week_ahead():
    assert read_tickets(f"8월 20일\n{GAME}", korean("2026-08-13 12:00")).slips[0].round == 1238
    assert read_tickets(f"8월 20일\n{GAME}", korean("2026-08-12 12:00")).slips[0].round == 1186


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


@pytest.mark.parametrize("line", ["[1] 2 13 18 32 44", "[02] [13] [18] [32] [38] [42] [22]"])
def test_a_counter_in_square_brackets_needs_six_plain_balls(line):
    assert refusal(games, line)


@pytest.mark.parametrize(
    ("text", "rounds"),
    [
        (f"{MONDAY} 가 : 1249회 로또 좀 봐줘\n{MONDAY} 가 : *", [1250, 1249]),
        (f"{MONDAY} 가 : 1249회\n{MONDAY} 가 : 잠깐만\n{MONDAY} 가 : *", [1250, 1249]),
        (f"{MONDAY} 가 : 지난주에 산 거야\n{MONDAY} 가 : *", [1250, 1248, 1249]),
        (f"{MONDAY} 가 : 1249회 아깝다\n{MONDAY} 가 : 1250회 *", [1250]),
        (f"{MONDAY} 가 : 1249회 아깝다\n{MONDAY} 나 : *", [1250]),
        (f"{MONDAY} 가 : 1249회 아깝다\n2026. 11. 10. 오전 8:20, 가 : *", [1250]),
    ],
)
def test_a_round_stays_possible_while_one_sender_goes_on(text, rounds):
    assert rounds_in(text) == [rounds]


@pytest.mark.parametrize("title", ["1247회부터 3주 연속 구매", "Round 1247 for 3 weeks"])
def test_a_number_of_weeks_from_a_round_is_a_range(title):
    assert rounds_in(f"{title}\n*") == [[1249, 1247, 1248, 1250]]
