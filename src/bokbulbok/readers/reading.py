"""Collects what the readers find into one `Reading`, and enforces the limits on its size."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from bokbulbok.errors import BokbulbokError, CombinedError, IllegalArgumentError, raise_together
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.files import KindText, TicketText
from bokbulbok.official.slips import Slip, StoredSlip, count_games, has_link
from bokbulbok.readers.files.content import other_kind
from bokbulbok.readers.files.rows import Row
from bokbulbok.readers.grammar.lines import TICKET_LIKE, parse
from bokbulbok.readers.grammar.meanings import Refused, Skipped
from bokbulbok.readers.grammar.tokens import RECEIPT, Kind, of_kind
from bokbulbok.wallet.backup import Backup
from bokbulbok.wallet.duplicates import distinct_links

MAX_TICKETS = 100_000
_MAX_SKIPPED_AT_START = 10_000
MAX_SKIPPED = 100_000
_MAX_REFUSED_AT_START = 200
_NAMED = 5


class Note(NamedTuple):
    """Something to tell about an input that is no fault."""

    text: Text


class Roundless(NamedTuple):
    """A game with no round. A `cause` says why the default round must not be used for it."""

    quote: Text
    cause: Text | None


class LeftOut(NamedTuple):
    """A game that is skipped only for the column that it stands in. Its `source` is its place."""

    slip: Slip


class RefusalsError(CombinedError, IllegalArgumentError):
    """Several lines that cannot be read."""


# A list holds slips of one game each, as the fast path reads them all at once. An error is a fault
# in one photo or file: the slips that were read still count, and then the command fails.
Slips = Slip | list[Slip] | Backup
Finding = Slips | Skipped | Refused | Roundless | LeftOut | Note | BokbulbokError


class Reading(NamedTuple):
    """The findings of all inputs, by kind."""

    slips: list[Slip]
    skipped: list[Skipped]
    roundless: list[Roundless]
    notes: list[Note]
    problems: list[BokbulbokError]
    refused: list[Refused]
    left_out: Sequence[Slip] = ()

    @property
    def tickets(self) -> list[Ticket]:
        """Every game's numbers, in the order given."""
        return [game.ticket for slip in self.slips for game in slip.games]

    @property
    def backed_up(self) -> list[StoredSlip]:
        """The slips that came from backups."""
        return [slip.stored for slip in self.slips if slip.stored]

    def remarks(self) -> list[Text]:
        """Return the notes, then the skipped lines that could have been tickets."""
        skipped = [each for each in self.skipped if each.is_ticket_like]
        return [*(note.text for note in self.notes), *skipped_lines(skipped)]

    def refuse_doubtful_rounds(self) -> None:
        """Refuse a ticket that has no round, if there is a cause not to assume one."""
        for quote, cause in self.roundless:
            if cause:
                raise IllegalArgumentError(TicketText.UNSURE_ROUND, quote, cause)


def gather(
    findings: Iterable[Finding],
    most: int = MAX_TICKETS,
    is_lenient: bool = False,
    may_be_empty: bool = False,
) -> Reading:
    """Return the findings by kind, read no further than the first game too many.

    Lines that cannot be read are an error that names the first few, unless `is_lenient`.
    So is the backup of an empty wallet, unless it `may_be_empty`.
    """
    found: defaultdict[type, list[Any]] = defaultdict(list)
    games = 0
    for number, finding in enumerate(findings, 1):
        if isinstance(finding, (Slip, list, Backup)):
            slips = _slips_in(finding, number, may_be_empty)
            found[Slip] += slips
            games += count_games(slips)
        else:
            found[Exception if isinstance(finding, Exception) else type(finding)].append(finding)
        if games > most:
            raise IllegalArgumentError(TicketText.TOO_MANY(most=most))
        if len(found[Refused]) > _NAMED and not is_lenient:
            break
        unread = len(found[Skipped]) + len(found[Refused])
        if unread > MAX_SKIPPED and isinstance(finding, Skipped | Refused):
            raise too_many_skipped(MAX_SKIPPED, finding.row)
    return _reading(found, is_lenient)


