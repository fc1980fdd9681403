"""A pool's winnings, divided by what each member paid."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from enum import Enum, auto
from fractions import Fraction
from itertools import takewhile
from math import lcm
from statistics import median_high
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import PRICE
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.checking import Checked
from bokbulbok.official.winnings import Standing, Win, tax_on, totals, wins_in, worth

MAX_MEMBERS = 1_000
# The most rounds that one payment is spread over.
MAX_WEEKS = 260
# A figure below this, beside people who pay thousands of won, counts something else.
_LEAST_DUES = 100
# A row that equals the sum of fewer rows than this does so too often by chance.
_LEAST_SUMMED = 3

# Won or shares. It is a fraction only where one payment is spread over several rounds.
Stake = int | Fraction


class Basis(Enum):
    """What the stakes were given as."""

    HEADCOUNT = auto()
    NAMES = auto()
    SHARES = auto()
    MONEY = auto()


class Dues(NamedTuple):
    """The stakes by round and then by name. Under None is what holds for every round.

    A written 0 is a stake of 0, and an empty cell is no stake. `unused` names what was not read,
    and `totals` has what each of the sheet's own totals states, by round.
    """

    source: Text
    names: Sequence[str]
    stakes: Mapping[int | None, Mapping[str, Stake]]
    basis: Basis
    unused: Sequence[str] = ()
    totals: Sequence[Mapping[int | None, Stake | None]] = ()

    @property
    def is_by_round(self) -> bool:
        """Whether each round has its own stakes."""
        return None not in self.stakes

    def in_round(self, round: int | None) -> list[Stake]:
        """Return each member's stake in a round."""
        stakes = self.stakes.get(round if self.is_by_round else None, {})
        return [stakes.get(name, 0) for name in self.names]


class Advance(NamedTuple):
    """An amount that stands under the first of `rounds`, and may be meant for them all."""

    name: str
    won: Stake
    rounds: range


class Share(NamedTuple):
    name: str
    paid: int | None
    gets: int


class Balance(NamedTuple):
    """By how much a round's dues exceed its cost and, if they fall short, who paid less."""

    surplus: int
    paid_less: tuple[str, ...]


class Settlement(NamedTuple):
    """`members` has who shared each round's winnings, and `balances` the rounds that are off.

    `left_out` has the wins that were not divided, since they expired or their prize is unknown.
    """

    dues: Dues
    shares: list[Share]
    members: dict[int | None, list[str]]
    balances: dict[int | None, Balance]
    left_out: list[Win]
    is_taxed: bool


