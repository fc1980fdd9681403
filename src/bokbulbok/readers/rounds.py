"""A text's stamps become each game's likeliest round, and its other possible ones."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official.rounds import drawn_at
from bokbulbok.official.slips import DEFAULT_ROUND, Guess
from bokbulbok.readers.grammar.dates import Dated, firmer
from bokbulbok.readers.grammar.meanings import Played, Title
from bokbulbok.readers.grammar.stamps import BLANK, Stamp
from bokbulbok.readers.grammar.times import could_head_a_diary, rounds_around, rounds_away
from bokbulbok.readers.grammar.vocabulary import Day


class Run(NamedTuple):
    """The games of one slip and their stamp. `lender` is the line that gives the rest its round."""

    games: Sequence[Played]
    stamp: Stamp
    lender: Text | None = None

    @property
    def place(self) -> Text:
        """Where the first game stands."""
        return self.games[0].row.place


Item = Run | Title


class Decision(NamedTuple):
    """A round, where it came from, and what is open about it; or the `fault` that refuses the game.

    A game with neither may stand below a `mention` of a round, or a `time` that was not read.
    """

    round: int | None = None
    source: Text | None = None
    guess: Guess | None = None
    fault: Text | None = None
    mention: Item | None = None
    time: Item | None = None


class _Above:
    """What the rows that were passed say to the next game.

    `title` still holds, and `later` is the round of a date after its draw or its games. `date`
    is the last one, and `known` the last with no unknown label. `time` was not read and came after
    them; `apart` counts such times with a game before them. `talk` is each sender's last message
    that has a time in it. `mentioned` are the rounds of a line since the date. A title or
    a date is `fresh` until a game comes, and two fresh ones can `clash`.
    """

    def __init__(self, title: Item | None = None) -> None:
        self.title = title
        self.date: Item | None = None
        self.known: Dated | None = None
        self.time: Item | None = None
        self.mention: Item | None = None
        self.mentioned: frozenset[int] = frozenset()
        self.clash: Item | None = None
        self.later: int | None = None
        self.apart = 0
        self.talk: dict[str | None, Item] = {}
        self.fresh = BLANK

    def take(self, item: Item, may_be_a_title: bool) -> None:
        """Go past one more row."""
        stamp, dated = item.stamp, item.stamp.dated
        if self.title and (round := self.title.stamp.round):
            is_later = dated and dated.at and dated.at > drawn_at(round)
            if stamp.rounds - {round} or (dated and is_later and stamp.message):
                self.title = None
            elif dated and (is_later or (isinstance(item, Title) and not self.fresh.round)):
                self.later = dated.round
        if stamp.rounds:
            self.mention = item
        if isinstance(item, Title) and not stamp.message and (stamp.rounds or dated):
            self.mentioned = stamp.rounds
        elif dated:
            self.mentioned = frozenset()
        if stamp.message and stamp.times:
            self.talk[stamp.message.sender] = item
        if stamp.round and may_be_a_title:
            self.clash = item if self.fresh.round not in (None, stamp.round) else self.clash
            self.title, self.fresh = item, self.fresh._replace(round=stamp.round)
            self.later = self.time = None
        rival = self.fresh.dated
        if dated and firmer(dated, rival) is dated:
            if rival and rival.is_firm == dated.is_firm and rival.round != dated.round:
                self.clash = self.clash if self.fresh.round else item
            self.date, self.time, self.fresh = item, None, self.fresh._replace(dated=dated)
            self.known = self.known if dated.kind is Day.UNKNOWN else dated
        elif (
            stamp.times
            and not stamp.message
            and (isinstance(item, Title) or self.date or is_an_entry(item))
        ):
            if self.time and self.fresh.times and is_an_entry(self.time) and not is_an_entry(item):
                return  # A weekday under 11월 첫째 주 must not hide it.
            self.apart = 0 if _says_when(self.fresh) else 1 + (self.apart if self.time else 0)
            self.time, self.fresh = item, self.fresh._replace(times=stamp.times)

    def unread(self, start: int | None, today: date) -> frozenset[int]:
        """Return the rounds of the time that was not read, below a title or a date of this round.

        다음 주 may count from that round, from an earlier 다음 주, or from today.
        """
        times = self.time.stamp.times if self.time else ()
        own = max(self.time.stamp.rounds, default=None) if self.time else None
        rounds = _spoken_of([self.time], today, own) | _spoken_of([self.time], today, own or start)
        ways = {1 if away[-1] >= 0 else -1 for away in map(rounds_away, times) if away}
        steps = range(1, self.apart + 1)
        return rounds.union(max(1, start + way * step) for way in ways for step in steps if start)


def decisions(items: Sequence[Item], name: Title, today: date, is_json: bool) -> list[Decision]:
    """Return a decision for each run, from settled stamps and the file's name.

    In JSON, no row takes anything from a neighbour. docs/tickets.md has the rules.
    """
    runs = [item for item in items if isinstance(item, Run)]
    dates = {item.stamp.dated[:2] for item in items if item.stamp.dated}
    without = name.stamp.round or DEFAULT_ROUND

    def walk(rows: Iterable[Item], is_upward: bool = False) -> Iterator[Decision]:
        for run, in_message, above in _contexts(rows):
            if is_upward and above.clash:
                yield Decision(fault=TicketText.DISAGREES(place=above.clash.place))
            else:
                named = _named(run, in_message, above, today)
                yield named or _dated(run, above, len(dates), without, today)

    if is_json or not runs:
        usual = [each for run in runs for each in walk([run])]
        return _otherwise(runs, usual, usual, [], name, today)
    usual = list(walk(items))
    places = [at for at, item in enumerate(items) if isinstance(item, Run)]
    top = [item.stamp for item in items[: places[0] + 1]]
    bottom = [item.stamp for item in items[places[-1] + 1 :]]
    is_chat = any(item.stamp.message for item in items)
    is_under = not (is_chat or any(map(_says_when, top))) and any(map(_says_when, bottom))
    has_a_footer = not is_chat and (
        (not any(each.round for each in top) and any(each.round for each in bottom))
        or (not usual[0].round and any(each.times for each in bottom))
    )
    if not (is_under or has_a_footer) and all(each.round for each in usual):
        return usual
    upward = list(walk(reversed(items), is_upward=True))[::-1]
    chosen = []
    for above, below in zip(usual, upward, strict=True):
        is_open = not above.round or (has_a_footer and (above.guess or not usual[0].round))
        if is_under and (below.round or below.fault or below.mention):
            chosen.append(_either(below, above, without, today))
        elif is_open and (below.round or below.time):
            chosen.append(_either(above, below, None, today))
        else:
            chosen.append(above)
    titles = [item for item in items if isinstance(item, Title)]
    return _otherwise(runs, chosen, usual if usual[0].time else upward, titles, name, today)


def _says_when(stamp: Stamp) -> bool:
    return bool(stamp.round or stamp.dated)


def _contexts(items: Iterable[Item]) -> Iterator[tuple[Run, Item | None, _Above]]:
    """Yield each run, the row of its chat message that names a round, and what holds above it."""
    above, last = _Above(), BLANK
    for message, grouped in groupby(items, lambda item: item.stamp.message):
        rows = list(grouped)
        # A round further down in a message holds from its start, if it is the only one.
        titles = [row for row in rows if message and isinstance(row, Title) and row.stamp.round]
        is_the_only = titles and len({round for row in rows for round in row.stamp.rounds}) == 1
        here = _Above(titles[0] if is_the_only else None)
        for item in rows:
            is_a_run = isinstance(item, Run)
            # Most games say nothing, or the same as the game above.
            is_news = item.stamp is not BLANK and not (is_a_run and item.stamp is last)
            if is_news and not (isinstance(item, Run) and item.games[0].is_left_out):
                above.take(item, may_be_a_title=not (is_a_run or message))
                if message:
                    here.take(item._replace(stamp=item.stamp._replace(message=None)), True)
            last = item.stamp if is_a_run else BLANK
            if isinstance(item, Run):
                yield item, here.title, above
                above.fresh, above.clash = BLANK, None


def _named(run: Run, in_message: Item | None, above: _Above, today: date) -> Decision | None:
    """Return the round that the game's row, its message or its title names, if any does."""
    if run.stamp.disagrees:
        return Decision(fault=TicketText.DISAGREES(place=run.place))
    if run.stamp.round:
        return Decision(run.stamp.round, run.games[0].source or run.lender)
    if in_message and (round := in_message.stamp.round):
        sent = above.date and above.date.stamp.dated
        if sent and sent.at and drawn_at(round) < sent.at:
            return Decision(fault=TicketText.ALREADY_DRAWN(place=in_message.place, round=round))
        return Decision(round)
    if above.title:
        start = above.later or above.title.stamp.round
        possible = above.unread(start, today) if above.apart else frozenset()
        possible |= (
            {above.later} if above.later and above.later != above.title.stamp.round else set()
        )
        guess = Guess(possible, is_written=True) if possible else None
        return Decision(above.title.stamp.round, above.title.place, guess)
    return None