def _slips_in(finding: Slips, number: int, may_be_empty: bool) -> list[Slip]:
    """Return the finding's slips. A backup's are marked with its `number`."""
    if not isinstance(finding, Backup):
        return [finding] if isinstance(finding, Slip) else finding
    if not (finding.slips or may_be_empty):
        raise other_kind(finding.name, KindText.JSON)
    return [slip._replace(backup=number).as_slip() for slip in finding.slips]


def _reading(found: Mapping[type, list[Any]], is_lenient: bool) -> Reading:
    """Return the findings of each type as a reading, in which a link given twice counts once."""
    slips, problems, refused = distinct_links(found[Slip]), found[Exception], found[Refused]
    if refused and not (is_lenient and slips):
        errors = [each.error for each in refused[:_NAMED]]
        more = [IllegalArgumentError(TicketText.REFUSED_MORE)] if refused[_NAMED:] else []
        raise RefusalsError(*errors, *more) if errors[1:] else errors[0]
    if not slips:
        raise_together(problems)
    repeats = len(found[Slip]) - len(slips)
    notes = found[Note] + ([Note(TicketText.SAME_LINK(count=repeats))] if repeats else [])
    left_out = [each.slip for each in found[LeftOut]]
    return Reading(slips, found[Skipped], found[Roundless], notes, problems, refused, left_out)


def at_least_one(name: Text, findings: Iterable[Finding]) -> Iterator[Finding]:
    """Yield the findings. If none is a slip, refuse the input and say what it held instead."""
    findings, skipped, refused = iter(findings), [], []
    for finding in findings:
        if isinstance(finding, Refused):  # It waits, in case the whole input has a better error.
            refused.append(finding)
        else:
            yield finding
        if isinstance(finding, Slip | list | Backup) or len(refused) > _MAX_REFUSED_AT_START:
            break
        if isinstance(finding, Skipped):
            skipped.append(finding)
            if len(skipped) > _MAX_SKIPPED_AT_START:
                raise too_many_skipped(_MAX_SKIPPED_AT_START, finding.row)
    else:
        _refuse_as_a_whole(name, skipped, refused)
    yield from chain(refused, findings)


def _refuse_as_a_whole(name: Text, skipped: list[Skipped], refused: Sequence[Refused]) -> None:
    """Refuse an input with no ticket, unless its refused lines say more."""
    if _is_a_purchase_list(skipped, refused):
        raise IllegalArgumentError(TicketText.NONE_FOUND(file=name), TicketText.ONLY_SERIALS)
    if not refused:
        hints = *skipped_lines(skipped), TicketText.WRITE_SIX
        raise IllegalArgumentError(TicketText.NONE_FOUND(file=name), *hints)


def _is_a_purchase_list(skipped: Sequence[Skipped], refused: Sequence[Refused]) -> bool:
    """Return whether the rows hold a serial, and none is an attempt at a game."""
    rows = [each.row for each in skipped[:_MAX_REFUSED_AT_START]] + [each.row for each in refused]
    lines = [parse(row.cells, row.delimiter) for row in rows]
    has_a_game = any(
        line.ball_count > TICKET_LIKE or has_link(line.text) or RECEIPT.search(line.text)
        for line in lines
    )
    runs_together = any(TicketText.RUN_TOGETHER in each.error.hints for each in refused)
    has_a_serial = any(of_kind(line.tokens, Kind.SERIAL) for line in lines)
    return has_a_serial and not (has_a_game or runs_together)


def too_many_skipped(most: int, last: Row) -> IllegalArgumentError:
    """Return the error for the row that passes a limit."""
    return IllegalArgumentError(TicketText.TOO_MANY_SKIPPED(most=most), last.quote)


def skipped_lines(skipped: list[Skipped], most: int = _NAMED) -> list[Text]:
    """Name the first few, those with ticket-like numbers first, and count the rest."""
    named = sorted(skipped, key=lambda each: not each.is_ticket_like)[:most]
    lines: list[Text] = [each.note(quote=each.row.quote) for each in named]
    if rest := len(skipped) - len(named):
        lines.append(TicketText.SKIPPED_MORE(count=rest))
    return lines
