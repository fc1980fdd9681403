"""A pool's winnings, divided by what each member paid."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from math import lcm
from statistics import median_high
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.checking import Checked
from bokbulbok.official.winnings import Standing, Win, tax_on, totals, wins_in, worth
from bokbulbok.pool.dues import Basis, Dues, Stake

MAX_MEMBERS = 1_000


class Share(NamedTuple):
    name: str
    paid: int | None
    gets: int


class Balance(NamedTuple):
    """By how much a round's dues exceed its cost and, if they fall short, who paid less."""

    surplus: int
    paid_less: tuple[str, ...]


class Settlement(NamedTuple):
    """Each member's share, and what else the pool should know."""

    dues: Dues
    shares: list[Share]
    # Who shared each round's winnings.
    members: dict[int | None, list[str]]
    # The rounds whose dues differ from their cost.
    balances: dict[int | None, Balance]
    # The members who are behind with their dues, and for which rounds.
    behind: dict[str, list[int | None]]
    # The wins that were not divided.
    expired: list[Win]
    unknown: list[Win]
    is_taxed: bool


def apportion(won: int, weights: Sequence[int]) -> list[int]:
    """Return parts that add up to `won`. The largest remainders, the earlier first, round up."""
    whole = sum(weights)
    parts = [won * weight // whole for weight in weights]
    by_remainder = sorted(range(len(parts)), key=lambda at: -(won * weights[at] % whole))
    for at in by_remainder[: won - sum(parts)]:
        parts[at] += 1
    return parts


def fractions(dues: Dues, round: int | None) -> dict[str, Fraction]:
    """Return the part of a round's winnings that belongs to each member who paid for it."""
    stakes = dues.in_round(round)
    if not (whole := sum(stakes)):
        reason = DuesText.NOBODY_FOR(round=round) if round else DuesText.NOBODY
        raise IllegalArgumentError(reason, dues.source)
    return {name: Fraction(s, whole) for name, s in zip(dues.names, stakes, strict=True) if s}


def settle(
    checks: Sequence[Checked], dues: Dues, today: date, pending: Sequence[int] = ()
) -> Settlement:
    """Return each member's dues, and their share of the winnings after tax, rounded once.

    A member can also be behind for a `pending` round, once the sheet has anything for it.
    """
    exact = dict.fromkeys(dues.names, Fraction())
    expired: list[Win] = []
    unknown: list[Win] = []
    members, is_taxed = {}, False
    for checked in checks:
        parts, wins = fractions(dues, checked.round), list(wins_in(checked, today))
        expired += [win for win in wins if win.standing is Standing.EXPIRED]
        live = [win for win in wins if win.standing is not Standing.EXPIRED]
        unknown += [win for win in live if win.prize is None]
        if any(win.prize for win in live):
            won = worth(live) - tax_on(live)
            exact |= {name: exact[name] + won * part for name, part in parts.items()}
            members[checked.round] = list(parts)
            is_taxed |= tax_on(live) > 0
    rounds = [checked.round for checked in checks]
    shares = list(map(Share, dues.names, _paid(dues, rounds), _rounded(list(exact.values()))))
    balances = _balances(checks, dues)
    behind = _behind(dues, [*rounds, *filter(dues.stakes.get, pending)])
    return Settlement(dues, shares, members, balances, behind, expired, unknown, is_taxed)


def _rounded(exact: Sequence[Fraction]) -> list[int]:
    """Return whole won with the same sum, by the rule of `apportion`."""
    denominator = lcm(*(share.denominator for share in exact))
    weights = [int(share * denominator) for share in exact]
    return apportion(int(sum(exact)), weights) if any(weights) else weights


def _paid(dues: Dues, rounds: Sequence[int | None]) -> Sequence[int | None]:
    """Return what each member paid for these rounds, or None if the stakes are not money."""
    if dues.basis is not Basis.MONEY:
        return [None] * len(dues.names)
    by_round = [dues.in_round(each) for each in rounds]
    return [round(sum(stakes[at] for stakes in by_round)) for at in range(len(dues.names))]


def _balances(checks: Sequence[Checked], dues: Dues) -> dict[int | None, Balance]:
    balances = {}
    for checked in checks if dues.basis is Basis.MONEY else ():
        stakes = dues.in_round(checked.round)
        if surplus := round(sum(stakes) - totals([checked]).spent):
            paid_less = _paid_less(dues.names, stakes) if surplus < 0 else ()
            balances[checked.round] = Balance(surplus, paid_less)
    return balances


def _paid_less(names: Sequence[str], stakes: Sequence[Stake]) -> tuple[str, ...]:
    """Return who paid something, but less than the middle payer."""
    usual = median_high(filter(None, stakes))
    return tuple(name for name, stake in zip(names, stakes, strict=True) if 0 < stake < usual)


def _behind(dues: Dues, rounds: Sequence[int | None]) -> dict[str, list[int | None]]:
    """Return who paid nothing for a checked round, or is still marked `미납` for an earlier one.

    Nobody is behind for a round before their first payment, unless it is so marked.
    """
    last = max(filter(None, rounds), default=0)
    owed = {(name, round) for name, round in dues.unpaid if (round or 0) <= last}
    if dues.is_by_round:
        joined = {name: _first_round(dues, name) for name in dues.names}
        owed |= {(n, each) for each in rounds for n in dues.names if joined[n] <= (each or 0)}
    elif dues.basis is Basis.MONEY:
        owed |= {(name, None) for name in dues.names}
    behind: dict[str, list[int | None]] = defaultdict(list)
    for name, round in owed:
        if not dues.stakes.get(round, {}).get(name):
            behind[name].append(round)
    return {name: behind[name] for name in dues.names if name in behind}


def _first_round(dues: Dues, name: str) -> int:
    return min((at for at, stakes in dues.stakes.items() if at and stakes.get(name)), default=0)
