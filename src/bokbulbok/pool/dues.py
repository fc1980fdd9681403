"""The values that a sheet of dues is read into."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText
from bokbulbok.readers.files.rows import Row

MOST_QUOTED = 10
# The most rounds that one payment is spread over.
MAX_WEEKS = 260

# Won or shares. It is a fraction only where one payment is spread over several rounds.
Stake = int | Fraction
# Wherever a round is None, it stands for every round.
Rounds = Collection[int | None]
# One row's stakes by round. The stake None is an empty cell.
RowStakes = Mapping[int | None, Stake | None]


class Basis(Enum):
    """What the stakes were given as."""

    HEADCOUNT = auto()
    NAMES = auto()
    SHARES = auto()
    MONEY = auto()


class Member(NamedTuple):
    """A member's row. `others` has the cells that were not used, by their columns and headings."""

    row: Row
    name: str
    basis: Basis
    stakes: RowStakes
    others: Mapping[tuple[int, str], str] = {}
    # Whether the row is one payment, so that the name may come again for its round.
    is_a_payment: bool = False
    # The rounds whose cells say `미납` or `unpaid`.
    unpaid: Rounds = ()


class Dues(NamedTuple):
    """The stakes by round and then by name. A written 0 is a stake, and an empty cell is none."""

    source: Text
    names: Sequence[str]
    stakes: Mapping[int | None, Mapping[str, Stake]]
    basis: Basis
    # The rounds for which each name is marked `미납` or `unpaid`.
    unpaid: Mapping[str, Rounds] = {}
    # The headings, rows and sheets that were passed over.
    unused: Sequence[str] = ()
    has_unread_styles: bool = False

    @property
    def is_by_round(self) -> bool:
        """Whether each round has its own stakes."""
        return None not in self.stakes

    def in_round(self, round: int | None) -> list[Stake]:
        """Return each member's stake in a round."""
        stakes = self.stakes.get(round if self.is_by_round else None, {})
        return [stakes.get(name, 0) for name in self.names]


class Doubt(NamedTuple):
    """Something that could change a share, and the stakes in doubt, each as a name and a round."""

    reason: Text
    details: Sequence[Text] = ()
    stakes: Collection[tuple[str, int | None]] = ()

    @property
    def lines(self) -> list[Text]:
        """The reason and the first few details, as a refusal prints them."""
        rest = len(self.details[MOST_QUOTED:])
        more = [DuesText.MORE(count=rest)] if rest else []
        return [self.reason, *self.details[:MOST_QUOTED], *more]
