"""Choosing a bridge: its length, or today's."""

from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from bokbulbok.bridge import LENGTHS, parse_length
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.screens import CrossingText, ScreenText
from bokbulbok.tui.bridge import glass
from bokbulbok.tui.bridge.crossing import BridgePage, todays_bridge
from bokbulbok.tui.keys import Key
from bokbulbok.tui.question import QuestionPage
from bokbulbok.tui.widgets import Field, View


class LengthPage(QuestionPage):
    heading = ScreenText.BRIDGE
    _length = 8

    def body(self) -> ComposeResult:
        yield Center(View("glass"))
        yield Center(Field("length", str(self._length)), classes="gap")
        yield Center(View("error", "error"))

    def keys(self) -> list[Key]:
        return [
            Key("down", partial(self._change, -1)),
            Key("up", partial(self._change, 1), "↑↓", CrossingText.LENGTH),
            Key("enter", self.query_one(Field).submit, ScreenText.ENTER, ScreenText.START),
            Key("tab", self._today, ScreenText.TAB, ScreenText.DAILY),
            self.menu_key,
        ]

    def _change(self, by: int) -> None:
        if self._length + by in LENGTHS:
            self._length += by
        self.query_one(Field).value = str(self._length)
        self.query_one(Field).select_all()

    def _today(self) -> None:
        self.go_to(todays_bridge(self.session))

    def on_input_changed(self, event: Field.Changed) -> None:
        # Textual goes on to call the base class's handler, which redraws.
        with suppress(IllegalArgumentError):
            self._length = parse_length(event.value)

    def answered(self, text: str) -> None:
        self.go_to(BridgePage(self.session, parse_length(text), self.session.seed))

    def draw(self) -> None:
        self.query_one(Field).border_title = self.word(CrossingText.LENGTH_RANGE)
        height, window = glass.pane_height(self.is_roomy), self.app.size.width
        self.show("glass", glass.picture(glass.Scene(self._length), height, window))
