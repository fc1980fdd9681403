"""A text may give a slip twice, as its link and as typed games. It counts once."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import islice

from bokbulbok.lotto.rules import Ticket
from bokbulbok.official.slips import DEFAULT_ROUND, Slip
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.wallet.duplicates import numbers_on

# In a pool where everyone plays the same game, each link is not compared with everyone's.
_MOST_TRIED = 50


def without_link_copies(slips: list[Slip]) -> list[Slip]:
    """Return the slips without those that write out a link, and have its names and its round.

    A link with no name takes the name of its copy.
    """
    links = [at for at, slip in enumerate(slips) if slip.is_scanned]
    if not links:
        return slips
    left = {at: slip for at, slip in enumerate(slips) if not slip.is_scanned}
    starts = _by_first_game(left)
    kept: dict[int, Slip] = {}
    for at in links:
        link = kept[at] = slips[at]
        rounds = {link.round or DEFAULT_ROUND, DEFAULT_ROUND}
        unused = (s for g in link.games for n in rounds for s in starts[g.ticket, n] if s in left)
        for start in sorted(islice(unused, _MOST_TRIED), key=lambda start: abs(start - at)):
            if named := _take_copy(link, start, left):
                kept[at] = named
                break
    return [slip for _, slip in sorted((kept | left).items())]


def _by_first_game(slips: Mapping[int, Slip]) -> dict[tuple[Ticket, int], list[int]]:
    places = defaultdict(list)
    for at, slip in slips.items():
        for round in _rounds_of(slip):
            places[slip.games[0].ticket, round].append(at)
    return places


def _take_copy(link: Slip, start: int, left: dict[int, Slip]) -> Slip | None:
    """Remove the slips at `start` that repeat the link and return it, named; or return None."""
    end, written = start, link._replace(games=()).with_origin(sender=left[start].origin.sender)
    while end in left and len(written.games) < len(link.games):
        if not _rounds_of(left[end]) & {link.round, DEFAULT_ROUND}:
            return None
        end, written = end + 1, written._replace(games=written.games + left[end].games)
    if numbers_on(written) != numbers_on(link) or len(_names(written) | _names(link)) > 1:
        return None
    for at in range(start, end):
        del left[at]
    return link if _names(link) or not any(names_on(written)) else written


def _rounds_of(slip: Slip) -> set[int]:
    return {slip.round or DEFAULT_ROUND, *slip.origin.possible}


def _names(slip: Slip) -> set[str]:
    return {name or slip.origin.sender or "" for name in names_on(slip)} - {""}
