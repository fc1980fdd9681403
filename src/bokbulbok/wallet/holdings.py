"""Each kept slip with what it won, and what its owner has to do about it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from enum import IntEnum, auto
from itertools import combinations, islice
from typing import NamedTuple

from bokbulbok.lotto.rules import SIZE, Draw, Rank, Ticket
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import Outcome, check
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import days_left
from bokbulbok.official.slips import StoredSlip
from bokbulbok.official.winnings import Win, wins, worth
from bokbulbok.quoting import NO_SERIAL
from bokbulbok.store import DataFile
from bokbulbok.wallet.backup import dump_result, load_result
from bokbulbok.wallet.duplicates import numbers_on

WARNING_DAYS = 30

_Prize = tuple[Rank | None, int | None]


class State(IntEnum):
    """From the most urgent to the least."""

    TO_CLAIM = auto()
    UNCHECKED = auto()
    PENDING = auto()
    CLAIMED = auto()
    EXPIRED = auto()
    LOST = auto()


class Holding(NamedTuple):
    """A slip with what it won. `result` is None until its round's result is known."""

    slip: StoredSlip
    result: Result | None
    wins: Sequence[Win]
    state: State

    @property
    def round(self) -> int:
        """The slip's round."""
        return self.slip.round

    @property
    def draw(self) -> Draw | None:
        """The round's balls, if they are known."""
        return self.result and self.result.draw


class News(NamedTuple):
    """New results, and prizes that have entered their last days.

    `corrected` are the results that the owner was notified of before, with another prize.
    """

    results: list[Holding]
    deadlines: list[Holding]
    corrected: list[Holding]


class Suspect(NamedTuple):
    """A slip whose `win` is on the `other` slip too or, if `is_typo`, nearly so."""

    held: Holding
    win: Win
    other: StoredSlip
    is_typo: bool


def holdings(outcome: Outcome, today: date) -> list[Holding]:
    """Return each stored slip that was checked, with its wins and its state, in the order given."""
    won = defaultdict(list)
    for win in wins(outcome, today):
        won[id(win.slip.stored)].append(win)
    pending, held = set(outcome.found.pending), []
    for slip in filter(None, (each.stored for each in outcome.slips)):
        if result := outcome.found.results.get(slip.round):
            state = _state(slip, won[id(slip)])
        else:
            state = State.PENDING if slip.round in pending else State.UNCHECKED
        held.append(Holding(slip, result, won[id(slip)], state))
    return held


def _state(slip: StoredSlip, won: Sequence[Win]) -> State:
    if not won:
        return State.LOST
    if slip.claimed:
        return State.CLAIMED
    return State.TO_CLAIM if won[0].is_claimable else State.EXPIRED


def check_stored(slips: Iterable[StoredSlip], archive: Archive, now: datetime) -> Outcome:
    """Return each slip against its own round."""
    return check([slip.as_slip() for slip in slips], None, archive, now)


def as_stored(file: DataFile, slips: Sequence[StoredSlip], now: datetime) -> list[Holding]:
    """Return the slips' holdings from the stored draws alone."""
    return holdings(check_stored(slips, Archive(file, None), now), now.date())


def still_to_claim(held: Iterable[Holding]) -> list[Holding]:
    """Return the slips with a prize that can be cashed and has not been."""
    return [each for each in held if each.state is State.TO_CLAIM]


def soonest_and_best(due: Sequence[Holding], most: int) -> list[Holding]:
    """Return the first few slips to claim. If the best prize is not one, it replaces the last."""
    best = min(due, key=lambda each: (each.wins[0].rank.place, -worth(each.wins)), default=None)
    shown = list(due[:most])
    return [*shown[:-1], best] if best and not any(each is best for each in shown) else shown


def by_urgency(held: Iterable[Holding]) -> list[Holding]:
    """Return first what needs attention, the soonest first; then the settled, the latest first."""

    def urgency(each: Holding) -> tuple[State, int]:
        is_settled = each.state >= State.CLAIMED
        return (State.CLAIMED, -each.round) if is_settled else (each.state, each.round)

    return sorted(held, key=urgency)


