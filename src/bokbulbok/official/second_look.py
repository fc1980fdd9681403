"""The safety net under the reader: wins that deserve a look, found from the results alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from enum import StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from bokbulbok.lotto.rules import NUMBERS, SIZE, Rank, Ticket
from bokbulbok.official.checking import Checked
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import claimable_rounds, latest_round
from bokbulbok.official.slips import Bet, Clue, Slip


class Doubt(StrEnum):
    OTHER_ROUND = auto()
    IS_THE_DRAW = auto()
    REPEATED = auto()


class Caution(NamedTuple):
    """`round` is the one in which the game wins `rank`, and `times` how often it was counted."""

    kind: Doubt
    slip: Slip
    game: Bet
    round: int | None
    rank: Rank
    times: int = 1


def other_rounds(
    slips: Iterable[Slip], results: Mapping[int, Result], now: datetime
) -> Iterator[Caution]:
    """Yield the games from no link that would win if they were bought for another round.

    That is five numbers or more in a round that can still be claimed, or any prize in the round
    that a weak clue leaves as the runner-up. A slip with no round counts as the latest's.
    """
    typed, latest = [slip for slip in slips if slip.clue is not Clue.LINK], latest_round(now)
    near: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for round in set(claimable_rounds(now)) & set(results) if typed else ():
        for ticket in _with_five_or_more(results[round].draw.numbers):
            near[ticket].append(round)
    for slip in typed:
        runner_up = _runner_up(slip, latest) if slip.clue else slip.runner_up
        for game in slip.games:
            if runner_up or game.ticket in near:
                others = {*near.get(game.ticket, ()), runner_up} - {slip.round or latest}
                for round in sorted(each for each in others if each and each in results):
                    if rank := results[round].draw.rank(game.ticket):
                        yield Caution(Doubt.OTHER_ROUND, slip, game, round, rank)


def _with_five_or_more(drawn: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Yield the 235 tickets that have at least five of these six numbers."""
    yield drawn
    for five in combinations(drawn, SIZE - 1):
        yield from (tuple(sorted((*five, other))) for other in NUMBERS if other not in drawn)


def _runner_up(slip: Slip, latest: int) -> int | None:
    if slip.clue is Clue.AFTER_THE_CLOSE and slip.round:
        return slip.round - 1
    return latest if slip.clue in (Clue.WEAK, Clue.DOUBTFUL) else None


def first_prizes(checks: Iterable[Checked]) -> Iterator[Caution]:
    """Yield the first prizes that came from no link, which may be the posted result itself."""
    for checked in checks:
        for at in checked.winners[Rank.FIRST]:
            if (slip := checked.slips[at]).clue is not Clue.LINK:
                yield Caution(Doubt.IS_THE_DRAW, slip, checked.games[at], checked.round, Rank.FIRST)


def repeated_wins(checks: Iterable[Checked]) -> Iterator[Caution]:
    """Yield each winning game that stands on more than one slip of a round, once."""
    for checked in checks:
        for rank, positions in checked.winners.items():
            same: dict[tuple[int | None, Ticket], list[int]] = defaultdict(list)
            for at in positions:
                same[checked.slips[at].round or checked.round, checked.games[at].ticket].append(at)
            for places in same.values():
                if len(places) > 1 and len({id(checked.slips[at]) for at in places}) > 1:
                    slip, game = checked.slips[places[-1]], checked.games[places[-1]]
                    yield Caution(Doubt.REPEATED, slip, game, checked.round, rank, len(places))


def largest_first(cautions: Iterable[Caution]) -> list[Caution]:
    """Return the cautions by rank, then the latest round first."""
    return sorted(cautions, key=lambda each: (each.rank.place, -(each.round or 0)))
