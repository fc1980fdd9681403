"""What a check comes to. It is decided here, and every front end only words it."""

from collections.abc import Sequence
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from bokbulbok.official.cautions import Caution
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import is_expired, latest_round


class Verdict(Enum):
    """A check gets the first of these that is true of it."""

    WON = auto()
    # A game would win if it is for another round, or if it had been counted.
    TO_LOOK_AT = auto()
    # Every win is past its last day.
    EXPIRED = auto()
    # A result could not be had, or something that may be a ticket was not read.
    MISSING = auto()
    # A round that a game is for, or may be for, is still to be drawn.
    PENDING = auto()
    # Every game was read and checked, and none won.
    LOST = auto()


class TicketCheck(NamedTuple):
    """What the tickets come to, what they won, and the cautions about them.

    `unchecked` are the rounds that some game may be for, and whose results could not be had.
    """

    verdict: Verdict
    outcome: Outcome
    cautions: list[Caution]
    unchecked: Sequence[int] = ()


def decide(outcome: Outcome, cautions: Sequence[Caution], has_gaps: bool, now: datetime) -> Verdict:
    """Return the verdict. `has_gaps` says that some input or a possible round went unchecked."""
    won_in = [checked.round for checked in outcome.checks if any(checked.winners.values())]
    expired = [r for r in won_in if r and not outcome.is_range and is_expired(r, now.date())]
    possible = {round for slip in outcome.slips for round in slip.origin.possible}
    may_be_undrawn = not outcome.rounds and max(possible, default=0) > latest_round(now)
    holds = {
        Verdict.WON: len(won_in) > len(expired),
        Verdict.TO_LOOK_AT: any(caution.is_uncounted for caution in cautions),
        Verdict.EXPIRED: expired,
        Verdict.MISSING: outcome.found.missing or has_gaps,
        Verdict.PENDING: outcome.found.pending or (may_be_undrawn and outcome.found.results),
    }
    return next((verdict for verdict, is_so in holds.items() if is_so), Verdict.LOST)
