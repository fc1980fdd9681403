"""Amounts that may not be what they seem: totals, counts, and several weeks paid at once."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, takewhile
from statistics import median_high
from typing import NamedTuple

from bokbulbok.lotto.rules import PRICE
from bokbulbok.messages.pool import DuesText
from bokbulbok.pool.dues import MAX_WEEKS, Basis, Doubt, Dues, RowStakes, Stake
from bokbulbok.quoting import excerpt

# A figure below this, beside people who pay thousands of won, counts something else.
_LEAST_DUES = 100
# A row that equals the sum of fewer rows than this does so too often by chance.
_LEAST_SUMMED = 3


class Advance(NamedTuple):
    """An amount that stands under the first of `rounds`, and may be meant for them all."""

    name: str
    won: Stake
    rounds: range

    @property
    def doubt(self) -> Doubt:
        """The lines that tell of it. The printed table has it spread, with no `?`."""
        first, last, weekly = self.rounds[0], self.rounds[-1], round(self.won / len(self.rounds))
        ahead = DuesText.AHEAD(name=excerpt(self.name), round=first, won=round(self.won))
        return Doubt([ahead, DuesText.SPREAD(won=weekly, first=first, last=last, next=first + 1)])


def wrong_total(dues: Dues, totals: Sequence[RowStakes], rounds: Collection[int]) -> Doubt | None:
    """Return a doubt if the sheet's own totals differ from the members' sum.

    A total may count people, and may cover every round. The totals also pass if they add up over
    all rounds: 3,000 won spread over three rounds is still totalled under the first.
    """
    stated = _stated(totals, dues.basis)
    checked = [each for each in stated if each is None or each in rounds]
    for some in checked, list(stated):
        paid = _payments(dues, some)
        right = sum(paid), len(paid), sum(_payments(dues, [None])), len(dues.names)
        if sum(stated[each] for each in some) in right:
            return None
    said, added = sum(stated[each] for each in checked), sum(_payments(dues, checked))
    return Doubt([DuesText.WRONG_TOTAL(stated=round(said), added=round(added)), DuesText.FIX_TOTAL])


def _stated(totals: Sequence[RowStakes], basis: Basis) -> dict[int | None, Stake]:
    stated: dict[int | None, Stake] = defaultdict(int)
    for total in totals:
        for round, figure in total.items():
            # Under marks or names, thousands are won, which the stakes are not.
            if figure and (basis is Basis.MONEY or figure < PRICE):
                stated[round] += figure
    return stated


def _payments(dues: Dues, rounds: Collection[int | None]) -> list[Stake]:
    rounds = dues.stakes if None in rounds else rounds
    return [stake for round in rounds for stake in dues.stakes.get(round, {}).values() if stake]


def like_counts(dues: Dues, rounds: Collection[int]) -> list[str]:
    """Return the names with a few won in one of the rounds, beside others who paid thousands."""
    names = [
        name
        for stakes in _checked(dues, rounds)
        if max(stakes.values(), default=0) >= PRICE
        for name, stake in stakes.items()
        if 0 < stake < _LEAST_DUES
    ]
    return [*dict.fromkeys(names)] if dues.basis is Basis.MONEY else []


def like_totals(dues: Dues, rounds: Collection[int]) -> list[str]:
    """Return the names whose stake is the sum of those above, in each of the rounds they are in."""
    sums, others = [], set()
    for stakes in _checked(dues, rounds):
        payers = [name for name, stake in stakes.items() if stake]
        above = list(accumulate((stakes[name] for name in payers), initial=0))
        for at, name in enumerate(payers):
            if stakes[name] != above[at]:
                others.add(name)
            elif at >= _LEAST_SUMMED:
                sums.append(name)
    return [name for name in dict.fromkeys(sums) if name not in others]


def _checked(dues: Dues, rounds: Collection[int]) -> list[Mapping[str, Stake]]:
    return [stakes for round, stakes in dues.stakes.items() if round is None or round in rounds]


def advances(dues: Dues, rounds: Collection[int]) -> Iterator[Advance]:
    """Yield each amount that may be several weeks paid at once, and so change one of the rounds.

    It is at least twice what more than half of its round's payers gave, and the member has no
    stake in the next round, for which others paid. It is also twice the member's other payments,
    leaving aside those that look the same: some people pay for each month at its start.
    """
    if dues.basis is not Basis.MONEY:
        return
    payments = {round: _payments(dues, [round]) for round in dues.stakes if round}
    usual = {round: median_high(won) for round, won in payments.items() if won}
    large, largest_other = _large_payments(dues, usual)
    for name, round in large:
        won = dues.stakes[round][name]
        weeks = min(won // (largest_other[name] or usual[round]), MAX_WEEKS)
        is_empty = (name not in dues.stakes.get(round + later, {}) for later in range(1, weeks))
        covered = range(round, round + 1 + sum(takewhile(bool, is_empty)))
        if weeks > 1 and any(each in rounds for each in covered):
            yield Advance(name, won, covered)


def _large_payments(
    dues: Dues, usual: Mapping[int, Stake]
) -> tuple[list[tuple[str, int]], Mapping[str, Stake]]:
    """Return the name and round of each payment that is twice the usual and followed by none,
    and the largest of each member's other payments.
    """
    large = []
    largest_other: dict[str, Stake] = defaultdict(int)
    for round in usual:
        for name, won in dues.stakes[round].items():
            skips_next = round + 1 in usual and name not in dues.stakes[round + 1]
            if won >= 2 * usual[round] and skips_next:
                large.append((name, round))
            else:
                largest_other[name] = max(largest_other[name], won)
    return large, largest_other


def spread(dues: Dues, paid_ahead: Sequence[Advance]) -> Dues:
    """Return the dues with each of these amounts spread evenly over its rounds."""
    stakes = {round: dict(by_name) for round, by_name in dues.stakes.items()}
    for name, won, rounds in paid_ahead:
        for round in rounds:
            stakes.setdefault(round, {})[name] = Fraction(won, len(rounds))
    return dues._replace(stakes=stakes)
