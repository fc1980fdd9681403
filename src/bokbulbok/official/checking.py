"""Slips against results: who won what."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from bokbulbok.lotto.rules import PRICE, Draw, Rank, Ticket
from bokbulbok.official.archive import Archive, Found, look_up
from bokbulbok.official.results import Result, price, tax
from bokbulbok.official.rounds import claim_by, latest_round
from bokbulbok.official.slips import Game, Slip

# From about this many ticket-rounds, arrays save more time than importing NumPy takes.
BULK_FROM = 200_000

# For each rank, the positions of the games that won it.
Winners = Mapping[Rank, Sequence[int]]


class Checked(NamedTuple):
    """Games against one draw; `slips` has each game's slip. A typed-in draw has no round."""

    round: int | None
    draw: Draw
    prizes: Mapping[Rank, int]
    games: Sequence[Game]
    slips: Sequence[Slip]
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
    """`rounds` are those asked for. `assumed` is the one taken for slips that came without."""

    slips: Sequence[Slip]
    checks: list[Checked]
    found: Found
    rounds: range | None = None
    assumed: int | None = None

    @property
    def is_range(self) -> bool:
        return len(self.rounds or ()) > 1

    @property
    def failed(self) -> bool:
        """A range may lack some of its rounds. Any other round that is missing is a failure."""
        return bool(self.found.missing) and not (self.is_range and self.checks)


def check(slips: Sequence[Slip], rounds: range | None, archive: Archive, now: datetime) -> Outcome:
    """Return the slips against the given rounds, or else each against its own or the latest."""
    if rounds is not None:
        found = look_up(archive, rounds, now)
        return Outcome(slips, _against(slips, list(found.results.values())), found, rounds)
    latest, by_round = latest_round(now), defaultdict(list)
    for slip in slips:
        by_round[slip.round or latest].append(slip)
    found = look_up(archive, by_round, now)
    checks = [_against(by_round[round], [result])[0] for round, result in found.results.items()]
    return Outcome(slips, checks, found, assumed=None if all(s.round for s in slips) else latest)


def check_draw(slips: Sequence[Slip], draw: Draw) -> Outcome:
    """Return the slips against a draw that was typed in, at the game's fixed prizes."""
    [checked] = _against(slips, [Result(0, draw, {rank: rank.prize for rank in Rank})])
    return Outcome(slips, [checked._replace(round=None)], Found({}, [], []))


def _against(slips: Sequence[Slip], results: Sequence[Result]) -> list[Checked]:
    games = [game for slip in slips for game in slip.games]
    owners = [slip for slip in slips for _ in slip.games]
    winners = _winners([game.ticket for game in games], [result.draw for result in results])
    return [Checked(*one, games, owners, won) for one, won in zip(results, winners, strict=True)]


def _winners(tickets: Sequence[Ticket], draws: Sequence[Draw]) -> Iterator[Winners]:
    if len(tickets) * len(draws) >= BULK_FROM:
        from bokbulbok.lotto import bulk

        yield from bulk.winners(tickets, draws)
        return
    fewest = Rank.FIFTH.matches
    for draw in draws:
        winners: dict[Rank, list[int]] = {rank: [] for rank in Rank}
        for at, matched in enumerate(map(set(draw.numbers).intersection, tickets)):
            if len(matched) >= fewest and (rank := draw.rank(tickets[at])):
                winners[rank].append(at)
        yield winners


def ranked_games(outcome: Outcome) -> Iterator[tuple[int | None, Game, Rank | None]]:
    """Yield each game in the order given, with its one round, and its rank if it won."""
    draws = {checked.round: checked.draw for checked in outcome.checks}
    for slip in outcome.slips:
        round = outcome.rounds[0] if outcome.rounds else slip.round or outcome.assumed
        round = None if None in draws else round
        for game in slip.games:
            yield round, game, draws[round].rank(game.ticket) if round in draws else None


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
    spent = sum(len(checked.games) * checked.price for checked in checks)
    return Totals(spent, won, taxed, ranks, unknown)
