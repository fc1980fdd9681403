"""Each game gets its likeliest round and its other possible ones. docs/tickets.md has the table."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official import rounds as calendar
from bokbulbok.official.rounds import KOREA, drawn_at, is_expired, round_on_sale
from bokbulbok.official.slips import DEFAULT_ROUND, Basis
from bokbulbok.quoting import excerpt
from bokbulbok.readers.grammar.meanings import Step
from bokbulbok.readers.grammar.mentions import NOTHING, Date, Day

_WEEK = timedelta(weeks=1)
# No date is more than a week ahead, and no prize outlasts a year and a holiday.
_DAYS_BACK = range(-7, 390)
_STEPS = {"before": (-2, -1), "after": (1,)}


class Decision(NamedTuple):
    """A game's round and where it came from. A `fault` says why it cannot be given one."""

    round: int | None = None
    basis: Basis = Basis.PLAIN
    source: Text | None = None
    possible: frozenset[int] = frozenset()
    fault: Text | None = None
    bought_at: datetime | None = None

    def adding(self, rounds: Iterable[int]) -> "Decision":
        """Return the decision with more possible rounds."""
        return self._replace(possible=self.possible.union(rounds) - {self.round or DEFAULT_ROUND})


# A link has its own round. As a step it only ends the freshness of what stands above it.
LINK = Step("", NOTHING, has_game=True)


def decisions(steps: Sequence[Step], now: datetime) -> list[Decision]:
    """Return a decision for each step that has a game."""
    rows = list(zip(steps, _purchases(steps, now.date()), strict=True))
    down = list(_Walk(now).through(rows))
    for games, rounds in _gameless_rounds(steps):
        down[games] = [each.adding(rounds) for each in down[games]]
    dated = [at for at, (step, purchase) in enumerate(rows) if step.mentions.rounds or purchase]
    starts_undated = dated and any(step.has_game and step is not LINK for step in steps[: dated[0]])
    if not starts_undated or any(step.mentions.starts_message for step in steps):
        return down
    # Outside a chat, a round may stand under its games. That is likeliest if one ends the text.
    up = list(_Walk(now).through(rows[::-1]))[::-1]
    ends_undated = any(step.has_game for step in steps[dated[-1] :])
    both = ((a, b) if ends_undated or a.fault else (b, a) for a, b in zip(down, up, strict=True))
    return [best.adding([other.round or DEFAULT_ROUND, *other.possible]) for best, other in both]


def _gameless_rounds(steps: Sequence[Step]) -> Iterator[tuple[slice, tuple[int, ...]]]:
    """Yield the games above each round that has none below it, as in a footer, and that round."""
    starts, games = [at for at, step in enumerate(steps) if step.mentions.rounds], slice(0, 0)
    for start, end in pairwise([0, *starts, len(steps)]):
        if count := sum(step.has_game for step in steps[start:end]):
            games = slice(games.stop, games.stop + count)
        elif steps[start].is_free_text:
            yield games, steps[start].mentions.rounds


