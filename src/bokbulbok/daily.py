"""Today's bridge, its records and streaks, and what a crossing owed to luck or to memory."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from fractions import Fraction
from math import comb
from typing import NamedTuple

from bokbulbok import store
from bokbulbok.bridge import Game
from bokbulbok.store import DataFile

LENGTH = 12
# The day of bridge #1.
FIRST_DAY = date(2026, 12, 25)


def seed(day: date) -> str:
    """Return the seed of a day's bridge."""
    return day.isoformat()


def day_of(length: int, text: str) -> date | None:
    """Return the day whose bridge has this length and seed, or None if it is no day's."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        return day if (length, text) == (LENGTH, seed(day)) else None
    return None


def panes_tried(game: Game) -> int:
    """Return how many panes were ever stepped on, and so are known."""
    return max([game.position, *(fall + 1 for fall in game.falls)])


class Luck(NamedTuple):
    """Falls on panes never tried before are luck. Falls on panes already known are memory."""

    tried: int
    blind_falls: int
    known_falls: int

    @property
    def rarity(self) -> tuple[bool, Fraction]:
        """Whether this is average luck or better, and the share of players at least as extreme.

        No fall on five new panes is (True, 1/32), and five falls are (False, 1/32).
        """
        cases = [comb(self.tried, falls) for falls in range(self.tried + 1)]
        as_lucky, as_unlucky = sum(cases[: self.blind_falls + 1]), sum(cases[self.blind_falls :])
        return as_lucky <= as_unlucky, Fraction(min(as_lucky, as_unlucky), 2**self.tried)


def luck(game: Game) -> Luck:
    """Return the game's falls, split into those on new panes and those on known ones."""
    blind = sum(fall > max(game.falls[:at], default=-1) for at, fall in enumerate(game.falls))
    return Luck(panes_tried(game), blind, len(game.falls) - blind)


class Finish(NamedTuple):
    """How a crossing ended. It was `aided` if the learned panes were shown."""

    crossed: bool
    attempts: int
    aided: bool


def keep_record(file: DataFile, day: date, game: Game, aided: bool) -> bool:
    """Store the day's result, and return whether it was the first. Only the first counts."""
    with store.transaction(file, write=True, wait=store.BRIEF_WAIT_SECONDS) as database:
        row = day.isoformat(), game.crossed, game.attempts, aided
        return database.execute("INSERT OR IGNORE INTO daily VALUES (?, ?, ?, ?)", row).rowcount > 0


def records(file: DataFile) -> dict[date, Finish]:
    """Return how each day's bridge first ended."""
    with store.transaction(file, write=False, wait=store.BRIEF_WAIT_SECONDS) as database:
        rows = database.execute("SELECT day, crossed, attempts, aided FROM daily").fetchall()
    try:
        return {
            date.fromisoformat(day): Finish(bool(crossed), int(attempts), bool(aided))
            for day, crossed, attempts, aided in rows
        }
    except (ValueError, TypeError):
        raise store.damaged(file) from None


def streak(results: Mapping[date, Finish], today: date) -> int:
    """Return the days crossed in a row. Today does not break it until it is given up."""
    day = today if today in results else today - timedelta(days=1)
    days = 0
    while day in results and results[day].crossed:
        days += 1
        day -= timedelta(days=1)
    return days


def best_streak(results: Mapping[date, Finish]) -> int:
    """Return the most days that were ever crossed in a row."""
    crossed = sorted(day.toordinal() for day, record in results.items() if record.crossed)
    return max(Counter(day - at for at, day in enumerate(crossed)).values(), default=0)
