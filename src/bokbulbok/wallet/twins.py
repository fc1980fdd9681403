"""When two games, on two slips, are the same game."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from bokbulbok.lotto.rules import Ticket
from bokbulbok.official.slips import Slip

# Given a slip, it returns the name in each game's label. The reader's grammar knows how.
Names = Callable[[Slip], list[str]]
Places = dict[Ticket, list[int]]
# From the place of a game on one slip to the place of its twin on another.
Twins = dict[int, int]


def numbers_on(slip: Slip) -> tuple[int | None, tuple[Ticket, ...]]:
    """Return what two slips share if they have the same round and games, whatever their labels."""
    return slip.round, tuple(sorted(game.ticket for game in slip.games))


def games_on(slips: Iterable[Slip]) -> set[tuple[int | None, Ticket]]:
    """Return the round and the numbers of every game on these slips."""
    return {(slip.round, game.ticket) for slip in slips for game in slip.games}


def regulars(slips: Sequence[Slip]) -> list[Ticket]:
    """Return the games that stand in two or more rounds: by how many, and then the latest first."""
    rounds = defaultdict(set)
    for slip in slips:
        for game in slip.games:
            rounds[game.ticket].add(slip.round or 0)
    often = [ticket for ticket in rounds if len(rounds[ticket]) > 1]
    return sorted(often, key=lambda ticket: (-len(rounds[ticket]), -max(rounds[ticket])))


def places_on(slip: Slip) -> Places:
    """Return where on the slip each of its games stands."""
    places: Places = {}
    for at, game in enumerate(slip.games):
        places.setdefault(game.ticket, []).append(at)
    return places


def plain(name: str) -> str:
    """Return a name as it is compared: without case or spaces."""
    return name.casefold().replace(" ", "")


def twins(new: Places, names: Sequence[str], held: Places, held_names: Sequence[str]) -> Twins:
    """Return the twins between two slips of a round. No game is in more than one pair.

    A twin has the same numbers, and the same name where both have one.
    """
    pairs: Twins = {}
    for ticket in new.keys() & held.keys():
        left = {at: plain(held_names[at]) for at in held[ticket]}
        for exactly, at in product([True, False], new[ticket]):
            name = plain(names[at])
            fitting = (
                twin
                for twin, other in left.items()
                if other == name or not (exactly or (name and other))
            )
            if at not in pairs and (twin := next(fitting, None)) is not None:
                pairs[at] = twin
                del left[twin]
    return pairs
