"""A pool's checked tickets and its dues become each member's share."""

from datetime import date

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.pool import SplitText, ranges
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import in_runs
from bokbulbok.pool.reading import read_dues
from bokbulbok.pool.settlement import Settlement, settle
from bokbulbok.readers.reading import Reading


def split(reading: Reading, outcome: Outcome, argument: str, today: date) -> Settlement:
    """Return the winnings divided by the dues that the argument gives or names.

    Tickets that were checked against a round other than their own are refused. A typed draw counts
    as the one round that the tickets name. Before the draw, only the dues are looked at.
    """
    checks = outcome.checks
    is_typed = any(checked.round is None for checked in checks)
    named = {slip.round for slip in (outcome.slips if is_typed else reading.slips) if slip.round}
    held = SplitText.ROUNDS_HELD(rounds=ranges(in_runs(named)))
    if unclear := [quote for quote, doubt in reading.roundless if doubt]:
        raise IllegalArgumentError(SplitText.UNREAD_ROUND, unclear[0], SplitText.WRITE_THE_ROUND)
    if named and outcome.rounds and len({*named, *outcome.rounds}) > 1:
        raise IllegalArgumentError(SplitText.OTHER_ROUNDS, held)
    if is_typed and len(named) > 1:
        raise IllegalArgumentError(SplitText.SEVERAL_ROUNDS, held)
    if is_typed and named:
        checks = [checked._replace(round=min(named)) for checked in checks]
    pending = [] if checks else outcome.found.pending
    dues = read_dues(argument, pending or [each.round for each in checks if each.round], today)
    if is_typed and not named and dues.is_by_round:
        raise IllegalArgumentError(SplitText.NO_ROUND, SplitText.WRITE_THE_ROUND)
    return settle(checks, dues, today, pending)
