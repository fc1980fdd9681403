"""Real slips come into the wallet in every way, beside a model that knows what was bought."""

import json
import os
from collections import Counter
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from support import ask, file_of, keep, result

# Third prizes in round 1238. Two of the real slips have the very same numbers.
GAMES = {key: (2, 13, 18, 32, 38, n) for key, n in zip("abcde", (39, 40, 41, 44, 45), strict=True)}
KEYS = {numbers: key for key, numbers in GAMES.items()}
BOUGHT = {"1111111111": "abc", "2222222222": "de", "3333333333": "de"}
WON = Counter("".join(BOUGHT.values()))


def link(serial):
    games = "".join("m" + "".join(f"{n:02}" for n in GAMES[key]) for key in BOUGHT[serial])
    return f"https://m.dhlottery.co.kr/?v=1238{games}{serial}"


def wallet():
    return json.loads(ask("wallet.backup"))


def games_on(slips):
    return Counter(KEYS[tuple(game["numbers"])] for slip in slips for game in slip["games"])


def cashed(slips):
    return games_on(slip for slip in slips if slip["claimed"])


def settle(view):
    """Restore when that is asked, and cancel any other question. Return whether there was none."""
    for question in view["questions"]:
        [first, *others] = question["answers"]
        return not others and settle(ask("keeping.answer", first))
    return True


class Wallet(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        os.environ["BOKBULBOK_HOME"] = self.folder.name
        keep(result())
        self.backups = []

    def teardown(self):
        self.folder.cleanup()

    def bring(self, first_step, games):
        before = wallet()
        is_whole = settle(first_step())
        after = wallet()
        assert games_on(before) <= games_on(after)
        assert not is_whole or games <= games_on(after)
        if cashed(before) == games_on(before):
            assert cashed(before) <= cashed(after)
        # A mark goes only if its slip is joined with a winner that was not cashed.
        for slip in after:
            lost = games_on([slip]) & (cashed(before) - cashed(after))
            assert (
                slip["claimed"]
                or not lost
                or games_on([slip]) & (games_on(before) - cashed(before))
            )
        return is_whole

    def paste(self, text, keys):
        batch = ask("tickets.read_paste", text)
        return self.bring(lambda: ask("keeping.keep", batch, 0, False), Counter(keys))

    @rule(serial=st.sampled_from(list(BOUGHT)))
    def scan(self, serial):
        self.paste(link(serial), BOUGHT[serial])

    @rule(
        keys=st.sampled_from(["a", "b", "ab", "bc", "ac", "abc", "d", "de"]), as_slip=st.booleans()
    )
    def type(self, keys, as_slip):
        lines = (
            f"{slot if as_slip else ''} {' '.join(map(str, GAMES[key]))}"
            for slot, key in zip("ABC", keys, strict=False)
        )
        self.paste("\n".join(["1238회", *lines]), keys)

    @precondition(lambda self: wallet())
    @rule(at=st.integers(0, 9), is_removal=st.booleans())
    def cash_or_remove(self, at, is_removal):
        id = wallet()[at % len(wallet())]["id"]
        ask("wallet.remove", id) if is_removal else ask("wallet.set_claimed", id, True)

    @rule()
    def back_up(self):
        self.backups.append(wallet())

    @precondition(lambda self: self.backups)
    @rule(data=st.data())
    def restore(self, data):
        chosen = data.draw(st.lists(st.sampled_from(self.backups), min_size=1, max_size=2))
        files = [file for each in chosen for file in file_of(json.dumps(each).encode())]
        is_whole = self.bring(lambda: ask("backups.offer", files), Counter({*games_on(chosen[0])}))
        once = wallet()
        settle(ask("backups.offer", files))
        assert wallet() == once
        if is_whole and cashed(chosen[0]) == games_on(chosen[0]) and not chosen[1:]:
            assert {*cashed(chosen[0])} <= {*cashed(once)}

    @rule(at=st.integers(0, 3))
    def undo_and_perhaps_undo_that(self, at):
        before, rows = wallet(), ask("changes.listed", 9)["rows"]
        if rows[at:]:
            ask("changes.undo", rows[at]["id"], False)
            if wallet() != before and at % 2:
                ask("changes.undo", ask("changes.listed", 1)["rows"][0]["id"], True)
                assert wallet() == before

    @invariant()
    def no_prize_counts_more_often_than_it_was_won(self):
        assert games_on(wallet()) <= WON


TestWallet = Wallet.TestCase
TestWallet.settings = settings(max_examples=40, stateful_step_count=14)
