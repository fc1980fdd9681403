"""A round's result, and what a game costs and pays in it."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from functools import reduce
from typing import NamedTuple

from bokbulbok.lotto.rules import PRICE, Draw, Rank

# Far above any real prize, and small enough to store.
MAX_PRIZE = 10**13 - 1

_LAST_2000_WON_ROUND = 87
_FIRST_FIXED_FOURTH = 401


class Source(StrEnum):
    """Who gave a result, from the best down."""

    OPERATOR = auto()
    BUILT_IN = auto()
    IMPORTED = auto()
    MIRROR = auto()
    TYPED = auto()

    @property
    def place(self) -> int:
        """0 for the best source, and more for each worse one."""
        return list(Source).index(self)

    @property
    def is_unofficial(self) -> bool:
        """Whether its results are labelled wherever they are shown, and are asked for again."""
        return self in (Source.MIRROR, Source.TYPED)


class Result(NamedTuple):
    """`prizes` has won per game for the ranks whose prize is known."""

    round: int
    draw: Draw
    prizes: Mapping[Rank, int]
    source: Source = Source.OPERATOR

    @property
    def has_prizes(self) -> bool:
        """Whether the prizes are known. Only the third is looked at, as someone always wins it."""
        return Rank.THIRD in self.prizes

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


def known_prizes(amounts: Iterable[int | None]) -> dict[Rank, int]:
    """Return the five ranks' prizes by rank. Sources give 0 where nobody won, which is unknown."""
    return {rank: int(won) for rank, won in zip(Rank, amounts, strict=True) if won}


def deciding(records: Iterable[Result]) -> list[Result]:
    """Return the best source's record of a round, then those that agree with it and add a prize."""
    best, *others = sorted(records, key=lambda each: each.source.place)
    found, so_far = [best], _with_fixed_prizes(best)
    for each in others:
        if not each.contradicts(so_far) and each.prizes.keys() - so_far.prizes.keys():
            found.append(each)
            so_far = so_far.over(each)
    return found


def in_use(records: Sequence[Result]) -> Result:
    """Return one round's records merged into one result, which has the best one's source."""
    if len(records) == 1 and records[0].has_every_prize:
        return records[0]
    return _with_fixed_prizes(reduce(Result.over, deciding(records)))


def _with_fixed_prizes(result: Result) -> Result:
    return result._replace(prizes={**result.prizes, **fixed_prizes(result.round)})


def price(round: int) -> int:
    """Return what one game cost in this round."""
    return 2_000 if round <= _LAST_2000_WON_ROUND else PRICE


def fixed_prizes(round: int) -> dict[Rank, int]:
    """Return the prizes that the rules fix for this round, whatever its sales were."""
    fixed = {Rank.FIFTH: 10_000 if round <= _LAST_2000_WON_ROUND else Rank.FIFTH.prize}
    return fixed | ({Rank.FOURTH: Rank.FOURTH.prize} if round >= _FIRST_FIXED_FOURTH else {})
