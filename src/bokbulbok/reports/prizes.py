"""Lotto values as messages, so that every front end says the same."""

from bokbulbok.lotto.rules import Rank, Tally
from bokbulbok.messages import Phrase, Text
from bokbulbok.messages.lotto import LottoText

_RANK_NAMES = LottoText.FIRST, LottoText.SECOND, LottoText.THIRD, LottoText.FOURTH, LottoText.FIFTH


def rank_name(rank: Rank) -> Text:
    return _RANK_NAMES[rank.place - 1]


def money(won: int | None) -> Text:
    return LottoText.UNKNOWN if won is None else LottoText.MONEY(won=won)


def condition(rank: Rank) -> Phrase:
    message = LottoText.MATCHES_AND_BONUS if rank.needs_bonus else LottoText.MATCHES
    return message(matches=rank.matches)


def statistics(tally: Tally) -> list[Phrase]:
    """The five ranks from the lowest up, then the return rate."""
    lines = [
        LottoText.RANK_COUNT(condition=condition(rank), prize=rank.prize, count=tally.counts[rank])
        for rank in reversed(Rank)
    ]
    return [*lines, LottoText.RETURN_RATE(rate=tally.return_rate)]
