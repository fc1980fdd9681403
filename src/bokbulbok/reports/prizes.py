"""Lotto values as messages, so that every front end says the same."""

from typing import NamedTuple

from bokbulbok.lotto.rules import Rank, Tally
from bokbulbok.messages import Phrase, Text
from bokbulbok.messages.lotto import LottoText

_RANK_NAMES = LottoText.FIRST, LottoText.SECOND, LottoText.THIRD, LottoText.FOURTH, LottoText.FIFTH
_SPOKEN_FROM = 10_000_000


class Spoken(NamedTuple):
    """Korean counts in ten thousands, and English in thousands."""

    myriads: str
    scaled: float


def rank_name(rank: Rank) -> Text:
    """Return a rank's name, such as 1등."""
    return _RANK_NAMES[rank.place - 1]


def money(won: int | None) -> Text:
    """Return an amount with its unit, or the word for unknown."""
    return LottoText.UNKNOWN if won is None else LottoText.MONEY(won=won)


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