def _dated(run: Run, above: _Above, dates: int, without: int, today: date) -> Decision:
    """Return the round of the last date. The text has so many `dates`, and else means `without`."""
    if not (above.date and (dated := above.date.stamp.dated)):
        return Decision(mention=above.mention, time=above.time)
    if dated.fault:
        return Decision(fault=dated.fault(place=above.date.place, text=dated.text))
    possible = above.unread(dated.round, today)
    if above.time and above.apart and not possible and is_an_entry(above.time):
        return Decision(fault=not_a_date(above.time))
    if dated.round in possible and not above.apart:  # It only describes the date.
        possible = frozenset()
    possible |= above.mentioned
    talk = above.talk.get(run.stamp.message.sender) if run.stamp.message else None
    if talk and talk.stamp.dated and talk.stamp.dated.meant == dated.meant:
        possible |= _spoken_of([talk], today, dated.round)
    is_unknown = dated.kind is Day.UNKNOWN
    if is_unknown or (dates == 1 and not dated.is_firm):
        possible |= {(is_unknown and above.known and above.known.round) or without}
    guess = Guess(
        (possible | dated.others) - {dated.round},
        dated.others,
        is_unlabelled=is_unknown and not above.known,
    )
    return Decision(dated.round, TicketText.DATE_AT(place=above.date.place), guess)


