from datetime import date

import pytest

from bokbulbok.lotto import Draw
from bokbulbok.official.results import price
from bokbulbok.official.rounds import (
    claim_by,
    drawn_at,
    in_runs,
    is_draw_night,
    korean_time,
    latest_round,
    parse_rounds,
)

from support import korean, refusal, result


def test_a_game_cost_2000_won_through_round_87():
    assert [price(round) for round in (1, 87, 88, 1238)] == [2000, 2000, 1000, 1000]


def test_results_with_different_draws_never_mix():
    one, other = result(prizes=[9]), result(draw=Draw(range(1, 7), 7), prizes=[0, 9])
    for new, old in [(one, other), (other, one)]:
        assert new.contradicts(old)
        assert new.over(old) == new


def test_draw_times():
    assert drawn_at(1) == korean("2002-12-07 20:35")
    assert drawn_at(1238) == korean("2026-08-22 20:35")
    assert korean_time().utcoffset().total_seconds() == 9 * 3600


@pytest.mark.parametrize(
    ("now", "latest", "night"),
    [
        ("2026-08-22 20:34:59", 1237, False),
        ("2026-08-22 20:35", 1238, True),
        ("2026-08-23 05:59", 1238, True),
        ("2026-08-23 06:00", 1238, False),
    ],
)
def test_the_clock_in_korea(now, latest, night):
    assert (latest_round(korean(now)), is_draw_night(1238, korean(now))) == (latest, night)


@pytest.mark.parametrize(
    ("round", "day"),
    [
        (987, date(2022, 10, 31)),
        (65, date(2005, 2, 28)),  # Drawn on 2004-02-28, so the year starts on a leap day.
        (900, date(2021, 3, 1)),  # Drawn on 2020-02-29.
        (1108, date(2025, 2, 25)),
        (1095, date(2024, 11, 26)),  # A year of 366 days.
        (1139, date(2025, 9, 29)),
    ],
)
def test_last_day_to_claim(round, day):
    assert claim_by(round) == day


def test_rounds_as_typed():
    now = korean("2026-08-23 12:00")
    assert parse_rounds("ALL", now) == range(1, 1239)
    assert parse_rounds("제1,238회", now) == range(1238, 1239)
    assert parse_rounds("1-9999", now) == parse_rounds("1 ~ 9999", now) == range(1, 10_000)
    for text in ("", "-5", "5-", "1-2-3", "4-3"):
        assert "all" in refusal(parse_rounds, text, now)[0]
    for text in ("0", "10000", "1,2", "1e3"):
        assert "9999" in refusal(parse_rounds, text, now)[0]


def test_runs():
    assert in_runs([9, 1, 2, 3, 5, 8]) == "1-3, 5, 8-9"
