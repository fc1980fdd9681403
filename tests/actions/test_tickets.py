import pytest

from bokbulbok.actions.tickets import keep_tickets

from support import data_file, korean, read_tickets


@pytest.mark.parametrize(("now", "round"), [("2026-08-22 19:59", 1238), ("2026-08-22 20:00", 1239)])
def test_a_ticket_with_no_round_is_kept_for_the_one_on_sale(now, round):
    [held] = keep_tickets(read_tickets("1 2 3 4 5 7"), data_file(), korean(now)).added
    assert held.round == round
