"""Tickets that were read are checked, or kept in the wallet."""

from datetime import datetime
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.check import CheckText
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import Outcome, check
from bokbulbok.official.rounds import in_runs, round_on_sale
from bokbulbok.official.slips import Slip
from bokbulbok.readers.reading import Reading
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping
from bokbulbok.wallet.holdings import Holding, as_stored


class Kept(NamedTuple):
    """The slips that were added, and those that were already there, with any stored results."""

    added: list[Holding]
    repeats: list[Holding]
    # The rounds that were taken for tickets with none; None if every ticket had one.
    taken: range | None


def check_tickets(
    reading: Reading,
    archive: Archive,
    now: datetime,
    rounds: range | None = None,
    only: range | None = None,
) -> Outcome:
    """Return the tickets against `rounds`, or each against its own; with `only`, just those."""
    slips = _of_rounds(reading, only) if only else _sure_slips(reading, rounds)
    return check(slips, rounds, archive, now)


def keep_tickets(
    reading: Reading,
    file: DataFile,
    now: datetime,
    rounds: range | None = None,
    again: bool = False,
) -> Kept:
    """Keep the slips. Those with no round are for `rounds`, or else for the one on sale."""
    slips = _sure_slips(reading, rounds)
    rounds = rounds or range(round_on_sale(now), round_on_sale(now) + 1)
    added, repeats = keeping.add(file, keeping.dated(slips, rounds), again)
    taken = None if all(slip.round for slip in slips) else rounds
    return Kept(as_stored(file, added, now), as_stored(file, repeats, now), taken)


def _sure_slips(reading: Reading, rounds: range | None) -> list[Slip]:
    """Return the slips. Unless rounds are given, one whose round is in doubt is refused."""
    if not rounds:
        reading.refuse_doubtful_rounds()
    return reading.slips


def _of_rounds(reading: Reading, rounds: range) -> list[Slip]:
    """Return the slips of these rounds. A slip with no round is refused, and so is finding none."""
    if reading.roundless:
        raise IllegalArgumentError(CheckText.NO_ROUND, reading.roundless[0].quote)
    slips = [slip for slip in reading.slips if slip.round in rounds]
    if not slips:
        held = CheckText.ROUNDS_HELD(rounds=in_runs({slip.round or 0 for slip in reading.slips}))
        raise IllegalArgumentError(CheckText.NONE_IN_ROUNDS(rounds=in_runs(rounds)), held)
    return slips
