"""Looking at the wallet and changing the slips in it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import drawn_at
from bokbulbok.official.slips import StoredSlip
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping
from bokbulbok.wallet.holdings import Holding, by_urgency, check_stored, holdings
from bokbulbok.wallet.keeping import Change


class Wallet(NamedTuple):
    """`held` has each slip with what it won, the most urgent first."""

    outcome: Outcome
    held: list[Holding]


def open_wallet(archive: Archive, now: datetime) -> Wallet:
    """Return the wallet checked against the draws, after downloading any that it lacks."""
    outcome = check_stored(keeping.slips_in(archive.file), archive, now)
    return Wallet(outcome, by_urgency(holdings(outcome, now.date())))


def claim(file: DataFile, ids: Sequence[int], claimed: bool, now: datetime) -> Change:
    """Mark slips as cashed, or as not cashed. A mark before the draw would hide a prize."""

    def marking(held: list[StoredSlip]) -> Change:
        slips = keeping.find(held, ids)
        for slip in slips:
            if claimed and now < (time := drawn_at(slip.round)):
                raise IllegalArgumentError(WalletText.TOO_EARLY(id=slip.id, day=time.date()))
        return Change(slips, [slip._replace(claimed=claimed) for slip in slips])

    return keeping.update(file, marking)


def remove(file: DataFile, ids: Iterable[int]) -> Change:
    """Forget slips. An id that is not there is refused, and no id goes to another slip."""
    return keeping.update(file, lambda held: Change(keeping.find(held, ids), []))
