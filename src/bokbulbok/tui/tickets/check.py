"""Real tickets against real draws."""

from collections.abc import Sequence

from textual import events, work
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, VerticalScroll

from bokbulbok.errors import BokbulbokError, IllegalArgumentError
from bokbulbok.messages.screens import CheckingText, ScreenText
from bokbulbok.official import checking
from bokbulbok.official.rounds import parse_rounds
from bokbulbok.official.slips import SLOTS, Entry, without_serial
from bokbulbok.parsing import tidy
from bokbulbok.quoting import excerpt
from bokbulbok.readers.lines import parse_entries
from bokbulbok.reports import check as report
from bokbulbok.reports.styled import Block, Span
from bokbulbok.tui.background import in_background
from bokbulbok.tui.keys import Key
from bokbulbok.tui.page import Page
from bokbulbok.tui.theme import QUIET
from bokbulbok.tui.widgets import LINE_BREAK, Field, View, on_one_line


class CheckPage(Page):
    heading = ScreenText.CHECK
    AUTO_FOCUS = "#tickets"

    def body(self) -> ComposeResult:
        yield Center(Horizontal(Field("tickets"), Field("round")))
        yield Center(VerticalScroll(View("report")), id="reports")

    def on_mount(self) -> None:
        self.show("report", [Span(CheckingText.HOW, QUIET)])

    def keys(self) -> list[Key]:
        if isinstance(self.focused, Field):
            return [
                Key("enter", self.focused.submit, ScreenText.ENTER, CheckingText.CHECK),
                Key("tab", self.focus_next, ScreenText.TAB, CheckingText.NEXT_FIELD),
                self.menu_key,
            ]
        return [
            Key("a", lambda: self._check("all"), "A", CheckingText.EVERY_ROUND),
            Key("n", self._field("tickets").focus, "N", CheckingText.ANOTHER),
            Key("down", self.query_one(VerticalScroll).scroll_down, "↑↓", ScreenText.SCROLL),
            self.menu_key,
        ]

    def _field(self, name: str) -> Field:
        return self.query_one(f"#{name}", Field)

    def on_descendant_focus(self) -> None:
        self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        """A link pasted over a report is the next ticket."""
        field = self._field("tickets")
        field.value = on_one_line(event.text)
        field.focus()

    def on_input_changed(self, event: Field.Changed) -> None:
        event.input.value = without_serial(event.input.value)

    def on_input_submitted(self) -> None:
        self._check(self._field("round").value)

    @work(exclusive=True)
    async def _check(self, typed_rounds: str) -> None:
        now = self.session.clock()
        self.show("report", [Span(CheckingText.WAIT, QUIET)])
        blocks: list[Block] = []
        try:
            entries = _entries(self._field("tickets").value)
            rounds = parse_rounds(typed_rounds, now) if tidy(typed_rounds) else None
            archive = self.session.archive
            outcome = await in_background(lambda: checking.check(entries, rounds, archive, now))
            blocks += report.blocks(outcome, now)
            if outcome.failed:
                raise report.missing(outcome.found)
            self.query_one(VerticalScroll).focus()
        except BokbulbokError as error:
            blocks = [*self.error_lines(error), "", *blocks]
        self.show("report", blocks)
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def draw(self) -> None:
        self._field("tickets").border_title = self.word(CheckingText.TICKETS)
        self._field("round").border_title = self.word(CheckingText.ROUND)
        self._field("round").placeholder = self.word(CheckingText.DEFAULT_ROUND)


def _entries(text: str) -> Sequence[Entry]:
    """Typed games without a label get the letters that a slip would give them."""
    entries: list[Entry] = []
    for line in list(filter(tidy, text.split(LINE_BREAK.strip()))) or [""]:
        try:
            entries += parse_entries([tidy(line)])
        except IllegalArgumentError as error:
            raise IllegalArgumentError(error.reason, excerpt(line)) from None
    letters = [*SLOTS, *[None] * len(entries)]
    return [
        each._replace(label=each.label or letter)
        for each, letter in zip(entries, letters, strict=False)
    ]
