"""What `check` says, and what the wallet asks, where a game may be for another round."""

import pytest

from bokbulbok.actions.tickets import check_tickets, file_slips
from bokbulbok.lotto import Draw
from bokbulbok.messages import Language
from bokbulbok.official.archive import Archive
from bokbulbok.painting import plain_text
from bokbulbok.reports.check import blocks, brief
from bokbulbok.reports.documents import check_document
from bokbulbok.wallet import keeping

from support import data_file, keep, korean, read_tickets, result

DRAWS = {
    1199: Draw([16, 24, 25, 30, 31, 32], 7),
    1205: Draw([1, 4, 16, 23, 31, 41], 2),
    1250: Draw([1, 5, 18, 23, 27, 28], 8),
    1251: Draw([14, 18, 19, 29, 30, 31], 3),
    1256: Draw([6, 7, 8, 9, 10, 11], 12),
}
FOURTH_IN_1250, LOSER = "1 5 18 23 40 41", "2 20 21 22 42 43"
SUNDAY = "2026-11-15 11:00"


@pytest.fixture
def draws():
    keep(*(result(round, draw) for round, draw in DRAWS.items()))


def filed(text, at, download=None, rounds=None):
    now = korean(at)
    return file_slips(read_tickets(text, now), Archive(data_file(), download), now, rounds)


def kept_and_asked(*arguments, **options):
    each = filed(*arguments, **options)
    return [slip.round for slip in each.slips], [unsure.rounds for unsure in each.unsure]


def checked(text, at, download=None, rounds=None):
    now = korean(at)
    archive = Archive(data_file(), download)
    return check_tickets(read_tickets(text, now), archive, now, rounds)


def reports(text, at):
    """The full report and the brief one."""
    verdict, now = checked(text, at), korean(at)
    return [
        "".join(plain_text(block, Language.ENGLISH) + "\n" for block in report)
        for report in (blocks(verdict, now, {}), brief(verdict, now.date()))
    ]


@pytest.mark.parametrize(
    ("at", "text", "kept", "asked"),
    [
        ("2026-11-14 19:59", FOURTH_IN_1250, [1250], []),
        ("2026-11-14 20:10", FOURTH_IN_1250, [1250], []),
        ("2026-11-14 21:30", FOURTH_IN_1250, [1250], []),
        ("2026-11-15 05:59", LOSER, [1250], []),
        ("2026-11-15 06:00", LOSER, [1251], []),
        (SUNDAY, FOURTH_IN_1250, [], [[1251, 1250]]),
        (SUNDAY, f"{FOURTH_IN_1250}\n{LOSER}", [], [[1251, 1250]]),
        (SUNDAY, f"{FOURTH_IN_1250}\n1251회 {LOSER}", [1251], [[1251, 1250]]),
        (SUNDAY, f"1251회 {FOURTH_IN_1250}", [1251], []),
        ("2026-11-16 00:00", FOURTH_IN_1250, [1251], []),
        ("2026-11-25 12:00", "11/19\n14 18 19 29 40 44", [1251], []),
        ("2026-11-25 12:00", "1 5 18 23 27 45", [], [[1252, 1250]]),
        ("2026-11-25 12:00", "1251회\n1 5 18 23 27 45", [], [[1251, 1250]]),
        ("2026-11-25 12:00", "1250회\n1 5 18 23 27 45\n1251회\n1 5 18 23 27 45", [1250, 1251], []),
        ("2026-11-25 12:00", f"작성,번호\n2026-11-12,{LOSER}", [1252], []),
        ("2026-11-25 12:00", f"1250회 낙첨\n{LOSER}", [1250], []),
        ("2026-11-25 12:00", f"1249회 낙첨\n{FOURTH_IN_1250}\n{LOSER}", [], [[1249, 1250]]),
        ("2026-11-25 12:00", f"1251회 낙첨\n{LOSER}\n{FOURTH_IN_1250}", [], [[1251, 1252]]),
        ("2026-11-25 12:00", f"1252회 영업팀\n{LOSER}", [1252], []),
        ("2026-12-29 12:00", "1월 2일 1 4 16 23 44 45", [], [[1257, 1205]]),
    ],
)
def test_the_wallet_keeps_or_asks(draws, at, text, kept, asked):
    assert kept_and_asked(text, at) == (kept, asked)


def test_a_given_round_raises_no_question(draws):
    assert kept_and_asked(FOURTH_IN_1250, SUNDAY, rounds=range(1251, 1252)) == ([1251], [])


@pytest.mark.parametrize(
    ("text", "kept"), [("1249회 낙첨", 1251), ("11/5", 1251), ("1249회", 1249)]
)
def test_a_given_round_outranks_all_but_a_plain_one(draws, text, kept):
    given = range(1251, 1252)
    assert kept_and_asked(f"{text}\n{FOURTH_IN_1250}", SUNDAY, rounds=given) == ([kept], [])


