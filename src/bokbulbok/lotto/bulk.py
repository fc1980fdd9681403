"""Many tickets at once, as arrays. Tests check that it agrees with `rules` and `picks`.

A ticket is its lower three numbers and its upper three. There are only 14,190 such triples, so
their text and their matches are worked out once, and each ticket costs two look-ups.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from bokbulbok.chance import blocks, fair_limit
from bokbulbok.lotto.picks import ALL_TICKETS, PURPOSE
from bokbulbok.lotto.rules import NUMBERS, SIZE, Draw, Rank, Ticket, rank_for

Indexes = NDArray[np.intp]

# In the order of `picks.ticket_at`: by highest number, then next highest.
_TRIPLES = np.array(list(combinations(reversed(NUMBERS), 3)))[::-1, ::-1]


def quick_pick_indexes(count: int, seed: str) -> Iterator[Indexes]:
    """Yield the indexes of `picks.quick_picks(count, seed)`, a block at a time."""
    stream = blocks(PURPOSE, seed)
    while count:
        words = np.frombuffer(next(stream), "<u4")
        fair = words[words < fair_limit(ALL_TICKETS)][:count]
        count -= len(fair)
        yield (fair % ALL_TICKETS).astype(np.intp)


@cache
def _runs() -> tuple[NDArray[np.uint16], Indexes]:
    """Return the upper triple of each ticket's index, and the first index with each upper triple.

    Tickets are in order of their highest numbers, so those that share an upper triple are adjacent.
    """
    lengths = np.array([comb(lowest - 1, 3) for lowest in _TRIPLES[:, 0].tolist()])
    run_of_index = np.repeat(np.arange(len(_TRIPLES), dtype=np.uint16), lengths)
    return run_of_index, np.cumsum(lengths) - lengths


def _halves(indexes: Indexes) -> tuple[Indexes, Indexes]:
    """Return each ticket's lower and upper triple, as rows of `_TRIPLES`."""
    run_of_index, start_of_run = _runs()
    upper = run_of_index.take(indexes).astype(np.intp)
    return indexes - start_of_run.take(upper), upper


@cache
def _half_lines() -> tuple[NDArray[np.bytes_], NDArray[np.bytes_]]:
    texts = [b"%d, %d, %d" % (low, middle, high) for low, middle, high in _TRIPLES.tolist()]
    openings = np.array([b"[%s, " % text for text in texts])
    closings = np.array([b"%s]\n" % text for text in texts])
    return openings, closings


def lines(indexes: Indexes) -> str:
    """Return the tickets as the game prints them, one a line."""
    lower, upper = _halves(indexes)
    openings, closings = _half_lines()
    padded = np.empty(len(indexes), [("opening", openings.dtype), ("closing", closings.dtype)])
    padded["opening"], padded["closing"] = openings.take(lower), closings.take(upper)
    # Only one-digit numbers leave padding, so there is little to remove.
    return padded.tobytes().replace(b"\0", b"").decode("ascii")


# A winning number scores 2 points and the bonus 1, so 11 points are five matches and the bonus.
_RANK_OF_POINTS = [rank_for(points // 2, bool(points % 2)) for points in range(2 * SIZE + 1)]


def _holds(rows: NDArray[np.int_]) -> NDArray[np.uint8]:
    """Return a table in which `[number, row]` is 1 if that row has that number."""
    holds = np.zeros((NUMBERS.stop, len(rows)), np.uint8)
    holds[rows.T, np.arange(len(rows))] = 1
    return holds


def _points(holds: NDArray[np.uint8], draw: Draw) -> NDArray[np.uint8]:
    matches = holds[list(draw.numbers)].sum(axis=0, dtype=np.uint8)
    points: NDArray[np.uint8] = 2 * matches + holds[draw.bonus]
    return points


@lru_cache(maxsize=1)
def _triple_points(draw: Draw) -> NDArray[np.uint8]:
    return _points(_holds(_TRIPLES), draw)


def count_ranks(indexes: Indexes, draw: Draw) -> Counter[Rank | None]:
    """Return how many of the tickets win each rank."""
    lower, upper = _halves(indexes)
    totals = _triple_points(draw).take(lower) + _triple_points(draw).take(upper)
    counts: Counter[Rank | None] = Counter()
    for points, count in enumerate(np.bincount(totals).tolist()):
        counts[_RANK_OF_POINTS[points]] += count
    return counts


def winners(tickets: Sequence[Ticket], draws: Sequence[Draw]) -> Iterator[dict[Rank, memoryview]]:
    """Yield for each draw the positions of the tickets that win each rank."""
    holds = _holds(np.array(tickets))
    place_of_points = np.array([rank.place if rank else 0 for rank in _RANK_OF_POINTS], np.uint8)
    for draw in draws:
        points = _points(holds, draw)
        positions = np.flatnonzero(points >= 2 * Rank.FIFTH.matches)
        places = place_of_points[points[positions]]
        yield {rank: positions[places == rank.place].data for rank in Rank}
