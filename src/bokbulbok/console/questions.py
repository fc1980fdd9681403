"""What `wallet add` cannot decide becomes an error, with the command for each answer.

A link in a command has its stand-in, and never its serial.
"""

import shlex
from collections.abc import Iterator

from bokbulbok.actions.keeping import Kept, Way
from bokbulbok.errors import BokbulbokError
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.slips import SLOTS, Slip
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.reports.questions import Choice, questions
from bokbulbok.wallet.backup import dump


def unanswered(kept: Kept) -> Iterator[BokbulbokError]:
    """Yield an error for each question that kept some slips out of the wallet."""
    for lines, choices in questions(kept):
        commands = (WalletText.CHOICE(label=each.label, how=_command(each)) for each in choices)
        yield BokbulbokError(*lines, *commands)


def _command(choice: Choice) -> str:
    slips, rounds = choice.slips, {slip.round for slip in choice.slips}
    if any(slip.claimed or slip.is_old or slip.games[len(SLOTS) :] for slip in slips):
        arguments = [dump(slips)]
    elif slips[0].is_scanned:
        arguments = [_link(slip) for slip in slips]
    elif len(rounds) == 1:
        arguments = [*(line for slip in slips for line in _lines(slip)), "--round", str(*rounds)]
    else:
        arguments = [line for slip in slips for line in (f"{slip.round}회", *_lines(slip))]
    option = [] if choice.way is Way.ONCE else [f"--{choice.way}"]
    return shlex.join(["bokbulbok", "wallet", "add", *arguments, *option])


def _link(slip: Slip) -> str:
    games = ["m" + "".join(f"{number:02}" for number in game.ticket) for game in slip.games]
    return f"{names_on(slip)[0]} v={slip.round:04}{''.join(games)}{slip.stand_in:010}".strip()


def _lines(slip: Slip) -> Iterator[str]:
    for slot, name, game in zip(SLOTS, names_on(slip), slip.games, strict=False):
        label = name if slip.is_loose else f"{slot} {name}".strip()
        numbers = " ".join(map(str, game.ticket))
        yield f"{label}: {numbers}" if label else numbers
