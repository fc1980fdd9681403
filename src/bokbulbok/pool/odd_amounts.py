"""Amounts that may not be what they seem: totals, counts, and several weeks paid at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, takewhile
from statistics import median_high

from bokbulbok.lotto.rules import PRICE
from bokbulbok.messages.pool import DuesText
from bokbulbok.pool.dues import MAX_WEEKS, Basis, Doubt, Dues, Rounds, RowStakes, Stake
from bokbulbok.quoting import excerpt

# A figure below this, beside people who pay thousands of won, counts something else.
_LEAST_DUES = 100
# A row that equals the sum of fewer rows than this does so too often by chance.
_LEAST_SUMMED = 3


def wrong_total(dues: Dues, totals: Sequence[RowStakes], rounds: Rounds) -> list[Doubt]:
    """Return a doubt if the sheet's own totals differ from the members' sum.

    A total may count people, and may cover every round. The totals also pass if they add up over
    all rounds: 3,000 won spread over three rounds is still totalled under the first.
    """
    stated: dict[int | None, Stake] = defaultdict(int)
    for each, figure in (pair for total in totals for pair in total.items()):
        # Under marks or names, thousands are won, which the stakes are not.
        if figure and (dues.basis is Basis.MONEY or figure < PRICE):
            stated[each] += figure
    checked = [each for each in stated if each in rounds]
    for some in list(stated), checked:
        paid, said = _payments(dues, some), sum(stated[each] for each in some)
        if said in (sum(paid), len(paid), sum(_payments(dues, [None])), len(dues.names)):
            return []
    reason = DuesText.WRONG_TOTAL(stated=round(said), added=round(sum(paid)))
    return [Doubt(reason, [DuesText.FIX_TOTAL])]


def _payments(dues: Dues, rounds: Rounds) -> list[Stake]:
    rounds = dues.stakes if None in rounds else rounds
    return [stake for round in rounds for stake in dues.stakes.get(round, {}).values() if stake]


def like_counts(dues: Dues, rounds: Rounds) -> list[str]:
    """Return the names with a few won in one of the rounds, beside others who paid thousands."""
    names = []
    for round, stakes in dues.stakes.items() if dues.basis is Basis.MONEY else ():
        if round in rounds and max(stakes.values(), default=0) >= PRICE:
            names += [name for name, won in stakes.items() if 0 < won < _LEAST_DUES]
    return [*dict.fromkeys(names)]


def like_totals(dues: Dues, rounds: Rounds) -> list[str]:
    """Return the names whose stake is the sum of those above, in each of the rounds they are in."""
    sums: set[str] = set()
    others: set[str] = set()
    for stakes in (dues.stakes.get(round, {}) for round in rounds):
        payers = [name for name, stake in stakes.items() if stake]
        above = list(accumulate((stakes[name] for name in payers), initial=0))
        sums.update(payers[_LEAST_SUMMED:])
        others.update(name for at, name in enumerate(payers) if stakes[name] != above[at])
    return [name for name in dues.names if name in sums and name not in others]


def spread_advances(dues: Dues, rounds: Rounds) -> tuple[Dues, list[Doubt]]:
    """Return the dues with likely advances spread over their weeks, and a doubt for each.

    Only advances that cover one of the `rounds` count. The printed table shows them with no `?`.
    """
    stakes = {each: dict(by_name) for each, by_name in dues.stakes.items()}
    doubts = []
    for name, covered in _advances(dues) if dues.basis is Basis.MONEY else ():
        if any(each in rounds for each in covered):
            first, won = covered[0], dues.stakes[covered[0]][name]
            weekly = Fraction(won, len(covered))
            for each in covered:
                stakes.setdefault(each, {})[name] = weekly
            ahead = DuesText.AHEAD(name=excerpt(name), round=first, won=round(won))
            how = DuesText.SPREAD(won=round(weekly), first=first, last=covered[-1], next=first + 1)
            doubts.append(Doubt(ahead, [how]))
    return dues._replace(stakes=stakes), doubts


def _advances(dues: Dues) -> Iterator[tuple[str, range]]:
    """Yield the name and rounds of each amount that may be several weeks paid at once.

    It is at least twice what more than half of its round's payers gave, and the member has no
    stake in the next round, for which others paid. It is also twice the member's other payments,
    leaving aside those that look the same: some people pay for each month at its start.
    """
    payments = {round: _payments(dues, [round]) for round in dues.stakes if round}
    usual = {round: median_high(won) for round, won in payments.items() if won}
    for name in dues.names:
        own = {round: stakes[name] for round, stakes in dues.stakes.items() if name in stakes}
        before_a_gap = [round for round in usual if round + 1 in usual and round + 1 not in own]
        large = [round for round in before_a_gap if own.get(round, 0) >= 2 * usual[round]]
        largest_other = max((own[round] for round in own.keys() - large), default=0)
        for first in large:
            weeks = min(own[first] // (largest_other or usual[first]), MAX_WEEKS)
            if gap := sum(takewhile(bool, (first + later not in own for later in range(1, weeks)))):
                yield name, range(first, first + gap + 1)
