"""A simulation of many lives, each of which buys quick picks every week for years."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from math import ceil

import numpy as np
from numpy.typing import NDArray

from bokbulbok.chance import Seed, choices
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.expectation import CHANCE, at_least_once, expected_won
from bokbulbok.lotto.plan import WEEKS_A_YEAR, allowed_lives, allowed_years, tickets_a_week
from bokbulbok.lotto.rules import PRICE, Rank
from bokbulbok.messages.chances import LifeText

__all__ = ["Lifetimes", "simulate"]

_BLOCK = 65_536


@dataclass(frozen=True, eq=False)
class Lifetimes:
    """`winnings` holds what each life won, from the least to the most.

    >>> lives = Lifetimes(tickets_per_life=10, winnings=np.array([0, 0, 5_000, 50_000]))
    >>> lives.spent, lives.percentile(75), lives.ahead
    (10000, 5000, 0.25)
    """

    tickets_per_life: int
    winnings: NDArray[np.int64] = field(repr=False)

    def __post_init__(self) -> None:
        won = np.asarray(self.winnings)
        is_in_order = won.ndim == 1 and len(won) and won[0] >= 0 and (won[:-1] <= won[1:]).all()
        if self.tickets_per_life < 1 or self.tickets_per_life % 1 or not is_in_order:
            raise IllegalArgumentError(LifeText.BAD_LIFETIMES)

    @property
    def spent(self) -> int:
        """The won that each life spent."""
        return self.tickets_per_life * PRICE

    def percentile(self, percent: float) -> int:
        """Return the winnings at a percentile, by nearest rank: 0 is the worst life's."""
        if not 0 <= percent <= 100:
            raise IllegalArgumentError(LifeText.BAD_PERCENTILE)
        position = ceil(Fraction(str(percent)) * len(self.winnings) / 100)
        return int(self.winnings[max(position, 1) - 1])

    @property
    def ahead(self) -> float:
        """The share of lives that won more than they spent."""
        return int(np.count_nonzero(self.winnings > self.spent)) / len(self.winnings)

    @property
    def expected_won(self) -> Fraction:
        """What a life wins on average, by formula."""
        return expected_won(self.tickets_per_life)

    def ever(self, rank: Rank) -> float:
        """Return the chance of winning this rank at least once in a life."""
        return at_least_once(CHANCE[rank], self.tickets_per_life)


def simulate(
    weekly: int = 5_000, years: int = 30, lives: int = 100_000, seed: Seed = None
) -> Lifetimes:
    """Return what each life wins. A life is one multinomial sample, however much it buys.

    >>> lives = simulate(weekly=5_000, years=1, lives=100)
    >>> lives.spent, len(lives.winnings)
    (260000, 100)
    """
    tickets = tickets_a_week(weekly) * WEEKS_A_YEAR * allowed_years(years)
    generator = np.random.default_rng(list(islice(choices(2**32, "lifetime", seed), 8)))
    chances = [float(chance) for chance in CHANCE.values()]
    # Exact in 64 bits: even a first prize for every ticket at the limits stays under 2**63.
    prizes = np.array([rank.prize if rank else 0 for rank in CHANCE], np.int64)
    winnings = np.empty(allowed_lives(lives), np.int64)
    for start in range(0, len(winnings), _BLOCK):
        block = winnings[start : start + _BLOCK]
        block[:] = generator.multinomial(tickets, chances, len(block)) @ prizes
    winnings.sort()
    winnings.flags.writeable = False
    return Lifetimes(tickets, winnings)
