"""Duplicates: games with the same round and numbers, and the same name where both have one."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, product
from operator import attrgetter

from bokbulbok.lotto.rules import Ticket
from bokbulbok.official.slips import AnySlip, Bet, Slip, StoredSlip

# In a pool where everyone plays the same numbers, comparing each pair would take too long.
_MOST_CANDIDATES = 10


@dataclass(eq=False, slots=True)
class Game:
    """A game that is being compared. Its `name` is "" if its label has none."""

    slip: StoredSlip
    bet: Bet
    name: str
    is_new: bool
    duplicate: "Game | None" = None


# Games of one slip that are paired all together or not at all: the whole slip, or one game.
Unit = Sequence[Game]


def numbers_on(slip: AnySlip) -> tuple[int | None, tuple[Ticket, ...]]:
    """Return what two slips share if they have the same round and games, whatever their labels."""
    return slip.round, tuple(sorted(game.ticket for game in slip.games))


def games_on(slips: Iterable[AnySlip]) -> set[tuple[int | None, Ticket]]:
    """Return the round and the numbers of every game on these slips."""
    return {(slip.round, game.ticket) for slip in slips for game in slip.games}


def distinct_links(slips: Sequence[Slip]) -> list[Slip]:
    """Return the slips without the links that repeat another. Manual slips and backups all stay.

    A link with only a fingerprint matches any serial that has it, and one with neither any link.
    """
    links = {at: slip for at, slip in enumerate(slips) if slip.is_scanned and not slip.stored}
    seen: set[Hashable] = set()
    repeats = set()
    for at in sorted(links, key=lambda at: _vagueness(links[at])):
        numbers, fingerprint = numbers_on(links[at]), links[at].fingerprint
        identity = numbers, fingerprint, links[at].origin.serial_hash
        if identity in seen:
            repeats.add(at)
        seen |= {identity, (numbers, fingerprint, 0), (numbers, 0, 0)}
    return [slip for at, slip in enumerate(slips) if at not in repeats]


def _vagueness(link: Slip) -> tuple[bool, bool]:
    return not link.origin.serial_hash, not link.fingerprint


def plain(name: str) -> str:
    """Return a name as it is compared: without case or spaces."""
    return name.casefold().replace(" ", "")


def pair(new: Iterable[Unit], held: Iterable[Unit], by_fingerprint: bool = False) -> None:
    """Give the games of each new unit the `duplicate`s that a held unit has, and the reverse.

    Units whose names are equal pair first, and among those the ones whose cashed marks agree.
    `by_fingerprint` compares fingerprints in place of names.
    """
    name: Callable[[Game], Hashable] = (
        attrgetter("slip.fingerprint") if by_fingerprint else lambda game: plain(game.name)
    )
    # A nameless unit fits any other, so it is the first to be offered and the last to choose.
    new = sorted(map(_in_order, new), key=lambda unit: not any(map(name, unit)))
    held = sorted(map(_in_order, held), key=lambda unit: any(map(name, unit)))
    for by_name, by_mark in product([True, False], repeat=2):
        waiting: dict[Hashable, deque[Unit]] = defaultdict(deque)
        for unit in filter(is_unpaired, held):
            waiting[_key(unit, name if by_name else None, by_mark)].append(unit)
        for unit in filter(is_unpaired, new):
            _pair_with_one(unit, waiting[_key(unit, name if by_name else None, by_mark)], name)


def is_unpaired(unit: Unit) -> bool:
    """Return whether none of the games has a duplicate yet."""
    return not any(game.duplicate for game in unit)


def _in_order(unit: Unit) -> Unit:
    return sorted(unit, key=lambda game: (game.bet.ticket, plain(game.name)))


def _key(unit: Unit, name: Callable[[Game], Hashable] | None, by_mark: bool) -> Hashable:
    games = tuple((game.bet.ticket, name and name(game)) for game in unit)
    return unit[0].slip.round, games, by_mark and unit[0].slip.claimed


def _pair_with_one(unit: Unit, queue: deque[Unit], name: Callable[[Game], Hashable]) -> None:
    """Pair the unit with the one in the queue that fits its names and has the most similar slip."""

    def fits(other: Unit) -> bool:
        names = zip(map(name, unit), map(name, other), strict=True)
        return all(ours == theirs or not (ours and theirs) for ours, theirs in names)

    def difference(other: Unit) -> tuple[int, bool]:
        ours, theirs = unit[0].slip, other[0].slip
        return len(games_on([ours]) ^ games_on([theirs])), ours.is_scanned != theirs.is_scanned

    if fitting := list(filter(fits, islice(queue, _MOST_CANDIDATES))):
        queue.remove(best := min(fitting, key=difference))
        for ours, theirs in zip(unit, best, strict=True):
            ours.duplicate, theirs.duplicate = theirs, ours
