"""Where and by when a prize is claimed."""

from datetime import date

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText, SummaryText
from bokbulbok.official.rounds import claim_by, days_left
from bokbulbok.official.winnings import Standing

WHERE = {
    Rank.FIRST: CheckText.AT_HEAD_OFFICE,
    Rank.SECOND: CheckText.AT_BRANCH,
    Rank.THIRD: CheckText.AT_BRANCH,
    Rank.FOURTH: CheckText.AT_SHOP,
    Rank.FIFTH: CheckText.AT_SHOP,
}


def advice(round: int, rank: Rank, standing: Standing) -> list[Text]:
    """Return what to do about a win of this standing; nothing for one that is not real."""
    facts = {"where": WHERE[rank], "day": claim_by(round)}
    by_standing: dict[Standing, list[Text]] = {
        Standing.OPEN: [CheckText.CLAIM(**facts)],
        Standing.LATE: [CheckText.LATE(**facts), CheckText.ASK_AT_ONCE(**facts)],
        Standing.EXPIRED: [CheckText.EXPIRED(**facts)],
    }
    return by_standing.get(standing, [])


def time_left(round: int, today: date) -> Text:
    """Return how long a prize that is still claimable has left, in a few words."""
    days = days_left(round, today)
    if days > 0:
        return SummaryText.DAYS_LEFT(days=days)
    return SummaryText.ASK_NOW if days else SummaryText.LAST_DAY
