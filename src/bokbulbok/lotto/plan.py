"""The limits of a simulation and of a spread, kept apart so that checking them needs no NumPy."""

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import tickets_for
from bokbulbok.messages.chances import LifeText, SpreadText

# This many tickets can be chosen so that one of them always wins.
SURE_WIN = 130
WEEKS_A_YEAR = 52

_MAX_WEEKLY = 100_000_000
_MAX_YEARS = 100
_MAX_LIVES = 10_000_000


def tickets_a_week(amount: int) -> int:
    """Return how many tickets a weekly amount buys, or refuse it."""
    return int(tickets_for(amount, _MAX_WEEKLY))


def allowed_years(years: int) -> int:
    """Return the number of years, or refuse it."""
    if not 1 <= years <= _MAX_YEARS or years % 1:
        raise IllegalArgumentError(LifeText.BAD_YEARS(most=_MAX_YEARS))
    return int(years)


def allowed_lives(lives: int) -> int:
    """Return the number of lives, or refuse it."""
    if not 1 <= lives <= _MAX_LIVES or lives % 1:
        raise IllegalArgumentError(LifeText.BAD_LIVES(most=_MAX_LIVES))
    return int(lives)


def allowed_spread(count: int) -> int:
    """Return the number of tickets to spread, or refuse it."""
    if count > SURE_WIN:
        raise IllegalArgumentError(SpreadText.TOO_MANY(most=SURE_WIN))
    if count not in range(1, SURE_WIN + 1):
        raise IllegalArgumentError(SpreadText.BAD_COUNT(most=SURE_WIN))
    return int(count)