@pytest.mark.parametrize("start", ["", "2026. 11. 15. 오전 10:05, 가 : "])
def test_a_round_that_holds_the_game_raises_no_question(draws, start):
    keeping.add(data_file(), keeping.dated(read_tickets(f"1250회 {FOURTH_IN_1250}").slips))
    assert kept_and_asked(start + FOURTH_IN_1250, SUNDAY) == ([1251], [])


@pytest.mark.parametrize(
    ("title", "every"), [("1250~1253회", range(1250, 1254)), ("1251회 꽝", None)]
)
def test_for_a_range_one_answer_is_every_round_of_it(draws, title, every):
    [question] = filed(f"{title}\n{LOSER}", "2026-11-25 12:00").unsure
    assert question.every == every


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"1250회 낙첨\n{LOSER}", "from file, line 1. It may be for round 1251, not 1250."),
        (
            f"1250회\n{FOURTH_IN_1250}\n1251회 위와 동일",
            "from file, line 1. It may be for round 1251, not 1250.",
        ),
    ],
    ids=["a round among other words", "a win with another possible round"],
)
def test_the_report_says_which_other_round_it_may_be(draws, text, said):
    for report in reports(text, "2026-11-25 12:00"):
        assert said in " ".join(report.split())


def test_a_loser_under_a_plain_round_needs_no_such_line(draws):
    for report in reports(f"1250회\n{LOSER}\n1251회 위와 동일", "2026-11-25 12:00"):
        assert "may be for" not in report


@pytest.mark.parametrize(("rounds", "possible"), [(None, [1250, 1251]), (range(1250, 1251), [])])
def test_json_lists_the_other_possible_rounds(draws, rounds, possible):
    text, now = f"{LOSER}\n1249회 낙첨", korean("2026-11-25 12:00")
    verdict = checked(text, "2026-11-25 12:00", rounds=rounds)
    [game] = check_document(read_tickets(text), verdict, now.date(), None)["games"]
    assert game["possible_rounds"] == possible


def test_the_wallet_asks_if_a_possible_round_cannot_be_had():
    assert kept_and_asked(LOSER, SUNDAY) == ([], [[1251, 1250]])


def test_the_wallet_downloads_a_possible_round():
    assert kept_and_asked(LOSER, SUNDAY, lambda _: [result(1250, DRAWS[1250])]) == ([1251], [])


def test_check_downloads_a_possible_round():
    text = f"2026. 11. 15. 오전 10:05, 가 : {FOURTH_IN_1250}"
    [caution] = checked(text, SUNDAY, lambda _: [result(1250, DRAWS[1250])]).cautions
    assert caution.round == 1250


def test_check_says_which_possible_round_it_could_not_have():
    for report in reports(f"2026. 11. 15. 오전 10:05, 가 : {LOSER}", SUNDAY):
        assert "also be for round 1250" in report


def test_a_win_a_year_earlier_is_told_with_its_deadline(draws):
    for report in reports("1월 2일 1 4 16 23 44 45", "2026-12-29 12:00"):
        assert "4th prize if for round 1205" in report
        assert "Claim by 2027-01-04: 6 days left" in report


@pytest.mark.parametrize(
    "text", [f"1249회 꽝\n{FOURTH_IN_1250}", f"회차,번호,추가\n1250,{LOSER},{FOURTH_IN_1250}"]
)
def test_the_headline_never_says_only_that_nothing_won(draws, text):
    whole, post = reports(text, "2026-12-29 12:00")
    assert whole.splitlines()[-1] == post.splitlines()[0] == "1 game to look at, which may have won"
    assert "no wins" not in (whole + post).lower()


@pytest.mark.parametrize(
    "text",
    [
        f"회차,번호,추가\n1250,{LOSER},{FOURTH_IN_1250}",
        f"회차,번호,추가\n1250,{LOSER},\n1250,,{FOURTH_IN_1250}",
        f'{{"round": 1250, "numbers": "{LOSER}", "extra": [1, 5, 18, 23, 40, 41]}}',
        f'{{"round": 1250, "numbers": "{LOSER}", "extra": [[1, 5, 18, 23, 40, 41]]}}',
        f"회차,A,B,메모\n1250,{LOSER},,{FOURTH_IN_1250}",
    ],
)
def test_a_winner_in_another_column_is_left_out(draws, text):
    [caution] = checked(text, "2026-11-25 12:00").cautions
    assert (caution.kind, caution.round) == ("left_out", 1250)


@pytest.mark.parametrize(
    "text",
    [f"회차,번호,당첨번호\n1250,{LOSER},1 5 18 23 27 28", f"1250회\n번호,내용\n1,{FOURTH_IN_1250}"],
    ids=["the draw", "a game that was counted"],
)
def test_what_is_not_left_out(draws, text):
    assert checked(text, "2026-11-25 12:00").cautions == []


def test_no_other_round_is_possible_with_a_given_one(draws):
    text = f"11/12 {FOURTH_IN_1250}"
    assert checked(text, "2026-11-25 12:00", rounds=range(1251, 1252)).cautions == []
