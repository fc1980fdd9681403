"""The rules of Lotto 6/45: six numbers from 1 to 45, ranked by how many are drawn."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from typing import Self, final

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Message
from bokbulbok.messages.lotto import LottoText

NUMBERS = range(1, 46)
SIZE = 6
PRICE = 1_000
MAX_AMOUNT = 100_000_000_000


def tickets_for(amount: int, most: int = MAX_AMOUNT) -> int:
    """Return how many tickets an amount buys, or refuse the amount.

    >>> tickets_for(8_000)
    8
    """
    if amount % PRICE != 0:
        raise IllegalArgumentError(LottoText.AMOUNT_UNIT)
    if amount < PRICE:
        raise IllegalArgumentError(LottoText.AMOUNT_TOO_SMALL(least=PRICE))
    if amount > most:
        raise IllegalArgumentError(LottoText.AMOUNT_TOO_LARGE(most=most))
    return amount // PRICE


def quick_count_for(amount: int, picked: int) -> int:
    """Return how many quick picks an amount buys after paying for `picked` tickets, or refuse it.

    >>> quick_count_for(8_000, picked=3)
    5
    """
    count = tickets_for(amount)
    if count < picked:
        reason = LottoText.AMOUNT_BELOW_PICKED(count=picked, least=picked * PRICE)
        raise IllegalArgumentError(reason)
    return count - picked


class Ticket(tuple[int, ...]):
    """Six different numbers from 1 to 45, in ascending order.

    >>> Ticket([45, 3, 20, 12, 9, 33])
    Ticket([3, 9, 12, 20, 33, 45])
    """

    __slots__ = ()

    def __new__(cls, numbers: Iterable[int]) -> Self:
        six = _six_numbers(
            numbers,
            if_not_six=LottoText.TICKET_COUNT,
            if_out_of_range=LottoText.TICKET_RANGE,
            if_repeated=LottoText.TICKET_REPEAT,
        )
        return super().__new__(cls, six)

    def __str__(self) -> str:
        return str(list(self))

    def __repr__(self) -> str:
        return f"Ticket({self})"


def winning_numbers(numbers: Iterable[int]) -> tuple[int, ...]:
    """Return the six winning numbers in ascending order, or refuse them.

    >>> winning_numbers([6, 5, 4, 3, 2, 1])
    (1, 2, 3, 4, 5, 6)
    """
    return _six_numbers(
        numbers,
        if_not_six=LottoText.WINNING_COUNT,
        if_out_of_range=LottoText.WINNING_RANGE,
        if_repeated=LottoText.WINNING_REPEAT,
    )


def _six_numbers(
    numbers: Iterable[int], if_not_six: Message, if_out_of_range: Message, if_repeated: Message
) -> tuple[int, ...]:
    numbers = list(numbers)
    if len(numbers) != SIZE:
        raise IllegalArgumentError(if_not_six)
    for number in numbers:
        if number not in NUMBERS:
            raise IllegalArgumentError(if_out_of_range)
    if len(set(numbers)) != SIZE:
        raise IllegalArgumentError(if_repeated)
    return tuple(sorted(map(int, numbers)))


class Rank(Enum):
    """The prize table, best first.

    >>> Rank.FIFTH.matches, Rank.FIFTH.prize
    (3, 5000)
    """

    # place, matches, needs the bonus ball, prize in won
    FIRST = 1, 6, False, 2_000_000_000
    SECOND = 2, 5, True, 30_000_000
    THIRD = 3, 5, False, 1_500_000
    FOURTH = 4, 4, False, 50_000
    FIFTH = 5, 3, False, 5_000

    def __init__(self, place: int, matches: int, needs_bonus: bool, prize: int) -> None:
        self.place = place
        self.matches = matches
        self.needs_bonus = needs_bonus
        self.prize = prize

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


def rank_for(matches: int, has_bonus: bool) -> Rank | None:
    """Return the best rank whose condition is met, or None for no prize.

    >>> rank_for(5, has_bonus=True), rank_for(4, has_bonus=True), rank_for(2, has_bonus=True)
    (Rank.SECOND, Rank.FOURTH, None)
    """
    for rank in Rank:
        if matches == rank.matches and (has_bonus or not rank.needs_bonus):
            return rank
    return None


@final
@dataclass(frozen=True)
class Draw:
    """Six winning numbers and a bonus ball that is not among them.

    >>> draw = Draw([1, 2, 3, 4, 5, 6], bonus=7)
    >>> draw.rank([1, 2, 3, 4, 5, 7]), draw.rank([1, 2, 7, 8, 9, 10])
    (Rank.SECOND, None)
    """

    numbers: tuple[int, ...]
    bonus: int

    def __init__(self, numbers: Iterable[int], bonus: int) -> None:
        numbers = winning_numbers(numbers)
        if bonus not in NUMBERS:
            raise IllegalArgumentError(LottoText.BONUS_RANGE)
        if bonus in numbers:
            raise IllegalArgumentError(LottoText.BONUS_REPEAT)
        # A frozen dataclass refuses `self.numbers = …`, even here.
        object.__setattr__(self, "numbers", numbers)
        object.__setattr__(self, "bonus", int(bonus))

    def rank(self, ticket: Iterable[int]) -> Rank | None:
        """Return the ticket's rank, or None for no prize. An invalid ticket is refused."""
        if not isinstance(ticket, Ticket):
            ticket = Ticket(ticket)
        matches = len(set(ticket).intersection(self.numbers))
        return rank_for(matches, has_bonus=self.bonus in ticket)


