"""Tickets that were read are checked, or kept in the wallet."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Draw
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
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.readers.reading import Reading
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping
from bokbulbok.wallet.holdings import Holding, as_stored


class Verdict(NamedTuple):
    """What the tickets won, and what the second look made of that."""

    outcome: Outcome
    cautions: list[Caution]


class Kept(NamedTuple):
    """The slips that were added, and those that were already there, with any stored results."""

    added: list[Holding]
    repeats: list[Holding]
    # The rounds that were taken for tickets with none; None if every ticket had one.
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
    slips = _of_rounds(reading, only) if only else _sure_slips(reading, rounds)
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


def keep_tickets(
    reading: Reading,
    file: DataFile,
    now: datetime,
    rounds: range | None = None,
    again: bool = False,
) -> Kept:
    """Keep the slips. Those with no sure round are for `rounds`, or else for the one on sale."""
    given = [
        slip._replace(round=None, source=None, clue=None, runner_up=slip.round)
        if slip.clue is Clue.DOUBTFUL
        else slip
        for slip in _sure_slips(reading, rounds)
    ]
    taken = rounds or range(round_on_sale(now), round_on_sale(now) + 1)
    slips = keeping.dated(given, taken)
    added, repeats = keeping.add(file, slips, None if again else names_on)
    cautions = [*_among_the_kept(added, file, now)]
    if not rounds:
        cautions += _in_other_rounds(slips, file, now)
    return Kept(
        as_stored(file, added, now),
        as_stored(file, repeats, now),
        None if all(slip.round for slip in given) else taken,
        largest_first(cautions),
    )


def keep_again(file: DataFile, id: int, weeks: int, now: datetime) -> keeping.Added:
    """Keep a kept slip's games for so many rounds from the one on sale, where they are not yet."""
    [slip], first = keeping.find(file, [id]), round_on_sale(now)
    return keeping.add(
        file, keeping.dated([Slip(slip.games)], range(first, first + weeks)), names_on
    )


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


def _among_the_kept(added: Sequence[Slip], file: DataFile, now: datetime) -> Iterator[Caution]:
    """Yield the cautions about new first prizes, and about new winners that the wallet repeats."""
    offline = Archive(file, None)
    yield from first_prizes(check(added, None, offline, now).checks)
    new = {(slip.round, game.ticket) for slip in added for game in slip.games}
    rounds = {round for round, _ in new}
    alongside = [slip for slip in keeping.slips_in(file) if slip.round in rounds]
    for caution in repeated_wins(check(alongside, None, offline, now).checks):
        if (caution.round, caution.game.ticket) in new:
            yield caution


def _of_rounds(reading: Reading, rounds: range) -> list[Slip]:
    """Return the slips of these rounds. A slip with no round is refused, and so is finding none."""
    if reading.roundless:
        raise IllegalArgumentError(CheckText.NO_ROUND, reading.roundless[0].quote)
    slips = [slip for slip in reading.slips if slip.round in rounds]
    if not slips:
        held = CheckText.ROUNDS_HELD(rounds=in_runs({slip.round or 0 for slip in reading.slips}))
        raise IllegalArgumentError(CheckText.NONE_IN_ROUNDS(rounds=in_runs(rounds)), held)
    return slips
