"""Which of some new slips the wallet already has, so that adding is safe to repeat."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from bokbulbok.lotto.rules import Ticket
from bokbulbok.official.slips import SLOTS, Slip

# A label can hold these besides a name: a round, a list's counter, a mode, a date or a time.
_NO_NAME = re.compile(
    r"제? ?\d,?\d{2,3} ?회차?|round \d+|^\(?\d+[.)번]|[①-⑳]|반?자동|수동"
    r"|\d{4}[-./]\d\d?[-./]\d\d?|(?:오[전후] )?\d\d?:\d\d(?::\d\d)?",
    re.IGNORECASE,
)

# For a round and six numbers, how many stored games have each name. "" is no name.
Stock = dict[tuple[int | None, Ticket], Counter[str]]


def already_there(slips: Sequence[Slip], held: Sequence[Slip]) -> set[int]:
    """Return the positions of the slips whose every game has a twin of its own among those held.

    A twin has the same round and numbers, and the same name where both have one.
    """
    stock: Stock = defaultdict(Counter)
    for slip in held:
        for game, name in zip(slip.games, _names(slip), strict=True):
            stock[slip.round, game.ticket][name] += 1
    # Exact matches first and nameless games last, so that none takes a twin that another needs.
    exact = {at for at, slip in enumerate(slips) if _take_twins(stock, slip, exactly=True)}
    others = sorted(set(range(len(slips))) - exact, key=lambda at: ("" in _names(slips[at]), at))
    return exact | {at for at in others if _take_twins(stock, slips[at], exactly=False)}


def _take_twins(stock: Stock, slip: Slip, exactly: bool) -> bool:
    """Take a twin for every game out of the stock and return True, or take none."""
    taken: list[tuple[Counter[str], str]] = []
    for name, game in sorted(zip(_names(slip), slip.games, strict=True), key=lambda p: not p[0]):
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


def _names(slip: Slip) -> list[str]:
    """Return each game's name. A slot's letter is none, but the B of a lone "Team B" is kept."""
    names = []
    for game in slip.games:
        words = _NO_NAME.sub(" ", game.label or "").replace(":", " ").split()
        letters = SLOTS if len(slip.games) > 1 or len(words) == 1 else SLOTS[0]
        names.append(" ".join(word for word in words if word not in [*letters]))
    return names
