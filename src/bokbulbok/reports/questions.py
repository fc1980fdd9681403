"""What the wallet has to ask before it can keep some slips, and the answers to choose from."""

from collections.abc import Iterator
from typing import NamedTuple

from bokbulbok.actions.keeping import Kept, Way
from bokbulbok.actions.tickets import Unsure
from bokbulbok.messages import Text
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.slips import SLOTS, Slip
from bokbulbok.reports.wallet import how_many, numbers_in_brief

_SHOWN = len(SLOTS)


class Choice(NamedTuple):
    """An answer, and what to give to `keep_slips` if it is chosen."""

    label: Text
    slips: list[Slip]
    way: Way = Way.ONCE


class Asking(NamedTuple):
    lines: list[Text]
    choices: list[Choice]


def questions(kept: Kept) -> Iterator[Asking]:
    """Yield each question that kept some slips out of the wallet."""
    yield from map(_which_round, kept.unsure)


def _which_round(unsure: Unsure) -> Asking:
    slips, rounds, why = unsure
    games = (numbers_in_brief(slip, _SHOWN) for slip in slips[:_SHOWN])
    choices = [
        Choice(
            WalletText.KEEP_FOR(round=round) if round else WalletText.BY_THEIR_DATES,
            [slip._replace(round=round or slip.round, source=None, guess=None) for slip in slips],
        )
        for round in rounds
    ]
    return Asking([WalletText.WHICH_ROUND(what=how_many(slips)), why, *games], choices)
