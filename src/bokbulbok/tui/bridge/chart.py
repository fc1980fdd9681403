"""The last daily bridges as a chart."""

from collections.abc import Mapping
from datetime import date, timedelta
from math import ceil

from bokbulbok import daily
from bokbulbok.messages.screens import MenuText
from bokbulbok.reports.blocks import Line, Span
from bokbulbok.tui.theme import GLASS, QUIET

_CHART_DAYS = 14
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def chart(kept: Mapping[date, daily.Record], today: date, tall: int) -> list[Line]:
    """Return a bar of attempts for each day; X for one given up, a dot for one missed."""
    days = [kept.get(today - timedelta(days=ago)) for ago in reversed(range(_CHART_DAYS))]
    if not any(days):
        return []
    heights = [day.attempts if day and day.crossed else 0 for day in days]
    eighths = [ceil(height * 8 * tall / max(*heights, 1)) for height in heights]
    rows = [
        "".join(" " + _EIGHTHS[max(0, min(8, each - 8 * row))] * 2 for each in eighths)
        for row in reversed(range(tall))
    ]
    labels = [f"{'.' if not day else day.attempts if day.crossed else 'X':>3}" for day in days]
    caption = MenuText.CHART(days=_CHART_DAYS)
    return [*(Span(row, GLASS) for row in rows), "".join(labels), [" ", Span(caption, QUIET)]]
