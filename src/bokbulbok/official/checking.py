"""Slips against results: who won what."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from bokbulbok.lotto.rules import Draw, Rank, Ticket
from bokbulbok.official.archive import Archive, Found, look_up
from bokbulbok.official.results import Result, Source, price
from bokbulbok.official.rounds import ROUNDS, is_expired, latest_round
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.official.stored_draws import known
from bokbulbok.official.tax import TAX_FREE, slip_taxes

# From about this many ticket-rounds, arrays save more time than importing NumPy takes.
BULK_FROM = 200_000

# For each rank, the positions of the games that won it.
Winners = Mapping[Rank, Sequence[int]]


class Checked(NamedTuple):
    """Games against one draw. A draw that was typed in has no round.

    `slips` has each game's slip, and `taxes` the tax of each taxed game by its position.
    """

    round: int | None
    draw: Draw
    prizes: Mapping[Rank, int]
    source: Source
    games: Sequence[Bet]
    slips: Sequence[Slip]
    winners: Winners
    taxes: Mapping[int, int]

    def winning(self, rank: Rank) -> Iterator[tuple[Slip, Bet]]:
        """Yield the slip and the game of each win of this rank."""
        return ((self.slips[at], self.games[at]) for at in self.winners[rank])


class Outcome(NamedTuple):
    """`rounds` are those asked for. `assumed` is the one taken for slips that came without."""

    slips: Sequence[Slip]
    checks: list[Checked]
    found: Found
    rounds: range | None = None
    assumed: int | None = None

    @property
    def is_range(self) -> bool:
        """Whether the same slips were tried in several rounds."""
        return len(self.rounds or ()) > 1

    def round_of(self, slip: Slip) -> int | None:
        """Return the one round that the slip was checked against; None for a typed-in draw."""
        if self.checks and self.checks[0].round is None:
            return None
        return self.rounds[0] if self.rounds else slip.round or self.assumed

    @property
    def failed(self) -> bool:
        """Whether a drawn round's result is missing. A range fails only if it has no result."""
        return bool(self.found.missing) and not (self.is_range and self.checks)


def check(
    slips: Sequence[Slip],
    rounds: range | None,
    archive: Archive,
    now: datetime,
    also: range = range(0),
) -> Outcome:
    """Return the slips against the given rounds, or else each against its own or the latest.

    A download that is needed anyway brings the rounds in `also` too.
    """
    latest = latest_round(now)
    by_round = _grouped(slips, latest) if rounds is None else dict.fromkeys(rounds, slips)
    again = _won_unknown_prizes(by_round, archive, now) if archive.download else []
    found = look_up(archive, by_round, now, again, also)
    if rounds is not None:
        return Outcome(slips, _against(slips, list(found.results.values())), found, rounds)
    checks = [_against(by_round[round], [result])[0] for round, result in found.results.items()]
    return Outcome(slips, checks, found, assumed=None if all(s.round for s in slips) else latest)


def check_draw(slips: Sequence[Slip], draw: Draw) -> Outcome:
    """Return the slips against a draw that was typed in, at the game's fixed prizes."""
    [checked] = _against(slips, [Result(ROUNDS[-1], draw, {rank: rank.prize for rank in Rank})])
    return Outcome(slips, [checked._replace(round=None)], Found({}, [], []))


def _won_unknown_prizes(
    by_round: Mapping[int, Sequence[Slip]], archive: Archive, now: datetime
) -> list[int]:
    """Return the known rounds where a game won a prize that is unknown and could be claimed."""
    open_rounds = [round for round in by_round if not is_expired(round, now.date())]
    recent = known(archive.file, range(min(open_rounds), ROUNDS.stop)) if open_rounds else {}
    incomplete = [one for one in recent.values() if not one.has_every_prize]
    return [
        result.round
        for result in incomplete
        for checked in _against(by_round.get(result.round, []), [result])
        if any(won and rank not in result.prizes for rank, won in checked.winners.items())
    ]


def _grouped(slips: Iterable[Slip], otherwise: int) -> Mapping[int, Sequence[Slip]]:
    by_round = defaultdict(list)
    for slip in slips:
        by_round[slip.round or otherwise].append(slip)
    return by_round


def _against(slips: Sequence[Slip], results: Sequence[Result]) -> list[Checked]:
    games = [game for slip in slips for game in slip.games]
    owners = [slip for slip in slips for _ in slip.games]
    winners = _winners([game.ticket for game in games], [result.draw for result in results])
    return [
        Checked(*result, games, owners, won, _taxes(result, owners, won))
        for result, won in zip(results, winners, strict=True)
    ]


def _taxes(result: Result, owners: Sequence[Slip], winners: Winners) -> dict[int, int]:
    # By identity, since two slips can hold the same games.
    prizes_by_slip: dict[int, dict[int, int]] = defaultdict(dict)
    for rank, prize in result.prizes.items():
        for at in winners[rank] if prize > TAX_FREE else ():
            prizes_by_slip[id(owners[at])][at] = prize
    taxes: dict[int, int] = {}
    for prizes in prizes_by_slip.values():
        taxes |= zip(prizes, slip_taxes(list(prizes.values()), price(result.round)), strict=True)
    return taxes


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
