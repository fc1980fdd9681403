import copy
import pickle
from dataclasses import FrozenInstanceError
from decimal import Decimal

import pytest

from bokbulbok.lotto import Draw, Rank, ReturnRate, Tally, Ticket, quick_picks
from bokbulbok.lotto.rules import quick_count_for, return_rate, tickets_for

from support import refusal

DRAW = Draw([1, 2, 3, 4, 5, 6], 7)


@pytest.mark.parametrize(("amount", "count"), [(1000, 1), (8000, 8), (10**11, 10**8)])
def test_a_ticket_costs_1000_won(amount, count):
    assert tickets_for(amount) == count


@pytest.mark.parametrize(
    ("amount", "error"),
    [
        (1500, "구입 금액이 1,000원 단위여야 합니다."),
        (999, "구입 금액이 1,000원 단위여야 합니다."),
        (10**11 + 1, "구입 금액이 1,000원 단위여야 합니다."),
        (0, "구입 금액은 1,000원 이상이어야 합니다."),
        (10**11 + 1000, "구입 금액은 100,000,000,000원 이하여야 합니다."),
    ],
)
def test_bad_amounts(amount, error):
    assert refusal(tickets_for, amount) == [f"[ERROR] {error}"]


def test_the_amount_must_cover_the_tickets_picked_by_hand():
    assert "3,000원 이상" in refusal(quick_count_for, 2000, 3)[0]
    assert quick_count_for(3000, picked=3) == 0
    assert quick_count_for(5000, picked=3) == 2


def test_quick_picks_are_valid_and_use_every_number():
    tickets = list(quick_picks(200, seed="any"))
    assert len(tickets) == 200
    assert all(list(ticket) == sorted(set(ticket)) and len(ticket) == 6 for ticket in tickets)
    assert set().union(*tickets) == set(range(1, 46))


def test_a_ticket_is_sorted():
    ticket = Ticket([45, 1, 10, 2, 30, 3])
    assert (str(ticket), repr(ticket)) == ("[1, 2, 3, 10, 30, 45]", "Ticket([1, 2, 3, 10, 30, 45])")


@pytest.mark.parametrize(
    ("numbers", "error"),
    [
        ([1, 2, 3, 4, 5], "로또 번호는 6개의 숫자로 이루어져야합니다."),
        ([1, 2, 3, 4, 5, 6, 6], "로또 번호는 6개의 숫자로 이루어져야합니다."),
        ([0, 2, 3, 4, 5, 6], "로또 번호는 1부터 45 사이의 숫자여야 합니다."),
        ([1, 2, 3, 4, 46, 46], "로또 번호는 1부터 45 사이의 숫자여야 합니다."),
        ([1.5, 2, 3, 4, 5, 6], "로또 번호는 1부터 45 사이의 숫자여야 합니다."),
        ("123456", "로또 번호는 1부터 45 사이의 숫자여야 합니다."),
        ([1, 2, 3, 4, 5, 5], "로또 번호는 서로 중복돼서는 안됩니다."),
    ],
)
def test_bad_tickets(numbers, error):
    assert refusal(Ticket, numbers) == [f"[ERROR] {error}"]


@pytest.mark.parametrize(
    ("numbers", "rank"),
    [
        ([1, 2, 3, 4, 5, 6], Rank.FIRST),
        ([1, 2, 3, 4, 5, 7], Rank.SECOND),
        ([1, 2, 3, 4, 5, 8], Rank.THIRD),
        ([1, 2, 3, 4, 8, 9], Rank.FOURTH),
        ([1, 2, 3, 4, 7, 9], Rank.FOURTH),
        ([1, 2, 3, 8, 9, 10], Rank.FIFTH),
        ([1, 2, 3, 7, 9, 10], Rank.FIFTH),
        ([1, 2, 7, 8, 9, 10], None),
        ([8, 9, 10, 11, 12, 13], None),
    ],
)
def test_the_bonus_matters_only_with_five_matches(numbers, rank):
    assert DRAW.rank(Ticket(numbers)) is rank


