"""A game of Lotto on a screen: buying, the machine's draw, and the weeks that follow."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bokbulbok.amounts import parse_money
from bokbulbok.chance import choices
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto import Draw, Rank, Tally, Ticket
from bokbulbok.lotto.picks import distinct_numbers, pick_more, quick_picks
from bokbulbok.lotto.rules import NUMBERS, PRICE, SIZE, quick_count_for, tickets_for
from bokbulbok.messages.screens import BuyingText

_MAX_TICKETS = 10_000
# A third prize or better takes about 34,800 games, so a race lasts about a hundred strides.
_GAMES_A_STRIDE = 350
_ENDS_A_RACE = Rank.FIRST, Rank.SECOND, Rank.THIRD


def games_for(amount: str) -> int:
    """Return how many games a typed amount buys, or refuse it."""
    games = tickets_for(parse_money(amount))
    if games > _MAX_TICKETS:
        raise IllegalArgumentError(BuyingText.TOO_MANY(most=_MAX_TICKETS))
    return games


def filled_in(marks: Iterable[int], position: int, seed: str | None) -> Ticket:
    """Return the game at this position on the slip, with chance choosing what was not marked."""
    return Ticket(pick_more(marks, SIZE, f"slip {position}", seed))


def buy(games: int, picked: Sequence[Ticket], seed: str | None) -> list[Ticket]:
    """Return the tickets that were picked, then the console game's quick picks."""
    return [*picked, *quick_picks(quick_count_for(games * PRICE, len(picked)), seed)]


def machine_balls(seed: str | None) -> list[int]:
    """Return the seven balls in the order in which the machine draws them, the bonus last."""
    return pick_more([], SIZE + 1, "draw", seed)


class Week(NamedTuple):
    """Weeks count from 1. `tally` is for this week, and `so_far` for all weeks up to it."""

    number: int
    draw: Draw
    tally: Tally
    so_far: Tally

    @property
    def rank(self) -> Rank | None:
        """The best rank that any ticket won this week, or None."""
        return next((rank for rank in Rank if self.tally.counts[rank]), None)


class Season:
    """The same tickets, played against the `first` draw and then a random one each week.

    A race fast-forwards through the weeks, one `stride` for each frame on the screen. `pace` is the
    number of weeks in the next stride, or 0 when no race is running.
    """

    def __init__(self, tickets: Sequence[Ticket], first: Draw, seed: str | None) -> None:
        self.tickets = tickets
        self._chance = choices(len(NUMBERS), "weeks", seed)
        self._counts: Counter[Rank | None] = Counter()
        self.week = self._play(1, first)
        self.pace = 0

    def _play(self, number: int, draw: Draw) -> Week:
        tally = Tally.of(self.tickets, draw)
        self._counts.update(tally.counts)
        return Week(number, draw, tally, Tally(self._counts))

    def next_week(self) -> None:
        """Draw one more week."""
        *numbers, bonus = distinct_numbers([], SIZE + 1, self._chance)
        self.week = self._play(self.week.number + 1, Draw(numbers, bonus))

    def start_race(self) -> None:
        """Start slowly enough to see the first weeks go by."""
        self.pace = 1

    def stop_race(self) -> None:
        """Stay at this week."""
        self.pace = 0

    def stride(self) -> None:
        """Play `pace` weeks, then speed up. A third prize or better stops the race."""
        for _ in range(self.pace):
            self.next_week()
            if self.week.rank in _ENDS_A_RACE:
                self.stop_race()
                return
        self.pace = min(self.pace * 5 // 4 + 1, _GAMES_A_STRIDE // len(self.tickets) + 1)


def best_first(
    tickets: Sequence[Ticket], drawn: Iterable[int], bonus: int | None = None
) -> list[tuple[int, Ticket]]:
    """Return each ticket with its number from 1, those with the most matches first."""
    numbers = set(drawn)

    def closeness(numbered: tuple[int, Ticket]) -> tuple[int, bool]:
        matches = len(numbers.intersection(numbered[1]))
        return matches, matches == Rank.SECOND.matches and bonus in numbered[1]

    return sorted(enumerate(tickets, 1), key=closeness, reverse=True)