def _either(chosen: Decision, other: Decision, without: int | None, today: date) -> Decision:
    """Return the chosen reading, with the other's rounds, or else `without`, as possible ones."""
    possible = _spoken_of([other.time], today) | (other.guess.possible if other.guess else set())
    if (round := other.round or without) is not None:
        possible |= {round}
    if not (possible := possible - {chosen.round}):
        return chosen
    guess = chosen.guess or Guess(is_written=bool(chosen.round))
    return chosen._replace(guess=guess._replace(possible=guess.possible | possible))


def _otherwise(
    runs: Sequence[Run],
    chosen: Sequence[Decision],
    timed: Sequence[Decision],
    titles: Sequence[Title],
    name: Title,
    today: date,
) -> list[Decision]:
    """Return the decisions, completed for the games to which the text gave no round.

    A diary is refused. The rest take the file's name, or are refused below a mention; and every
    time that the text speaks of is possible for them.
    """
    open_ = [at for at, each in enumerate(chosen) if not (each.round or each.fault)]
    entries = [time for at in open_ if (time := timed[at].time) and is_an_entry(time)]
    is_a_diary = len({"".join(each.stamp.times).replace(" ", "") for each in entries}) > 1
    spoken, decided = _spoken_of([*titles, name], today), list(chosen)
    if name.stamp.round:
        spoken |= {DEFAULT_ROUND}
    for at in open_:
        guess, mention = chosen[at].guess or Guess(), chosen[at].mention
        if is_a_diary:
            decided[at] = Decision(fault=not_a_date(entries[0]))
        elif mention and not name.stamp.round:
            decided[at] = Decision(fault=TicketText.MENTIONED(place=mention.place))
        elif possible := spoken | guess.possible | _spoken_of([runs[at]], today):
            source = name.place if name.stamp.round else None
            decided[at] = Decision(name.stamp.round, source, Guess(possible))
    return decided


def _spoken_of(
    items: Iterable[Item | None], today: date, start: int | None = None
) -> frozenset[int]:
    times = {time for item in items if item for time in item.stamp.times + item.stamp.counters}
    return frozenset().union(*(rounds_around(time, today, start) for time in times))


def is_an_entry(item: Item) -> bool:
    """Return whether the row has a time that could head a part of a diary."""
    return any(map(could_head_a_diary, item.stamp.times))


def not_a_date(item: Item) -> Text:
    """Return why the games of a diary are refused."""
    return TicketText.NOT_A_DATE(place=item.place, text=" ".join(item.stamp.times)[:40])
