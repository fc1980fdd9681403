"""Round 1238 is 2 13 18 32 38 42 + 22. Every other round here is 1 3 5 7 9 11 + 20."""

import pytest

from bokbulbok.actions.keeping import keep_tickets
from bokbulbok.actions.tickets import check_tickets
from bokbulbok.lotto import Draw
from bokbulbok.official.archive import Archive

from support import LINK, data_file, keep, korean, read_tickets, result

NOW = korean("2026-09-07 09:00")  # The latest round is 1240, and 1186 the first to be claimable.
OTHER = Draw([1, 3, 5, 7, 9, 11], 20)
FIRST, THIRD, FIFTH = "2 13 18 32 38 42", "2 13 18 32 38 45", "2 13 18 43 44 45"


@pytest.fixture(autouse=True)
def draws():
    keep(*(result(round, OTHER) for round in (1228, 1237, 1239, 1240)), result())


def said(cautions):
    return [(each.kind, each.round, each.rank.place) for each in cautions]


def cautions(text, now=NOW, **options):
    return said(
        check_tickets(read_tickets(text), Archive(data_file(), None), now, **options).cautions
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (THIRD, [("other_round", 1238, 3)]),
        ("1228회 2 13 18 22 32 38", [("other_round", 1238, 2)]),
        (f"1237회 {FIRST}", [("other_round", 1238, 1)]),
        ("1237회 2 13 18 32 44 45", []),
        (f"1238회 {THIRD}", []),
        (LINK.replace("v=1238", "v=1237"), []),
        (f"1238회 {FIRST}", [("is_the_draw", 1238, 1)]),
        (LINK.replace("021318223238", "021318323842"), []),
        (f"1238회 {FIFTH}\n1238회 {FIFTH}", [("repeated", 1238, 5)]),
        (f"1238회\nA {FIFTH}\nB {FIFTH}", []),
        (f"1237회 {FIFTH}\n1238회 {FIFTH}", []),
        (
            f"1238회 {FIFTH}\n1238회 {FIFTH}\n{LINK}\n1237회 {THIRD}",
            [("other_round", 1238, 3), ("repeated", 1238, 5)],
        ),
    ],
)
def test_kinds(text, expected):
    assert cautions(text) == expected


def test_a_round_that_can_no_longer_be_claimed_is_no_caution():
    assert cautions(f"1237회 {THIRD}", korean("2027-09-06 12:00")) == [("other_round", 1238, 3)]
    assert cautions(f"1237회 {THIRD}", korean("2027-09-07 12:00")) == []


def test_a_given_round_is_believed_but_only_still_looks_at_what_it_passes_over():
    assert cautions(THIRD, rounds=range(1237, 1238)) == []
    text = f"1228회 {THIRD}\n1238회 {FIFTH}\n1237회 {FIFTH}"
    assert cautions(text, only=range(1238, 1239)) == [("other_round", 1238, 3)]
    assert cautions(text, only=range(1237, 1238)) == []


def test_the_wallet_gets_the_same_look_and_counts_what_it_held_before():
    def add(text):
        return said(keep_tickets(read_tickets(text), Archive(data_file(), None), NOW).cautions)

    asked = keep_tickets(read_tickets(f"1239회 {THIRD}"), Archive(data_file(), None), NOW).unsure
    assert [question.rounds for question in asked] == [[1239, 1238]]
    assert add(f"1238회 가 {FIFTH}") == []
    assert add(f"1238회 나 {FIFTH}") == [("repeated", 1238, 5)]
    assert add(f"1238회 {FIRST}") == [("is_the_draw", 1238, 1)]


def test_a_download_brings_every_claimable_round_but_none_is_made_for_them_alone():
    asked = []
    archive = Archive(data_file(), lambda round: asked.append(round) or [result(1230)])
    check_tickets(read_tickets(f"1238회 {FIFTH}"), archive, NOW)
    assert asked == []
    check_tickets(read_tickets(f"1230회 {FIFTH}"), archive, NOW)
    keep(*map(result, range(1186, 1240)))
    check_tickets(read_tickets(f"1000회 {FIFTH}"), archive, NOW)
    assert asked == [None, 1000]
