import unicodedata
from itertools import islice

import numpy as np
import pytest

from bokbulbok.bridge import Bridge
from bokbulbok.chance import choices, fair_limit
from bokbulbok.lotto import quick_picks
from bokbulbok.lotto.lifetime import simulate
from bokbulbok.lotto.picks import pick_more
from bokbulbok.lotto.spread import spread

# Worked out by a separate JavaScript program that follows docs/seeds.md. Never change them.
PINNED = [
    (
        "2026",
        "UUUDUUDDDDDDUDDDDUDU",
        [4, 6, 11, 12, 13, 26],
        [8, 22, 32, 35, 42, 43],
        [8, 24, 32, 33, 44, 45],
    ),
    (
        "복불복",
        "UDDUDDUDUDDDDDUDDDUD",
        [3, 13, 26, 27, 31, 40],
        [9, 15, 20, 27, 29, 31],
        [3, 21, 26, 33, 37, 39],
    ),
    (
        "",
        "UUDUDUDUDDDDUUUUDDDU",
        [8, 9, 18, 25, 26, 32],
        [1, 3, 5, 21, 24, 44],
        [2, 11, 25, 26, 31, 32],
    ),
]


@pytest.mark.parametrize(("seed", "bridge", "first", "second", "twenty_thousandth"), PINNED)
def test_pinned_seeds(seed, bridge, first, second, twenty_thousandth):
    assert Bridge.random(20, seed) == Bridge(bridge)
    assert Bridge.random(3, seed) == Bridge(bridge[:3])
    assert [list(ticket) for ticket in quick_picks(2, seed)] == [first, second]
    assert list(list(quick_picks(20_000, seed))[-1]) == twenty_thousandth


def test_pinned_single_numbers():
    assert pick_more([], 7, "draw", "2026") == [37, 4, 14, 35, 6, 40, 29]
    assert pick_more([6, 44], 6, "slip 0", "2026") == [6, 44, 19, 1, 15, 16]


def test_hangul_taken_apart_is_the_same_seed():
    assert Bridge.random(20, unicodedata.normalize("NFD", "복불복")) == Bridge.random(20, "복불복")


@pytest.mark.parametrize(
    ("number", "digits"), [(2026, "2026"), (0, "0"), (-7, "-7"), (np.int64(2026), "2026")]
)
def test_a_whole_number_is_the_same_seed_as_its_digits(number, digits):
    assert Bridge.random(20, number) == Bridge.random(20, digits)
    assert list(quick_picks(3, number)) == list(quick_picks(3, digits))
    assert spread(3, number) == spread(3, digits)
    by_number, by_digits = (simulate(lives=20, seed=seed).winnings for seed in (number, digits))
    assert by_number.tolist() == by_digits.tolist()


def test_a_fraction_is_no_seed():
    with pytest.raises(TypeError, match="float"):
        Bridge.random(5, seed=20.26)


def test_without_a_seed_games_differ():
    assert list(quick_picks(5)) != list(quick_picks(5))


def test_words_that_would_favour_low_options_are_skipped():
    assert fair_limit(8_145_060) == 527 * 8_145_060
    # Wrapping the top quarter of words round, instead of skipping it, would make this share 1/2.
    values = list(islice(choices(3 * 2**30, "test", "seed"), 10_000))
    assert sum(value < 2**30 for value in values) / 10_000 == pytest.approx(1 / 3, abs=0.02)
