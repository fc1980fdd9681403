"""Looking at the wallet, being told its news, and changing the slips in it."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import NamedTuple

from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import Outcome, check
from bokbulbok.official.slips import Slip
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping
from bokbulbok.wallet.holdings import Holding, News, as_stored, by_urgency, holdings, news


class Wallet(NamedTuple):
    """`held` has each slip with what it won, the most urgent first."""

    outcome: Outcome
    held: list[Holding]


def open_wallet(archive: Archive, now: datetime) -> Wallet:
    """Return the wallet checked against the draws, after downloading any that it lacks."""
    outcome = check(keeping.slips_in(archive.file), None, archive, now)
    return Wallet(outcome, by_urgency(holdings(outcome, now.date())))


def untold(wallet: Wallet, today: date) -> News:
    """Return the results and the near deadlines that have not been marked as told."""
    return news(sorted(wallet.held, key=lambda each: each.slip.id or 0), today)


def claim(file: DataFile, ids: Sequence[int], claimed: bool, now: datetime) -> list[Holding]:
    """Mark slips as cashed, or as not cashed, and return how they now stand."""
    return as_stored(file, keeping.set_claimed(file, keeping.find(file, ids), claimed), now)


def remove(file: DataFile, ids: Iterable[int]) -> list[Slip]:
    """Forget slips, and return them for `bring_back`. An id that is not there is refused."""
    slips = keeping.find(file, ids)
    keeping.remove(file, slips)
    return slips


def bring_back(file: DataFile, slips: Sequence[Slip]) -> None:
    """Keep removed slips again, with their marks, even beside slips that are just like them."""
    keeping.add(file, slips)


def undo(file: DataFile, added: Iterable[int], marked: Iterable[int]) -> None:
    """Forget the slips that were added, and unmark those that were marked, if they are there."""
    held = {slip.id: slip for slip in keeping.slips_in(file)}
    keeping.remove(file, [held[id] for id in added if id in held])
    keeping.set_claimed(file, [held[id] for id in marked if id in held], False)
