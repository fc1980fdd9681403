"""What the wallet has to ask before it can keep some slips, and the answers to choose from."""

from collections.abc import Iterator
from typing import NamedTuple

from bokbulbok.actions.keeping import Kept, Way
from bokbulbok.actions.tickets import Unsure
from bokbulbok.messages import Text
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.slips import SLOTS, Slip
from bokbulbok.reports.wallet import how_many, numbers_in_brief
from bokbulbok.wallet.merging import Overlap

_SHOWN = len(SLOTS)


class Choice(NamedTuple):
    """An answer, and what to give to `keep_slips` if it is chosen."""

    label: Text
    slips: list[Slip]
    way: Way = Way.ONCE


class Asking(NamedTuple):
    lines: list[Text]
    choices: list[Choice]


def questions(kept: Kept, with_ids: bool) -> Iterator[Asking]:
    """Yield each question that kept some slips out of the wallet."""
    yield from map(_which_round, kept.unsure)
    for overlap in kept.overlaps:
        yield _which_slip(overlap, with_ids)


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


def _which_slip(overlap: Overlap, with_ids: bool) -> Asking:
    slip = overlap.slip._replace(backup=0)
    lines: list[Text] = [
        WalletText.OVERLAP(round=slip.round),
        WalletText.THE_NEW(games=numbers_in_brief(slip, _SHOWN)),
    ]
    for held in overlap.earlier[:_SHOWN]:
        id = f"#{held.id} " if with_ids else ""
        lines.append(WalletText.THE_HELD(id=id, games=numbers_in_brief(held, _SHOWN)))
    replace = Choice(WalletText.REPLACE_IT, [slip], Way.REPLACE)
    return Asking(lines, [replace, Choice(WalletText.KEEP_BOTH, [slip], Way.AGAIN)])
