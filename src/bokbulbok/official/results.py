"""A round's result, and what a game costs and pays in it."""

from collections.abc import Mapping
from typing import NamedTuple

from bokbulbok.lotto.rules import PRICE, Draw, Rank

# Far above any real prize, and small enough to store.
MAX_PRIZE = 10**13 - 1

_LAST_DEAR_ROUND = 87
_FIRST_FIXED_FOURTH = 401


class Result(NamedTuple):
    """`prizes` has won per game for the ranks whose prize is known."""

    round: int
    draw: Draw
    prizes: Mapping[Rank, int]

    @property
    def has_prizes(self) -> bool:
        """Someone always wins the fifth prize, so without it the prizes have yet to be seen."""
        return Rank.FIFTH in self.prizes

    @property
    def has_every_prize(self) -> bool:
        """Whether no source could add a prize."""
        return len(self.prizes) == len(Rank)

    @property
    def impossible_ranks(self) -> list[Rank]:
        """The ranks whose prize here is not the one that the rules fix."""
        fixed = fixed_prizes(self.round)
        return [rank for rank, won in fixed.items() if self.prizes.get(rank, won) != won]

    def contradicts(self, other: "Result") -> bool:
        """Return whether the draws differ, or a prize that both know."""
        prizes_differ = any(other.prizes.get(rank, won) != won for rank, won in self.prizes.items())
        return self.draw != other.draw or prizes_differ

    def over(self, older: "Result | None") -> "Result":
        """Return this result, keeping the prizes that only an older record of the same draw has."""
        if older is None or older.draw != self.draw:
            return self
        return self._replace(prizes={**older.prizes, **self.prizes})


def price(round: int) -> int:
    """Return what one game cost in this round."""
    return 2_000 if round <= _LAST_DEAR_ROUND else PRICE


def fixed_prizes(round: int) -> dict[Rank, int]:
    """Return the prizes that the rules fix for this round, whatever its sales were."""
    fixed = {Rank.FIFTH: 10_000 if round <= _LAST_DEAR_ROUND else Rank.FIFTH.prize}
    return fixed | ({Rank.FOURTH: Rank.FOURTH.prize} if round >= _FIRST_FIXED_FOURTH else {})
