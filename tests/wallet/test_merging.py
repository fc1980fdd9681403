"""Each row of the table in docs/wallet.md."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokbulbok.lotto import Draw, Ticket
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.wallet.merging import Judge, merge

# The first three win in DRAW, and "o" does not.
TICKETS = {key: Ticket(range(at, at + 6)) for key, at in {"x": 1, "y": 2, "z": 3, "o": 30}.items()}
KEYS = {ticket: key for key, ticket in TICKETS.items()}
DRAW = Draw(range(1, 7), 7)


def slips(text, round=1238, backup=0):
    """ "x:Kim y #7 | x $ old" is a scanned slip with stand-in 7, and an old one that is cashed."""

    def slip(words):
        games = [word.partition(":") for word in words if word[0] in TICKETS and word != "old"]
        return Slip(
            tuple(Bet(TICKETS[key], label.replace("_", " ") or None) for key, _, label in games),
            round,
            claimed="$" in words,
            stand_in=next((int(word[1:]) for word in words if word[0] == "#"), None),
            is_old="old" in words,
            backup=backup,
        )

    return [slip(part.split()) for part in text.split("|") if part]


def written(some):
    def words(slip):
        for ticket, label in slip.games:
            yield KEYS[ticket] + (f":{label}".replace(" ", "_") if label else "")
        marks = {f"#{slip.stand_in}": slip.is_scanned, "$": slip.claimed, "old": slip.is_old}
        yield from (mark for mark, is_so in marks.items() if is_so)

    return " | ".join(" ".join(words(slip)) for slip in some)


def merged(held, new, replaces=False):
    held = [slip._replace(id=id) for id, slip in enumerate(slips(held), 1)]
    new = slips(new) if isinstance(new, str) else new
    return merge(held, new, len(held) + 1, Judge(names_on, {1238: DRAW}, replaces))


@pytest.mark.parametrize(
    ("held", "new", "after"),
    [
        ("x y #1", "y x #1", "x y #1"),
        ("x:Kim #1", "x:Lee #1", "x:Kim #1"),
        ("x #1", "x #2", "x #1 | x #2"),
        ("x #1", "x y #2", "x #1 | x y #2"),
        ("x #1", "x #0", "x #1"),
        ("x #0", "x #1 | x #2", "x #1 | x #2"),
        ("", "x #0 | x #1 | x #1", "x #1"),
        ("x y #1", "y", "x y #1"),
        ("x | y", "y x", "x | y"),
        ("x | y", "y x #1", "y x #1"),
        ("x y", "x #1", "x y"),
        ("x $ | o", "x o #1", "x o #1 $"),
        ("x", "x #1 | x #2", "x #1 | x #2"),
        ("x", "x y", "x y"),
        ("x $ | y $", "x y z #1", "x y z #1 $"),
        ("x $ | y", "x y z", "x y z"),
        ("x:Kim", "x:A y:B #1", "x:Kim_A y:B #1"),
        ("x old", "x #1", "x #1"),
        ("x old | y old", "x y #1", "x old | y old"),
        ("", "x | x y #1", "x y #1"),
        ("", "x | x | x y", "x | x | x y"),
        ("x", "x | x", "x | x"),
        ("x", "x y | x", "x | x y"),
        ("x y", "x | x y", "x y | x"),
    ],
)
def test_what_the_wallet_holds_afterwards(held, new, after):
    result = merged(held, new)
    assert written(result.slips) == after
    assert result.overlaps == []


@pytest.mark.parametrize(
    ("held", "new", "if_replaced"),
    [
        ("x y", "x z", "x z"),
        ("x y $", "x z #1", "x z #1 $"),
        ("x #1", "x y", "x y"),
        ("x old", "x y #1", "x y #1"),
        ("x | y o", "x y z", "x y z"),
    ],
)
def test_a_slip_that_shares_only_some_games_is_asked_about(held, new, if_replaced):
    result = merged(held, new)
    assert written(result.slips) == held
    assert [written(each.earlier) for each in result.overlaps] == [held]
    assert written(merged(held, new, replaces=True).slips) == if_replaced


@pytest.mark.parametrize(
    ("held", "new", "repeats"),
    [
        ("x:Kim", "x:Lee", ""),
        ("x:Kim", "x", "x"),
        ("x", "x:Kim", "x:Kim"),
        ("x:A y:B", "y:Kim | x:C", "y:Kim | x:C"),
        ("x:Kim_A y:Kim_B", "y:Kim | x:Lee", "y:Kim"),
        ("x:Kim", "x:C", "x:C"),
        ("x | y:Lee", "x y | x:Kim", "x:Kim"),
        ("x:Team_A", "x:Team_B", ""),
        ("x:1238회_Kim", "x:2)_Kim", "x:2)_Kim"),
        ("x:Kim | x:Lee", "x | x:Kim", "x | x:Kim"),
        ("x | x:Lee", "x:Kim | x:Lee", "x:Kim | x:Lee"),
    ],
)
def test_twins(held, new, repeats):
    assert written(merged(held, new).repeats) == repeats


def test_another_round_is_no_twin():
    assert merged("x", slips("x", 1239)).repeats == []


@pytest.mark.parametrize(
    ("held", "backup", "after"),
    [
        ("x y old", "x old | x y old", "x y old | x old"),
        ("x y #2", "x #1 | x y #2", "x y #2 | x #1"),
        ("x #1", "x | x #1", "x #1 | x"),
        ("x #1", "x #1 $", "x #1 $"),
        ("x #1 $", "x #1", "x #1 $"),
        ("x | x $", "x $ | x", "x | x $"),
        ("x y #1", "x $", "x y #1 $"),
        ("x y #1", "x $ | y", "x y #1"),
        ("x | y", "x y $", "x $ | y $"),
    ],
)
def test_a_backup_adds_what_is_lacking_and_brings_its_marks(held, backup, after):
    assert written(merged(held, slips(backup, backup=1)).slips) == after


@pytest.mark.parametrize(("new", "is_told"), [("x #1", True), ("x y #1", False)])
def test_only_what_a_slip_adds_is_news(new, is_told):
    held = [slips("x")[0]._replace(id=1, told=True)]
    [slip] = merge(held, slips(new), 2, Judge(names_on, {})).slips
    assert slip.told is is_told


games = st.lists(st.sampled_from(["x", "y", "z", "x:Kim", "x:Lee"]), min_size=1, max_size=3)
one_slip = st.builds(
    lambda games, *marks: " ".join([*games, *marks]),
    games,
    st.sampled_from(["", "old", "#1", "#2"]),
    st.sampled_from(["", "$"]),
)
wallets = st.lists(one_slip, min_size=1, max_size=4).map("|".join)


@given(wallets)
def test_a_backup_comes_back_whole_and_only_once(text):
    once = written(merged("", slips(text, backup=1)).slips)
    assert once == written(slips(text))
    assert written(merged(once, slips(text, backup=1)).slips) == once


@given(st.lists(wallets, min_size=2, max_size=3))
def test_the_order_of_backups_makes_no_difference(texts):
    def restored(order):
        new = [slip for at, text in enumerate(order, 1) for slip in slips(text, backup=at)]
        return tuple(sorted(written(merged("", new).slips).split(" | ")))

    assert len(set(map(restored, permutations(texts)))) == 1


def test_a_slip_in_two_backups_is_said_to_be_there_once():
    backups = [*slips("x #1 | x #2", backup=1), *slips("x #1 | x #2 $", backup=2)]
    assert len(merged("x #2", backups).repeats) == 1


def test_a_slip_that_was_already_there_is_shown_with_the_wallets_mark():
    assert written(merged("x y #1", slips("x $ | y", backup=1)).repeats) == "x | y"
