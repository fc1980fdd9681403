from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bokbulbok.lotto import Draw, Rank, Ticket, bulk, quick_picks
from bokbulbok.lotto.picks import ticket_at
from bokbulbok.lotto.purchase import BULK_FROM, Purchase

from support import draws, refusal, tickets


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


@settings(max_examples=4)
@given(st.integers(BULK_FROM - 2, BULK_FROM + 2), st.lists(tickets, max_size=3), st.text(), draws)
@example(BULK_FROM - 1, [], "", Draw(range(1, 7), 7))
@example(BULK_FROM, [Ticket(range(1, 7))], "", Draw(range(1, 7), 7))
@example(35_000, [], "several blocks", Draw(range(1, 7), 7))
def test_a_purchase_is_the_same_on_both_sides_of_the_switch(quick, picked, seed, draw):
    expected = [*picked, *quick_picks(quick, seed)]
    purchase = Purchase(len(expected) * 1000, picked, seed)
    sizes, lines = zip(*purchase.lines(), strict=True)
    assert "".join(lines).splitlines() == list(map(str, expected))
    assert sum(sizes) == purchase.count == len(expected)
    ranks = sum((counts for _, counts in purchase.ranks(draw)), Counter())
    assert ranks == Counter(map(draw.rank, expected))


@pytest.mark.parametrize("count", [5, BULK_FROM])
def test_an_unseeded_purchase_ranks_the_tickets_it_printed(count):
    purchase = Purchase(count * 1000, [], None)
    printed = "".join(lines for _, lines in purchase.lines()).splitlines()
    assert printed == list(map(str, purchase))
    last = Ticket(map(int, printed[-1].strip("[]").split(",")))
    draw = Draw(last, min(set(range(1, 46)) - set(last)))
    assert sum(counts[Rank.FIRST] for _, counts in purchase.ranks(draw)) >= 1


def test_the_amount_must_cover_the_tickets_picked_by_hand():
    picked = [Ticket(range(1, 7))] * 3
    assert "3,000원 이상" in refusal(Purchase, 2000, picked, None)[0]
    assert list(Purchase(3000, picked, None)) == picked
