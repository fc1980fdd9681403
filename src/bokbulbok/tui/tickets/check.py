"""Real tickets against real draws."""

from asyncio import wrap_future

from textual import events, work
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, VerticalScroll

from bokbulbok.background import in_a_thread
from bokbulbok.errors import BokbulbokError
from bokbulbok.messages.screens import CheckingText, ScreenText
from bokbulbok.official import checking
from bokbulbok.official.rounds import parse_rounds
from bokbulbok.official.slips import without_serial
from bokbulbok.parsing import tidy
from bokbulbok.readers.reading import Reading, at_least_one, gather
from bokbulbok.readers.sources import from_text
from bokbulbok.reports import check as report
from bokbulbok.reports.notes import missing
from bokbulbok.reports.styled import Block, Span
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
            reading = _read(self._field("tickets").value)
            rounds = parse_rounds(typed_rounds, now) if tidy(typed_rounds) else None
            if not rounds:
                reading.refuse_doubtful_rounds()
            blocks += reading.remarks()
            archive = self.session.archive
            checked = in_a_thread(lambda: checking.check(reading.slips, rounds, archive, now))
            outcome = await wrap_future(checked)
            blocks += report.blocks(outcome, now)
            if outcome.failed:
                raise missing(outcome.found)
            self.query_one(VerticalScroll).focus()
        except BokbulbokError as error:
            blocks = [*self.error_lines(error), "", *blocks]
        self.show("report", blocks)
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def draw(self) -> None:
        self._field("tickets").border_title = self.word(CheckingText.TICKETS)
        self._field("round").border_title = self.word(CheckingText.ROUND)
        self._field("round").placeholder = self.word(CheckingText.DEFAULT_ROUND)


def _read(text: str) -> Reading:
    lines = text.replace(LINE_BREAK, "\n")
    return gather(at_least_one(CheckingText.TICKETS, from_text(CheckingText.TICKETS, lines)))
