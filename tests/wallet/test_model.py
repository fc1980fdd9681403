"""Real slips come into the wallet in every way, beside a model that knows what was bought."""

import json
import os
from collections import Counter
from contextlib import contextmanager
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
    """Restore, if that is asked. Nothing else ever is."""
    for question in view["questions"]:
        [restore] = question["answers"]
        assert ask("keeping.answer", restore)["questions"] == []


def scans(slips):
    return Counter(slip["stand_in"] for slip in slips if slip["scanned"])


class Wallet(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        os.environ["BOKBULBOK_HOME"] = self.folder.name
        keep(result())
        self.backups = []
        self.paid = Counter()
        # By each change's id, the games that it brought into the wallet.
        self.brought = {}

    def teardown(self):
        self.folder.cleanup()

    @contextmanager
    def changing(self):
        before = wallet()
        yield before
        for row in ask("changes.listed", 1, 2e12):
            self.brought.setdefault(row["id"], games_on(wallet()) - games_on(before))

    def bring(self, first_step, games):
        with self.changing() as before:
            settle(first_step())
        after = wallet()
        assert games_on(before) | games <= games_on(after)
        assert scans(before) <= scans(after)
        uncashed = games_on(before) - cashed(before)
        # A mark goes only if its game is now on a slip with a winner that was not cashed.
        for slip in after:
            if not slip["claimed"] and games_on([slip]) & (cashed(before) - cashed(after)):
                assert games_on([slip]) - cashed(before) or games_on([slip]) & uncashed

    def paste(self, text, keys):
        batch = ask("tickets.read_paste", text)
        self.bring(lambda: ask("keeping.keep", batch), Counter(keys))

    @rule(serial=st.sampled_from(list(BOUGHT)))
    def scan(self, serial):
        self.paste(link(serial), BOUGHT[serial])

    @rule(
        keys=st.sampled_from(["a", "b", "ab", "bc", "ac", "abc", "d", "de", "ad", "cde"]),
        as_slip=st.booleans(),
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
        with self.changing() as before:
            slip = before[at % len(before)]
            if is_removal:
                ask("wallet.remove", slip["id"])
            elif ask("wallet.set_claimed", slip["id"], True):
                self.paid += games_on([slip])

    @rule()
    def back_up(self):
        self.backups.append(wallet())

    @precondition(lambda self: self.backups)
    @rule(data=st.data())
    def restore(self, data):
        chosen = data.draw(st.lists(st.sampled_from(self.backups), min_size=1, max_size=2))
        files = [file for each in chosen for file in file_of(json.dumps(each).encode())]
        self.bring(lambda: ask("backups.offer", files), games_on(chosen[0]) | games_on(chosen[-1]))
        once = wallet()
        assert scans(slip for slip in chosen[0] if slip["claimed"]) <= scans(
            slip for slip in once if slip["claimed"]
        )
        assert ask("backups.offer", files)["questions"] == []

    @rule(at=st.integers(0, 3))
    def undo_and_perhaps_undo_that(self, at):
        if not (rows := ask("changes.listed", 9, 2e12)[at:]):
            return
        with self.changing() as before:
            ask("changes.undo", rows[0]["id"], False)
        assert games_on(before) - games_on(wallet()) <= self.brought[rows[0]["id"]]
        if wallet() != before and at % 2:
            with self.changing():
                ask("changes.undo", ask("changes.listed", 1, 2e12)[0]["id"], True)
            assert wallet() == before

    @invariant()
    def no_prize_counts_more_often_than_it_was_won(self):
        assert games_on(wallet()) <= WON

    @invariant()
    def no_uncashed_prize_is_marked(self):
        assert cashed(wallet()) <= self.paid


TestWallet = Wallet.TestCase
TestWallet.settings = settings(max_examples=40, stateful_step_count=14)
