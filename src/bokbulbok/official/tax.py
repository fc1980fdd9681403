"""What a slip's wins pay in tax. It is an estimate, by today's rule; docs/check.md has it."""

from collections.abc import Sequence

TAX_FREE = 2_000_000
_LOWER_BAND = 300_000_000


def slip_taxes(prizes: Sequence[int], price: int) -> list[int]:
    """Return the tax on each prize of one slip. They share the lower band, largest prize first."""
    taxes = [0] * len(prizes)
    band_left = _LOWER_BAND
    for at, prize in sorted(enumerate(prizes), key=lambda pair: -pair[1]):
        if prize > TAX_FREE:
            income = prize - price
            in_band = min(income, band_left)
            band_left -= in_band
            income_tax = _down_to_ten((in_band * 20 + (income - in_band) * 30) // 100)
            taxes[at] = income_tax + _down_to_ten(income_tax // 10)
    return taxes


def _down_to_ten(won: int) -> int:
    return won // 10 * 10
