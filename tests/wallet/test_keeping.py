from bokbulbok.actions.wallet import remove
from bokbulbok.wallet import keeping

from support import LINK, data_file, read_tickets, refusal

X, Y = "1 2 3 4 5 7", "2 3 4 5 6 7"


def add(text):
    return keeping.add(data_file(), keeping.dated(read_tickets(text).slips))[0].added


def test_an_id_is_never_used_twice():
    add(f"1238회 {X}\n1238회 {Y}")
    remove(data_file(), [2])
    add(f"1238회 {Y}")
    assert [slip.id for slip in keeping.slips_in(data_file())] == [1, 3]


def test_given_rounds_never_change_a_tickets_own():
    slips = [*read_tickets(X).slips, *read_tickets(f"500회 {Y}").slips]
    assert [slip.round for slip in keeping.dated(slips, range(7, 9))] == [7, 8, 500]


def test_a_full_wallet_takes_nothing(monkeypatch):
    monkeypatch.setattr(keeping, "MAX_GAMES", 3)
    add(LINK)
    assert "3게임까지만" in refusal(add, f"1238회 {X}")[0]
    assert len(keeping.slips_in(data_file())) == 1


def test_slips_come_back_as_they_were_kept():
    kept = add(f"{LINK}\n1237회 Kim {X}")
    held = keeping.slips_in(data_file())
    assert [slip.games for slip in held] == [slip.games for slip in kept]
    assert [slip.fingerprint for slip in held] == [2189, None]
