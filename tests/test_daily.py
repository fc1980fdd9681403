from datetime import date, timedelta
from fractions import Fraction
from itertools import product

import pytest

from bokbulbok import daily
from bokbulbok.daily import Finish
from bokbulbok.store import default_path, transaction

from support import data_file, played

TODAY = date(2026, 8, 24)


def test_the_seed_is_the_date():
    assert (daily.seed(TODAY), daily.LENGTH) == ("2026-08-24", 12)


@pytest.mark.parametrize(
    ("length", "seed", "day"),
    [(12, "2026-08-24", TODAY), (11, "2026-08-24", None), (12, "20260824", None), (12, "a", None)],
)
def test_the_day_of_a_bridge(length, seed, day):
    assert daily.day_of(length, seed) == day


@pytest.mark.parametrize(
    ("moves", "tried", "blind", "known"),
    [
        ("", 0, 0, 0),
        ("UDDU", 4, 0, 0),
        ("D", 1, 1, 0),
        ("DRD", 1, 1, 1),
        ("UDURUURUDDD", 4, 2, 1),
        ("UDURDRUURUDDU", 4, 1, 2),
    ],
)
def test_luck_is_told_from_memory(moves, tried, blind, known):
    luck = daily.luck(played("UDDU", moves))
    assert luck == (tried, blind, known)


@pytest.mark.parametrize("falls", range(6))
def test_the_standing_equals_a_count_of_every_way_to_guess(falls):
    others = list(map(sum, product([0, 1], repeat=5)))
    alike = sum(other <= falls if falls <= 2 else other >= falls for other in others)
    assert daily.Luck(5, falls, 0).rarity == (falls <= 2, Fraction(alike, 32))


def test_the_first_finish_is_the_one_that_counts():
    assert daily.records(data_file()) == {}
    assert not default_path().exists()
    assert daily.keep_record(data_file(), TODAY, played("UDD", "DRUU"), False)
    assert not daily.keep_record(data_file(), TODAY, played("UDD", "UDD"), False)
    assert daily.records(data_file()) == {TODAY: Finish(crossed=False, attempts=2, aided=False)}


@pytest.mark.parametrize(
    ("days", "streak"),
    [("", 0), ("O", 1), ("OO.", 2), ("OO..", 0), ("OOX", 0), ("OXOO", 2), ("O.O", 1)],
)
def test_streaks(days, streak):
    """The last letter is today: O crossed, X given up, a dot not played."""
    marks = {TODAY - timedelta(ago): mark for ago, mark in enumerate(reversed(days))}
    kept = {day: Finish(mark == "O", 3, False) for day, mark in marks.items() if mark != "."}
    assert daily.streak(kept, TODAY) == streak


@pytest.mark.parametrize("aided", [False, True])
def test_whether_the_learned_panes_were_shown_is_stored(aided):
    daily.keep_record(data_file(), TODAY, played("UDD", "UDD"), aided)
    with transaction(data_file(), write=False) as database:
        assert database.execute("SELECT aided FROM daily").fetchall() == [(aided,)]
