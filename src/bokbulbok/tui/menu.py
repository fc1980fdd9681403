"""The menu, with the streak and a chart of the last daily bridges."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from math import ceil

from rich.cells import set_cell_size
from textual import events
from textual.app import ComposeResult
from textual.containers import Center

from bokbulbok import daily
from bokbulbok.errors import StoreError
from bokbulbok.messages import Language, Text
from bokbulbok.messages.screens import MenuText, ScreenText
from bokbulbok.reports.styled import Line, Span
from bokbulbok.tui.bridge.crossing import todays_bridge
from bokbulbok.tui.bridge.length import LengthPage
from bokbulbok.tui.keys import Key
from bokbulbok.tui.large_balls import large_balls
from bokbulbok.tui.lotto.amount import AmountPage
from bokbulbok.tui.page import Page
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import BAD, GLASS, QUIET, STRONG
from bokbulbok.tui.tickets.check import CheckPage
from bokbulbok.tui.widgets import View

PAGES: dict[str, Callable[[Session], Page]] = {
    "bridge": LengthPage,
    "lotto": AmountPage,
    "check": CheckPage,
}
_CHOICES = [
    (ScreenText.BRIDGE, MenuText.ABOUT_BRIDGE, LengthPage),
    (ScreenText.LOTTO, MenuText.ABOUT_LOTTO, AmountPage),
    (ScreenText.CHECK, MenuText.ABOUT_CHECK, CheckPage),
    (ScreenText.DAILY, MenuText.ABOUT_DAILY, todays_bridge),
]
_NAME_WIDTH = 18
_CHART_DAYS = 14
_CHART_ROWS = 2
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class MenuPage(Page):
    heading = MenuText.TAGLINE
    _chosen = 0

    def body(self) -> ComposeResult:
        yield Center(View("emblem"))
        yield Center(View("choices", "gap"))
        yield Center(View("streak"))
        yield Center(View("chart"))

    def keys(self) -> list[Key]:
        return [
            Key("up", partial(self._move, -1)),
            Key("down", partial(self._move, 1), "↑↓", MenuText.CHOOSE),
            Key("enter", lambda: self._open(self._chosen), ScreenText.ENTER, ScreenText.START),
            *(Key(str(at + 1), partial(self._open, at)) for at in range(len(_CHOICES))),
            Key("l", self._switch_language, "L", MenuText.OTHER_LANGUAGE),
            Key("q", self.app.exit, "Q", MenuText.QUIT),
        ]

    def _move(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(_CHOICES)

    def _open(self, choice: int) -> None:
        self._chosen = choice
        self.app.push_screen(_CHOICES[choice][2](self.session))

    def _switch_language(self) -> None:
        [self.session.language] = set(Language) - {self.session.language}

    def clicked(self, event: events.Click) -> None:
        spot = event.get_content_offset(self.query_one("#choices"))
        if spot is not None:
            self._open(spot.y // 2)

    def draw(self) -> None:
        self.show("emblem", large_balls([6, 13, 27, 34, 45]))
        lines: list[Line] = []
        for at, (name, about, _) in enumerate(_CHOICES):
            mark, style = (">", STRONG) if at == self._chosen else (" ", "bold")
            title = f"{mark} {at + 1}  {set_cell_size(self.word(name), _NAME_WIDTH)}"
            lines += [[Span(title, style), Span(about, QUIET)], ""]
        self.show("choices", lines)
        today = self.session.clock().date()
        try:
            kept = daily.records(self.session.archive.path)
        except StoreError:
            self.show("streak", [Span(MenuText.NO_RECORDS, BAD)])
            return
        streak = Span(MenuText.STREAK(days=daily.streak(kept, today)), STRONG)
        self.show("streak", [[streak, "   ", _today(kept.get(today))]])
        self.show("chart", chart(kept, today))


def _today(record: daily.Record | None) -> Text:
    if record is None:
        return MenuText.TODAY_WAITING
    return MenuText.TODAY_CROSSED(count=record.attempts) if record.crossed else MenuText.TODAY_FELL


def chart(kept: Mapping[date, daily.Record], today: date) -> list[Line]:
    """A bar of attempts for each of the last days; X for one given up, a dot for one missed."""
    days = [kept.get(today - timedelta(days=ago)) for ago in reversed(range(_CHART_DAYS))]
    if not any(days):
        return []
    heights = [day.attempts if day and day.crossed else 0 for day in days]
    eighths = [ceil(height * 8 * _CHART_ROWS / max(*heights, 1)) for height in heights]
    rows = [
        "".join(" " + _EIGHTHS[max(0, min(8, each - 8 * row))] * 2 for each in eighths)
        for row in reversed(range(_CHART_ROWS))
    ]
    labels = [f"{'.' if not day else day.attempts if day.crossed else 'X':>3}" for day in days]
    caption = MenuText.CHART(days=_CHART_DAYS)
    return [*(Span(row, GLASS) for row in rows), "".join(labels), [" ", Span(caption, QUIET)]]
