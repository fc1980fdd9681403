"""Parsers for the Lotto game's three answers: the amount, the winning numbers and the bonus."""

import re

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Draw, winning_numbers
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.typed import TypedText
from bokbulbok.parsing import tidy, whole_number


def parse_amount(text: str) -> int:
    """Return a typed amount of won, or refuse text that is not all digits.

    >>> parse_amount("8000")
    8000
    """
    text = tidy(text)
    if not text:
        raise IllegalArgumentError(LottoText.AMOUNT_EMPTY)
    amount = whole_number(text)
    if amount is None:
        hints = [TypedText.DIGITS_ONLY] if re.search("[,원천만₩]|won", text) else []
        raise IllegalArgumentError(LottoText.AMOUNT_NOT_DIGITS, *hints)
    return amount


def parse_winning_numbers(text: str) -> tuple[int, ...]:
    """Return six typed numbers, split by commas, in ascending order, or refuse them.

    >>> parse_winning_numbers("6, 5, 4, 3, 2, 1")
    (1, 2, 3, 4, 5, 6)
    """
    text = tidy(text)
    items = [tidy(item) for item in text.split(",")]
    if len(items) == 1 and len(text.split()) > 1:
        raise IllegalArgumentError(LottoText.WINNING_COUNT, TypedText.USE_COMMAS)
    if "" in items:
        raise IllegalArgumentError(LottoText.WINNING_COUNT)
    return winning_numbers(map(_ball, items))


def parse_bonus(numbers: tuple[int, ...], text: str) -> Draw:
    """Return the draw of these numbers and a typed bonus, or refuse the bonus.

    >>> parse_bonus((1, 2, 3, 4, 5, 6), "7")
    Draw(numbers=(1, 2, 3, 4, 5, 6), bonus=7)
    """
    return Draw(numbers, _ball(text))


def _ball(text: str) -> int:
    """Return the typed number, or 0 for other text, so that the rules refuse it as out of range."""
    return whole_number(text) or 0
