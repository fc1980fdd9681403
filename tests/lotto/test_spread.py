from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from bokbulbok.lotto import Ticket
from bokbulbok.lotto.odds import exact_odds
from bokbulbok.lotto.spread import both_win, spread

from support import refusal

MUST_REACH = {
    5: "11.8678",
    10: "22.99",
    20: "42.5",
    30: "58.8",
    50: "82",
    100: "97.7",
    129: "99.98",
}


def test_the_draws_in_which_two_tickets_both_win():
    assert list(map(both_win, range(7))) == [400, 3700, 13_900, 31_470, 60_486, 109_770, 194_130]


@pytest.mark.parametrize(("count", "percent"), MUST_REACH.items())
def test_the_chance_of_any_prize(count, percent):
    tickets = spread(count)
    assert (len(set(tickets)), {type(ticket) for ticket in tickets}) == (count, {Ticket})
    assert exact_odds(tickets).any_prize * 100 >= Fraction(percent)


def test_130_tickets_lose_no_draw():
    """Without `exact_odds`: a draw loses if none of its threes is in a ticket."""
    covered = np.zeros((46,) * 3, bool)
    for ticket in spread(130, "any"):
        covered[tuple(zip(*combinations(ticket, 3), strict=True))] = True
    losing = np.array(list(combinations(range(1, 46), 2)))
    for _ in range(4):
        # Each losing start of a draw, followed by each higher number.
        rows, higher = np.nonzero(losing[:, -1:] < np.arange(46))
        longer = np.column_stack([losing[rows], higher])
        wins = [covered[a, b, longer.T[-1]] for a, b in combinations(longer.T[:-1], 2)]
        losing = longer[~np.any(wins, axis=0)]
    assert (longer.shape[1], len(losing)) == (6, 0)


@pytest.mark.parametrize("count", [1, 12, 130])
def test_a_seed_repeats_and_another_gives_other_numbers(count):
    assert spread(count, "a") == spread(count, "a") != spread(count, "b")


def test_refusals():
    assert "더 사도 확률은 오르지" in refusal(spread, 131)[0]
    assert refusal(spread, 0) == refusal(spread, 1.5)
