"""What must be said beside a check: rounds assumed, pending or missing, and doubts about it."""

from collections.abc import Iterator
from datetime import datetime

from bokbulbok.errors import BokbulbokError, DownloadError
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official.archive import Found
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.official.winnings import could_share_a_slip

BY_HAND = ServiceText.GET_BY_HAND, ServiceText.IMPORT_BY_HAND


def notes(outcome: Outcome, now: datetime) -> Iterator[Text]:
    """Yield the notes. A missing round that fails the command is left to `missing`."""
    found, assumed = outcome.found, outcome.assumed
    if not outcome.is_range and any(map(could_share_a_slip, outcome.checks)):
        yield CheckText.TAX_IF_ONE_SLIP
    yield from _pending(found, now)
    if assumed:
        yield CheckText.ASSUMED(round=assumed, date=drawn_at(assumed).date())
        yield CheckText.NEXT_DRAW(round=assumed + 1, time=drawn_at(assumed + 1))
    if found.missing and not outcome.failed:
        gap = missing(found)
        yield from (gap.reason, *gap.hints)
    elif found.trouble and not found.missing:
        if isinstance(found.trouble, DownloadError):
            yield CheckText.NUMBERS_ONLY
        yield found.trouble.reason


def what_if(outcome: Outcome) -> list[Text]:
    """Return a warning if --round put tickets of another round against this one."""
    asked = outcome.rounds[0] if outcome.rounds and not outcome.is_range else None
    others = {slip.round for slip in outcome.slips if slip.round and slip.round != asked}
    if not asked or not others:
        return []
    return [CheckText.WHAT_IF(own=in_runs(others), round=asked), CheckText.USE_ONLY]


def _pending(found: Found, now: datetime) -> Iterator[Text]:
    future = [round for round in found.pending if drawn_at(round) > now]
    if len(future) < len(found.pending):
        yield CheckText.UNPUBLISHED(round=found.pending[0])
    if future:
        yield CheckText.NOT_DRAWN(rounds=in_runs(future), time=drawn_at(future[0]))


def failures(outcome: Outcome) -> list[BokbulbokError]:
    """Return the error for rounds that could not be had, if that fails the command."""
    return [missing(outcome.found)] if outcome.failed else []


def missing(found: Found) -> BokbulbokError:
    """Return the error that says which rounds were not checked, why, and how to get them."""
    silent = ServiceText.OFFLINE if found.offline else ServiceText.LACKS_ROUND
    cause = found.trouble.reason if found.trouble else silent
    reason = CheckText.MISSING(rounds=in_runs(found.missing))
    return BokbulbokError(reason, cause, *BY_HAND)