def apportion(won: int, weights: Sequence[int]) -> list[int]:
    """Return parts that add up to `won`. The largest remainders, the earlier first, round up."""
    whole = sum(weights)
    parts = [won * weight // whole for weight in weights]
    by_remainder = sorted(range(len(parts)), key=lambda at: -(won * weights[at] % whole))
    for at in by_remainder[: won - sum(parts)]:
        parts[at] += 1
    return parts


def settle(checks: Sequence[Checked], dues: Dues, today: date) -> Settlement:
    """Return each member's dues, and their share of the winnings after tax, rounded once."""
    paid: list[Stake] = [0] * len(dues.names)
    exact = [Fraction()] * len(dues.names)
    left_out: list[Win] = []
    members, balances, is_taxed = {}, {}, False
    for checked in checks:
        stakes = dues.in_round(checked.round)
        if not (whole := sum(stakes)):
            reason = DuesText.NOBODY_FOR(round=checked.round) if checked.round else DuesText.NOBODY
            raise IllegalArgumentError(reason, dues.source)
        paid = [before + stake for before, stake in zip(paid, stakes, strict=True)]
        if dues.basis is Basis.MONEY and (surplus := round(whole - totals([checked]).spent)):
            paid_less = _paid_less(dues, checked.round) if surplus < 0 else ()
            balances[checked.round] = Balance(surplus, paid_less)
        divided: list[Win] = []
        for win in wins_in(checked, today):
            exists = win.prize is not None and win.standing is not Standing.EXPIRED
            (divided if exists else left_out).append(win)
        if divided:
            each = Fraction(worth(divided) - tax_on(divided), whole)
            exact = [before + each * stake for before, stake in zip(exact, stakes, strict=True)]
            members[checked.round] = [n for n, s in zip(dues.names, stakes, strict=True) if s]
            is_taxed |= any(win.tax for win in divided)
    shares = [
        Share(name, round(won) if dues.basis is Basis.MONEY else None, gets)
        for name, won, gets in zip(dues.names, paid, _rounded(exact), strict=True)
    ]
    return Settlement(dues, shares, members, balances, left_out, is_taxed)


def _rounded(exact: Sequence[Fraction]) -> list[int]:
    """Return whole won with the same sum, by the rule of `apportion`."""
    denominator = lcm(*(share.denominator for share in exact))
    weights = [int(share * denominator) for share in exact]
    return apportion(int(sum(exact)), weights) if any(weights) else weights


def _paid_less(dues: Dues, round: int | None) -> tuple[str, ...]:
    """Return who paid less than the middle payer, but nobody who only joined in a later round."""
    stakes = dict(zip(dues.names, dues.in_round(round), strict=True))
    usual = median_high(filter(None, stakes.values()))
    return tuple(
        name
        for name, stake in stakes.items()
        if stake < usual and (stake or _first_round(dues, name) <= (round or 0))
    )


def _first_round(dues: Dues, name: str) -> int:
    return min((at for at, stakes in dues.stakes.items() if at and stakes.get(name)), default=0)


def wrong_total(dues: Dues, rounds: Collection[int]) -> tuple[Stake, Stake] | None:
    """Return the sheet's own total and the members' sum, if nothing explains why they differ.

    A total may count heads, and may be of every round. One that is off in a single round is right
    if the totals of all the rounds are, as they are around a payment that was spread.
    """
    stated: dict[int | None, Stake] = defaultdict(int)
    for total in dues.totals:
        for round, figure in total.items():
            # Under marks or names, thousands are won, which the stakes are not.
            if figure and (dues.basis is Basis.MONEY or figure < PRICE):
                stated[round] += figure

    def paid(some: Collection[int | None]) -> list[Stake]:
        some = dues.stakes if None in some else some
        return [stake for round in some for stake in dues.stakes.get(round, {}).values() if stake]

    checked = [round for round in stated if round is None or round in rounds]
    for some in checked, list(stated):
        right = sum(paid(some)), len(paid(some)), sum(paid([None])), len(dues.names)
        if sum(stated[round] for round in some) in right:
            return None
    return sum(stated[round] for round in checked), sum(paid(checked))


def like_counts(dues: Dues, rounds: Collection[int]) -> list[str]:
    """Return the names with a few won in one of the rounds, beside others who paid thousands."""
    names = [
        name
        for round, stakes in dues.stakes.items()
        if (round is None or round in rounds) and max(stakes.values(), default=0) >= PRICE
        for name, stake in stakes.items()
        if 0 < stake < _LEAST_DUES
    ]
    return [*dict.fromkeys(names)] if dues.basis is Basis.MONEY else []


def like_totals(dues: Dues, rounds: Collection[int]) -> list[str]:
    """Return the names whose stake is the sum of those above, in each of the rounds they are in.

    A sheet that has a total of its own has no other.
    """
    sums, others = [], set()
    for round, stakes in dues.stakes.items():
        above: Stake = 0
        payers = filter(stakes.get, stakes) if round is None or round in rounds else ()
        for at, name in enumerate(payers):
            if stakes[name] != above:
                others.add(name)
            elif at >= _LEAST_SUMMED:
                sums.append(name)
            above += stakes[name]
    return [] if dues.totals else [name for name in dict.fromkeys(sums) if name not in others]


def advances(dues: Dues, rounds: Collection[int]) -> Iterator[Advance]:
    """Yield each amount that may be several weeks paid at once, and so change one of the rounds.

    It is at least twice what more than half of its round's payers gave, and the member has no
    stake in the next round, for which others paid. It is also twice the member's other payments,
    leaving aside those that look the same: some people pay for each month at its start.
    """
    by_round = {round: stakes for round, stakes in dues.stakes.items() if round}
    payments = {round: [*filter(None, stakes.values())] for round, stakes in by_round.items()}
    usual = {round: median_high(won) for round, won in payments.items() if won}
    large: list[tuple[str, int]] = []
    most: dict[str, Stake] = defaultdict(int)
    for round in usual if dues.basis is Basis.MONEY else ():
        for name, won in by_round[round].items():
            if won >= 2 * usual[round] and round + 1 in usual and name not in by_round[round + 1]:
                large.append((name, round))
            else:
                most[name] = max(most[name], won)
    for name, round in large:
        won = by_round[round][name]
        weeks = min(won // (most[name] or usual[round]), MAX_WEEKS)
        is_free = (name not in by_round.get(round + later, {}) for later in range(1, weeks))
        covered = range(round, round + 1 + sum(takewhile(bool, is_free)))
        if weeks > 1 and any(each in rounds for each in covered):
            yield Advance(name, won, covered)


def spread(dues: Dues, paid_ahead: Sequence[Advance]) -> Dues:
    """Return the dues with each of these amounts spread evenly over its rounds."""
    stakes = {round: dict(by_name) for round, by_name in dues.stakes.items()}
    for name, won, rounds in paid_ahead:
        for round in rounds:
            stakes.setdefault(round, {})[name] = Fraction(won, len(rounds))
    return dues._replace(stakes=stakes)
