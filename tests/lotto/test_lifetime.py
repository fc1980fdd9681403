import random
from math import sqrt

import numpy as np
import pytest

from bokbulbok.lotto import Rank
from bokbulbok.lotto.lifetime import Lifetimes, simulate
from bokbulbok.reports.chances import bar_edges

from support import refusal

WAYS = {2_000_000_000: 1, 30_000_000: 6, 1_500_000: 228, 50_000: 11_115, 5_000: 182_780}
ALL = 8_145_060


def test_at_the_limits_the_mean_is_within_four_standard_errors_of_the_exact_figure():
    lived = simulate(100_000_000, 100, 70_000, "seed")
    tickets = 520_000_000
    mean = sum(prize * ways for prize, ways in WAYS.items()) / ALL
    variance = sum(prize**2 * ways for prize, ways in WAYS.items()) / ALL - mean**2
    assert (lived.tickets_per_life, lived.spent) == (tickets, 520_000_000_000)
    assert lived.expected_won == pytest.approx(tickets * mean)
    assert abs(lived.winnings.mean() - tickets * mean) < 4 * sqrt(tickets * variance / 70_000)
    assert not (lived.winnings % 5000).any()


def test_a_small_case_agrees_with_playing_ticket_by_ticket():
    chance, winning = random.Random(1), {1, 2, 3, 4, 5, 6}

    def play():
        ticket = chance.sample(range(1, 46), 6)
        prizes = {3: 5000, 4: 50_000, 5: 30_000_000 if 7 in ticket else 1_500_000, 6: 2 * 10**9}
        return prizes.get(len(winning.intersection(ticket)), 0)

    played = np.array([sum(play() for _ in range(52)) for _ in range(3000)])
    lived = simulate(1000, 1, 100_000, "seed")
    # Four standard errors of a share among 3,000 lives are at most 0.037.
    for won in (0, 5000, 10_000, 20_000, 50_000):
        assert (lived.winnings <= won).mean() == pytest.approx((played <= won).mean(), abs=0.037)
    assert (lived.winnings == 0).mean() == pytest.approx((1 - 194_130 / ALL) ** 52, abs=0.006)


def test_the_chance_of_ever_winning_is_by_formula():
    lived = simulate(5000, 30, 1)
    for rank in Rank:
        assert lived.ever(rank) == pytest.approx(1 - (1 - WAYS[rank.prize] / ALL) ** 7800)


def test_percentiles_are_actual_lives_and_breaking_even_is_not_ahead():
    lived = Lifetimes(8, np.arange(1, 11) * 1000)
    assert [lived.percentile(at) for at in (0, 10, 11, 50, 90, 100)] == [
        1000,
        1000,
        2000,
        5000,
        9000,
        10_000,
    ]
    assert lived.ahead == 0.2
    assert "백분위" in refusal(lived.percentile, 101)[0]


def test_a_seed_repeats():
    first, again, other = (simulate(lives=50, seed=seed).winnings.tolist() for seed in "aab")
    assert first == again != other


@pytest.mark.parametrize(
    "plan",
    [
        (500, 1, 1),
        (10**8 + 1000, 1, 1),
        (1000, 0, 1),
        (1000, 101, 1),
        (1000, 1.5, 1),
        (1000, 1, 0),
        (1000, 1, 10**7 + 1),
    ],
)
def test_limits(plan):
    assert refusal(simulate, *plan)[0].startswith("[ERROR]")


@pytest.mark.parametrize(
    "plan", [(1000, 1, 1), (1000, 1, 20_000), (5000, 30, 20_000), (10**8, 100, 999)]
)
def test_the_histogram_holds_every_life_in_a_few_bars(plan):
    lived = simulate(*plan, seed="seed")
    edges = bar_edges(lived)
    assert edges == sorted(set(edges))
    assert edges[0] <= lived.winnings.min() <= lived.winnings.max() < edges[-1]
    assert len(edges) <= 19
    if plan[2] > 1:
        assert np.histogram(lived.winnings, edges)[0].max() < 0.6 * plan[2]
