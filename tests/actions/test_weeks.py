import pytest

from bokbulbok.actions.weeks import Season
from bokbulbok.lotto.picks import quick_picks
from bokbulbok.lotto.rules import Draw, Rank

from support import weeks_by_the_manual

FIRST = Draw([4, 6, 11, 12, 13, 1], 26)  # A second prize for the first quick pick of "2026".


def weeks(tickets, seed, count):
    season = Season(tickets, FIRST, seed)
    played = [season.week]
    while len(played) < count:
        season.next_week()
        played.append(season.week)
    return played


def test_the_running_balance_follows_the_rules():
    tickets = list(quick_picks(20, "2026"))
    played = weeks(tickets, "s", 300)
    won = 0
    for week in played:
        for ticket in tickets:
            matches = len(set(ticket) & set(week.draw.numbers))
            second = matches == 5 and week.draw.bonus in ticket
            won += 30_000_000 if second else {3: 5000, 4: 50_000, 5: 1_500_000}.get(matches, 0)
        assert (week.so_far.won, week.so_far.spent) == (won, week.number * 20_000)
    assert (played[0].draw, played[0].rank) == (FIRST, Rank.SECOND)
    assert len({week.draw for week in played}) == 300


def test_a_seed_repeats_the_weeks():
    def tenth(seed):
        return weeks(list(quick_picks(1)), seed, 10)[-1].draw

    assert tenth("a") == tenth("a") != tenth("b")


@pytest.mark.parametrize("games", [5, 100])
def test_a_race_stops_at_the_first_third_prize(games):
    tickets = list(quick_picks(games, "2026"))
    *earlier, last = weeks_by_the_manual(tickets, [1, 2, 3, 5, 7, 9, 10], "2026")
    season = Season(tickets, Draw([1, 2, 3, 5, 7, 9], 10), "2026")
    season.start_race()
    while season.pace:
        season.stride()
    so_far = season.week.so_far
    assert (season.week.number, so_far.won - so_far.spent) == (len(earlier) + 1, last)
