"""A text is read as a whole: the order and the year of each date follow from the others."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from functools import lru_cache

from bokbulbok.messages.files import TicketText
from bokbulbok.official.rounds import KOREA, is_expired, is_just_closed, round_on_sale
from bokbulbok.readers.grammar.dates import WEEK, Dated, Meant
from bokbulbok.readers.grammar.stamps import Stamp
from bokbulbok.readers.grammar.times import rounds_on
from bokbulbok.readers.grammar.vocabulary import Day

# 11/05/26 is of 2026, and not of 2011.
_MOST_YEARS_APART = 4


def settled(stamps: Sequence[Stamp], today: date) -> Iterator[tuple[int, Stamp]]:
    """Yield each stamp that has a date, by position, with that date settled or taken away."""
    dates = {at: stamp.dated for at, stamp in enumerate(stamps) if stamp.dated}
    if not dates:
        return
    distinct = dict.fromkeys(dates.values())
    counters = _counters([*distinct])
    uncounted = {each for each in distinct if each in counters or _is_stale(each, today)}
    for at in [at for at, dated in dates.items() if dated in uncounted]:
        times = (dates[at].text,) if dates[at] in counters else ()
        yield at, stamps[at]._replace(dated=None, counters=times)
        del dates[at]
    ways = {each: _plausible(each, today) for each in distinct if each not in uncounted}
    shown = {meant[0].order for meant in ways.values() if len(meant) == 1}
    # Whoever writes both orders, or two forms, may mean either by any one date.
    forms = {re.sub(r"\d\d?", "0", each.text) for each in ways if each.meant[0].order}
    is_mixed = {"mdy", "dmy"} <= shown or (len(forms) > 1 and bool(shown - {""}))
    rivals = {each: tuple(meant) for each, meant in ways.items() if is_mixed and meant[1:]}
    ways = {each: [m for m in meant if m.order in shown] or meant for each, meant in ways.items()}
    meant = {at: ways[dated][0] for at, dated in dates.items()}
    days = _days(meant, stamps, today)
    if years := _years_by_weekday(dates, days):
        meant |= {at: meant[at]._replace(year=year) for at, year in years.items()}
        days = _days(meant, stamps, today)
    for at, dated in dates.items():
        is_ambiguous = bool(meant[at].year and dated.meant[0].year) and (
            len({each[1:] for each in ways[dated]}) > 1
        )
        on = _on(dated, days[at], is_ambiguous, rivals.get(dated, ()), today)
        yield at, stamps[at]._replace(dated=on)


def _counters(dates: Sequence[Dated]) -> set[Dated]:
    """Return the bare pairs that run 1/5, 2/5 and so on; or 1.1, 1.2 and so on."""
    bare = [each for each in dates if each.kind < Day.PURCHASE and each[2:4] == (None, None)]
    texts = " ".join(each.text for each in bare)
    forms = [rf"\d+{total}" for total in re.findall(r"(?<!\S)0?1(/\d+) 0?2\1(?!\S)", texts)]
    forms += [r"\d+\.\d+"] if re.search(r"(?<!\S)1\.1 1\.2(?!\S)", texts) else []
    return {each for each in bare if any(re.fullmatch(form, each.text) for form in forms)}


def _is_stale(dated: Dated, today: date) -> bool:
    """Return whether a date with an unknown label is too old, or too far ahead, to count."""
    days = [each.nearest(today, today) for each in dated.meant if dated.kind is Day.UNKNOWN]
    rounds = [round_on_sale(_moment(dated, day)) for day in days if day <= today + WEEK]
    return bool(days) and all(is_expired(round, today) for round in rounds)


def _plausible(dated: Dated, today: date) -> list[Meant]:
    """Return the ways to read a date, less those over a week ahead or years before another."""
    past = [each for each in dated.meant if each.nearest(today, today) <= today + WEEK]
    latest = max(each.year or 0 for each in past or dated.meant)
    return [each for each in past or dated.meant if latest - (each.year or 0) <= _MOST_YEARS_APART]


def _days(meant: dict[int, Meant], stamps: Sequence[Stamp], today: date) -> dict[int, date]:
    """Return each date's day. One with no year is the nearest to the date or the year above it.

    Those that have neither are worked back from below, where the last is the latest such day.
    """
    days, near = {}, None
    for at, stamp in enumerate(stamps):
        if at in meant and (near or meant[at].year):
            near = days[at] = _nearest(meant[at], near or today, today)
        elif stamp.year:
            near = date(stamp.year, 7, 2)
    near = today.replace(today.year + 2, 1, 1)
    for at in reversed(meant):
        near = days[at] = days.get(at) or _nearest(meant[at], near, today)
    return days


_nearest = lru_cache(maxsize=4096)(Meant.nearest)


def _years_by_weekday(dates: dict[int, Dated], days: dict[int, date]) -> dict[int, int]:
    """Return the years that the weekdays give, if two days or more fit only a year earlier."""
    years = {
        at: year
        for at, dated in dates.items()
        for year in (days[at].year - 1, days[at].year)
        if dated.weekday is not None and not dated.meant[0].year
        if (date(year, days[at].month, 1).weekday() + days[at].day - 1) % 7 == dated.weekday
        if (days[at].month, days[at].day) != (2, 29)
    }
    return (
        years if len({days[at] for at, year in years.items() if year < days[at].year}) > 1 else {}
    )


@lru_cache(maxsize=4096)
def _on(
    dated: Dated, day: date, is_ambiguous: bool, rivals: tuple[Meant, ...], today: date
) -> Dated:
    """Return the date with its round and the rounds of its other readings, or with its fault."""
    if is_ambiguous:
        return dated._replace(fault=TicketText.TWO_WAYS)
    if dated.weekday not in (None, day.weekday()):
        return dated._replace(fault=TicketText.WRONG_WEEKDAY)
    round = round_on_sale(at := _moment(dated, day))
    others = set() if dated.meant[0].year else {*rounds_on(today, day.month, day.day)}
    # The same day of the same year is no other reading, though its evening is in another round.
    others -= {round - 1}
    others.update(*(rounds_on(today, each.month, each.day, each.year) for each in rivals))
    if dated.is_sent and is_just_closed(at):
        others.add(round - 1)
    return dated._replace(at=at, round=round, others=frozenset(others - {round}))


def _moment(dated: Dated, day: date) -> datetime:
    """A date with no time, and a draw's date, are before the close of sales."""
    return datetime.combine(day, (dated.kind is not Day.DRAW and dated.clock) or time(tzinfo=KOREA))
