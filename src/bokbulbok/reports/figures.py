"""Ranks, money and chances as people read them, the same in every front end."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from bokbulbok.lotto.rules import Rank, Tally
from bokbulbok.messages import Phrase, Text
from bokbulbok.messages.chances import OddsText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.wallet import WalletText

_RANK_NAMES = LottoText.FIRST, LottoText.SECOND, LottoText.THIRD, LottoText.FOURTH, LottoText.FIFTH
_SPOKEN_FROM = 10_000_000


class Spoken(NamedTuple):
    """Korean counts in ten thousands, and English in thousands."""

    myriads: str
    scaled: float


def rank_name(rank: Rank) -> Text:
    """Return a rank's name, such as 1등."""
    return _RANK_NAMES[rank.place - 1]


def ranks_won(counts: Mapping[Rank, int]) -> Text:
    """Return how often each rank was won, such as "4등 1게임, 5등 2게임"; for one win, "4등"."""
    won = [rank for rank in Rank if counts.get(rank)]
    if sum(counts.values()) == 1:
        return rank_name(won[0])
    return listed(WalletText.TIMES(rank=rank_name(rank), count=counts[rank]) for rank in won)


def listed(texts: Iterable[Text]) -> Text:
    """Return one or more texts with commas between them."""
    return reduce(lambda first, second: WalletText.BOTH(first=first, second=second), texts)


def amount_won(known: int, has_unknown: bool) -> Text:
    """Return a sum of prizes: "5,000원"; with an unknown one, "5,000원 이상" or "(금액 미정)"."""
    if not has_unknown:
        return money(known)
    return WalletText.AT_LEAST(won=known) if known else money(None)


def money(won: int | None) -> Text:
    """Return an amount with its unit, or "(금액 미정)" for None."""
    return WalletText.AMOUNT_UNKNOWN if won is None else LottoText.MONEY(won=won)


def condition(rank: Rank) -> Phrase:
    """Return what a ticket must match to win this rank."""
    message = LottoText.MATCHES_AND_BONUS if rank.needs_bonus else LottoText.MATCHES
    return message(matches=rank.matches)


def statistics(tally: Tally) -> list[Phrase]:
    """Return the game's closing lines: the five ranks from the lowest up, and the return rate."""
    lines = [
        LottoText.RANK_COUNT(condition=condition(rank), prize=rank.prize, count=tally.counts[rank])
        for rank in reversed(Rank)
    ]
    return [*lines, LottoText.RETURN_RATE(rate=tally.return_rate)]


def spoken(won: int) -> Text | None:
    """Return a large amount as it is said, "약 20억 6,884만 원"; None for a small one."""
    if won < _SPOKEN_FROM:
        return None
    count = (won + 5_000) // 10_000
    parts = {"조": count // 10**8, "억": count // 10**4 % 10**4, "만": count % 10**4}
    myriads = " ".join(f"{part:,}{unit}" for unit, part in parts.items() if part)
    message = LottoText.BILLIONS if won >= 10**9 else LottoText.MILLIONS
    return message(amount=Spoken(myriads, won / (10**9 if won >= 10**9 else 10**6)))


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
