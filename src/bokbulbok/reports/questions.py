"""The question about slips whose round is in doubt, and the answers to choose from."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bokbulbok.actions.keeping import Kept
from bokbulbok.messages import Text
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.rounds import in_runs
from bokbulbok.official.slips import SLOTS, Slip, StoredSlip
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
    for unsure in kept.unsure:
        slips = unsure.slips
        choices = [
            Choice(WalletText.KEEP_FOR(round=round), _for_each(slips, [round]))
            for round in unsure.rounds
        ]
        if every := unsure.every:
            weekly = _for_each(slips, every)
            choices.append(Choice(WalletText.KEEP_FOR_EACH(rounds=in_runs(every)), weekly))
        games = (numbers_in_brief(slip, _SHOWN) for slip in slips[:_SHOWN])
        yield Asking([WalletText.WHICH_ROUND(what=how_many(slips)), unsure.why, *games], choices)


def _for_each(slips: list[Slip], rounds: Iterable[int]) -> list[StoredSlip]:
    return dated([slip.for_round(round) for round in rounds for slip in slips])
