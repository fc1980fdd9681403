from collections import Counter
from fractions import Fraction
from itertools import combinations, repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bokbulbok.lotto import Rank, Ticket, quick_picks
from bokbulbok.lotto.expectation import CHANCE
from bokbulbok.lotto.odds import exact_odds
from bokbulbok.messages import Language, word
from bokbulbok.reports.figures import one_in, percent

from support import refusal, tickets

ONE_TICKET = [1, 6, 228, 11_115, 182_780]


def slow_count(held):
    """List every draw in which some ticket matches three or more, as a bit mask."""
    held = [{1 << number for number in ticket} for ticket in held]
    best, waiting = {}, {}
    for matches in (3, 4, 5, 6):
        for ticket in held:
            others = {1 << number for number in range(1, 46)} - ticket
            fillings = list(map(sum, combinations(others, 6 - matches)))
            for part in map(sum, combinations(ticket, matches)):
                best.update((part + filling, matches) for filling in fillings)
                for filling in fillings if matches == 5 else ():
                    waiting.setdefault(part + filling, set()).add(sum(ticket) - part)
    draws = Counter(best.values())
    second = sum(len(bonuses) for draw, bonuses in waiting.items() if best[draw] == 5)
    return [draws[6] * 39, second, draws[5] * 39 - second, draws[4] * 39, draws[3] * 39]


def counts(held):
    best_rank = exact_odds(held).best_rank
    return [best_rank[rank] for rank in Rank]


def test_one_ticket():
    odds = exact_odds([Ticket([1, 2, 3, 43, 44, 45])])
    assert [odds.best_rank[rank] for rank in Rank] == [39 * count for count in ONE_TICKET]
    assert [CHANCE[rank] * 8_145_060 for rank in Rank] == ONE_TICKET
    assert odds.any_prize == 1 - CHANCE[None] == Fraction(194_130, 8_145_060)
    assert odds.expected_won == Fraction(3_991_650_000, 8_145_060)


@pytest.mark.parametrize(
    "held",
    [
        [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 7]],
        [[1, 2, 3, 4, 5, 45], [1, 2, 3, 4, 44, 45], [1, 2, 3, 6, 7, 45]],
        list(combinations([1, 9, 17, 25, 33, 44, 45], 6))[:4],
        list(quick_picks(5, "slow")),
    ],
)
def test_small_sets_equal_a_slow_count(held):
    assert counts(held) == slow_count(held)


@settings(max_examples=6)
@given(st.lists(tickets, min_size=1, max_size=40), tickets, st.permutations(range(1, 46)))
def test_properties(held, another, names):
    odds = exact_odds(held)
    assert odds.outcomes == 317_657_340
    assert min(odds.best_rank.values()) >= 0

    repeated = exact_odds([*held, held[0]])
    assert repeated.best_rank == odds.best_rank
    assert repeated.expected_won / (len(held) + 1) == odds.expected_won / len(held)
    assert exact_odds([names[number - 1] for number in ticket] for ticket in held) == odds
    assert exact_odds([*held, another]).any_prize >= odds.any_prize


def test_limits():
    ticket = Ticket(range(1, 7))
    assert exact_odds(repeat(ticket, 10_000)).tickets == 10_000
    for held in ([], repeat(ticket)):
        assert "10,000게임까지" in refusal(exact_odds, held)[0]


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(0), "0.00%"),
        (Fraction(1, 8_145_060), "0.0000123%"),
        (Fraction(1, 8), "12.50%"),
        (Fraction(999_999, 10**6), "over 99.99%"),
        (1.0, "over 99.99%"),
        (Fraction(1), "100%"),
    ],
)
def test_a_chance_is_never_rounded_to_nothing_or_to_certainty(chance, text):
    assert word(percent(chance), Language.ENGLISH) == text


def test_one_in():
    chances = [Fraction(0), Fraction(2, 3), Fraction(11_115, 8_145_060)]
    assert [word(one_in(each), Language.ENGLISH) for each in chances] == [
        "0%",
        "66.67%",
        "1 in 733",
    ]
