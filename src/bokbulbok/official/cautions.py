"""Cautions: wins that may not be real, and games that may have won without being counted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from enum import StrEnum, auto
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from bokbulbok.lotto.rules import NUMBERS, SIZE, Rank
from bokbulbok.official.checking import Checked, Outcome
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import claimable_rounds, days_left
from bokbulbok.official.slips import Bet, Slip

Results = Mapping[int, Result]


class CautionKind(StrEnum):
    OTHER_ROUND = auto()
    LEFT_OUT = auto()
    IS_THE_DRAW = auto()
    REPEATED = auto()
    STRUCK_OR_HIDDEN = auto()


class Caution(NamedTuple):
    """`round` is the one in which the game wins `rank`, and `times` how often it was counted.

    For a win that was not counted, `days_left` are those in which it can still be claimed.
    """

    kind: CautionKind
    slip: Slip
    game: Bet
    round: int | None
    rank: Rank
    times: int = 1
    days_left: int | None = None

    @property
    def is_uncounted(self) -> bool:
        """Whether it is about a win that is in none of the figures."""
        return self.kind in (CautionKind.OTHER_ROUND, CautionKind.LEFT_OUT)


def possible_rounds(slip: Slip, default: int) -> set[int]:
    """Return the slip's other possible rounds, where `default` stands for "no round"."""
    return {round or default for round in slip.origin.possible} - {slip.round or default}


def other_rounds(
    slips: Iterable[Slip], results: Results, now: datetime, default: int
) -> Iterator[Caution]:
    """Yield the manual games that would win if they were bought for another round.

    That is any prize in one of its possible rounds, or five numbers or more in a round that can
    still be claimed. A slip with no round counts as the `default`'s.
    """
    typed = [slip for slip in slips if not (slip.is_scanned or slip.stored)]
    near: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for round in set(claimable_rounds(now)) & set(results) if typed else ():
        for ticket in _with_five_or_more(results[round].draw.numbers):
            near[ticket].append(round)
    for slip in typed:
        for game in slip.games:
            if slip.origin.possible or game.ticket in near:
                others = {*near.get(game.ticket, ())} - {slip.round or default}
                rounds = others | possible_rounds(slip, default)
                yield from _wins(CautionKind.OTHER_ROUND, slip, game, rounds, results, now)


def left_out_wins(
    slips: Iterable[Slip], results: Results, now: datetime, default: int
) -> Iterator[Caution]:
    """Yield the games that were not counted, and would win in a round that they may be for."""
    for slip in slips:
        rounds = {slip.round or default, *possible_rounds(slip, default)}
        for game in slip.games:
            yield from _wins(CautionKind.LEFT_OUT, slip, game, rounds, results, now)


def _wins(
    kind: CautionKind, slip: Slip, game: Bet, rounds: set[int], results: Results, now: datetime
) -> Iterator[Caution]:
    for round in sorted(rounds):
        if round in results and (rank := results[round].draw.rank(game.ticket)):
            yield Caution(kind, slip, game, round, rank, days_left=days_left(round, now.date()))


@lru_cache(maxsize=64)  # A year has 53 rounds that can be claimed.
def _with_five_or_more(drawn: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Return the 235 tickets that have at least five of these six numbers."""
    fives, others = combinations(drawn, SIZE - 1), set(NUMBERS) - set(drawn)
    return [drawn, *(tuple(sorted((*five, other))) for five in fives for other in others)]


def about_wins(outcome: Outcome) -> list[Caution]:
    """Return the cautions about wins that were counted. Over a range, repeats get none."""
    repeated = () if outcome.is_range else repeated_wins(outcome.checks)
    # A range can have millions of wins, so they are visited only if some row is marked.
    marked = outcome.checks if any(slip.origin.marked_rows for slip in outcome.slips) else ()
    return [*first_prizes(outcome.checks), *marked_wins(marked), *repeated]


def first_prizes(checks: Iterable[Checked]) -> Iterator[Caution]:
    """Yield the first prizes on manual slips, which may be a copy of the winning numbers."""
    for checked in checks:
        for slip, game in checked.winning(Rank.FIRST):
            if not slip.is_scanned:
                yield Caution(CautionKind.IS_THE_DRAW, slip, game, checked.round, Rank.FIRST)


def marked_wins(checks: Iterable[Checked]) -> Iterator[Caution]:
    """Yield the winning games that stood on a struck-through or hidden row."""
    for checked, rank in product(checks, Rank):
        for slip, game in checked.winning(rank):
            if game.ticket in dict(slip.origin.marked_rows):
                yield Caution(CautionKind.STRUCK_OR_HIDDEN, slip, game, checked.round, rank)


def repeated_wins(checks: Iterable[Checked]) -> Iterator[Caution]:
    """Yield each winning game that stands on more than one slip of a round, once."""
    for checked, rank in product(checks, Rank):
        same = defaultdict(list)
        for slip, game in checked.winning(rank):
            same[slip.round or checked.round, game.ticket].append((slip, game))
        for copies in same.values():
            if len(copies) > 1 and len({id(slip) for slip, _ in copies}) > 1:
                yield Caution(CautionKind.REPEATED, *copies[-1], checked.round, rank, len(copies))


def largest_first(cautions: Iterable[Caution]) -> list[Caution]:
    """Return the cautions by rank, then the latest round first."""
    return sorted(cautions, key=lambda each: (each.rank.place, -(each.round or 0)))
