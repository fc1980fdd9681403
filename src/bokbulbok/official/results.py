"""A round's result, and what a game costs and pays in it."""

from collections.abc import Mapping
from typing import NamedTuple

from bokbulbok.lotto.rules import PRICE, Draw, Rank

# Far above any real prize, and small enough to store.
MAX_PRIZE = 10**13 - 1

_LAST_DEAR_ROUND = 87
_TAX_FREE = 2_000_000
_LOWER_BAND = 300_000_000


class Result(NamedTuple):
    """`prizes` has won per game for the ranks whose prize is known."""

    round: int
    draw: Draw
    prizes: Mapping[Rank, int]

    @property
    def has_prizes(self) -> bool:
        """Someone always wins the fifth prize, so without it the prizes have yet to be seen."""
        return Rank.FIFTH in self.prizes

    def contradicts(self, other: "Result") -> bool:
        prizes_differ = any(other.prizes.get(rank, won) != won for rank, won in self.prizes.items())
        return self.draw != other.draw or prizes_differ

    def over(self, older: "Result | None") -> "Result":
        """This result, keeping the prizes that only an older record of the same draw has."""
        if older is None or older.draw != self.draw:
            return self
        return self._replace(prizes={**older.prizes, **self.prizes})


def price(round: int) -> int:
    return 2_000 if round <= _LAST_DEAR_ROUND else PRICE


def tax(prize: int, price: int) -> int:
    """An estimate for one game, by today's rule, rounded down."""
    if prize <= _TAX_FREE:
        return 0
    income = prize - price
    lower = min(income, _LOWER_BAND)
    return (lower * 22 + (income - lower) * 33) // 100
