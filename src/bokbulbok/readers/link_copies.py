"""A text may give a slip twice, as its link and as typed games. It counts once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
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
            if places := _copy_from(start, link, left):
                kept[at] = _with_names(link, [left.pop(place) for place in places])
                break
    return [slip for _, slip in sorted((kept | left).items())]


def _by_first_game(slips: Mapping[int, Slip]) -> dict[tuple[Ticket, int], list[int]]:
    places = defaultdict(list)
    for at, slip in slips.items():
        for round in _rounds_of(slip):
            places[slip.games[0].ticket, round].append(at)
    return places


def _copy_from(start: int, link: Slip, left: Mapping[int, Slip]) -> list[int]:
    """Return the places from `start` on of the slips that together are the link; or none."""
    places, count = [], 0
    for at in range(start, start + len(link.games)):
        fits = at in left and _rounds_of(left[at]) & {link.round, DEFAULT_ROUND}
        if not fits or count >= len(link.games):
            break
        places.append(at)
        count += len(left[at].games)
    written = _as_one(link, [left[at] for at in places])
    is_a_copy = numbers_on(written) == numbers_on(link) and len(_names(written) | _names(link)) < 2
    return places if is_a_copy else []


def _with_names(link: Slip, copy: Sequence[Slip]) -> Slip:
    written = _as_one(link, copy)
    return link if _names(link) or not any(names_on(written)) else written


def _as_one(link: Slip, copy: Sequence[Slip]) -> Slip:
    games = tuple(game for slip in copy for game in slip.games)
    return link._replace(games=games).with_origin(sender=copy[0].origin.sender)


def _rounds_of(slip: Slip) -> set[int]:
    return {slip.round or DEFAULT_ROUND, *slip.origin.possible}


def _names(slip: Slip) -> set[str]:
    return {name or slip.origin.sender or "" for name in names_on(slip)} - {""}
