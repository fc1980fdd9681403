"""New slips join those held, and each game counts once. docs/wallet.md numbers the rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from bokbulbok.lotto.rules import Draw
from bokbulbok.official.slips import Bet, Slip, StoredSlip
from bokbulbok.wallet.duplicates import Game, Unit, games_on, is_unpaired, numbers_on, pair

Names = Callable[[StoredSlip], list[str]]


class Matching(NamedTuple):
    """How to read the name in each game's label, and the known draws by round."""

    names_on: Names
    draws: Mapping[int, Draw]


class Merged(NamedTuple):
    """`slips` is the whole wallet afterwards, and `left_out` the new games that it had already.

    `cashed` has the slips that were marked as cashed, and those left unmarked as partly cashed.
    """

    slips: list[StoredSlip]
    left_out: list[StoredSlip]
    cashed: list[StoredSlip]


def merge(
    held: Sequence[StoredSlip], new: Sequence[StoredSlip], next_id: int, matching: Matching | None
) -> Merged:
    """Return the wallet with the new slips in it, numbered from `next_id` in the order given.

    If the wallet holds a manual slip of games A and B, and a scan brings A and C, the manual slip
    keeps B and the scanned one has A and C. With no `matching`, the games were bought again, and
    only a fingerprint makes a duplicate.
    """
    names_on, draws = matching or Matching(lambda slip: [""] * len(slip.games), {})
    new = [slip._replace(id=id) for id, slip in enumerate(new, next_id)]
    wallet = {slip.id: slip for slip in held}
    left_out, cashed = [], set()
    restored: set[int] = set()
    for group in _groups(new):
        shared = games_on(group) & games_on(wallet.values())
        coming = [_unit(s, names_on, True) for s in group if shared & games_on([s])]
        present = [_unit(s, names_on, False) for s in wallet.values() if shared & games_on([s])]
        (_find_duplicates if matching else _find_same_fingerprints)(coming, present)
        wallet |= {slip.id: slip for slip in group}
        for unit in *coming, *present:
            slip, draw = unit[0].slip, draws.get(unit[0].slip.round)
            wallet[slip.id] = _settled(slip, [game for game in unit if _stays(game)], draw)
            if not slip.claimed and any(_cashed(filter(_stays, unit), draw)):
                cashed.add(slip.id)
        left_out += [_left_out(unit, wallet, restored) for unit in coming]
        if group and group[0].backup:  # A slip that is in several backups is reported once.
            restored |= {*(s.id for s in group), *(u[0].slip.id for u in present)}
    for id, slip in enumerate([slip for slip in new if wallet[slip.id].games], next_id):
        wallet[slip.id] = wallet[slip.id]._replace(id=id)
    ids = [slip.id for slip in (*held, *new) if wallet[slip.id].games]
    return Merged(
        [wallet[id] for id in ids],
        [slip for slip in left_out if slip.games],
        [wallet[id] for id in ids if id in cashed],
    )


def counted_once(slips: list[Slip], names_on: Names) -> list[Slip]:
    """Return the slips of one input, with its backups and links merged as a wallet would."""
    if not any(slip.stored for slip in slips):
        return slips
    manual = [slip for slip in slips if not (slip.stored or slip.is_scanned)]
    others = [s.to_store(s.round, 0) for s in slips if s.round and (s.stored or s.is_scanned)]
    merged = [each.as_slip() for each in merge([], others, 1, Matching(names_on, {})).slips]
    origins = {numbers_on(slip): slip.origin for slip in slips if slip.is_scanned}
    return [*(s._replace(origin=origins.get(numbers_on(s), s.origin)) for s in merged), *manual]


def _groups(new: Iterable[StoredSlip]) -> list[list[StoredSlip]]:
    """Return each backup, then the links, then the rest. No group is compared with itself."""
    backups = defaultdict(list)
    for slip in new:
        backups[slip.backup].append(slip)
    given = backups.pop(0, [])

    def fullness(backup: list[StoredSlip]) -> tuple[int, list[str]]:
        contents = [repr(slip._replace(id=0, backup=0)) for slip in backup]
        return sum(slip.is_scanned for slip in backup), contents

    return [
        *sorted(backups.values(), key=fullness, reverse=True),  # So their order does not matter.
        [slip for slip in given if slip.is_scanned],
        [slip for slip in given if not slip.is_scanned],
    ]


