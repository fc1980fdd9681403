from collections import Counter
from itertools import combinations

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from bokbulbok.lotto import Draw, Rank, bulk
from bokbulbok.lotto.picks import ticket_at

from support import draws


def test_every_index_is_a_different_valid_ticket():
    earlier = -1
    for indexes in np.array_split(np.arange(8_145_060), 100):
        lower, upper = bulk._halves(indexes)
        numbers = np.hstack([bulk._TRIPLES[lower], bulk._TRIPLES[upper]])
        assert (np.diff(numbers, prepend=0, append=46) > 0).all()
        # As digits in base 46 the tickets only ever grow, so none repeats.
        keys = numbers @ 46 ** np.arange(6)
        assert (np.diff(keys, prepend=earlier) > 0).all()
        earlier = keys[-1]


def test_all_tickets_against_one_draw():
    draw = Draw([2, 13, 18, 32, 38, 45], 1)
    blocks = np.array_split(np.arange(8_145_060), 100)
    counts = sum((bulk.count_ranks(block, draw) for block in blocks), Counter())
    assert [counts[rank] for rank in Rank] == [1, 6, 228, 11_115, 182_780]
    assert counts.total() == 8_145_060


def test_tickets_are_in_order_of_their_highest_numbers():
    in_order = sorted(combinations(range(1, 13), 6), key=lambda numbers: numbers[::-1])
    assert [ticket_at(index) for index in range(924)] == in_order
    assert ticket_at(8_145_059) == (40, 41, 42, 43, 44, 45)


@given(st.lists(st.integers(0, 8_145_059) | st.integers(0, 100), min_size=1), draws)
def test_arrays_equal_the_plain_rules(indexes, draw):
    plain = [ticket_at(index) for index in indexes]
    assert bulk.lines(np.array(indexes)).splitlines() == [str(list(each)) for each in plain]
    assert bulk.count_ranks(np.array(indexes), draw) == Counter(map(draw.rank, plain))
