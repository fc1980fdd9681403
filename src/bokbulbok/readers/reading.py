"""A command's findings, gathered within the limits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bokbulbok.errors import BokbulbokError, IllegalArgumentError, raise_together
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official.slips import Slip
from bokbulbok.readers.grammar.meanings import Skipped
from bokbulbok.readers.tickets import Roundless

MAX_TICKETS = 100_000
_MAX_SKIPPED_AT_START = 10_000
_MAX_SKIPPED = 100_000
_SKIPPED_NAMED = 5


class Note(NamedTuple):
    """Something to tell about an input that is no fault."""

    text: Text


class Problem(NamedTuple):
    """A fault in a photo. The slips that were read still count, and then the command fails."""

    error: BokbulbokError


Finding = Slip | Skipped | Roundless | Note | Problem


class Reading(NamedTuple):
    slips: list[Slip]
    skipped: list[Skipped]
    roundless: list[Roundless]
    notes: list[Note]
    problems: list[BokbulbokError]

    @property
    def tickets(self) -> list[Ticket]:
        """Every game's numbers, in the order given."""
        return [game.ticket for slip in self.slips for game in slip.games]

    def remarks(self, is_brief: bool = False) -> list[Text]:
        """Return the notes, then the skipped lines; in brief, only those that look like tickets."""
        skipped = [each for each in self.skipped if each.is_ticket_like or not is_brief]
        return [*(note.text for note in self.notes), *_skipped_lines(skipped)]

    def refuse_doubtful_rounds(self) -> None:
        """Refuse a ticket that has no round while a line above it speaks of one."""
        for quote, mention in self.roundless:
            if mention:
                mentioned = TicketText.MENTIONED(place=mention)
                raise IllegalArgumentError(TicketText.UNSURE_ROUND, quote, mentioned)


def gather(findings: Iterable[Finding], most: int = MAX_TICKETS) -> Reading:
    """Return the findings by kind, read no further than the first game too many."""
    reading, games = Reading([], [], [], [], []), 0
    for finding in findings:
        if isinstance(finding, Slip):
            reading.slips.append(finding)
            games += len(finding.games)
            if games > most:
                raise IllegalArgumentError(TicketText.TOO_MANY(most=most))
        elif isinstance(finding, Skipped):
            reading.skipped.append(finding)
            if len(reading.skipped) > _MAX_SKIPPED:
                raise _too_many_skipped(_MAX_SKIPPED, finding)
        elif isinstance(finding, Roundless):
            reading.roundless.append(finding)
        elif isinstance(finding, Problem):
            reading.problems.append(finding.error)
        else:
            reading.notes.append(finding)
    if not reading.slips:
        raise_together(reading.problems)
    return reading


def at_least_one(name: Text, findings: Iterable[Finding]) -> Iterator[Finding]:
    """Yield the findings. If none is a slip, refuse the input and say what it held instead."""
    findings, skipped = iter(findings), []
    for finding in findings:
        yield finding
        if isinstance(finding, Slip):
            yield from findings
            return
        if isinstance(finding, Skipped):
            skipped.append(finding)
            if len(skipped) > _MAX_SKIPPED_AT_START:
                raise _too_many_skipped(_MAX_SKIPPED_AT_START, finding)
    hints = *_skipped_lines(skipped), TicketText.WRITE_SIX
    raise IllegalArgumentError(TicketText.NONE_FOUND(file=name), *hints)


def _too_many_skipped(most: int, last: Skipped) -> IllegalArgumentError:
    return IllegalArgumentError(TicketText.TOO_MANY_SKIPPED(most=most), last.row.quote)


def _skipped_lines(skipped: list[Skipped]) -> list[Text]:
    """Name the first few, those with ticket-like numbers first, and count the rest."""
    named = sorted(skipped, key=lambda each: not each.is_ticket_like)[:_SKIPPED_NAMED]
    lines: list[Text] = [TicketText.SKIPPED(quote=each.row.quote) for each in named]
    if rest := len(skipped) - len(named):
        lines.append(TicketText.SKIPPED_MORE(count=rest))
    return lines
