"""Tickets that were read are checked, or given the rounds under which the wallet files them."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Draw
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.official.archive import Archive, known
from bokbulbok.official.checking import Outcome, check, check_draw
from bokbulbok.official.rounds import claimable_rounds, in_runs, round_on_sale
from bokbulbok.official.second_look import (
    Caution,
    first_prizes,
    largest_first,
    other_rounds,
    repeated_wins,
)
from bokbulbok.official.slips import Clue, Slip
from bokbulbok.readers.reading import Reading
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping


class Verdict(NamedTuple):
    """What the tickets won, and what the second look made of that."""

    outcome: Outcome
    cautions: list[Caution]


class Unsure(NamedTuple):
    """Slips that the wallet cannot file until someone says which of `rounds` they are for."""

    slips: list[Slip]
    rounds: list[int]
    why: Text


class Filed(NamedTuple):
    """`slips` each have a round. `taken` has those given to tickets with none, if any had none."""

    slips: list[Slip]
    unsure: list[Unsure]
    taken: range | None
    cautions: list[Caution]


def check_tickets(
    reading: Reading,
    archive: Archive,
    now: datetime,
    rounds: range | None = None,
    only: range | None = None,
) -> Verdict:
    """Return the tickets against `rounds`, or each against its own; with `only`, just those."""
    slips = of_rounds(reading, only) if only else _sure_slips(reading, rounds)
    outcome = check(slips, rounds, archive, now, also=claimable_rounds(now))
    cautions = [*first_prizes(outcome.checks)]
    if not outcome.is_range:
        cautions += repeated_wins(outcome.checks)
    if not rounds:
        # A ticket that `only` passed over may have been read for the wrong round too.
        elsewhere = _in_other_rounds(reading.slips, archive.file, now)
        cautions += [c for c in elsewhere if not only or c.slip.round in only or c.round in only]
    return Verdict(outcome, largest_first(cautions))


def check_against(reading: Reading, draw: Draw) -> Verdict:
    """Return the tickets against a draw that was typed in, whatever their rounds."""
    outcome = check_draw(reading.slips, draw)
    cautions = [*first_prizes(outcome.checks), *repeated_wins(outcome.checks)]
    return Verdict(outcome, largest_first(cautions))


def file_slips(reading: Reading, archive: Archive, now: datetime, rounds: range | None) -> Filed:
    """Return the slips with their rounds: their own, or `rounds`, or else the one on sale."""
    given = [
        slip._replace(round=None, source=None, clue=None, runner_up=slip.round)
        if slip.clue is Clue.DOUBTFUL
        else slip
        for slip in _sure_slips(reading, rounds)
    ]
    taken = rounds or range(round_on_sale(now), round_on_sale(now) + 1)
    slips = keeping.dated(given, taken)
    cautions = [] if rounds else list(_in_other_rounds(slips, archive.file, now))
    return Filed(slips, [], None if all(slip.round for slip in given) else taken, cautions)


def _sure_slips(reading: Reading, rounds: range | None) -> list[Slip]:
    """Return the slips. Given rounds outrank a date or a footer; without them, doubt is refused."""
    if not rounds:
        reading.refuse_doubtful_rounds()
        return reading.slips
    return [
        slip
        if slip.clue in (None, Clue.LINK)
        else slip._replace(round=None, source=None, clue=None)
        for slip in reading.slips
    ]


def _in_other_rounds(slips: Sequence[Slip], file: DataFile, now: datetime) -> Iterator[Caution]:
    late = [slip.round - 1 for slip in slips if slip.clue is Clue.AFTER_THE_CLOSE and slip.round]
    claimable = claimable_rounds(now)
    return other_rounds(
        slips, known(file, range(min([claimable.start, *late]), claimable.stop)), now
    )


def of_rounds(reading: Reading, rounds: range) -> list[Slip]:
    """Return the slips of these rounds. A slip with no round is refused, and so is finding none."""
    if reading.roundless:
        raise IllegalArgumentError(CheckText.NO_ROUND, reading.roundless[0].quote)
    slips = [slip for slip in reading.slips if slip.round in rounds]
    if not slips:
        held = CheckText.ROUNDS_HELD(rounds=in_runs({slip.round or 0 for slip in reading.slips}))
        raise IllegalArgumentError(CheckText.NONE_IN_ROUNDS(rounds=in_runs(rounds)), held)
    return slips
