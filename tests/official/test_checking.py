import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokbulbok.actions.verdict import TicketCheck, decide
from bokbulbok.lotto import Rank, Ticket, bulk, quick_picks
from bokbulbok.messages import Language
from bokbulbok.official import checking
from bokbulbok.official.archive import Archive, Found, default_archive
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.official.winnings import totals
from bokbulbok.painting import plain_text
from bokbulbok.reports import check as report

from support import DRAW_1238, PRIZES_1238, data_file, draws, keep, korean, result, tickets

MONDAY = korean("2026-08-24 09:00")


def alone(numbers):
    return Slip((Bet(Ticket(numbers)),))


FIFTH = alone([1, 2, 13, 18, 44, 45])


def checked(entries, rounds=None):
    return checking.check(entries, rounds, default_archive(offline=True), MONDAY)


def text(outcome, now=MONDAY):
    return "\n".join(
        plain_text(block, Language.ENGLISH)
        for block in report.blocks(
            TicketCheck(decide(outcome, [], False, now), outcome, []), now, {}
        )
    )


@given(st.lists(tickets, min_size=1), st.lists(draws))
def test_arrays_find_the_same_winners_as_the_rules(held, drawn):
    for draw, winners in zip(drawn, bulk.winners(held, drawn), strict=True):
        ranks = {at: rank for rank, positions in winners.items() for at in positions}
        assert [ranks.get(at) for at in range(len(held))] == list(map(draw.rank, held))


@pytest.mark.parametrize("count", [9_999, 10_000])
def test_totals_on_both_sides_of_the_switch(count, monkeypatch):
    monkeypatch.setattr(checking, "BULK_FROM", 10_000)
    held = list(quick_picks(count, "switch"))
    total = totals(checking.check_draw(list(map(alone, held)), DRAW_1238).checks)
    matches = [len({2, 13, 18, 32, 38, 42} & set(ticket)) for ticket in held]
    assert total.ranks[Rank.FIFTH] == matches.count(3)
    assert total.ranks[Rank.FOURTH] == matches.count(4)
    assert total.spent == count * 1000


def test_each_ticket_has_its_own_round_or_the_latest_unless_rounds_are_given():
    keep(result(5), result(6), result(1238))
    entries = [FIFTH, FIFTH._replace(round=5), FIFTH._replace(round=1238)]
    assert [(each.round, len(each.games)) for each in checked(entries).checks] == [
        (5, 1),
        (1238, 2),
    ]
    assert [(each.round, len(each.games)) for each in checked(entries, range(6, 7)).checks] == [
        (6, 3)
    ]


def test_each_round_has_its_own_price_and_unknown_prizes_stay_out_of_the_sums():
    keep(result(87, prizes=[0, 0, 0, 90_000]), result(88), result(89, prizes=[]))
    fourth = alone([1, 2, 13, 18, 32, 45])
    outcome = checked([fourth, FIFTH], range(87, 90))
    total = totals(outcome.checks)
    assert total.spent == 2 * 2000 + 4 * 1000
    # The fifth prize is fixed in every round, and the fourth is not before round 401.
    assert total.won == 90_000 + 10_000 + 50_000 + 5000 + 5000
    assert total.unknown == 1
    shown = text(outcome)
    assert "return rate is 2,000.0%" in shown
    assert "Won: over 160,000 won" in shown
    assert (
        shown.index("90,000 won\n")
        < shown.index("50,000 won\n")
        < shown.index("4th (amount unknown)")
    )


def test_tax_takes_off_the_price_of_that_round():
    keep(result(87, prizes=[3_002_000]))
    assert totals(checked([alone(DRAW_1238.numbers)] * 2, range(87, 88)).checks).tax == 1_320_000


def test_the_last_day_is_still_in_time():
    keep(result())
    assert "by 2027-08-23." in text(checked([FIFTH]), korean("2027-08-23 23:59"))
    for late in "2027-08-24 00:00", "2027-09-06 23:59":
        assert "a holiday may have extended it.\nAsk at" in text(checked([FIFTH]), korean(late))
    assert "has passed" in text(checked([FIFTH]), korean("2027-09-07 00:00"))


@pytest.mark.parametrize(
    ("numbers", "where"),
    [
        ([2, 13, 18, 32, 38, 42], "head office"),
        ([2, 13, 18, 32, 38, 22], "branch"),
        ([2, 13, 18, 32, 38, 1], "branch"),
        ([2, 13, 18, 32, 3, 1], "shop"),
        ([2, 13, 18, 4, 3, 1], "shop"),
    ],
)
def test_where_to_claim(numbers, where):
    keep(result())
    assert where in text(checked([alone(numbers)]))


def test_pending_rounds_say_when_to_look_again():
    outcome = checking.Outcome([FIFTH], [], Found({}, [1238, 1239], []), range(1238, 1240))
    shown = text(outcome, korean("2026-08-22 20:40"))
    assert "1238 is tonight's, and its result is not in yet. Look again in half an hour" in shown
    assert "1239 is not drawn yet. Look again after 2026-08-29 20:35" in shown


@pytest.mark.parametrize(
    ("numbers", "now", "asked"),
    [
        (DRAW_1238.numbers, MONDAY, [1238]),
        (DRAW_1238.numbers, korean("2027-09-06 12:00"), [1238]),
        (DRAW_1238.numbers, korean("2027-09-07 12:00"), []),
        (FIFTH.games[0].ticket, MONDAY, []),
    ],
    ids=["claimable", "in the holiday's grace", "expired", "another rank"],
)
def test_an_unknown_prize_is_asked_for_again_only_if_it_is_won_and_claimable(numbers, now, asked):
    keep(result(prizes=[0, *PRIZES_1238[1:]]))
    requests = []
    archive = Archive(data_file(), lambda round: requests.append(round) or [result()])
    outcome = checking.check([alone(numbers)], range(1238, 1239), archive, now)
    assert requests == asked
    assert (Rank.FIRST in outcome.checks[0].prizes) == bool(asked)
