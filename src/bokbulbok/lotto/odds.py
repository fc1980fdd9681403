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
from bokbulbok.lotto.rules import NUMBERS, SIZE, Rank, Ticket, counts_by_rank
from bokbulbok.messages.chances import OddsText

__all__ = ["Odds", "exact_odds"]

MAX_TICKETS = 10_000

_BALLS = len(NUMBERS)
_BONUSES = _BALLS - SIZE
_COMB = np.array([[comb(n, size) for n in range(_BALLS)] for size in range(SIZE + 2)], np.int32)

Integers = NDArray[np.signedinteger]


@dataclass(frozen=True)
class Odds:
    """`best_rank` counts the outcomes in which each rank is the best won; None is no prize."""

    tickets: int
    best_rank: Mapping[Rank | None, int]

    def __post_init__(self) -> None:
        if self.tickets not in range(1, MAX_TICKETS + 1):
            raise IllegalArgumentError(OddsText.BAD_COUNT(most=MAX_TICKETS))
        object.__setattr__(self, "best_rank", counts_by_rank(self.best_rank))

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
    """Return the chances of these tickets together in one draw, overlaps included."""
    held = list(map(Ticket, islice(tickets, MAX_TICKETS + 1)))
    if not 1 <= len(held) <= MAX_TICKETS:
        raise IllegalArgumentError(OddsText.BAD_COUNT(most=MAX_TICKETS))
    numbers = np.array(list(set(held))) - 1
    best = _best_matches(numbers)
    # Each rank takes every outcome with its matches, until the bonus splits those with five.
    counts: dict[Rank | None, int] = {
        rank: _BONUSES * int(np.count_nonzero(best == rank.matches)) for rank in Rank
    }
    counts[Rank.SECOND] = _second_prizes(numbers, best)
    counts[Rank.THIRD] -= counts[Rank.SECOND]
    counts[None] = ALL_TICKETS * _BONUSES - sum(counts.values())
    return Odds(len(held), counts)


def _subsets(numbers: Integers, size: int) -> Integers:
    """Each ticket's subsets of a size, one a row."""
    return numbers[:, list(combinations(range(SIZE), size))].reshape(-1, size)


def _index(sets: Integers) -> Integers:
    indexes: Integers = _COMB[np.arange(1, sets.shape[1] + 1), sets].sum(axis=1)
    return indexes


def _best_matches(numbers: Integers) -> NDArray[np.uint8]:
    """For every draw, its most matches with any ticket; 0 where that is too few to win.

    A set's best is its own size if a ticket contains it, and otherwise the best of its faces,
    which are the sets with one number left out.
    """
    fewest = Rank.FIFTH.matches
    best = np.zeros(comb(_BALLS, fewest), np.uint8)
    for size in range(fewest, SIZE + 1):
        if size > fewest:
            best = _best_of_faces(best, size)
        best[_index(_subsets(numbers, size))] = size
    return best


def _best_of_faces(smaller: NDArray[np.uint8], size: int) -> NDArray[np.uint8]:
    """Sets with the same highest number stand together, and so do those of their faces with it."""
    faces = _faces(size - 1)
    runs = []
    for highest in range(size - 1, _BALLS):
        below = comb(highest, size - 1)
        without_highest, with_highest = smaller[:below], smaller[below:]
        run = without_highest.copy()
        for face in faces:
            np.maximum(run, with_highest.take(face[:below]), out=run)
        runs.append(run)
    return np.concatenate(runs)


def _faces(size: int) -> Integers:
    """A column for each set that can stand below a highest number: the indexes of its faces."""
    faces = np.zeros((size, comb(_BALLS - 1, size)), np.intp)
    if size > 1:
        inner = _faces(size - 1)
        for highest in range(size - 1, _BALLS - 1):
            below = comb(highest, size - 1)
            run = faces[:, comb(highest, size) : comb(highest + 1, size)]
            run[0] = np.arange(below)
            np.add(inner[:, :below], below, out=run[1:])
    return faces


def _second_prizes(numbers: Integers, best: NDArray[np.uint8]) -> int:
    """Outcomes that draw five of a ticket and its sixth as the bonus, and no ticket whole."""
    fives = _subsets(numbers, SIZE - 1)
    bonuses = np.repeat(numbers.sum(axis=1), SIZE) - fives.sum(axis=1)
    count = 0
    # Outcomes with different bonus balls differ, so repeats need dropping only within each.
    for bonus in range(_BALLS):
        draws = np.sort(_with_another(fives[bonuses == bonus], bonus))
        is_new = np.diff(draws, prepend=-1) > 0
        count += int(np.count_nonzero(is_new & (best[draws] < SIZE)))
    return count


def _with_another(fives: Integers, bonus: int) -> Integers:
    """The index of every draw made of one of these fives and a number that is not the bonus."""
    rows, places = np.arange(len(fives))[:, np.newaxis], np.arange(1, SIZE)
    taken = np.zeros((len(fives), _BALLS), np.bool_)
    taken[rows, fives] = True
    # The new number goes in above this many of the five, and moves the others up a place.
    lower = taken.cumsum(axis=1)
    moved, kept = _COMB[places + 1, fives], _COMB[places, fives]
    of_five = np.cumsum(np.column_stack([moved.sum(axis=1), kept - moved]), axis=1)
    taken[:, bonus] = True
    indexes: Integers = (of_five[rows, lower] + _COMB[lower + 1, np.arange(_BALLS)])[~taken]
    return indexes
