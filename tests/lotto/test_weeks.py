from itertools import islice

from bokbulbok.lotto import Draw, Rank, quick_picks
from bokbulbok.lotto.weeks import best_rank, weeks

FIRST = Draw([4, 6, 11, 12, 13, 1], 26)  # A second prize for the first quick pick of "2026".


def test_the_running_balance_follows_the_rules():
    tickets = list(quick_picks(20, "2026"))
    played = list(islice(weeks(tickets, FIRST, "s"), 300))
    won = 0
    for week in played:
        for ticket in tickets:
            matches = len(set(ticket) & set(week.draw.numbers))
            second = matches == 5 and week.draw.bonus in ticket
            won += 30_000_000 if second else {3: 5000, 4: 50_000, 5: 1_500_000}.get(matches, 0)
        assert (week.so_far.won, week.so_far.spent) == (won, week.number * 20_000)
    assert (played[0].draw, best_rank(played[0].tally)) == (FIRST, Rank.SECOND)
    assert len({week.draw for week in played}) == 300


def test_a_seed_repeats_the_weeks():
    def tenth(seed):
        return next(islice(weeks(list(quick_picks(1)), FIRST, seed), 9, None)).draw

    assert tenth("a") == tenth("a") != tenth("b")
