import pytest

from bokbulbok.official.tax import slip_taxes


@pytest.mark.parametrize(
    ("prizes", "paid"),
    [([1_811_116_822] * 5, 6_100_243_060), ([2_341_682_762] * 3 + [1_467_220] * 2, 4_742_717_816)],
    ids=["round 1003", "round 1052"],
)
def test_what_the_bank_paid(prizes, paid):
    assert sum(prizes) - sum(slip_taxes(prizes, 1000)) == paid


@pytest.mark.parametrize(
    ("prize", "price", "tax"),
    [
        (2_000_000, 1000, 0),
        (2_000_001, 1000, 399_800 + 39_980),  # 20% of 1,999,001 is 399,800.2
        (2_000_049, 2000, 399_600 + 39_960),  # 20% of 1,998,049 is 399,609.8
        (54_636_807, 1000, 10_927_160 + 1_092_710),
        (300_001_000, 1000, 66_000_000),
        (300_001_100, 1000, 60_000_030 + 6_000_000),
        (1_000_000_000, 1000, 269_999_700 + 26_999_970),
    ],
)
def test_one_game(prize, price, tax):
    assert slip_taxes([prize], price) == [tax]


def test_the_lower_band_goes_to_the_largest_prize_and_none_to_an_untaxed_one():
    # Incomes of 200 and 250 million: the larger is all at 22%, and 50 million of the other.
    assert slip_taxes([200_001_000, 2_000_000, 250_001_000], 1000) == [60_500_000, 0, 55_000_000]
