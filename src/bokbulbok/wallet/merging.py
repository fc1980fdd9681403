"""New slips are laid over those held, so that each counts once. docs/wallet.md has the table."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from bokbulbok.lotto.rules import Draw, Ticket
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.quoting import NO_SERIAL
from bokbulbok.wallet.twins import Names, Twins, games_on, numbers_on, places_on, plain, twins

# Of the slips that have one game, so many are looked at. More would only cost time.
_MOST_CANDIDATES = 50


class Judge(NamedTuple):
    """How to read names, and the known draws. If it `replaces`, an overlap is not asked about."""

    names_on: Names
    draws: Mapping[int, Draw]
    replaces: bool = False


class Overlap(NamedTuple):
    """A new slip that shares only some games with the `earlier` ones. It was not added."""

    slip: Slip
    earlier: list[Slip]


class Merged(NamedTuple):
    """`slips` is the whole wallet afterwards, and `repeats` are those that were already there."""

    slips: list[Slip]
    repeats: list[Slip]
    overlaps: list[Overlap]


@dataclass(eq=False, slots=True)
class _Entry:
    """A slip in the comparison. `free` has the places of its games that have no twin yet."""

    slip: Slip
    names: list[str] = field(default_factory=list)
    free: dict[Ticket, list[int]] = field(default_factory=dict)
    is_held: bool = False
    is_repeat: bool = False
    standing_on: Sequence["_Entry"] = ()
    earlier: Sequence["_Entry"] = ()


# A new slip's twins on each held slip.
_Found = dict[_Entry, Twins]


def merge(held: Sequence[Slip], new: Sequence[Slip], next_id: int, judge: Judge) -> Merged:
    """Return the wallet with the new slips in it, numbered from `next_id` in the order given."""
    wallet, coming = [_Entry(slip, is_held=True) for slip in held], list(map(_Entry, new))
    for group in _groups(coming):
        _Laying([each for each in (*wallet, *coming) if each.is_held], group, judge).lay()
    added = [each for each in coming if each.is_held]
    repeats = list(_repeats(coming))
    for id, each in enumerate(added, next_id):
        each.slip = each.slip._replace(id=id, backup=0)
    return Merged(
        [each.slip for each in (*wallet, *added) if each.is_held],
        repeats,
        [Overlap(each.slip, [one.slip for one in each.earlier]) for each in coming if each.earlier],
    )


def _repeats(coming: Sequence[_Entry]) -> Iterator[Slip]:
    """Yield the slips that were already there. One that is in several backups counts once."""
    first_in = {each: each.slip.backup for each in coming if each.is_held and each.slip.backup}
    for each in coming:
        own = each.slip.backup
        backups = {first_in.setdefault(held, own) for held in each.standing_on} if own else set()
        if each.is_repeat and (not own or own in backups):
            yield each.slip


def _groups(coming: Sequence[_Entry]) -> Iterator[list[_Entry]]:
    """Yield the slips that are not compared with each other: each backup, the links, the rest."""
    backups = defaultdict(list)
    for each in coming:
        backups[each.slip.backup].append(each)
    given = backups.pop(0, [])
    files = list(backups.values())
    yield from sorted(files, key=_fullness, reverse=True) if files[1:] else files
    yield _each_once([each for each in given if each.slip.is_scanned])
    yield [each for each in given if not each.slip.is_scanned]


def _fullness(backup: Sequence[_Entry]) -> tuple[object, ...]:
    """Return a key for backups, so that the order of the files makes no difference."""
    slips = [each.slip for each in backup]
    return (
        sum(slip.is_scanned for slip in slips),
        sum(len(slip.games) for slip in slips),
        [repr(slip._replace(backup=0)) for slip in slips],
    )


def _each_once(links: Sequence[_Entry]) -> list[_Entry]:
    """Return the links that are not the same slip as another of them."""
    seen: dict[Hashable, set[int | None]] = defaultdict(set)
    for each in sorted(links, key=lambda each: each.slip.stand_in == NO_SERIAL):
        stand_ins, own = seen[numbers_on(each.slip)], each.slip.stand_in
        each.is_repeat = own in stand_ins or (own == NO_SERIAL and bool(stand_ins))
        stand_ins.add(own)
    return [each for each in links if not each.is_repeat]


class _Laying:
    """One group of new slips against the wallet as it was before any of them."""

    def __init__(self, held: Sequence[_Entry], group: Sequence[_Entry], judge: Judge) -> None:
        self._judge = judge
        self._held = _sharing_a_game(held, group)
        self._new = _sharing_a_game(group, self._held)
        for each in {*group}.difference(self._new):
            each.is_held = True
        for each in (*self._held, *self._new):
            each.names, each.free = judge.names_on(each.slip), places_on(each.slip)
        # For a round, six numbers and whether it was scanned, the held slips by that game's name.
        self._stock: dict[Hashable, dict[str, dict[_Entry, None]]] = defaultdict(dict)
        for each in self._held:
            for key, name in self._keys(each, each.slip.is_scanned):
                self._stock[key].setdefault(name, {})[each] = None
        self._standing_on: dict[_Entry, list[Slip]] = defaultdict(list)

    def lay(self) -> None:
        """Settle every new slip: whole slips first, and only then parts."""
        left = self._alike(self._new, lambda each: (_identity(each), each.slip.claimed))
        left = self._alike(left, _identity)
        # Nameless games go last, so that none takes a twin that a named one needs.
        left.sort(key=lambda each: "" in each.names)
        for each in [each for each in left if not self._as_a_whole(each)]:
            self._in_parts(each)
        for held, slips in self._standing_on.items():
            if self._is_cashed(slips):
                held.slip = held.slip._replace(claimed=True)
        for each in self._new:  # A slip that was already there is shown as the wallet has it.
            if each.standing_on:
                is_cashed = self._is_cashed([held.slip for held in each.standing_on])
                each.slip = each.slip._replace(claimed=is_cashed)

    def _alike(self, new: Iterable[_Entry], key: Callable[[_Entry], Hashable]) -> list[_Entry]:
        """Pair off the slips that have the same key as a held one, and return the others."""
        waiting: dict[Hashable, deque[_Entry]] = defaultdict(deque)
        for held in self._held:
            if held.free:
                waiting[key(held)].append(held)
        left = []
        for each in new:
            if same := waiting.get(key(each)):
                self._is_the_same(each, same.popleft())
            else:
                left.append(each)
        return left

    def _as_a_whole(self, new: _Entry) -> bool:
        """Settle the slip if a held one has exactly its games, and return whether one has."""
        games = len(new.slip.games)
        if new.slip.is_scanned:
            for held in self._candidates(new, is_scanned=True, by_name=False):
                has_none = NO_SERIAL in (new.slip.stand_in, held.slip.stand_in)
                if has_none and numbers_on(held.slip) == numbers_on(new.slip):
                    self._is_the_same(new, held)
                    return True
        for held in self._comparable(new):
            if len(held.slip.games) == games == len(pairs := _twins(new, held)):
                settle = self._replace if new.slip.is_scanned else self._repeat
                settle(new, {held: pairs})
                return True
        return False

    def _in_parts(self, new: _Entry) -> None:
        found = self._find(new)
        gives_way = all(
            len(pairs) == len(held.slip.games) and not (held.slip.is_scanned or held.slip.is_old)
            for held, pairs in found.items()
        )
        if not new.free and not (new.slip.is_scanned and gives_way):
            self._repeat(new, found)
        elif gives_way or (self._judge.replaces and self._standing_on.keys().isdisjoint(found)):
            self._replace(new, found)
        else:
            new.earlier = list(found)

    def _find(self, new: _Entry) -> _Found:
        """Return twins for as many games as have one, first on the slips that they cover."""

        def fit(held: _Entry) -> tuple[bool, int]:
            count = len(_twins(new, held))
            return count == len(held.slip.games), count

        found = {}
        for held in sorted(self._comparable(new), key=fit, reverse=True):
            if pairs := _twins(new, held):
                found[held] = pairs
                _take(new, pairs)
        return found

    def _comparable(self, new: _Entry) -> list[_Entry]:
        """Return the held slips that may share a game with this one. Two scanned ones never do."""
        noted = self._candidates(new, is_scanned=False)
        return noted if new.slip.is_scanned else noted + self._candidates(new, is_scanned=True)

    def _candidates(self, new: _Entry, is_scanned: bool, by_name: bool = True) -> list[_Entry]:
        found: list[_Entry] = []
        for key, name in self._keys(new, is_scanned):
            named = self._stock.get(key, {})
            fitting = [name, ""] if name and by_name else chain([""], named)
            slips = chain.from_iterable(named.get(each, ()) for each in fitting)
            found += islice(slips, _MOST_CANDIDATES)
        return list(dict.fromkeys(found))

    @staticmethod
    def _keys(each: _Entry, is_scanned: bool) -> Iterator[tuple[Hashable, str]]:
        for game, name in zip(each.slip.games, each.names, strict=True):
            yield (each.slip.round, game.ticket, is_scanned), plain(name)

    def _is_the_same(self, new: _Entry, held: _Entry) -> None:
        if new.slip.stand_in:  # A slip that had no serial now has, and so matches no other.
            held.slip = held.slip._replace(stand_in=new.slip.stand_in)
        self._repeat(new, {held: dict(enumerate(range(len(held.slip.games))))})

    def _repeat(self, new: _Entry, found: _Found) -> None:
        new.is_repeat = True
        for held, pairs in found.items():
            self._standing_on[held].append(new.slip)
            self._use(held, pairs.values())
        new.standing_on = list(found)

    def _replace(self, new: _Entry, found: _Found) -> None:
        """Put the slip in place of those found, of which there may be none."""
        games, gone = list(new.slip.games), [held.slip for held in found]
        for held, pairs in found.items():
            for at, twin in pairs.items():
                if held.names[twin] and not new.names[at]:
                    label = " ".join(filter(None, [held.names[twin], games[at].label]))
                    games[at] = Bet(games[at].ticket, label)
            held.is_held = False
            self._use(held, chain(*held.free.values()))
        slip = new.slip._replace(games=tuple(games))
        if self._is_cashed(gone):
            slip = slip._replace(claimed=True)
        adds_nothing = sum(map(len, found.values())) == len(games)
        if adds_nothing and len({(each.told, each.told_of) for each in gone}) == 1:
            warned = any(each.warned for each in gone)
            slip = slip._replace(told=gone[0].told, told_of=gone[0].told_of, warned=warned)
        new.slip, new.is_held = slip, True

    def _use(self, held: _Entry, places: Iterable[int]) -> None:
        """Take these games of a held slip, so that each is the twin of one new game at most."""
        _take(held, list(places))
        if not held.free:
            for key, name in self._keys(held, held.slip.is_scanned):
                self._stock[key][name].pop(held, None)

    def _is_cashed(self, parts: Sequence[Slip]) -> bool:
        """Return whether one slip, noted as these parts, is cashed. Nobody cashes a lost part."""

        def has_lost(slip: Slip) -> bool:
            draw = self._judge.draws.get(slip.round or 0)
            return draw is not None and not any(draw.rank(game.ticket) for game in slip.games)

        is_any = any(slip.claimed for slip in parts)
        return is_any and all(slip.claimed or has_lost(slip) for slip in parts)


def _sharing_a_game(entries: Sequence[_Entry], others: Sequence[_Entry]) -> list[_Entry]:
    """Return the slips that can have twins at all. Only their labels need reading."""
    games = games_on(each.slip for each in others)
    return [
        each
        for each in entries
        if any((each.slip.round, game.ticket) in games for game in each.slip.games)
    ]


def _identity(each: _Entry) -> Hashable:
    """Return what two records of one slip share: a stand-in, or else every game's name."""
    slip = each.slip
    if slip.is_scanned:
        return numbers_on(slip), slip.stand_in
    named = zip((game.ticket for game in slip.games), map(plain, each.names), strict=True)
    return slip.round, tuple(sorted(named))


def _twins(new: _Entry, held: _Entry) -> Twins:
    return twins(new.free, new.names, held.free, held.names)


def _take(each: _Entry, places: Iterable[int]) -> None:
    for at in places:
        ticket = each.slip.games[at].ticket
        each.free[ticket].remove(at)
        if not each.free[ticket]:
            del each.free[ticket]
