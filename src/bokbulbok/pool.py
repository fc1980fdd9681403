"""A pool's winnings, divided by what each member paid."""

from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.checking import Outcome
from bokbulbok.official.winnings import totals

MAX_MEMBERS = 1_000


class Dues(NamedTuple):
    """What was paid, by round and then by name. Under None is what holds for every round.

    With names alone, nothing is under either, and `shares` has any that are not one each.
    `unused` names what was not read. `ahead` has who may have paid in advance, and in which round.
    """

    source: Text
    names: Sequence[str]
    paid: Mapping[int | None, Counter[str]]
    shares: Mapping[str, int] = MappingProxyType({})
    unused: Sequence[str] = ()
    ahead: Sequence[tuple[str, int]] = ()


class Share(NamedTuple):
    name: str
    paid: int | None
    gets: int


class Settlement(NamedTuple):
    """`surplus` has the rounds whose dues and cost differ, and by how much the dues are more.

    `members` has who had a stake in each round.
    """

    shares: list[Share]
    surplus: dict[int | None, int]
    members: dict[int | None, list[str]]
    dues: Dues


def apportion(won: int, weights: Sequence[int]) -> list[int]:
    """Return parts that add up to `won`. The largest remainders, the earlier first, round up."""
    whole = sum(weights)
    parts = [won * weight // whole for weight in weights]
    by_remainder = sorted(range(len(parts)), key=lambda at: -(won * weights[at] % whole))
    for at in by_remainder[: won - sum(parts)]:
        parts[at] += 1
    return parts


def settle(outcome: Outcome, dues: Dues) -> Settlement:
    """Return each member's dues and share of the winnings after tax, over the rounds checked."""
    paid: Counter[str] = Counter()
    gets: Counter[str] = Counter()
    surplus, members = {}, {}
    for checked in outcome.checks:
        total = totals([checked])
        stakes = _stakes(dues, checked.round, outcome)
        if not stakes.total():
            reason = DuesText.NOBODY_FOR(round=checked.round) if checked.round else DuesText.NOBODY
            raise IllegalArgumentError(reason, dues.source)
        parts = apportion(total.won - total.tax, [stakes[name] for name in dues.names])
        gets.update(dict(zip(dues.names, parts, strict=True)))
        paid.update(stakes)
        members[checked.round] = [name for name in dues.names if stakes[name]]
        if dues.paid and stakes.total() != total.spent:
            surplus[checked.round] = stakes.total() - total.spent
    shares = [Share(name, paid[name] if dues.paid else None, gets[name]) for name in dues.names]
    return Settlement(shares, surplus, members, dues)


def _stakes(dues: Dues, round: int | None, outcome: Outcome) -> Counter[str]:
    """Return what counts in a round. In a draw that was typed in, that is each member's total."""
    if not dues.paid:
        return Counter({name: dues.shares.get(name, 1) for name in dues.names})
    if None in dues.paid:
        rounds = 1 if round else len({slip.round for slip in outcome.slips})
        return Counter({name: won * rounds for name, won in dues.paid[None].items()})
    return dues.paid.get(round, Counter()) if round else sum(dues.paid.values(), Counter())
