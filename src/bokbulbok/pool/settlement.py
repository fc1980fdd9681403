"""A pool's winnings, divided by what each member paid."""

from collections.abc import Iterator, Sequence
from datetime import date
from fractions import Fraction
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
    """By how much a round's dues exceed its cost and, if short, who paid below the median."""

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


def apportion(won: int, weights: Sequence[Stake]) -> list[int]:
    """Return parts that add up to `won`. The largest remainders, the earlier first, round up."""
    whole = sum(weights) or 1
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
    gets = apportion(int(sum(exact.values())), list(exact.values()))
    shares = list(map(Share, dues.names, _paid(dues, rounds), gets))
    balances = dict(_balances(checks, dues)) if dues.basis is Basis.MONEY else {}
    behind = _behind(dues, [*rounds, *filter(dues.stakes.get, pending)])
    return Settlement(dues, shares, members, balances, behind, expired, unknown, is_taxed)


def _paid(dues: Dues, rounds: Sequence[int | None]) -> Sequence[int | None]:
    """Return what each member paid for these rounds, or None if the stakes are not money."""
    if dues.basis is not Basis.MONEY:
        return [None] * len(dues.names)
    by_round = [dues.in_round(each) for each in rounds]
    return [round(sum(stakes[at] for stakes in by_round)) for at in range(len(dues.names))]


def _balances(checks: Sequence[Checked], dues: Dues) -> Iterator[tuple[int | None, Balance]]:
    for checked in checks:
        stakes = dues.in_round(checked.round)
        usual = median_high(filter(None, stakes))
        less = (name for name, won in zip(dues.names, stakes, strict=True) if 0 < won < usual)
        if surplus := round(sum(stakes) - totals([checked]).spent):
            yield checked.round, Balance(surplus, tuple(less) if surplus < 0 else ())


def _behind(dues: Dues, rounds: Sequence[int | None]) -> dict[str, list[int | None]]:
    """Return who paid nothing for a checked round, or is still marked `미납` for an earlier one.

    Nobody is behind for a round before their first payment, unless it is so marked.
    """
    last = max(filter(None, rounds), default=0)
    behind = {}
    for name in dues.names:
        paid = {round for round, stakes in dues.stakes.items() if stakes.get(name)}
        owed = {round for round in dues.unpaid.get(name, ()) if (round or 0) <= last}
        if dues.is_by_round:
            joined = min(filter(None, paid), default=0)
            owed |= {round for round in rounds if joined <= (round or 0)}
        elif dues.basis is Basis.MONEY:
            owed.add(None)
        behind[name] = list(owed - paid)
    return {name: rounds for name, rounds in behind.items() if rounds}
