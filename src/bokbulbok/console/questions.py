"""What `wallet add` cannot decide becomes an error, with the command for each answer.

A link in a command has its stand-in, and never its serial.
"""

import shlex
from collections.abc import Iterator, Sequence

from bokbulbok.actions.keeping import Kept
from bokbulbok.errors import BokbulbokError
from bokbulbok.messages.advice import AdviceText
from bokbulbok.official.slips import SLOTS, Slip
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.reports.wallet import overlap_lines, unsure_lines
from bokbulbok.wallet.backup import dump


def questions(kept: Kept) -> Iterator[BokbulbokError]:
    """Yield an error for each question that kept some slips out of the wallet."""
    for unsure in kept.unsure:
        answers = [
            (AdviceText.IF_FOR if round else AdviceText.IF_AS_DATED)(
                round=round, command=_command(unsure.slips, round)
            )
            for round in unsure.rounds
        ]
        yield BokbulbokError(*unsure_lines(unsure), *answers)
    for overlap in kept.overlaps:
        command = _command([overlap.slip], overlap.slip.round or 0)
        yield BokbulbokError(
            *overlap_lines(overlap, with_ids=True),
            AdviceText.TO_REPLACE(command=f"{command} --replace"),
            AdviceText.TO_KEEP_BOTH(command=f"{command} --again"),
        )


def _command(slips: Sequence[Slip], round: int) -> str:
    """Return the command that adds just these slips to a round, or for 0 each to its own."""
    slips = [slip._replace(round=round or slip.round) for slip in slips]
    if any(slip.claimed or slip.is_old or slip.games[len(SLOTS) :] for slip in slips):
        arguments = [dump(slips)]
    elif slips[0].is_scanned:
        arguments = [_link(slip) for slip in slips]
    elif round:
        arguments = [*(line for slip in slips for line in _lines(slip)), "--round", str(round)]
    else:
        arguments = [f"{slip.round}회 {line}" for slip in slips for line in _lines(slip)]
    return shlex.join(["bokbulbok", "wallet", "add", *arguments])


def _link(slip: Slip) -> str:
    games = ["m" + "".join(f"{number:02}" for number in game.ticket) for game in slip.games]
    return f"{names_on(slip)[0]} v={slip.round:04}{''.join(games)}{slip.stand_in:010}".strip()


def _lines(slip: Slip) -> Iterator[str]:
    for slot, name, game in zip(SLOTS, names_on(slip), slip.games, strict=False):
        label = name if slip.is_loose else f"{slot} {name}".strip()
        numbers = " ".join(map(str, game.ticket))
        yield f"{label}: {numbers}" if label else numbers
