import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from bokbulbok.messages import Language
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import check
from bokbulbok.painting import plain_text
from bokbulbok.pool import reading
from bokbulbok.pool.settlement import apportion, settle
from bokbulbok.reports.pool import shares

from support import TODAY, data_file, keep, korean, read_tickets, result, run, xls, xlsx

FIRST, SECOND = "2 13 18 32 38 42", "2 13 18 22 32 38"
FIFTH, LOSER = "1 2 13 18 44 45", "1 3 4 5 6 7"
TWO_ROUNDS = f"1237회 {FIFTH}\n1237회 {LOSER}\n1238회 {SECOND}\n9999회 {LOSER}"
TYPED = "--winning", "1,2,13,18,20,21", "--bonus", 9
UNCLEAR = f"8월 둘째 주\n{FIFTH}"
BY_ROUND = "이름,1237회,1238회\n가,1000,\n나,1000,1000\n다,1000,2000"


@given(st.integers(0, 10**11), st.lists(st.integers(0, 10**6), min_size=1).filter(any))
def test_shares_add_up_and_the_largest_remainders_round_up(won, weights):
    parts = apportion(won, weights)
    exact = [Fraction(won * weight, sum(weights)) for weight in weights]
    assert sum(parts) == won
    assert all(abs(part - share) < 1 for part, share in zip(parts, exact, strict=True))
    claims = [(share % 1, -at) for at, share in enumerate(exact)]
    up = [claim for claim, part, share in zip(claims, parts, exact, strict=True) if part > share]
    assert sorted(up) == sorted(claims)[len(claims) - len(up) :]


def test_a_tie_goes_to_the_earlier_name():
    assert apportion(5000, [0, 1, 1, 1]) == [0, 1667, 1667, 1666]


def split(dues, *options, tickets=TWO_ROUNDS):
    done = run("check", "--split", dues, "--json", *options, typed=tickets)
    assert done.returncode == 0, done.stderr
    return [tuple(share.values()) for share in json.loads(done.stdout)["split"]]


def test_each_round_goes_to_those_who_paid_for_it():
    keep(result(1237), result())
    # 5,000 won in thirds; then 42,616,937 won after tax, one third and two thirds. That is
    # 1,666 2/3, 14,207,312 1/3 and 28,412,958 won.
    assert split(BY_ROUND) == [
        ("가", 1000, 1667),
        ("나", 2000, 14_207_312),
        ("다", 3000, 28_412_958),
    ]
    assert split(BY_ROUND, "--only", 1237) == [
        ("가", 1000, 1667),
        ("나", 1000, 1667),
        ("다", 1000, 1666),
    ]
    assert split("가 2000, 나 3000") == [
        ("가", 4000, 2000 + 17_046_775),
        ("나", 6000, 3000 + 25_570_162),
    ]
    assert split("가, 나") == [("가", None, 2500 + 21_308_469), ("나", None, 2500 + 21_308_468)]


def test_shares_are_rounded_once_over_all_the_rounds():
    keep(*map(result, (1236, 1237, 1238)))
    divided = split("가, 나, 다", "--round", "1236-1238", tickets=FIFTH)
    assert [gets for *_, gets in divided] == [5000, 5000, 5000]


def refused(dues, *options, tickets=TWO_ROUNDS):
    done = run("check", "--split", dues, "--lang", "en", *options, typed=tickets)
    assert (done.returncode, done.stdout) == (1, "")
    return done.stderr


@pytest.mark.parametrize(
    ("tickets", "rounds"),
    [(TWO_ROUNDS, 1238), (f"구매일 2026-08-13 {FIFTH}", 1238), (f"1238회 {FIFTH}", "1237-1238")],
)
def test_a_ticket_is_never_divided_in_another_round(tickets, rounds):
    keep(result(1237), result())
    assert "--only" in refused("가, 나", "--round", rounds, tickets=tickets)


def test_a_ticket_whose_date_is_unclear_is_not_divided_in_a_given_round():
    keep(result())
    assert "Write the round" in refused("가, 나", "--round", 1238, tickets=UNCLEAR)


def test_bare_tickets_beside_dues_by_round_are_divided_over_a_range():
    keep(result(1237), result())
    dues = [line.split(",") for line in BY_ROUND.splitlines()]
    Path("pool.xlsx").write_bytes(xlsx(dues, [[FIFTH]]))
    divided = split("pool.xlsx", "--round", "1237-1238", "pool.xlsx")
    assert [gets for *_, gets in divided] == [1667, 3333, 5000]


