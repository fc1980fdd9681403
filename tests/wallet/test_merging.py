"""The five rules of docs/wallet.md."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokbulbok.lotto import Draw, Ticket
from bokbulbok.official.slips import Bet, StoredSlip, parse_link
from bokbulbok.quoting import fingerprint_of
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.wallet.duplicates import distinct_links
from bokbulbok.wallet.keeping import dated
from bokbulbok.wallet.merging import Matching, counted_once, merge

# The first three win in DRAW, and "o" does not.
TICKETS = {key: Ticket(range(at, at + 6)) for key, at in {"x": 1, "y": 2, "z": 3, "o": 30}.items()}
KEYS = {ticket: key for key, ticket in TICKETS.items()}
DRAW = Draw(range(1, 7), 7)


def slips(text, round=1238, backup=0):
    """ "x:Kim y #7 | x $ old" is a scanned slip with fingerprint 7, and an old, cashed one."""

    def slip(words):
        games = [word.partition(":") for word in words if word[0] in TICKETS and word != "old"]
        return StoredSlip(
            tuple(Bet(TICKETS[key], label.replace("_", " ") or None) for key, _, label in games),
            round,
            id=0,
            claimed="$" in words,
            fingerprint=next((int(word[1:]) for word in words if word[0] == "#"), None),
            is_old="old" in words,
            backup=backup,
        )

    return [slip(part.split()) for part in text.split("|") if part]


def written(some):
    def words(slip):
        for ticket, label in slip.games:
            yield KEYS[ticket] + (f":{label}".replace(" ", "_") if label else "")
        marks = {f"#{slip.fingerprint}": slip.is_scanned, "$": slip.claimed, "old": slip.is_old}
        yield from (mark for mark, is_so in marks.items() if is_so)

    return " | ".join(" ".join(words(slip)) for slip in some)


def merged(held, new, again=False, draw=DRAW):
    held = [slip._replace(id=id) for id, slip in enumerate(slips(held), 1)]
    new = slips(new) if isinstance(new, str) else new
    return merge(held, new, len(held) + 1, None if again else Matching(names_on, {1238: draw}))


@pytest.mark.parametrize(
    ("held", "new", "after"),
    [
        # 1. A scanned slip is stored once.
        ("x y #1", "y x #1", "x y #1"),
        ("x:Kim #1", "x:Lee #1", "x:Kim #1"),
        ("x #1", "x #2", "x #1 | x #2"),
        ("x #1", "x y #2", "x #1 | x y #2"),
        ("x #1", "x #0", "x #1"),
        ("x #0", "x #1 | x #2", "x #1 | x #2"),
        ("x #1", "x #1 | x #1", "x #1 | x #1"),  # Two serials whose fingerprints collide.
        ("x #1 | x", "x #1", "x #1 | x"),
        # 2. A new scan takes its duplicates out of the manual slips.
        ("x | y", "y x #1", "y x #1"),
        ("x y", "x #1", "y | x #1"),
        ("x y", "x z #1 | y o #2", "x z #1 | y o #2"),
        ("x", "x #1 | x #2", "x #1 | x #2"),
        ("x x", "x #1", "x | x #1"),
        ("x y | x z", "x z o #1", "x y | x z o #1"),
        ("x:Kim", "x:A y:B #1", "x:Kim_A y:B #1"),
        ("x:Kim", "x:Lee #1", "x:Kim | x:Lee #1"),
        ("x old", "x #1", "x #1"),
        ("x:Kim y old", "x:Kim y:Kim #1", "x:Kim y:Kim #1"),
        ("x old | y old", "x y #1", "x old | y old | x y #1"),
        ("x y old", "x #1", "x y old | x #1"),
        # 3. A new manual slip adds only what has no duplicate.
        ("x y #1", "y", "x y #1"),
        ("x y #1", "x z", "x y #1 | z"),
        ("x | y", "y x", "x | y"),
        ("x old", "x y", "x old | y"),
        ("", "x | x y #1", "x y #1"),
        ("", "x | x | x y", "x | x | x y"),
        ("x", "x | x", "x | x"),
        ("x", "x y | x", "x | x y"),
        ("x y", "x | x y", "x y | x"),
        # 4. A mark moves only if every winning game was cashed.
        ("x $ | o", "x o #1", "x o #1 $"),
        ("x $", "x o #1", "x o #1 $"),
        ("x $ | y $", "x y z #1", "x y z #1"),
        ("x y $", "x o #1", "y $ | x o #1 $"),
        ("x o $", "o #1", "x $ | o #1 $"),
        ("x $", "x y", "x $ | y"),
        ("x $ | x", "x #1", "x $ | x #1"),
    ],
)
def test_what_the_wallet_holds_afterwards(held, new, after):
    assert written(merged(held, new).slips) == after


@pytest.mark.parametrize(
    ("held", "new", "after"),
    [
        ("x #1", "x #1", "x #1"),
        ("x #1", "x #0", "x #1 | x #0"),
        ("x #1", "x y", "x #1 | x y"),
        ("x", "x", "x | x"),
        ("x", "x #1", "x | x #1"),
    ],
)
def test_again_adds_everything_but_a_slip_with_the_same_fingerprint(held, new, after):
    assert written(merged(held, new, again=True).slips) == after


def test_ids_go_in_the_order_given_and_skip_none():
    result = merged("x", "y | x | z #1")
    assert [(slip.id, written([slip])) for slip in result.slips] == [
        (1, "x"),
        (2, "y"),
        (3, "z #1"),
    ]


@pytest.mark.parametrize(
    ("held", "new", "left_out"),
    [
        ("x:Kim", "x:Lee", ""),
        ("x:Kim", "x", "x"),
        ("x", "x:Kim", "x:Kim"),
        ("x:A y:B", "y:Kim | x:C", "y:Kim | x:C"),
        ("x:Kim_A y:Kim_B", "y:Kim | x:Lee", "y:Kim"),
        ("x:Kim", "x:C", "x:C"),
        ("x | y:Lee", "x y | x:Kim", "y | x:Kim"),
        ("x:Team_A", "x:Team_B", ""),
        ("x:1238회_Kim", "x:2)_kim", "x:2)_kim"),
        ("x:Kim | x:Lee", "x | x:Kim", "x | x:Kim"),
        ("x | x:Lee", "x:Kim | x:Lee", "x:Kim | x:Lee"),
        ("x y $", "x z", "x $"),
    ],
)
def test_duplicates(held, new, left_out):
    assert written(merged(held, new).left_out) == left_out


def test_another_round_is_no_duplicate():
    assert merged("x", slips("x", 1239)).left_out == []


def test_a_large_pool_with_one_game_is_paired_whatever_the_order():
    members = [f"x:{first}{second}" for first in "김이박최정강" for second in "민준서연하"]
    held = "|".join([*members, "x"])
    assert written(merged(held, "|".join(["x:Kim", *members[::-1]])).slips) == written(slips(held))


@pytest.mark.parametrize(
    ("held", "backup", "after"),
    [
        ("x y old", "x old | x y old", "x y old | x old"),
        ("x y #1", "x old", "x y #1 | x old"),
        ("x y #1", "x y old $", "x y #1 $"),
        ("x y #2", "x #1 | x y #2", "x y #2 | x #1"),
        ("x #1", "x | x #1", "x #1 | x"),
        ("x | x #2", "x | x #1", "x | x #2 | x #1"),
        ("", "x #1 | x #1", "x #1 | x #1"),
        ("x y #1", "x o", "x y #1 | o"),
        ("x #1", "x #1 $", "x #1 $"),
        ("x #1 $", "x #1", "x #1 $"),
        ("x #1 | x #2 $", "x #1 $", "x #1 $ | x #2 $"),
        ("x | x $", "x $ | x", "x | x $"),
        ("x | x $", "x $", "x | x $"),
        ("x | x:Kim #1 $", "x $", "x | x:Kim #1 $"),
        ("x | x y #1 $", "x $", "x | x y #1 $"),
        ("x y | x z $", "x y $", "x y $ | x z $"),
        ("x y #1", "x $", "x y #1"),
        ("x o #1", "x $", "x o #1 $"),
        ("x y #1", "x $ | y $", "x y #1 $"),
        ("x | y", "x y $", "x $ | y $"),
        ("x", "x y $", "x $ | y $"),
    ],
)
def test_a_backup_adds_what_is_lacking_and_brings_its_marks(held, backup, after):
    assert written(merged(held, slips(backup, backup=1)).slips) == after


def test_while_the_result_is_unknown_every_game_counts_as_winning():
    assert written(merged("x $", "x o #1", draw=None).slips) == "x o #1"


def test_slips_that_got_a_mark_or_were_partly_cashed_are_returned():
    result = merged("x $ | y $", "x o #1 | y z #2 | o #3")
    assert written(result.cashed) == "x o #1 $ | y z #2"


@pytest.mark.parametrize(("new", "is_news"), [("x #1", False), ("x o #1", False), ("x y #1", True)])
def test_a_scan_is_news_only_if_it_adds_a_prize(new, is_news):
    held = [slips("x")[0]._replace(id=1, notified=True, warned=True)]
    [slip] = merge(held, slips(new), 2, Matching(names_on, {1238: DRAW})).slips
    assert (slip.notified, slip.warned) == (not is_news, not is_news)


def link(serial):
    return parse_link(f"v=1238m010203040506{serial}")


def test_links_of_one_command_are_told_apart_by_their_serials():
    first = "1000000000"
    fingerprint = fingerprint_of(first)
    colliding = next(n for n in range(10**9 + 1, 10**10) if fingerprint_of(str(n)) == fingerprint)
    given = [link("0" * 10), link(f"{fingerprint:010}"), link(first), link(colliding), link(first)]
    assert distinct_links(given) == given[2:4]


def test_check_counts_backups_and_links_once():
    backups = [*slips("x y | z #1", backup=1), *slips("x y $ | z #1", backup=2)]
    others = [slip.as_slip()._replace(stored=None) for slip in slips("z #1 | o")]
    counted = counted_once([*(slip.as_slip() for slip in backups), *others], names_on)
    assert sorted(written(dated(counted)).split(" | ")) == ["o", "x y $", "z #1"]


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


@given(wallets, wallets, st.integers(0, 1))
def test_no_game_is_lost_or_made_up_and_no_uncashed_game_is_marked(held, new, backup):
    def count(some, **marks):
        chosen = (s for s in some if all(getattr(s, mark) for mark in marks))
        return Counter(game.ticket for slip in chosen for game in slip.games)

    before, given = slips(held), slips(new, backup=backup)
    after = merged(held, given).slips
    assert count(before) <= count(after) <= count(before) + count(given)
    assert count(given, is_scanned=True) | count(before, is_scanned=True) <= count(
        after, is_scanned=True
    )
    assert count(given).keys() <= count(after).keys()
    assert count(given) <= count(after) or not backup
    assert count(after, claimed=True) <= count(before + given, claimed=True)


@given(st.lists(wallets, min_size=2, max_size=3))
def test_the_order_of_backups_makes_no_difference(texts):
    def restored(order):
        new = [slip for at, text in enumerate(order, 1) for slip in slips(text, backup=at)]
        return tuple(sorted(written(merged("", new).slips).split(" | ")))

    assert len(set(map(restored, permutations(texts)))) == 1


def test_a_slip_in_two_backups_is_said_to_be_there_once():
    backups = [*slips("x #1 | x #2", backup=1), *slips("x #1 | x #2 $", backup=2)]
    assert len(merged("x #2", backups).left_out) == 1
