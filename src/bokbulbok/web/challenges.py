"""Challenges between friends: the scores that a link carries, whose they are, and who won.

A link has no name in it, so a score is this phone's only if this phone sent it.
"""

from typing import NamedTuple

from bokbulbok.actions.crossing import Score, Unscored
from bokbulbok.messages import Text
from bokbulbok.messages.phone_games import PlayText
from bokbulbok.parsing import whole_number
from bokbulbok.web.game_views import SavedBridge

_ATTEMPTS = range(1, 1000)


class Scores(NamedTuple):
    """The end of a link: "4" is a challenge of 4 attempts, and "3/4" a reply of 3 to it."""

    challenge: int
    reply: Score | None = None

    def __str__(self) -> str:
        return f"{self.reply}/{self.challenge}" if self.reply else str(self.challenge)


def parse(text: str) -> Scores | None:
    """Return the scores at the end of a link, or None if they make no sense."""
    first, slash, last = text.rpartition("/")
    challenge = _attempts(last)
    reply = next((each for each in Unscored if each == first), None) or _attempts(first)
    return Scores(challenge, reply) if challenge and (reply or not slash) else None


def _attempts(text: str) -> int | None:
    attempts = whole_number(text)
    return attempts if attempts in _ATTEMPTS else None


def opened(saved: SavedBridge) -> list[Scores]:
    """Return the friends' links that were opened, the earliest first."""
    return list(filter(None, map(parse, saved["opened"])))


def sent(saved: SavedBridge, own: Score | None) -> set[Scores]:
    """Return the links that were sent; if that is not known, all that this score can make."""
    if saved["sent"] is not None:
        return set(filter(None, map(parse, saved["sent"])))
    replies = {Scores(each.challenge, own) for each in opened(saved) if own and not each.reply}
    return replies | ({Scores(own)} if isinstance(own, int) else set())


def is_from_a_friend(link: Scores, sent: set[Scores]) -> bool:
    """Return whether a link is someone else's challenge, or their reply to one that was sent."""
    return link not in sent and (not link.reply or Scores(link.challenge) in sent)


def from_friends(saved: SavedBridge, link: Scores | None, own: Score | None) -> list[Scores]:
    """Return the friends' links that were opened, with this one if it is a friend's too."""
    links = opened(saved)
    if link and link not in links and is_from_a_friend(link, sent(saved, own)):
        links.append(link)
    return links


def lead(score: Score, attempts: int) -> int | None:
    """Return 1 if the score beats these attempts, -1 if not, 0 for a tie, None for no contest."""
    if isinstance(score, Unscored):
        return None if score is Unscored.AIDED else -1
    return (score < attempts) - (score > attempts)


def crossed_in(attempts: int) -> Text:
    """Return "in 3 attempts", or "on the first attempt"."""
    return PlayText.IN_ATTEMPTS(count=attempts) if attempts > 1 else PlayText.AT_ONCE


def to_beat(challenges: list[int]) -> Text:
    """Return what friends' challenges say before the finish, or nothing if there are none."""
    if len(challenges) > 1:
        return PlayText.CHALLENGES(attempts=", ".join(map(str, sorted(challenges))))
    return PlayText.CHALLENGE(crossed=crossed_in(challenges[0])) if challenges else ""


def versus(own: Score, friend: Score) -> Text:
    """Return who won between this phone's score and a friend's."""
    if isinstance(friend, Unscored):
        return PlayText.FRIEND_AIDED if friend is Unscored.AIDED else PlayText.FRIEND_GAVE_UP
    by_lead = {1: PlayText.YOU_WON, 0: PlayText.TIED, -1: PlayText.FRIEND_WON}
    ahead = lead(own, friend)
    return (PlayText.NO_CONTEST if ahead is None else by_lead[ahead])(how=crossed_in(friend))


def ending(score: Score) -> Text:
    """Return how a crossing with this score ended."""
    if isinstance(score, Unscored):
        return PlayText.WITH_AID if score is Unscored.AIDED else PlayText.GAVE_UP
    return PlayText.GOT_ACROSS(how=crossed_in(score))
