"""The menu, with the streak and a chart of the last daily bridges."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from math import ceil

from rich.cells import set_cell_size
from textual import events, work
from textual.widget import Widget

from bokbulbok import daily
from bokbulbok.actions.wallet import open_wallet
from bokbulbok.background import in_a_thread
from bokbulbok.errors import StoreError
from bokbulbok.messages import Language, Text
from bokbulbok.messages.screens import CrossingText, MenuText, ScreenText
from bokbulbok.painting import colour
from bokbulbok.reports.blocks import Line, Span
from bokbulbok.reports.wallet import amount_of
from bokbulbok.tui.keys import Key
from bokbulbok.tui.large_text import large_text
from bokbulbok.tui.page import Page, first_page
from bokbulbok.tui.theme import ACCENT, BAD, GLASS, GOOD, QUIET, STRONG
from bokbulbok.tui.widgets import View, centred
from bokbulbok.wallet.holdings import still_to_claim

_NAME_WIDTH = 18
_CHART_DAYS = 14
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_CHOICES = [
    ("bridge", ScreenText.BRIDGE, MenuText.ABOUT_BRIDGE),
    ("lotto", ScreenText.LOTTO, MenuText.ABOUT_LOTTO),
    ("check", ScreenText.CHECK, MenuText.ABOUT_CHECK),
    ("daily", ScreenText.DAILY, MenuText.ABOUT_DAILY),
    ("wallet", ScreenText.WALLET, MenuText.ABOUT_WALLET),
]


class MenuPage(Page):
    heading = MenuText.TAGLINE
    _chosen = 0
    _prize: Text = ""

    def body(self) -> list[Widget]:
        return [View(name) for name in ("logo", "choices", "prize", "streak", "chart")]

    def on_screen_resume(self) -> None:
        self._look_for_prizes()

    @work(exclusive=True)
    async def _look_for_prizes(self) -> None:
        offline, now = self.session.archive._replace(download=None), self.session.clock()
        with suppress(StoreError):  # `draw` says so, when it cannot read the records.
            wallet = await in_a_thread(lambda: open_wallet(offline, now))
            due = [win for each in still_to_claim(wallet.held) for win in each.wins]
            self._prize = MenuText.PRIZE_WAITING(amount=amount_of(due)) if due else ""
            self.redraw()

    def keys(self) -> list[Key]:
        return [
            Key("up", partial(self._move, -1)),
            Key("down", partial(self._move, 1), MenuText.CHOOSE, "↑↓"),
            Key("enter", lambda: self._open(self._chosen), ScreenText.START),
            *(Key(str(at + 1), partial(self._open, at)) for at in range(len(_CHOICES))),
            Key("l", self._switch_language, MenuText.OTHER_LANGUAGE),
            Key("q", self.app.exit, MenuText.QUIT),
        ]

    def _move(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(_CHOICES)

    def _open(self, choice: int) -> None:
        self._chosen = choice
        self.app.push_screen(first_page(_CHOICES[choice][0], self.session))

    def _switch_language(self) -> None:
        [self.session.language] = set(Language) - {self.session.language}

    def clicked(self, event: events.Click) -> None:
        spot = event.get_content_offset(self.query_one("#choices"))
        if spot is not None:
            self._open(spot.y // (2 if self.is_roomy else 1))

    def draw(self) -> None:
        self.show("logo", self._logo())
        self.show("prize", [Span(self._prize, f"bold {GOOD}")])
        lines: list[Line] = []
        for at, (_, name, about) in enumerate(_CHOICES):
            mark, style = (">", STRONG) if at == self._chosen else (" ", "bold")
            title = f"{mark} {at + 1}  {set_cell_size(self.word(name), _NAME_WIDTH)}"
            if at and self.is_roomy:
                lines.append("")
            lines.append([Span(title, style), Span(about, QUIET)])
        self.show("choices", lines)
        today = self.session.clock().date()
        try:
            kept = daily.records(self.session.archive.file)
        except StoreError:
            self.show("streak", [Span(MenuText.NO_RECORDS, BAD)])
            return
        streak = Span(MenuText.STREAK(days=daily.streak(kept, today)), STRONG)
        begun = self.session.unfinished.get(today)
        if begun and begun.game.falls and today not in kept:
            warning = Span(CrossingText.QUITTING_GIVES_UP, ACCENT)
            lines = [[streak, "   ", MenuText.TODAY_BEGUN], warning]
            self.show("streak", centred(lines, self.session.language))
        else:
            self.show("streak", [[streak, "   ", _today(kept.get(today))]])
        self.show("chart", _chart(kept, today, 4 if self.is_roomy else 2))

    def _logo(self) -> list[Line]:
        """Return the program's name in large letters, each third in a ball's colour."""
        name = self.word(ScreenText.NAME)
        third = len(name) // 3
        width = self.app.size.width // 3
        parts = [large_text(name[at * third :][:third], width, self.is_roomy) for at in range(3)]
        inks = colour(1), colour(11), colour(21)
        return [
            [Span(f" {part} ", ink) for part, ink in zip(row, inks, strict=True)]
            for row in zip(*parts, strict=True)
        ]


def _today(record: daily.Finish | None) -> Text:
    if record is None:
        return MenuText.TODAY_WAITING
    return MenuText.TODAY_CROSSED(count=record.attempts) if record.crossed else MenuText.TODAY_FELL


def _chart(kept: Mapping[date, daily.Finish], today: date, tall: int) -> list[Line]:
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