def _unit(slip: StoredSlip, names_on: Names, is_new: bool) -> Unit:
    return [Game(slip, *each, is_new) for each in zip(slip.games, names_on(slip), strict=True)]


def _where(units: Iterable[Unit], **wanted: bool) -> list[Unit]:
    return [u for u in units if all(getattr(u[0].slip, key) == wanted[key] for key in wanted)]


def _singly(units: Iterable[Unit]) -> list[Unit]:
    return [[game] for unit in units for game in unit]


def _find_same_fingerprints(new: list[Unit], held: list[Unit]) -> None:
    new, held = ([unit for unit in units if unit[0].slip.fingerprint] for units in (new, held))
    pair(new, held, by_fingerprint=True)


def _find_duplicates(new: list[Unit], held: list[Unit]) -> None:
    """Pair whole slips, and then single games. A slip from before 2.0.0 is never split."""
    scans, manual = _where(new, is_scanned=True), _where(new, is_scanned=False)
    pair(scans, _where(held, is_scanned=True), by_fingerprint=True)
    _account_for_marks(_where(manual, claimed=True), _where(held, claimed=True))
    pair(manual, held)
    pair(scans, _where(held, is_scanned=False))
    pair(_singly(_where(manual, is_old=False)), _singly(held))
    pair(_singly(scans), _singly(_where(held, is_scanned=False, is_old=False)))


def _account_for_marks(new: list[Unit], held: list[Unit]) -> None:
    """Pair cashed slips with games that are cashed already, so that they mark no equal slip."""
    pair(new, held)
    spare = games_on(unit[0].slip for unit in filter(is_unpaired, held))
    covered = [unit for unit in _where(new, is_old=False) if games_on([unit[0].slip]) <= spare]
    pair(_singly(covered), _singly(held))


def _stays(game: Game) -> bool:
    """Of two duplicates, a scanned game stays over a manual one, and otherwise the held one."""
    if not (other := game.duplicate):
        return True
    return (game.slip.is_scanned, not game.is_new) > (other.slip.is_scanned, not other.is_new)


def _winners(games: Iterable[Game], draw: Draw | None) -> list[Game]:
    """Return the games that won. Until the draw is known, any of them may have."""
    return [game for game in games if not draw or draw.rank(game.bet.ticket)]


def _cashed(games: Iterable[Game], draw: Draw | None) -> list[bool]:
    """Return for each winning game, or each game if none won, whether its duplicate was cashed."""
    games = list(games)
    return [bool(g.duplicate and g.duplicate.slip.claimed) for g in _winners(games, draw) or games]


def _settled(slip: StoredSlip, games: Unit, draw: Draw | None) -> StoredSlip:
    """Return the slip with only these games, and with what their duplicates pass on to it."""
    slip = slip._replace(games=tuple(map(_named, games)))
    if not (paired := [game for game in games if game.duplicate]):
        return slip
    slip = slip._replace(claimed=slip.claimed or all(_cashed(games, draw)))
    earlier = [g.duplicate.slip if g.duplicate else slip for g in _winners(games, draw) or paired]
    if slip.is_scanned and not slip.fingerprint:  # Once it has a fingerprint, it matches no other.
        slip = slip._replace(fingerprint=earlier[0].fingerprint or slip.fingerprint)
    if games[0].is_new and len({(each.notified, each.notified_of) for each in earlier}) == 1:
        slip = slip._replace(
            notified=earlier[0].notified,
            notified_of=earlier[0].notified_of,
            warned=all(each.warned for each in earlier),
        )
    return slip


def _named(game: Game) -> Bet:
    """Return the game's bet. A new one with no name takes its duplicate's: "A" becomes "Kim A"."""
    if game.is_new and not game.name and game.duplicate and game.duplicate.name:
        return game.bet._replace(label=f"{game.duplicate.name} {game.bet.label or ''}".strip())
    return game.bet


def _left_out(unit: Unit, wallet: Mapping[int, StoredSlip], ignored: set[int]) -> StoredSlip:
    """Return a new slip's games that were held, as cashed if the slips that hold them are."""
    holders = {g: g.duplicate.slip.id for g in unit if g.duplicate and not _stays(g)}
    games = tuple(g.bet for g, id in holders.items() if not (g.slip.backup and id in ignored))
    claimed = all(wallet[id].claimed for id in holders.values())
    return unit[0].slip._replace(games=games, claimed=claimed)
