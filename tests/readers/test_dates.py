"""Dates of kinds that the cases only show once. Round 1238 was on sale from 08-15 20:00."""

from datetime import date

import pytest

from bokbulbok.actions.keeping import keep_tickets
from bokbulbok.official.archive import Archive
from bokbulbok.official.slips import Clue

from support import LINK, data_file, games, keep, korean, read_tickets, refusal, result

GAME = "2 13 18 32 44 45"


@pytest.mark.parametrize(
    ("above", "round", "clue"),
    [
        ("구매일: 2026-08-20", 1238, Clue.DATE),
        ("timestamp 2026-08-15 21:10", 1238, Clue.DATE),
        ("2026-08-20", 1238, Clue.WEAK),
        ("2026.08.16 일요일", 1238, Clue.WEAK),
        ("구매일: 8/20", 1238, Clue.WEAK),
        ("8/20 (목)", 1238, Clue.WEAK),
        ("8/15 오후 9시", 1238, Clue.WEAK),
        ("8월 20일 목요일", 1238, Clue.WEAK),
        ("26년 8월 20일", 1238, Clue.WEAK),
        ("8/20", 1238, Clue.DOUBTFUL),
        ("12/31", 1257, Clue.DOUBTFUL),
        ("1/2", 1205, Clue.DOUBTFUL),
        ("작성 2026-08-20", 1238, Clue.DOUBTFUL),
        ("작성 2024-08-20", None, None),
        ("8/20 영업팀", None, None),
        ("가입일 2026-08-20", None, None),
        ("2026-08-20 까지", None, None),
        ("모임은 2026-08-20 저녁입니다", None, None),
        ("2026-08-20에 만나요", None, None),
        ("[가] [오후 3:12] 회식 2026-08-20\n", None, None),
        ("구매일: 2026-08-13\n1 2 3 4 5 7\n2026-08-20", 1238, Clue.WEAK),
    ],
)
def test_a_date_above_a_game(above, round, clue):
    slip = read_tickets(f"{above}\n{GAME}").slips[-1]
    assert (slip.round, slip.clue) == (round, clue)


@pytest.mark.parametrize(
    ("headings", "cells", "round"),
    [
        ("구매일,구매 시각", "2026-08-15,오후 9:10", 1238),
        ("date,time", "8/15/2026,9:10 PM", 1238),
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
    assert read_tickets(f"8월 20일\n{GAME}", date(2026, 8, 13)).slips[0].round == 1238
    assert read_tickets(f"8월 20일\n{GAME}", date(2026, 8, 12)).slips[0].round == 1186


def test_a_weekday_that_does_not_fit_is_refused():
    assert "--round" in refusal(games, f"8월 20일 (금)\n{GAME}")[-1]


def test_the_wallet_files_nothing_under_a_doubtful_date_but_looks_there():
    keep(result())
    kept = keep_tickets(
        read_tickets(f"8/20\n{GAME}"), Archive(data_file(), None), korean("2026-12-25 12:00")
    )
    assert kept.added[0].round == 1256
    assert [(each.kind, each.round) for each in kept.cautions] == [("other_round", 1238)]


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
    ],
    ids=[
        "below",
        "one name",
        "two names",
        "another round",
        "another week",
        "its week",
        "only some",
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
