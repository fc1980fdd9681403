"""The values that a sheet of dues is read into."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from bokbulbok.messages import Text
from bokbulbok.readers.files.rows import Row

# The most rounds that one payment is spread over.
MAX_WEEKS = 260

# Won or shares. It is a fraction only where one payment is spread over several rounds.
Stake = int | Fraction
# One row's stakes by round. The round None is every round, and the stake None is an empty cell.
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
    headings: tuple[str, ...] = ()
    # Whether the row is one payment, so that the name may come again for its round.
    is_a_payment: bool = False
    # The rounds whose cells say `미납` or `unpaid`.
    unpaid: Collection[int | None] = ()

    def is_for(self, rounds: Collection[int]) -> bool:
        """Return whether the row has a cell for one of these rounds."""
        return any(round is None or round in rounds for round in self.stakes)


class Dues(NamedTuple):
    """The stakes by round and then by name. The round None is every round.

    A written 0 is a stake of 0, and an empty cell is no stake.
    """

    source: Text
    names: Sequence[str]
    stakes: Mapping[int | None, Mapping[str, Stake]]
    basis: Basis
    # Each name and round that is marked `미납` or `unpaid`.
    unpaid: Collection[tuple[str, int | None]] = ()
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
    """Something that could change a share: the lines that tell of it, and the stakes it puts in
    doubt, each as a name and a round. The round None is every round.
    """

    lines: Sequence[Text]
    stakes: Collection[tuple[str, int | None]] = ()
