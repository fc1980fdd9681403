"""The chances and expected winnings of quick picks, by formula. Each pick is independent."""

from fractions import Fraction
from math import comb, expm1, log1p

from bokbulbok.lotto.picks import ALL_TICKETS
from bokbulbok.lotto.rules import NUMBERS, SIZE, Rank, rank_for


def _chances() -> dict[Rank | None, Fraction]:
    undrawn = len(NUMBERS) - SIZE - 1
    chances = dict.fromkeys((*Rank, None), Fraction(0))
    for matches in range(SIZE + 1):
        for bonus in range(min(1, SIZE - matches) + 1):
            tickets = comb(SIZE, matches) * comb(undrawn, SIZE - matches - bonus)
            chances[rank_for(matches, bool(bonus))] += Fraction(tickets, ALL_TICKETS)
    return chances


# The chance that one ticket wins each rank. None is no prize.
CHANCE = _chances()


def expected_won(tickets: int) -> Fraction:
    """Return the expected winnings, which are the same whichever numbers are picked."""
    return tickets * sum((rank.prize * CHANCE[rank] for rank in Rank), Fraction(0))


def at_least_once(chance: Fraction, tickets: int) -> float:
    """Return 1 - (1 - chance) ** tickets, in a form that keeps the digits of a tiny chance."""
    return -expm1(tickets * log1p(-float(chance)))


def quick_picks_any_prize(tickets: int) -> float:
    """Return the chance that at least one of this many quick picks wins."""
    return at_least_once(1 - CHANCE[None], tickets)