@dataclass(frozen=True)
class ReturnRate:
    """Winnings as a percentage of spending, to one decimal.

    >>> print(ReturnRate(Decimal("1500")))
    1,500.0
    """

    percent: Decimal

    def __post_init__(self) -> None:
        percent = Decimal(self.percent)
        if percent.is_finite() and percent < 0:
            raise IllegalArgumentError(LottoText.RATE_NEGATIVE)
        if not _has_one_decimal_at_most(percent):
            raise IllegalArgumentError(LottoText.RATE_DECIMALS)
        object.__setattr__(self, "percent", percent)

    def __str__(self) -> str:
        return f"{self.percent.copy_abs():,.1f}"  # Never "-0.0". Pyodide lacks the z format.


def _has_one_decimal_at_most(percent: Decimal) -> bool:
    if not percent.is_finite():
        return False
    _, denominator = percent.as_integer_ratio()
    return 10 % denominator == 0


def return_rate(won: int, spent: int) -> ReturnRate:
    """Return the winnings as a percentage of spending. 6.25 is 6.3, where `round` gives 6.2.

    >>> print(return_rate(won=5_000, spent=80_000))
    6.3
    """
    tenths, remainder = divmod(won * 1000, spent)
    if remainder * 2 >= spent:
        tenths += 1
    return ReturnRate(Decimal(f"{tenths}e-1"))


class Counts(Mapping[Rank | None, int]):
    """A count for each rank and for None. It reads like a dict, but cannot be changed.

    >>> counts = Counts({Rank.FIFTH: 2})
    >>> counts[Rank.FIFTH], counts[Rank.FIRST]
    (2, 0)
    """

    def __init__(self, counts: Mapping[Rank | None, int]) -> None:
        are_whole = all(count >= 0 and count % 1 == 0 for count in counts.values())
        are_of_ranks = set(counts) <= {*Rank, None}
        if not (are_whole and are_of_ranks and any(counts.values())):
            raise IllegalArgumentError(LottoText.BAD_COUNTS)
        self._counts = {rank: int(counts.get(rank, 0)) for rank in (*Rank, None)}

    def __getitem__(self, rank: Rank | None) -> int:
        return self._counts[rank]

    def __iter__(self) -> Iterator[Rank | None]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(tuple(self.values()))

    def __repr__(self) -> str:
        return repr(self._counts)


@dataclass(frozen=True)
class Tally:
    """How many tickets won each rank. Those that won nothing are counted under None.

    >>> tickets = [Ticket([1, 2, 3, 43, 44, 45]), Ticket([40, 41, 42, 43, 44, 45])]
    >>> tally = Tally.of(tickets, Draw([1, 2, 3, 4, 5, 6], bonus=7))
    >>> tally.counts[Rank.FIFTH], tally.spent, tally.won
    (1, 2000, 5000)
    >>> print(tally.return_rate)
    250.0
    """

    counts: Mapping[Rank | None, int]

    def __post_init__(self) -> None:
        object.__setattr__(self, "counts", Counts(self.counts))

    @classmethod
    def of(cls, tickets: Iterable[Ticket], draw: Draw) -> Self:
        """Return the tally of these tickets in one draw."""
        return cls(Counter(map(draw.rank, tickets)))

    @property
    def spent(self) -> int:
        """What the tickets cost, in won."""
        return PRICE * sum(self.counts.values())

    @property
    def won(self) -> int:
        """What the tickets won, in won."""
        return sum(rank.prize * self.counts[rank] for rank in Rank)

    @property
    def return_rate(self) -> ReturnRate:
        """The winnings as a percentage of the cost."""
        return return_rate(self.won, self.spent)
