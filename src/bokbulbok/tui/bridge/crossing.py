"""Crossing a bridge."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Center

from bokbulbok import daily
from bokbulbok.bridge import Bridge, Game, Side
from bokbulbok.chance import fresh_seed
from bokbulbok.errors import StoreError
from bokbulbok.messages import Text
from bokbulbok.messages.screens import CrossingText, MenuText, ScreenText
from bokbulbok.reports.styled import Line, Span
from bokbulbok.tui.bridge import glass, result
from bokbulbok.tui.keys import Key
from bokbulbok.tui.page import Page
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import BAD, GOOD, QUIET
from bokbulbok.tui.widgets import View

_FRAME_SECONDS = 0.13


def todays_bridge(session: Session) -> "BridgePage":
    return BridgePage(session, daily.LENGTH, daily.seed(session.clock().date()))


class BridgePage(Page):
    def __init__(self, session: Session, length: int, seed: str | None) -> None:
        super().__init__(session)
        # Short enough to pass on to a friend.
        self._seed = fresh_seed()[:8] if seed is None else seed
        self._bridge = Bridge.random(length, self._seed)
        self._game = Game(self._bridge)
        today = session.clock().date()
        self._day = today if (length, seed) == (daily.LENGTH, daily.seed(today)) else None
        self.heading = CrossingText.DAILY(day=today) if self._day else ScreenText.BRIDGE
        self._frame = 0
        self._showing_learned = self._aided = self._finished = False
        self._remark: Text = ""

    def body(self) -> ComposeResult:
        yield Center(View("status"))
        yield Center(View("glass", "gap"))
        yield Center(View("story"))

    def on_mount(self) -> None:
        self._breaking = self.set_interval(_FRAME_SECONDS, self._next_frame, pause=True)

    def keys(self) -> list[Key]:
        # No key that ends a game does anything on the result, so holding it down is harmless.
        if self._finished:
            copy = Key("c", self._copy, "C", CrossingText.COPY)
            return [copy, self.again_key("bridge", CrossingText.ANOTHER), self.menu_key]
        label = CrossingText.HIDE_LEARNED if self._showing_learned else CrossingText.SHOW_LEARNED
        if self._game.fallen:
            moves = [
                Key("r", self._game.retry, "R", CrossingText.RETRY),
                Key("q", self._finish, "Q", CrossingText.GIVE_UP),
            ]
        else:
            moves = [
                Key("up u", partial(self._step, Side.UP), "↑ U", CrossingText.UP),
                Key("down d", partial(self._step, Side.DOWN), "↓ D", CrossingText.DOWN),
            ]
        return [*moves, Key("m", self._toggle_learned, "M", label), self.menu_key]

    def clicked(self, event: events.Click) -> None:
        spot = event.get_content_offset(self.query_one("#glass"))
        if spot is not None and not (self._finished or self._game.fallen):
            self._step(Side.UP if spot.y < glass.PANE_HEIGHT else Side.DOWN)

    def _step(self, side: Side) -> None:
        if not self._game.step(side):
            self._frame = 0
            self._breaking.reset()
        elif self._game.crossed:
            self._finish()

    def _next_frame(self) -> None:
        if self._frame < len(glass.BREAKING) - 1 and self._game.fallen:
            self._frame += 1
            self.redraw()
        else:
            self._breaking.pause()

    def _toggle_learned(self) -> None:
        self._showing_learned = not self._showing_learned
        self._aided = True

    def _finish(self) -> None:
        self._finished, self._frame = True, len(glass.BREAKING) - 1
        self.add_class("finished")
        self.session.results.append(self._share_text())
        if self._day:
            self._remark = self._keep_record(self._day)

    def _keep_record(self, day: date) -> Text:
        path = self.session.archive.path
        try:
            if not daily.keep_record(path, day, self._game, self._aided):
                return CrossingText.ALREADY_RECORDED
            return MenuText.STREAK(days=daily.streak(daily.records(path), day))
        except StoreError:
            return CrossingText.NOT_RECORDED

    def _share(self) -> list[Text]:
        return result.share(self._game, len(self._bridge), self._seed, self._aided)

    def _share_text(self) -> str:
        return "\n".join(map(self.word, self._share()))

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._share_text())
        self._remark = CrossingText.COPIED

    def draw(self) -> None:
        game, length = self._game, len(self._bridge)
        marked = daily.panes_tried(game) if self._showing_learned else game.position
        broken = (
            next(side for side in Side if side is not self._bridge[game.position])
            if game.fallen
            else None
        )
        scene = glass.Scene(length, self._bridge[:marked], game.position, broken, self._frame)
        self.show("glass", glass.picture(scene, 3 if self._finished else glass.PANE_HEIGHT))
        progress = CrossingText.STATUS(attempt=game.attempts, position=game.position, length=length)
        self.show("status", [Span(self._remark, GOOD) if self._finished else Span(progress, QUIET)])
        self.show("story", self._story())

    def _story(self) -> Iterator[Line]:
        if self._finished:
            yield from result.verdict(self._game, self._aided)
            yield ""
            yield from (Span(line, QUIET) for line in self._share())
        elif self._game.fallen:
            yield Span(CrossingText.FELL(pane=self._game.position + 1), f"bold {BAD}")
        elif not self._game.position:
            yield CrossingText.REMEMBER if self._game.falls else CrossingText.CHOOSE
