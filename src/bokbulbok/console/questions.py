"""What `wallet add` cannot decide becomes a command for each answer, ready to be pasted."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence

from bokbulbok.actions.keeping import Kept
from bokbulbok.errors import BokbulbokError
from bokbulbok.messages import Text
from bokbulbok.messages.advice import AdviceText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.slips import SLOTS, StoredSlip, count_games, is_loose
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.reports.wallet import questions
from bokbulbok.wallet.backup import dump

# A file that grows each week repeats hundreds of games, which nobody bought twice.
_MOST_OFFERED_AGAIN = 25


def unanswered(kept: Kept) -> Iterator[BokbulbokError]:
    """Yield an error for each question that kept some slips out of the wallet."""
    for lines, answers in questions(kept):
        commands = (WalletText.CHOICE(label=each, how=_command(answers[each])) for each in answers)
        yield BokbulbokError(*lines, *commands)


def how_to_add_again(kept: Kept) -> list[Text]:
    """Return the command that adds just the games that were left out, if there are any."""
    slips = kept.addable_again
    if count_games(slips) > _MOST_OFFERED_AGAIN:
        return [AdviceText.USE_AGAIN]
    return [WalletText.ADD_AGAIN(command=f"{_command(slips)} --again")] if slips else []


def _command(slips: Sequence[StoredSlip]) -> str:
    return shlex.join(["bokbulbok", "wallet", "add", *_arguments(slips)])


def _arguments(slips: Sequence[StoredSlip]) -> list[str]:
    """Return the slips as a person would type them; as a backup, if that would not say enough."""
    by_round: dict[int, list[str]] = defaultdict(list)
    for slip in slips:
        if slip.is_scanned or slip.games[len(SLOTS) :]:
            return [dump(slips)]
        by_round[slip.round] += _lines(slip)
    first, last = min(by_round), max(by_round)
    if all(by_round.get(round) == by_round[first] for round in range(first, last + 1)):
        return [*by_round[first], "--round", f"{first}-{last}" if last > first else str(first)]
    return [line for round, lines in by_round.items() for line in (f"{round}회", *lines)]


def _lines(slip: StoredSlip) -> Iterator[str]:
    for slot, name, game in zip(SLOTS, names_on(slip), slip.games, strict=False):
        label = name if is_loose(slip) else f"{slot} {name}".strip()
        numbers = " ".join(map(str, game.ticket))
        yield f"{label}: {numbers}" if label else numbers
