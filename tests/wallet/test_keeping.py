import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokbulbok.lotto import Ticket
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.wallet import keeping
from bokbulbok.wallet.twins import already_there

from support import data_file, refusal

TICKETS = {"x": Ticket(range(1, 7)), "y": Ticket(range(2, 8))}


def slips(text, round=1238):
    """ "x:Kim y | x" is a slip of two games, the first labelled Kim, and a slip of one."""
    parts = [[game.partition(":") for game in slip.split()] for slip in text.split("|")]
    return [
        Slip(
            tuple(Bet(TICKETS[key], label.replace("_", " ") or None) for key, _, label in slip),
            round,
        )
        for slip in parts
    ]


@pytest.mark.parametrize(
    ("held", "new", "repeats"),
    [
        ("x", "x | x", {0}),
        ("x | y", "y x", {0}),
        ("x", "x y | x", {1}),
        ("x:Kim", "x:Lee", set()),
        ("x:Kim", "x", {0}),
        ("x", "x:Kim", {0}),
        ("x:A y:B", "y:Kim | x:C", {0, 1}),
        ("x:Kim_A y:Kim_B", "y:Kim | x:Lee", {0}),
        ("x:Kim", "x:C", {0}),
        ("x | y:Lee", "x y | x:Kim", {1}),
        ("x:Team_A", "x:Team_B", set()),
        ("x:1238회_Kim", "x:2)_Kim", {0}),
        ("x:Kim | x:Lee", "x | x:Kim", {0, 1}),
        ("x | x:Lee", "x:Kim | x:Lee", {0, 1}),
    ],
)
def test_twins(held, new, repeats):
    assert already_there(slips(new), slips(held), names_on) == repeats


def test_another_round_is_no_twin():
    assert already_there(slips("x", 1239), slips("x"), names_on) == set()


games = st.sampled_from(["x", "y", "x:Kim", "x:Lee", "y:Kim", "x:A"])
wallets = st.lists(st.lists(games, min_size=1, max_size=3).map(" ".join), min_size=1, max_size=4)


@given(wallets.map("|".join))
def test_adding_to_an_empty_wallet_twice_adds_nothing_more(text):
    assert len(already_there(slips(text), slips(text), names_on)) == len(slips(text))


def test_repeats_are_judged_by_the_wallet_as_it_was():
    assert [len(part) for part in keeping.add(data_file(), slips("x | x"), names_on)] == [2, 0]
    assert [len(part) for part in keeping.add(data_file(), slips("x | x | x"), names_on)] == [1, 2]
    assert [len(part) for part in keeping.add(data_file(), slips("x"))] == [1, 0]


def test_an_id_is_never_used_twice():
    keeping.remove(data_file(), keeping.add(data_file(), slips("x | y")).kept[1:])
    keeping.add(data_file(), slips("y"))
    assert [slip.id for slip in keeping.slips_in(data_file())] == [1, 3]


def test_given_rounds_never_change_a_tickets_own():
    dated = keeping.dated([*slips("x", None), *slips("y", 5)], range(7, 9))
    assert [slip.round for slip in dated] == [7, 8, 5]


def test_a_full_wallet_takes_nothing(monkeypatch):
    monkeypatch.setattr(keeping, "MAX_GAMES", 3)
    keeping.add(data_file(), slips("x y | x"))
    assert "3게임까지만" in refusal(keeping.add, data_file(), slips("x", 7))[0]
    assert len(keeping.add(data_file(), slips("x"), names_on).repeats) == 1
    assert len(keeping.slips_in(data_file())) == 2


def test_slips_come_back_as_they_were_kept():
    kept = keeping.add(data_file(), slips("x y:Kim | x")).kept
    assert keeping.slips_in(data_file()) == kept
