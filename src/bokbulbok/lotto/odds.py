"""Exact chances, counted over every draw and bonus ball. docs/chances.md explains the method.

Here the numbers run from 0, and sets of one size are indexed in colex order: by highest number,
then next highest, and so on.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice
from math import comb

import numpy as np
from numpy.typing import NDArray

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.expectation import expected_won
from bokbulbok.lotto.picks import ALL_TICKETS
from bokbulbok.lotto.rules import NUMBERS, SIZE, Counts, Rank, Ticket
from bokbulbok.messages.chances import OddsText

__all__ = ["Odds", "exact_odds"]

MAX_TICKETS = 10_000

_BALLS = len(NUMBERS)
_BONUSES = _BALLS - SIZE
_COMB = np.array([[comb(n, size) for n in range(_BALLS)] for size in range(SIZE + 1)], np.int32)

Integers = NDArray[np.signedinteger]


@dataclass(frozen=True)
class Odds:
    """`best_rank` counts the outcomes in which each rank is the best won; None is no prize.

    >>> Odds(tickets=1, best_rank={Rank.FIFTH: 1, None: 3}).any_prize
    Fraction(1, 4)
    """

    tickets: int
    best_rank: Mapping[Rank | None, int]

    def __post_init__(self) -> None:
        if self.tickets not in range(1, MAX_TICKETS + 1):
            raise IllegalArgumentError(OddsText.BAD_COUNT(most=MAX_TICKETS))
        object.__setattr__(self, "best_rank", Counts(self.best_rank))

    @property
    def outcomes(self) -> int:
        """The number of draws times the bonus balls of each."""
        return sum(self.best_rank.values())

    def chance(self, rank: Rank | None) -> Fraction:
        """Return the chance that this is the best rank won; for None, that nothing is."""
        return Fraction(self.best_rank[rank], self.outcomes)

    @property
    def any_prize(self) -> Fraction:
        """The chance that at least one ticket wins."""
        return 1 - self.chance(None)

    @property
    def expected_won(self) -> Fraction:
        """What the tickets win on average, in won."""
        return expected_won(self.tickets)


def exact_odds(tickets: Iterable[Ticket]) -> Odds:
    """Return the chances of these tickets together in one draw, overlaps included.

    >>> exact_odds([Ticket([1, 2, 3, 4, 5, 6])]).chance(Rank.FIRST)
    Fraction(1, 8145060)
    """
    held = list(map(Ticket, islice(tickets, MAX_TICKETS + 1)))
    if not 1 <= len(held) <= MAX_TICKETS:
        raise IllegalArgumentError(OddsText.BAD_COUNT(most=MAX_TICKETS))
    numbers = np.array(list(set(held))) - 1
    best = _best_matches(numbers)
    # Each rank takes every outcome with its matches, until the bonus splits those with five.
    counts: dict[Rank | None, int] = {
        rank: _BONUSES * int(np.count_nonzero(best == rank.matches)) for rank in Rank
    }
    counts[Rank.SECOND] = _second_prizes(numbers)
    counts[Rank.THIRD] -= counts[Rank.SECOND]
    counts[None] = ALL_TICKETS * _BONUSES - sum(counts.values())
    return Odds(len(held), counts)


def _best_matches(numbers: Integers) -> NDArray[np.uint8]:
    """Return for every draw its most matches with any ticket; 0 where that is too few to win.

    A set's best is its own size if a ticket contains it, and otherwise the best of its faces,
    which are the sets with one number left out.
    """
    fewest = Rank.FIFTH.matches
    best = np.zeros(comb(_BALLS, fewest), np.uint8)
    for size in range(fewest, SIZE + 1):
        if size > fewest:
            best = _best_of_faces(best, size)
        subsets = numbers[:, list(combinations(range(SIZE), size))].reshape(-1, size)
        indexes = _COMB[np.arange(1, size + 1), subsets].sum(axis=1)
        best[indexes] = size
    return best


def _best_of_faces(smaller: NDArray[np.uint8], size: int) -> NDArray[np.uint8]:
    """Return for each set of a size the best among its faces, given the best of each smaller set.

    Sets with the same highest number are adjacent, and so are their faces that include it.
    """
    faces_of_the_rest = _faces(size - 1)
    runs = []
    for highest in range(size - 1, _BALLS):
        run_length = comb(highest, size - 1)
        without_highest, with_highest = smaller[:run_length], smaller[run_length:]
        best = without_highest.copy()
        for face in faces_of_the_rest:
            np.maximum(best, with_highest.take(face[:run_length]), out=best)
        runs.append(best)
    return np.concatenate(runs)


def _faces(size: int) -> Integers:
    """Return the indexes of the faces of every set of a size, a column for each set.

    The sets leave out the last number, since a higher one is still to be added to each.
    """
    faces = np.zeros((size, comb(_BALLS - 1, size)), np.intp)
    if size > 1:
        faces_of_the_rest = _faces(size - 1)
        for highest in range(size - 1, _BALLS - 1):
            run_start, run_length = comb(highest, size), comb(highest, size - 1)
            run = faces[:, run_start : run_start + run_length]
            without_highest, with_highest = run[0], run[1:]
            without_highest[:] = np.arange(run_length)
            np.add(faces_of_the_rest[:, :run_length], run_length, out=with_highest)
    return faces


def _second_prizes(numbers: Integers) -> int:
    """Count the outcomes that draw five of a ticket, its sixth as bonus, and no ticket whole."""
    # Here a set of numbers is an integer with a bit for each.
    balls = 1 << np.arange(_BALLS, dtype=np.int64)
    tickets = balls[numbers].sum(axis=1)
    count = 0
    for bonus in balls:
        fives = tickets[tickets & bonus > 0, np.newaxis] - bonus
        draws = (fives | balls)[fives & balls == 0]
        # A draw counts once, and not at all if it is a ticket. `np.union1d` is many times slower.
        together = np.sort(np.concatenate([draws, tickets]))
        count += 1 + int(np.count_nonzero(np.diff(together))) - len(tickets)
    return count