def test_a_tickets_own_round_may_be_given():
    keep(result())
    assert split("2명", "--round", 1238, tickets=f"1238회 {FIFTH}")[0] == ("#1", None, 2500)


def test_a_typed_draw_is_divided_by_the_dues_of_the_tickets_round():
    assert split(BY_ROUND, *TYPED, "--only", 1238) == [
        ("가", 0, 0),
        ("나", 1000, 1667),
        ("다", 2000, 3333),
    ]


def test_a_typed_draw_with_bare_tickets_takes_dues_that_hold_for_every_round():
    assert split("가 400, 나 600", *TYPED, tickets=FIFTH) == [
        ("가", 400, 20_000),
        ("나", 600, 30_000),
    ]


def test_a_typed_draw_with_dues_by_round_needs_a_round():
    assert "name no round" in refused(BY_ROUND, *TYPED, tickets=FIFTH)


@pytest.mark.parametrize("dues", [BY_ROUND, "가, 나"])
def test_a_typed_draw_stands_for_one_round_alone(dues):
    assert "--only" in refused(dues, *TYPED)


def settled(dues, slips, today=TODAY):
    rounds = sorted({slip.round for slip in slips})
    keep(*map(result, rounds))
    outcome = check(slips, None, Archive(data_file(), None), korean(f"{today} 12:00"))
    return settle(outcome.checks, reading.read_dues(dues, rounds, today), today), outcome


def brief(dues, tickets, language=Language.KOREAN):
    blocks = shares(*settled(dues, read_tickets(tickets).slips), is_brief=True)
    return [plain_text(block, language) for block in blocks]


def test_an_expired_prize_is_left_out_and_named():
    assert brief("가, 나", f"1100회 {FIRST}\n1238회 {FIFTH}")[2:] == [
        "기한이 지나 나누지 않은 당첨:",
        "  1100회 1등 1게임",
        "받을 돈",
        "가: 2,500원",
        "나: 2,500원",
    ]


def test_an_old_prize_that_was_cashed_is_divided():
    [slip] = read_tickets(f"1100회 {FIFTH}").slips
    slips = [slip.to_store(1100, 1)._replace(claimed=True).as_slip()]
    assert [share.gets for share in settled("가, 나", slips)[0].shares] == [2500, 2500]


def test_expired_prizes_are_left_out_of_a_range_too():
    keep(result(1000), result(1001))
    assert split("2명", "--round", "1000-1001", tickets=FIFTH)[0] == ("#1", None, 0)


@pytest.mark.parametrize(
    ("people", "line"), [("8명", "8명이 625원씩"), ("7명", "714원씩, 앞의 2명은 1원 더")]
)
def test_a_number_of_people_gets_one_line(people, line):
    assert brief(people, f"1238회 {FIFTH}")[1:] == [line]


def test_a_shortfall_names_who_paid_less():
    tickets = "\n".join(f"{round}회 {game}" for round in (1237, 1238) for game in (FIFTH, LOSER))
    assert brief("가 500, 나 500, 다 100, 라 0", tickets)[2:8] == [
        "1237~1238회 매회:",
        "  회비가 900원 모자랍니다.",
        "  덜 낸 사람:",
        "    다",
        "회비를 안 낸 사람:",
        "  라",
    ]


@pytest.mark.parametrize(("cells", "is_named"), [(",400", False), ("0,400", False), (",", True)])
def test_a_shortfall_does_not_name_one_who_joined_later(cells, is_named):
    dues = f"이름,1238회,1239회\n가,400,400\n나,400,400\n라,{cells}"
    assert ("    라" in brief(dues, f"1238회 {FIFTH}")) is is_named


def test_a_shortfall_names_one_who_missed_a_week():
    dues = "이름,1237회,1238회,1239회\n가,400,400,400\n나,400,400,400\n라,400,,400"
    assert "    라" in brief(dues, f"1238회 {FIFTH}")


def test_a_shortfall_names_nobody_if_all_paid_alike():
    assert "덜 낸" not in "".join(brief("가 400, 나 400", f"1238회 {FIFTH}"))


def test_a_round_that_nobody_paid_for_is_an_error_with_no_report():
    keep(result(1237), result())
    done = run("check", "--split", "이름,1237회,1238회\n가,2000,", typed=TWO_ROUNDS)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("[ERROR] 1238회 복권은 있는데")


