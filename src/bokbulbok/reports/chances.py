"""Chances as people read them."""

from decimal import Decimal
from fractions import Fraction

from bokbulbok.messages import Text
from bokbulbok.messages.chances import OddsText


def percent(chance: Fraction | float) -> Text:
    """Return a chance as a percentage, never rounded to 0% or 100%. A float is never certain."""
    if chance > 0.9999:
        return "100%" if isinstance(chance, Fraction) and chance == 1 else OddsText.NEARLY_CERTAIN
    if 0 < chance < 0.01:
        return f"{Decimal(f'{float(chance) * 100:#.3g}'):f}%"
    return f"{float(chance):.2%}"


def one_in(chance: Fraction) -> Text:
    """Return a chance as "1 in 42"; as a percentage where it is none, or over a half."""
    if not chance or chance > 0.5:
        return percent(chance) if chance else "0%"
    number = float(1 / chance)
    return OddsText.ONE_IN(number=f"{number:,.0f}" if number >= 10 else f"{number:.2f}")
