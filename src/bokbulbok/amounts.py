"""Amounts as people write them: 5,000, 5000원, 1만원, 1만 5천원."""

import re

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.typed import TypedText
from bokbulbok.parsing import tidy

_DIGITS = "[0-9]{1,3}(?:,[0-9]{3}){1,9}|[0-9]{1,30}"
_UNITS = {"억": 10**8, "만": 10**4, "천": 10**3, "백": 100}


def parse_quantity(text: str) -> int:
    """Return a whole number written as 30, 100,000 or 10만, or refuse it."""
    number = _number(tidy(text), list(_UNITS))
    if number is None:
        raise IllegalArgumentError(TypedText.BAD_QUANTITY)
    return number


def parse_money(text: str) -> int:
    """Return the won in an amount written as 5000, 5,000원 or 1만원, or refuse it."""
    won = _number(re.sub("^[₩￦]|(?:원|won)$", "", tidy(text)).strip(), list(_UNITS))
    if won is None:
        raise IllegalArgumentError(TypedText.BAD_MONEY)
    return won


def _number(text: str, units: list[str]) -> int | None:
    """Return the number, or None. "1천만 5천" is (1천) x 만 + (5천), and "만" alone is 1만."""
    if not units:
        return int(text.replace(",", "")) if re.fullmatch(_DIGITS, text) else None
    unit, *smaller = units
    before, found, after = (part.strip() for part in text.partition(unit))
    if not found:
        return _number(text, smaller)
    times, rest = _number(before or "1", smaller), _number(after or "0", smaller)
    if times is None or rest is None or rest >= _UNITS[unit]:
        return None
    return times * _UNITS[unit] + rest
