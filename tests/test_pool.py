import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from bokbulbok.pool import apportion

from support import keep, result, run

FIRST, SECOND = "2 13 18 32 38 42", "2 13 18 22 32 38"
FIFTH, LOSER = "1 2 13 18 44 45", "1 3 4 5 6 7"
TWO_ROUNDS = f"1237회 {FIFTH}\n1237회 {LOSER}\n1238회 {SECOND}\n9999회 {LOSER}"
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
    # 5,000 won in thirds; then 42,616,937 won after tax, one third and two thirds.
    assert split(BY_ROUND) == [
        ("가", 1000, 1667),
        ("나", 2000, 1667 + 14_205_646),
        ("다", 3000, 1666 + 28_411_291),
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


def test_with_a_typed_draw_each_members_total_counts():
    what_if = "--winning", "1,2,13,18,20,21", "--bonus", 9
    assert split(BY_ROUND, *what_if) == [
        ("가", 1000, 9167),
        ("나", 2000, 18_333),
        ("다", 3000, 27_500),
    ]
    assert split("가 400, 나 600", *what_if, tickets=FIFTH) == [
        ("가", 400, 20_000),
        ("나", 600, 30_000),
    ]


def test_a_round_that_nobody_paid_for_is_an_error_with_no_report():
    keep(result(1237), result())
    done = run("check", "--split", "이름,1237회,1238회\n가,2000,", typed=TWO_ROUNDS)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("[ERROR] 1238회 복권은 있는데")


def test_the_report_ends_with_the_shares():
    keep(result(1237), result())
    report = run("check", "--split", BY_ROUND, "--lang", "en", typed=TWO_ROUNDS).stdout
    assert " ".join(report.partition("Shares, after tax")[2].split()).replace(
        "This includes prizes that expired. ", ""
    ) == (
        "Read as amounts by round. "
        "Round 1237: 1,000 won of dues left over "
        "Round 1238: 2,000 won of dues left over "
        "Round 1237 was shared by 가, 나, 다. Round 1238 was shared by 나, 다. "
        "Passing a share on can count as a taxable gift. Ask before claiming. "
        "Member Paid Gets 가 1,000 1,667 나 2,000 14,207,313 다 3,000 28,412,957"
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
    dues = ", ".join(f"{'가' * n} {n}만원" for n in range(1, 25)) + ", Kim 1, 😀a 1"
    report = run("check", "--split", dues, "--brief", "--lang", language, typed=tickets).stdout
    assert "Kim" in report
    assert max(map(cell_len, report.splitlines())) <= 40


def test_brief_has_no_shares_when_nothing_was_won():
    keep(result())
    assert (
        "정산" not in run("check", "--split", "가, 나", "--brief", typed=f"1238회 {LOSER}").stdout
    )
