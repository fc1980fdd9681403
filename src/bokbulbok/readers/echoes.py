"""Games that only write out a link of the same text are that link's slip, and count once."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from bokbulbok.lotto.rules import Ticket
from bokbulbok.official.slips import DEFAULT_ROUND, Slip
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.wallet.twins import numbers_on

# In a pool where everyone plays the same game, each link is not compared with everyone's.
_MOST_TRIED = 50


def echoes(slips: Sequence[Slip]) -> dict[int, Slip | None]:
    """Return None at the place of each slip that writes out a link, whose names and round it has.

    A link with no name takes theirs, and is returned at its own place.
    """
    links = [at for at, slip in enumerate(slips) if slip.is_scanned]
    starts: dict[tuple[Ticket, int], dict[int, None]] = defaultdict(dict)
    for at, slip in enumerate(slips if links else ()):
        for round in () if slip.is_scanned else _rounds_of(slip):
            starts[slip.games[0].ticket, round][at] = None
    found: dict[int, Slip | None] = {}
    for at in links:
        link = slips[at]
        rounds = link.round or DEFAULT_ROUND, DEFAULT_ROUND
        unused = (
            s for g in link.games for n in rounds for s in starts[g.ticket, n] if s not in found
        )
        for start in sorted(islice(unused, _MOST_TRIED), key=lambda start: abs(start - at)):
            places: list[int] = []
            written = link._replace(games=(), sender=slips[start].sender)
            for place, slip in enumerate(slips[start : start + len(link.games)], start):
                fits = not (
                    slip.is_scanned or place in found or _rounds_of(slip).isdisjoint(rounds)
                )
                if not fits or len(written.games) >= len(link.games):
                    break
                places.append(place)
                written = written._replace(games=written.games + slip.games)
            if numbers_on(written) == numbers_on(link) and len(_names(written) | _names(link)) < 2:
                found |= dict.fromkeys(places)
                found[at] = link if _names(link) or not any(names_on(written)) else written
                break
    return found


def _rounds_of(slip: Slip) -> set[int]:
    return {slip.round or DEFAULT_ROUND, *(slip.guess.possible if slip.guess else ())}


def _names(slip: Slip) -> set[str]:
    return {name or slip.sender or "" for name in names_on(slip)} - {""}