def test_the_report_ends_with_the_shares():
    keep(result(1237), result())
    report = run("check", "--split", BY_ROUND, "--lang", "en", typed=TWO_ROUNDS).stdout
    assert " ".join(report.partition("Shares, after tax")[2].split()) == (
        "Read as amounts by round. "
        "Round 1237: 1,000 won of dues left over "
        "Round 1238: 2,000 won of dues left over "
        "Behind with their dues: Round 1238: 가 "
        "Round 1238 was shared by 나, 다. "
        "Passing a share on can count as a taxable gift. Ask before claiming. "
        "Member Paid Gets 가 1,000 1,667 나 2,000 14,207,312 다 3,000 28,412,958"
    )


def test_an_unknown_prize_is_named_and_not_divided():
    keep(result(prizes=[0, 0, 0, 50_000, 5000]))
    tickets = f"1238회 {SECOND}\n1238회 {FIFTH}"
    report = run("check", "--split", "가, 나", "--brief", typed=tickets).stdout
    assert "나누지 않은 당첨:\n  1238회 2등 1게임\n" in report
    assert report.endswith("가: 2,500원\n나: 2,500원\n")
    assert "증여" not in report


@pytest.mark.parametrize("language", ["ko", "en"])
def test_brief_keeps_to_forty_columns(language):
    keep(*map(result, range(1180, 1239)))
    tickets = "\n".join(f"{round}회 {FIRST}" for round in range(1180, 1239, 2))
    dues = ", ".join(f"{'가' * n} {n}만원" for n in range(1, 25)) + ", Kim 100, Zoë 100"
    report = run("check", "--split", dues, "--brief", "--lang", language, typed=tickets).stdout
    assert "Kim" in report
    assert max(map(cell_len, report.splitlines())) <= 40


def test_brief_has_no_shares_when_nothing_was_won_and_all_have_paid():
    keep(result())
    assert (
        "정산" not in run("check", "--split", "가, 나", "--brief", typed=f"1238회 {LOSER}").stdout
    )


def test_a_losing_week_names_who_is_behind():
    dues = (
        "이름,부서,1237회,1238회,1239회\n가,영업,1000,1000,미납\n나,영업,미납,1000,\n"
        "다,개발,1000,,1000\n라,개발,,미납,1000\n마,개발,,,1000"
    )
    # 가 is not behind yet, and 마 joins later.
    assert brief(dues, f"1238회 {LOSER}\n1238회 1 3 4 5 6 8") == [
        "회비",
        "계산에 쓰지 않음: 부서",
        "회비를 안 낸 사람:",
        *("  1237회:", "    나"),
        *("  1238회:", "    다, 라"),
    ]


@pytest.mark.parametrize("options", [["--brief"], []])
def test_before_the_draw_it_names_who_is_behind_and_divides_nothing(options):
    dues = "이름,9998회,9999회\n가,1000,1000\n나,1000,\n다,1000,미납"
    done = run("check", "--split", dues, *options, typed=f"9999회 {LOSER}")
    assert done.stdout.splitlines()[-4:] == [
        "회비",
        "회비를 안 낸 사람:",
        "  9999회:",
        "    나, 다",
    ]


def test_before_the_draw_nobody_is_behind_for_a_round_that_is_not_filled_in():
    dues = "이름,9998회,9999회\n가,1000,\n나,1000,"
    done = run("check", "--split", dues, typed=f"9999회 {LOSER}")
    assert (done.returncode, "회비" in done.stdout) == (0, False)


def test_a_losing_week_tells_of_a_shortfall():
    assert brief("가 400, 나 400", f"1238회 {LOSER}")[1:] == [
        "1238회:",
        "  회비가 200원 모자랍니다.",
    ]


@pytest.mark.parametrize(
    ("dues", "parts"),
    [("가 250, 나 750", ["  가: 1/4", "  나: 3/4"]), ("5", ["  한 사람에 1/5씩"])],
)
def test_an_unknown_prize_alone_gives_fractions_and_no_amounts(dues, parts):
    keep(result(prizes=[0, 0, 0, 50_000, 5000]))
    report = run("check", "--split", dues, "--brief", typed=f"1238회 {SECOND}").stdout
    assert report.partition("  1238회 2등 1게임\n")[2].splitlines() == [
        "금액이 정해지면 받을 몫:",
        *parts,
    ]


def test_the_report_says_when_styles_were_not_read():
    Path("dues.xls").write_bytes(xls([["이름", "금액"], ["가", 500], ["나", 500]]))
    assert "취소선과 숨긴 줄을 읽지 못해" in brief("dues.xls", f"1238회 {FIFTH}")[2]