class _Walk:
    """Goes through the rows, and keeps the round and the dates that hold for the next game.

    A round, a purchase date or a title is "fresh" until the first game below it.
    """

    def __init__(self, now: datetime) -> None:
        self._now, self._present = now, (calendar.latest_round(now), round_on_sale(now))
        self._round: Step | None = None
        self._purchase: Decision | None = None
        self._is_round_fresh = self._is_purchase_fresh = self._is_title_fresh = False
        # Rounds that stay possible: 1238 after the title "1238회" and then "1237회 낙첨 2 13 …".
        self._earlier: set[int] = set()
        # The rounds of dates that are no purchase dates, in titles and on games' own rows.
        self._other_dates = {"title": set[int](), "game": set[int]()}
        self._relative: set[str] = set()
        self._unread: Text | None = None
        # Who sent the last message on which day, and the rounds that their run of messages gave.
        self._run: tuple[str | None, date | None] | None = None
        self._of_run: frozenset[int] = frozenset()

    def through(self, rows: Iterable[tuple[Step, Decision | None]]) -> Iterator[Decision]:
        """Yield a decision for each step that has a game."""
        decision = None
        for step, purchase in rows:
            if step.mentions.starts_message:
                self._follow_run(step.mentions.sender, purchase and purchase.bought_at)
            if step.mentions != NOTHING:
                self._take(step, purchase)
                decision = None
            if step.has_game:
                decision = decision or self._decide()
                self._is_round_fresh = self._is_purchase_fresh = self._is_title_fresh = False
                yield decision

    def _follow_run(self, sender: str | None, sent: datetime | None) -> None:
        """Keep a message's rounds possible in the next: "지난주에 산 거야", and then a game."""
        run, self._run = self._run, (sender, sent and sent.date())
        last = self._likeliest() if run == self._run else None
        self._of_run = last.possible | {last.round or DEFAULT_ROUND} if last else frozenset()

    def _take(self, step: Step, purchase: Decision | None) -> None:
        """Take in a row. A purchase date after a round's draw ends that round."""
        if purchase or step.mentions.rounds or step.mentions.starts_message:
            self._relative = set()
        if purchase and (at := purchase.bought_at):
            is_drawn = self._round and at > drawn_at(max(self._round.mentions.rounds))
            if is_drawn and (step.mentions.starts_message or not self._is_round_fresh):
                self._round, self._earlier, self._is_round_fresh = None, set(), False
            self._purchase, self._is_purchase_fresh = purchase, True
        if step.mentions.rounds:
            self._take_round(step)
        self._take_other_times(step)

    def _take_round(self, step: Step) -> None:
        if step.mentions.is_plain or not (step.has_game or self._is_round_fresh):
            self._earlier = set()
        if step.mentions.is_plain or step.is_free_text or step.is_file_name:
            self._earlier.update(step.mentions.rounds)
        self._purchase = self._purchase if self._is_purchase_fresh else None
        self._round, self._is_round_fresh = step, True

    def _take_other_times(self, step: Step) -> None:
        mentions, today = step.mentions, self._now.date()
        if not self._is_round_fresh:
            is_dated = self._is_purchase_fresh
            self._relative.update(w for w in mentions.relative if not (is_dated and w == "present"))
        bare = [n for n in mentions.numbers if n <= max(self._present) and not is_expired(n, today)]
        is_a_title = not (step.has_game or step.is_file_name)
        if unread := mentions.unread or (bare and is_a_title and str(bare[0])):
            self._unread = TicketText.NOT_A_DATE(place=step.place, text=excerpt(unread, 40))
        if mentions.other_dates or bare:
            kept = self._other_dates["title"] if self._is_title_fresh and not step.has_game else ()
            days = (day for each in mentions.other_dates for day in each.readings)
            rounds = (round for day in days for round in _rounds_on(day, today))
            self._other_dates["game" if step.has_game else "title"] = {*bare, *kept, *rounds}
            self._is_title_fresh = True

    def _decide(self) -> Decision:
        if self._is_round_fresh or self._is_purchase_fresh:
            self._unread = None
        if self._round and self._round.mentions.in_columns > 1:
            return Decision(fault=TicketText.DISAGREES(place=self._round.place))
        return Decision(fault=self._unread) if self._unread else self._likeliest()

    def _likeliest(self) -> Decision:
        """Return the likeliest round, with every other that is possible."""
        decision = self._by_evidence()
        is_plain = decision.round and decision.basis is Basis.PLAIN
        of_run = () if is_plain else self._of_run
        return decision.adding([*self._relative_rounds(decision.round), *of_run])

    def _by_evidence(self) -> Decision:
        """Return the round by the best evidence: a plain round, a purchase date, or a mention."""
        named = self._round.mentions.rounds if self._round else ()
        if self._round and self._round.mentions.is_plain:
            return Decision(named[0], Basis.PLAIN, self._round.place)
        if self._purchase:
            return self._purchase.adding([*named, *self._earlier])
        others = frozenset[int]().union(*self._other_dates.values())
        if not self._round:
            return Decision(possible=others)
        following = [named[-1] + 1] if drawn_at(named[-1]) <= self._now else []
        mentioned = Decision(named[-1], Basis.MENTION, self._round.place)
        return mentioned.adding([*named, *following, *self._earlier, *others])

    def _relative_rounds(self, likeliest: int | None) -> Iterator[int]:
        """Yield the rounds that 지난주 and the like can mean. With no round, they start now."""
        yield from self._present if "present" in self._relative else ()
        steps = [step for word in self._relative for step in _STEPS.get(word, ())]
        starts = [likeliest] if likeliest else self._present
        yield from (start + step for start in starts for step in steps if start + step > 0)


