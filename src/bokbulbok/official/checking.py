"""Tickets against draws: who won what."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from bokbulbok.lotto.rules import PRICE, Draw, Rank, Ticket
from bokbulbok.official.archive import Archive, Found, look_up
from bokbulbok.official.results import Result, price, tax
from bokbulbok.official.rounds import claim_by, latest_round
from bokbulbok.official.slips import Entry

# From about this many ticket-rounds, arrays save more time than importing NumPy takes.
BULK_FROM = 30_000

# For each rank, the positions of the tickets that won it.
Winners = Mapping[Rank, Sequence[int]]


class Checked(NamedTuple):
    """Some tickets against one draw. A draw that was typed in has no round."""

    round: int | None
    draw: Draw
    prizes: Mapping[Rank, int]
    entries: Sequence[Entry]
    winners: Winners

    @property
    def price(self) -> int:
        return price(self.round) if self.round else PRICE

    @property
    def claim_by(self) -> date | None:
        return claim_by(self.round) if self.round else None

    def tax(self, rank: Rank) -> int | None:
        return tax(self.prizes[rank], self.price) if rank in self.prizes else None


class Wins(NamedTuple):
    """The tickets that won one rank in one draw."""

    checked: Checked
    rank: Rank
    positions: Sequence[int]


class Totals(NamedTuple):
    """A win whose prize is unknown counts in `ranks` and `unknown`, but not in the money."""

    spent: int
    won: int
    tax: int
    ranks: Mapping[Rank, int]
    unknown: int


class Outcome(NamedTuple):
    """`assumed` is the round taken for tickets that came without one."""

    checks: list[Checked]
    found: Found
    is_range: bool = False
    assumed: int | None = None

    @property
    def failed(self) -> bool:
        """A range may lack some of its rounds. Any other round that is missing is a failure."""
        return bool(self.found.missing) and not (self.is_range and self.checks)


def check(
    entries: Sequence[Entry], rounds: range | None, archive: Archive, now: datetime
) -> Outcome:
    """Against the given rounds, or else each ticket against its own round or the latest."""
    if rounds is not None:
        found = look_up(archive, rounds, now)
        return Outcome(_against(entries, list(found.results.values())), found, len(rounds) > 1)
    latest, by_round = latest_round(now), defaultdict(list)
    for entry in entries:
        by_round[entry.round or latest].append(entry)
    found = look_up(archive, by_round, now)
    checks = [_against(by_round[round], [result])[0] for round, result in found.results.items()]
    return Outcome(checks, found, assumed=None if all(each.round for each in entries) else latest)


def check_draw(entries: Sequence[Entry], draw: Draw) -> Outcome:
    """Against a draw that was typed in, at the game's fixed prizes."""
    [winners] = _winners([entry.ticket for entry in entries], [draw])
    checked = Checked(None, draw, {rank: rank.prize for rank in Rank}, entries, winners)
    return Outcome([checked], Found({}, [], []))


def _against(entries: Sequence[Entry], results: Sequence[Result]) -> list[Checked]:
    winners = _winners([entry.ticket for entry in entries], [result.draw for result in results])
    return [Checked(*result, entries, each) for result, each in zip(results, winners, strict=True)]


def _winners(tickets: Sequence[Ticket], draws: Sequence[Draw]) -> Iterator[Winners]:
    if len(tickets) * len(draws) >= BULK_FROM:
        from bokbulbok.lotto import bulk

        yield from bulk.winners(tickets, draws)
        return
    for draw in draws:
        ranks = list(map(draw.rank, tickets))
        yield {rank: [at for at, won in enumerate(ranks) if won is rank] for rank in Rank}


def wins(checks: Iterable[Checked]) -> list[Wins]:
    return [
        Wins(checked, rank, positions)
        for checked in checks
        for rank, positions in checked.winners.items()
        if positions
    ]


def totals(checks: Sequence[Checked]) -> Totals:
    ranks = dict.fromkeys(Rank, 0)
    won = taxed = unknown = 0
    for checked, rank, positions in wins(checks):
        ranks[rank] += len(positions)
        won += len(positions) * checked.prizes.get(rank, 0)
        taxed += len(positions) * (checked.tax(rank) or 0)
        unknown += 0 if rank in checked.prizes else len(positions)
    spent = sum(len(checked.entries) * checked.price for checked in checks)
    return Totals(spent, won, taxed, ranks, unknown)
