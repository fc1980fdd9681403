"""Which of some new slips the wallet already has, so that adding is safe to repeat."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import chain

from bokbulbok.lotto.rules import Ticket
from bokbulbok.official.slips import Slip

# Given a slip, it returns the name in each game's label. The reader's grammar knows how.
Names = Callable[[Slip], list[str]]
# For a round and six numbers, how many stored games have each name. "" is no name.
Stock = dict[tuple[int | None, Ticket], Counter[str]]


def numbers_on(slip: Slip) -> tuple[int | None, tuple[Ticket, ...]]:
    """Return what two slips share if they have the same round and games, whatever their labels."""
    return slip.round, tuple(sorted(game.ticket for game in slip.games))


def regulars(slips: Sequence[Slip]) -> list[Ticket]:
    """Return the games that stand in two or more rounds: by how many, and then the latest first."""
    rounds = defaultdict(set)
    for slip in slips:
        for game in slip.games:
            rounds[game.ticket].add(slip.round or 0)
    often = [ticket for ticket in rounds if len(rounds[ticket]) > 1]
    return sorted(often, key=lambda ticket: (-len(rounds[ticket]), -max(rounds[ticket])))


def already_there(slips: Sequence[Slip], held: Sequence[Slip], names_on: Names) -> set[int]:
    """Return the positions of the slips whose every game has a twin of its own among those held.

    A twin has the same round and numbers, and the same name where both have one.
    """

    def names(slip: Slip) -> list[str]:
        return [name.casefold().replace(" ", "") for name in names_on(slip)]

    stock: Stock = defaultdict(Counter)
    for slip in _sharing_a_game(held, slips).values():
        for game, name in zip(slip.games, names(slip), strict=True):
            stock[slip.round, game.ticket][name] += 1
    named = {at: names(slip) for at, slip in _sharing_a_game(slips, held).items()}
    # Exact matches first and nameless games last, so that none takes a twin that another needs.
    exact = {at for at in named if _take_twins(stock, slips[at], named[at], exactly=True)}
    others = sorted(named.keys() - exact, key=lambda at: ("" in named[at], at))
    return exact | {at for at in others if _take_twins(stock, slips[at], named[at], exactly=False)}


def _sharing_a_game(slips: Sequence[Slip], others: Sequence[Slip]) -> dict[int, Slip]:
    """Return, by position, the slips that can have twins at all. Only their labels need reading."""
    games = {(slip.round, game.ticket) for slip in others for game in slip.games}
    return {
        at: slip
        for at, slip in enumerate(slips)
        if any((slip.round, game.ticket) in games for game in slip.games)
    }


def _take_twins(stock: Stock, slip: Slip, names: Sequence[str], exactly: bool) -> bool:
    """Take a twin for every game out of the stock and return True, or take none."""
    taken: list[tuple[Counter[str], str]] = []
    for name, game in sorted(zip(names, slip.games, strict=True), key=lambda p: not p[0]):
        left = stock.get((slip.round, game.ticket), Counter())
        fitting = [name] if exactly else [name, ""] if name else chain([""], left)
        twin = next((each for each in fitting if left[each]), None)
        if twin is None:
            for counter, each in taken:
                counter[each] += 1
            return False
        left[twin] -= 1
        taken.append((left, twin))
    return True
