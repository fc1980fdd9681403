import pytest

from bokbulbok.actions.weeks import Season
from bokbulbok.lotto.picks import quick_picks
from bokbulbok.lotto.rules import Draw

from support import weeks_by_the_manual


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
