"""The screens of bridge crossing: choosing a length, crossing, and the result."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from textual import events
from textual.widget import Widget

from bokbulbok import daily
from bokbulbok.actions.crossing import counts_for_record
from bokbulbok.bridge import LENGTHS, Side, parse_length
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.screens import CrossingText, ScreenText
from bokbulbok.reports.blocks import Span
from bokbulbok.reports.games import progress, story, verdict
from bokbulbok.tui import glass
from bokbulbok.tui.keys import Key
from bokbulbok.tui.page import Page, QuestionPage
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import ACCENT, GOOD, QUIET
from bokbulbok.tui.widgets import Field, View, centred

_FRAME_SECONDS = 0.13
# The rows of a result without its grid and picture, and the rows of the picture.
_RESULT_ROWS, _RESULT_GLASS_ROWS = 11, 6


class LengthPage(QuestionPage):
    heading = ScreenText.BRIDGE
    _length = 8

    def body(self) -> list[Widget]:
        return [View("glass"), Field("length", str(self._length)), View("error")]

    def keys(self) -> list[Key]:
        return [
            Key("down", partial(self._change, -1)),
            Key("up", partial(self._change, 1), CrossingText.LENGTH, "↑↓"),
            Key("enter", self.query_one(Field).submit, ScreenText.START),
            Key("tab", lambda: self.go_to(todays_bridge(self.session)), ScreenText.DAILY),
            self.menu_key,
        ]

    def _change(self, by: int) -> None:
        if self._length + by in LENGTHS:
            self._length += by
        self.query_one(Field).value = str(self._length)
        self.query_one(Field).select_all()

    def on_input_changed(self, event: Field.Changed) -> None:
        # Textual goes on to call the base class's handler, which redraws.
        with suppress(IllegalArgumentError):
            self._length = parse_length(event.value)

    def answered(self, text: str) -> None:
        self.go_to(BridgePage(self.session, parse_length(text), self.session.seed_for("bridge")))

    def draw(self) -> None:
        self.query_one(Field).border_title = self.word(CrossingText.LENGTH_RANGE)
        height, window = glass.pane_height(self.is_roomy), self.app.size.width
        self.show("glass", glass.picture(glass.Scene(self._length), height, window))


def todays_bridge(session: Session) -> "BridgePage":
    """Return the page of today's bridge, resumed if it was left unfinished."""
    return BridgePage(session, daily.LENGTH, daily.seed(session.clock().date()))


class BridgePage(Page):
    def __init__(self, session: Session, length: int, seed: str | None) -> None:
        super().__init__(session)
        self._crossing = session.crossing(length, seed)
        day = self._crossing.day
        self.heading = CrossingText.DAILY(day=day) if day else ScreenText.BRIDGE
        self._counts_for_record = counts_for_record(self._crossing, session.archive.file)
        self._game = self._crossing.game
        self._frame = glass.LAST_FRAME
        self._showing_learned = self._finished = False
        self._remark: Text = ""

    def body(self) -> list[Widget]:
        return [View(name) for name in ("status", "glass", "story", "summary", "grid", "command")]

    def on_mount(self) -> None:
        self._breaking = self.set_interval(_FRAME_SECONDS, self._next_frame, pause=True)

    def keys(self) -> list[Key]:
        # No key that ends a game does anything on the result, so holding it down is harmless.
        if self._finished:
            again = Key("n", partial(self.start_again, "bridge"), CrossingText.ANOTHER)
            return [Key("c", self._copy, CrossingText.COPY), again, self.menu_key]
        label = CrossingText.HIDE_LEARNED if self._showing_learned else CrossingText.SHOW_LEARNED
        if self._game.fallen:
            moves = [
                Key("r enter space", self._game.retry, CrossingText.RETRY, CrossingText.RETRY_KEYS),
                Key("q", self._finish, CrossingText.GIVE_UP),
            ]
        else:
            moves = [
                Key("up u", partial(self._step, Side.UP), CrossingText.UP, "↑ U"),
                Key("down d", partial(self._step, Side.DOWN), CrossingText.DOWN, "↓ D"),
            ]
        return [*moves, Key("m", self._toggle_learned, label), self.menu_key]

    def clicked(self, event: events.Click) -> None:
        picture = self.query_one("#glass")
        spot = event.get_content_offset(picture)
        if spot is not None and not (self._finished or self._game.fallen):
            self._step(Side.UP if spot.y < picture.size.height // 2 else Side.DOWN)

    def _step(self, side: Side) -> None:
        if not self._game.step(side):
            self._frame = 0
            self._breaking.reset()
        elif self._game.crossed:
            self._finish()

    def _next_frame(self) -> None:
        if self._frame < glass.LAST_FRAME and self._game.fallen:
            self._frame += 1
            self.redraw()
        else:
            self._breaking.pause()

    def _toggle_learned(self) -> None:
        self._showing_learned = not self._showing_learned
        self._crossing.aided = True

    def _finish(self) -> None:
        self._finished, self._frame = True, glass.LAST_FRAME
        self.add_class("finished")
        self._remark = self.session.finish(self._crossing)

    def _copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(self.session.shared(self._crossing)))
        self._remark = CrossingText.COPIED

    def draw(self) -> None:
        if self._finished:
            self._draw_result()
            return
        game = self._game
        self.show("status", [Span(progress(self._crossing), QUIET)])
        self._draw_glass(glass.pane_height(self.is_roomy))
        is_warned = self._counts_for_record and game.fallen
        warning = Span(CrossingText.QUITTING_GIVES_UP if is_warned else "", ACCENT)
        self.show("story", centred([story(game), warning], self.session.language))

    def _draw_glass(self, height: int) -> None:
        crossing, position = self._crossing, self._game.position
        safe = crossing.visible_sides(self._showing_learned)
        scene = glass.Scene(crossing.length, safe, position, crossing.broken, self._frame)
        self.show("glass", glass.picture(scene, height, self.app.size.width))

    def _draw_result(self) -> None:
        summary, *grid, command = self.session.shared(self._crossing)
        rows = max(3, self.app.size.height - _RESULT_ROWS)
        # After many attempts, the grid takes the picture's place.
        self.query_one("#glass").display = len(grid) + _RESULT_GLASS_ROWS < rows
        self._draw_glass(5 if len(grid) + 12 < rows else 3)
        self.show("status", [Span(self._remark, GOOD)])
        self.show("story", centred(verdict(self._crossing), self.session.language))
        self.show("summary", [Span(summary, QUIET)])
        self.show("grid", _fitted(grid, rows))
        self.show("command", [Span(command, QUIET)])


def _fitted(grid: Sequence[Text], rows: int) -> Sequence[Text]:
    """Return the grid in at most `rows` rows, leaving out its middle if need be."""
    if len(grid) <= rows:
        return grid
    start, end = grid[: rows // 2], grid[len(grid) - (rows - 1) // 2 :]
    return [*start, CrossingText.MORE_ATTEMPTS(count=len(grid) - len(start) - len(end)), *end]
