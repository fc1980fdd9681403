"""The question about slips whose round is in doubt, and the answers to choose from."""

from collections.abc import Iterator
from typing import NamedTuple

from bokbulbok.actions.keeping import Kept
from bokbulbok.messages import Text
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.rounds import in_runs
from bokbulbok.official.slips import SLOTS, StoredSlip
from bokbulbok.reports.wallet import how_many, numbers_in_brief
from bokbulbok.wallet.keeping import dated

_SHOWN = len(SLOTS)


class Choice(NamedTuple):
    """An answer, and what to give to `keep_slips` if it is chosen."""

    label: Text
    slips: list[StoredSlip]


class Asking(NamedTuple):
    lines: list[Text]
    choices: list[Choice]


def questions(kept: Kept) -> Iterator[Asking]:
    """Yield each question that kept some slips out of the wallet."""
    for slips, rounds, why, every in kept.unsure:
        answers = {WalletText.KEEP_FOR(round=round): [round] for round in rounds}
        if every:
            answers[WalletText.KEEP_FOR_EACH(rounds=in_runs(every))] = list(every)
        choices = [
            Choice(label, dated([slip.for_round(round) for round in chosen for slip in slips]))
            for label, chosen in answers.items()
        ]
        games = (numbers_in_brief(slip, _SHOWN) for slip in slips[:_SHOWN])
        yield Asking([WalletText.WHICH_ROUND(what=how_many(slips)), why, *games], choices)