def _purchases(steps: Sequence[Step], today: date) -> Iterator[Decision | None]:
    """Yield what each step's purchase dates decide. One with no year takes it from above."""
    counters = _counters([each.text for step in steps for each in step.mentions.purchases])
    near, knows_year = date.max, False
    for step in steps:
        if written := [each for each in step.mentions.purchases if each.text not in counters]:
            knows_year = knows_year or any(each.readings[0].year for each in written)
            moments = [_moments(each, near, today, knows_year) for each in written]
            near = moments[-1][0].date()
        elif step.mentions.year:
            near, knows_year = date(step.mentions.year, 7, 2), True
        yield _purchase(written, moments, step.place) if written else None


def _counters(texts: Sequence[str]) -> set[str]:
    """Return the texts that count 1/5, 2/5 and so on, and so are no dates."""
    totals = {a[2:] for a, b in pairwise(texts) if a[:2] == "1/" and b == f"2/{a[2:]}"}
    return {f"{n}/{total}" for total in totals if total.isdigit() for n in range(1, int(total) + 1)}


def _purchase(written: Sequence[Date], moments: Sequence[list[datetime]], place: Text) -> Decision:
    """Return what a row's purchase dates decide. The last of them is the likeliest."""
    bought_at = moments[-1][0]
    for each, (at, *_) in zip(written, moments, strict=True):
        if each.weekday not in (None, at.weekday()):
            fault = TicketText.WRONG_WEEKDAY(place=place, text=each.text)
            return Decision(fault=fault, bought_at=bought_at)
    rounds = {round_on_sale(at) for each in moments for at in each}
    rounds.update(round_on_sale(at) - 1 for at, *_ in moments if calendar.is_just_closed(at))
    likeliest, source = round_on_sale(bought_at), TicketText.DATE_AT(place=place)
    return Decision(likeliest, Basis.DATE, source, bought_at=bought_at).adding(rounds)


def _moments(written: Date, near: date, today: date, knows_year: bool) -> list[datetime]:
    """Return a date's likeliest moment, and then its others whose rounds can still be claimed."""
    days = _days(written.readings, near, today, knows_year)
    first, *others = (datetime.combine(day, written.clock or time(tzinfo=KOREA)) for day in days)
    return [first, *(at for at in others if not is_expired(round_on_sale(at), today))]


@lru_cache(maxsize=4096)
def _days(readings: Sequence[Day], near: date, today: date, knows_year: bool) -> list[date]:
    if readings[0].year:
        days = [date(year or 0, month, day or 1) for year, month, day in readings]
        past = [day for day in days if day <= today + _WEEK] or days[:1]
        return sorted(past, key=lambda day: -day.year)  # 22/08/26 is of 2026, and not of 2022.
    near, days = min(near, today + _WEEK), []
    for year in range(near.year - 4, near.year + 2):  # Far enough back for any 29 February.
        with suppress(ValueError):
            days.append(date(year, readings[0].month, readings[0].day or 1))
    days = [day for day in days if day <= today + _WEEK]
    likeliest = min(days, key=lambda day: abs(day - near))
    return [likeliest, *(day for day in days if day != likeliest and not knows_year)]


@lru_cache(maxsize=4096)
def _rounds_on(written: Day, today: date) -> frozenset[int]:
    """Return the rounds not yet expired that were on sale on such a day, or in such a month."""
    midnight = datetime.combine(today, time(tzinfo=KOREA))
    days = (midnight - timedelta(days=back) for back in _DAYS_BACK)
    such = (d for d in days if written == (written.year and d.year, d.month, written.day and d.day))
    return frozenset(round for round in map(round_on_sale, such) if not is_expired(round, today))
