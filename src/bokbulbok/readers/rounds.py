"""Each slip gets its round, from what the rows above and below it said."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official.rounds import drawn_at
from bokbulbok.official.slips import Clue, Slip
from bokbulbok.readers.grammar.dates import firmer
from bokbulbok.readers.grammar.meanings import Played, Title
from bokbulbok.readers.grammar.stamps import BLANK, Stamp


class Run(NamedTuple):
    """The games of one slip and their stamp. `place` is the line that lends the rest its round."""

    games: Sequence[Played]
    stamp: Stamp
    place: Text | None


class Decision(NamedTuple):
    """A round and where it came from. With no round, `doubt` is a place that speaks of one."""

    round: int | None = None
    source: Text | None = None
    clue: Clue | None = None
    doubt: Text | None = None


class Above(NamedTuple):
    """The title that still holds, the last date, and the last mention of a round.

    The date `is_unused` until a game has stood below it. Until then, a weak one gives way to it.
    """

    title: Title | None = None
    date: Title | None = None
    mention: Text | None = None
    is_unused: bool = False

    def after(self, row: Title, may_be_a_title: bool) -> "Above":
        """Return what holds below one more row."""
        stamp, (title, date, mention, is_unused) = row.stamp, self
        if title and title.stamp.round:
            sent = stamp.message and stamp.message.sent
            if stamp.rounds - {title.stamp.round} or (sent and sent > drawn_at(title.stamp.round)):
                title = None
        if stamp.round and may_be_a_title:
            title = row
        rival = date.stamp.dated if date and is_unused else None
        if stamp.dated and firmer(stamp.dated, rival) is stamp.dated:
            date, is_unused = row, True
        return Above(title, date, row.place if stamp.rounds else mention, is_unused)


def decide(run: Run, in_message: Title | None, above: Above, footer: Title | None) -> Decision:
    """Return the slip's round from the first of these that exists. docs/tickets.md has the why."""
    own = run.stamp
    if own.disagrees:
        return Decision(doubt=above.mention)
    if own.round:
        return Decision(own.round, run.games[0].source or run.place)
    if in_message and (round := in_message.stamp.round):
        sent = own.message and own.message.sent
        return (
            Decision(doubt=in_message.place) if sent and drawn_at(round) < sent else Decision(round)
        )
    if above.title:
        return Decision(above.title.stamp.round, above.title.place)
    if above.date:
        return _by_date(above.date)
    if footer:
        decision = (
            Decision(footer.stamp.round, footer.place) if footer.stamp.round else _by_date(footer)
        )
        return decision if decision.clue is Clue.DOUBTFUL else decision._replace(clue=Clue.WEAK)
    return Decision(doubt=above.mention)


def _by_date(row: Title) -> Decision:
    dated = row.stamp.dated
    if dated and dated.round:
        return Decision(dated.round, TicketText.DATE_AT(place=row.place), dated.clue)
    return Decision(doubt=row.place)


def decisions(items: Sequence[Run | Title | Slip]) -> Iterator[Decision]:
    """Yield a decision for each run among a sheet's items, in order."""
    above, footer = Above(), _footer(items)
    stamped = (item for item in items if not isinstance(item, Slip))
    for message, grouped in groupby(stamped, lambda item: item.stamp.message):
        rows = list(grouped)
        here, last = _opening(rows) if message else Above(), BLANK
        for item in rows:
            # Most games say nothing, or name the same round as the game above.
            is_as_above = item.stamp is last and last.round and isinstance(item, Run)
            last = item.stamp if isinstance(item, Run) else BLANK
            if item.stamp is not BLANK and not is_as_above:
                row = (
                    item if isinstance(item, Title) else Title(item.games[0].row.place, item.stamp)
                )
                above = above.after(row, may_be_a_title=item is row and not message)
                here = here.after(Title(row.place, row.stamp._replace(message=None)), bool(message))
            if isinstance(item, Run):
                yield decide(item, here.title, above, footer)
                above = above._replace(is_unused=False) if above.is_unused else above


def each_alone(items: Sequence[Run | Title | Slip]) -> Iterator[Decision]:
    """Yield a decision for each run from its own stamp alone."""
    for run in items:
        if isinstance(run, Run):
            own = BLANK if run.stamp.round else run.stamp
            yield decide(run, None, Above().after(Title(run.games[0].row.place, own), False), None)


def _opening(message: Sequence[Run | Title]) -> Above:
    """Return what holds at a message's start: a round further down, if it is the only one."""
    rounds = {round for item in message for round in item.stamp.rounds}
    titles = [item for item in message if isinstance(item, Title) and item.stamp.round]
    return Above(titles[0]) if titles and len(rounds) == 1 else Above()


def _footer(items: Sequence[Run | Title | Slip]) -> Title | None:
    """Return the title or date below the last game, if nothing above that speaks of a round."""
    below = list(takewhile(lambda item: isinstance(item, Title), reversed(items)))
    for item in items[: len(items) - len(below)]:
        if isinstance(item, Slip) or item.stamp.dated or item.stamp.rounds:
            return None
    rows = [item for item in reversed(below) if isinstance(item, Title) and not item.stamp.message]
    titles = [row for row in rows if row.stamp.round]
    found = titles or [row for row in rows if row.stamp.dated]
    rounds = {row.stamp.round or (row.stamp.dated and row.stamp.dated.round) for row in found}
    # Footers that disagree settle nothing, and leave the games in doubt.
    return Title(found[-1].place, BLANK) if len(rounds) > 1 else next(iter(found), None)