def suspects(held: Sequence[Holding]) -> list[Suspect]:
    """Return each slip to claim that may be a repeat or a typo of another, best rank first."""
    due = still_to_claim(held)
    rounds = {each.round for each in due}
    # The most trusted slip that has these numbers in this round: six, or five of a scanned game.
    trusted: dict[object, StoredSlip] = {}
    scans: dict[object, StoredSlip] = {}
    found: list[Suspect] = []
    for each in sorted((each for each in held if each.round in rounds), key=_trust):
        slip = each.slip
        if each.state is State.TO_CLAIM:
            found += islice(_doubts(each, trusted, scans), 1)
        for ticket, _ in slip.games:
            for numbers in ticket, *(combinations(ticket, SIZE - 1) if slip.is_scanned else ()):
                trusted.setdefault((each.round, numbers), slip)
        for fingerprint in {slip.fingerprint, NO_SERIAL} if slip.is_scanned else ():
            scans.setdefault((numbers_on(slip), fingerprint), slip)
    return sorted(found, key=lambda each: each.win.rank.place)


def _trust(held: Holding) -> tuple[object, ...]:
    """Return a key that puts first, of two slips with one game, the one to keep."""
    slip = held.slip
    return not slip.is_scanned, not slip.claimed, not slip.fingerprint, -len(slip.games), slip.id


def _doubts(
    held: Holding, trusted: Mapping[object, StoredSlip], scans: Mapping[object, StoredSlip]
) -> Iterator[Suspect]:
    if held.slip.is_scanned:
        if other := scans.get((numbers_on(held.slip), held.slip.fingerprint)):
            yield Suspect(held, held.wins[0], other, is_typo=False)
        return
    for win in held.wins:
        for numbers in win.game.ticket, *combinations(win.game.ticket, SIZE - 1):
            if other := trusted.get((held.round, numbers)):
                yield Suspect(held, win, other, is_typo=len(numbers) < SIZE)


def regulars(slips: Sequence[StoredSlip]) -> list[Ticket]:
    """Return the games played in two or more rounds: the most played first, then the latest."""
    rounds = defaultdict(set)
    for slip in slips:
        for game in slip.games:
            rounds[game.ticket].add(slip.round)
    often = [ticket for ticket in rounds if len(rounds[ticket]) > 1]
    return sorted(often, key=lambda ticket: (-len(rounds[ticket]), -max(rounds[ticket])))


def news(held: Sequence[Holding], today: date) -> News:
    """Return what the owner has not been notified of yet."""
    held = sorted(held, key=lambda each: each.slip.id)
    results, corrected = [], []
    for each in held:
        if each.result and not each.slip.notified:
            results.append(each)
        elif changes := _changed_prizes(each):
            results.append(each)
            # An amount that has only now come out is news, but corrects nothing.
            if any(old != (rank, None) for old, (rank, _) in changes):
                corrected.append(each)
    due = [each for each in still_to_claim(held) if days_left(each.round, today) <= WARNING_DAYS]
    return News(results, by_urgency(each for each in due if not each.slip.warned), corrected)


def _changed_prizes(held: Holding) -> list[tuple[_Prize, _Prize]]:
    """Return each game's prize as it was notified and as it is, where the two differ."""
    slip, result = held.slip, held.result
    if not (result and slip.notified_of) or slip.notified_of == dump_result(result):
        return []
    draw, prizes = load_result(slip.notified_of)
    notified = result._replace(draw=draw, prizes=result.prizes if prizes is None else prizes)
    both = zip(_prizes(slip, notified), _prizes(slip, result), strict=True)
    return [(old, new) for old, new in both if old != new]


def _prizes(slip: StoredSlip, result: Result) -> list[_Prize]:
    ranks = [result.draw.rank(game.ticket) for game in slip.games]
    return [(rank, rank and result.prizes.get(rank)) for rank in ranks]