def test_prizes():
    assert [(rank.place, rank.prize) for rank in Rank] == [
        (1, 2_000_000_000),
        (2, 30_000_000),
        (3, 1_500_000),
        (4, 50_000),
        (5, 5_000),
    ]


def test_tally():
    held = [[1, 2, 3, 4, 8, 9], [1, 2, 3, 8, 9, 10], [1, 2, 3, 8, 9, 10], [8, 9, 10, 11, 12, 13]]
    tally = Tally.of(map(Ticket, held), DRAW)
    assert list(tally.counts.values()) == [0, 0, 0, 1, 2, 1]
    assert (tally.spent, tally.won, str(tally.return_rate)) == (4000, 60_000, "1,500.0")


@pytest.mark.parametrize("counts", [{}, {Rank.FIRST: 0}, {Rank.FIRST: -1, None: 5}])
def test_a_tally_has_tickets(counts):
    assert "적어도 한 게임" in refusal(Tally, counts)[0]


def test_a_tallys_counts_cannot_be_changed():
    with pytest.raises(TypeError):
        Tally({Rank.FIFTH: 1}).counts[Rank.FIRST] = 1


def test_a_tally_does_not_follow_the_dict_it_was_made_from():
    counts = {Rank.FIFTH: 1}
    tally = Tally(counts)
    counts[Rank.FIFTH] = 2
    assert tally.won == 5_000


def test_tallies_compare_by_their_counts():
    assert Tally({Rank.FIFTH: 1}) == Tally({Rank.FIFTH: 1, None: 0})
    assert Tally({Rank.FIFTH: 1}) != Tally({Rank.FIFTH: 2})
    assert Tally({None: 2}).counts == {**dict.fromkeys(Rank, 0), None: 2}


def printed_and_run(value):
    return eval(repr(value))


def pickled(value):
    return pickle.loads(pickle.dumps(value))


VALUES = {"bonus": DRAW, "percent": ReturnRate(Decimal("6.3")), "counts": Tally({Rank.FIFTH: 1})}


@pytest.mark.parametrize("field", VALUES)
@pytest.mark.parametrize("again", [printed_and_run, pickled, copy.copy, copy.deepcopy])
def test_a_value_made_again_is_the_same_value(field, again):
    assert again(VALUES[field]) in {VALUES[field]}


@pytest.mark.parametrize("field", VALUES)
def test_a_value_is_frozen(field):
    with pytest.raises(FrozenInstanceError):
        setattr(VALUES[field], field, 8)


def test_a_draw_is_no_collection_of_its_balls():
    with pytest.raises(TypeError):
        _ = 7 in DRAW


@pytest.mark.parametrize(
    ("won", "spent", "text"),
    [
        (5_000, 80_000, "6.3"),
        (5_000, 16_000, "31.3"),
        (5_000, 8_000, "62.5"),
        (5_000, 15_000, "33.3"),
        (5_000, 3_000, "166.7"),
        (6_249_999_999, 10**11, "6.2"),
        (0, 1_000, "0.0"),
        (5_000, 5_000, "100.0"),
        (2_000_000_000, 1_000, "200,000,000.0"),
    ],
)
def test_return_rate_rounds_half_up(won, spent, text):
    assert str(return_rate(won, spent)) == text


def test_bad_return_rates():
    for negative in ("-0.1", "-0.15"):
        assert refusal(ReturnRate, Decimal(negative)) == ["[ERROR] 수익률이 음수일 수는 없습니다."]
    for unrounded in ("6.25", "0.01", "1." + "0" * 40 + "1", "NaN", "Infinity"):
        assert refusal(ReturnRate, Decimal(unrounded)) == [
            "[ERROR] 수익률은 반올림을 통해 소수 첫째 자리까지만 있어야 합니다."
        ]


def test_a_return_rate_always_shows_one_decimal():
    rates = [ReturnRate(Decimal(text)) for text in ("6.20", "7", "-0")]
    assert [f"{rate}" for rate in rates] == ["6.2", "7.0", "0.0"]
