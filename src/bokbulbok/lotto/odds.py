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
_COMB = np.array([[comb(n, size) for n in range(_BALLS)] for size in range(SIZE + 2)], np.int32)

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
    counts[Rank.SECOND] = _second_prizes(numbers, best)
    counts[Rank.THIRD] -= counts[Rank.SECOND]
    counts[None] = ALL_TICKETS * _BONUSES - sum(counts.values())
    return Odds(len(held), counts)


def _subsets(numbers: Integers, size: int) -> Integers:
    """Each ticket's subsets of a size, one a row."""
    return numbers[:, list(combinations(range(SIZE), size))].reshape(-1, size)


def _index(sets: Integers) -> Integers:
    """Return each set's position in colex order."""
    places = np.arange(1, sets.shape[1] + 1)
    indexes: Integers = _COMB[places, sets].sum(axis=1)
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


def _second_prizes(numbers: Integers, best: NDArray[np.uint8]) -> int:
    """Count the outcomes that draw five of a ticket, its sixth as bonus, and no ticket whole."""
    fives = _subsets(numbers, SIZE - 1)
    sum_of_its_ticket = np.repeat(numbers.sum(axis=1), SIZE)
    left_out = sum_of_its_ticket - fives.sum(axis=1)
    count = 0
    # Outcomes with different bonus balls differ, so repeats need dropping only within each.
    for bonus in range(_BALLS):
        draws = np.sort(_with_another(fives[left_out == bonus], bonus))
        is_first_of_its_repeats = np.diff(draws, prepend=-1) > 0
        is_no_first_prize = best[draws] < SIZE
        count += int(np.count_nonzero(is_first_of_its_repeats & is_no_first_prize))
    return count


def _with_another(fives: Integers, bonus: int) -> Integers:
    """Return the index of every draw of one of these fives and a number that is not the bonus.

    An index is a sum of one term for each number, which depends on the number and on its place.
    """
    rows, places = np.arange(len(fives))[:, np.newaxis], np.arange(1, SIZE)
    is_taken = np.zeros((len(fives), _BALLS), np.bool_)
    is_taken[rows, fives] = True
    # A new number goes in above this many of the five, and moves the others up a place.
    staying = is_taken.cumsum(axis=1)
    term_if_moved, term_if_staying = _COMB[places + 1, fives], _COMB[places, fives]
    all_moved = term_if_moved.sum(axis=1)
    sum_by_staying = np.column_stack([all_moved, term_if_staying - term_if_moved]).cumsum(axis=1)
    terms_of_five = sum_by_staying[rows, staying]
    term_of_new = _COMB[staying + 1, np.arange(_BALLS)]
    is_taken[:, bonus] = True
    indexes: Integers = (terms_of_five + term_of_new)[~is_taken]
    return indexes
