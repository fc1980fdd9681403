"""The draw: typed in or rolled by the machine, with the matches lighting up on every ticket."""

from asyncio import wrap_future
from collections.abc import Sequence
from fractions import Fraction

from rich.text import Text as RichText
from textual import events, work
from textual.app import ComposeResult
from textual.containers import Center, Horizontal

from bokbulbok.background import in_a_thread
from bokbulbok.lotto.answers import parse_bonus, parse_winning_numbers
from bokbulbok.lotto.picks import pick_more
from bokbulbok.lotto.rules import PRICE, SIZE, Draw, Ticket
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.screens import DrawText, ScreenText
from bokbulbok.parsing import tidy
from bokbulbok.reports.figures import percent
from bokbulbok.tui.keys import Key
from bokbulbok.tui.line_list import LineList
from bokbulbok.tui.lotto.board import prize_table, waiting_line
from bokbulbok.tui.lotto.large_balls import large_balls
from bokbulbok.tui.lotto.result import ResultPage
from bokbulbok.tui.question import QuestionPage
from bokbulbok.tui.session import Session
from bokbulbok.tui.widgets import Field, View, painted

_BALL_SECONDS = 0.8


class DrawPage(QuestionPage):
    """`_out` is the balls on show. The machine's `_rolling` ones follow them one at a time."""

    heading = ScreenText.LOTTO

    def __init__(self, session: Session, tickets: Sequence[Ticket]) -> None:
        super().__init__(session)
        self._tickets = tickets
        self._out: list[int] = []
        self._rolling: list[int] = []
        self._chance: Fraction | None = None

    def body(self) -> ComposeResult:
        yield Center(View("balls"))
        yield Center(Horizontal(LineList("games"), View("side"), id="middle"), id="board")
        yield Center(Field("numbers", clears=True))
        yield Center(View("error", "error"))

    def on_mount(self) -> None:
        self._machine = self.set_interval(_BALL_SECONDS, self._next_ball, pause=True)
        self._count_chance()

    @work
    async def _count_chance(self) -> None:
        def count() -> Fraction:
            from bokbulbok.lotto.odds import exact_odds

            return exact_odds(self._tickets).any_prize

        self._chance = await wrap_future(in_a_thread(count))
        self.redraw()

    def keys(self) -> list[Key]:
        if self._rolling:
            return [Key("any", self._skip, "", DrawText.ANY_KEY_SKIPS)]
        field = self.query_one(Field)
        label = DrawText.SUBMIT if field.value or self._out else DrawText.MACHINE
        enter = Key("enter", field.submit, ScreenText.ENTER, label)
        return [
            *self.query_one(LineList).scroll_keys(with_ends=not field.value),
            enter,
            self.menu_key,
        ]

    def answered(self, text: str) -> None:
        if self._rolling or len(self._out) > SIZE:  # Typed ahead, before the field was put away.
            self._skip()
        elif self._out:
            self._finish(parse_bonus(tuple(self._out), text))
        elif tidy(text):
            self._out = list(parse_winning_numbers(text))
        else:
            self._rolling = pick_more([], SIZE + 1, "draw", self.session.seed)
            self._machine.reset()

    def clicked(self, event: events.Click) -> None:
        self._skip()

    def _next_ball(self) -> None:
        if self._rolling:
            self._out.append(self._rolling.pop(0))
            if not self._rolling:
                self._finish(Draw(self._out[:SIZE], self._out[SIZE]))
            self.redraw()

    def _skip(self) -> None:
        while self._rolling:
            self._next_ball()

    def _finish(self, draw: Draw) -> None:
        self._out = [*draw.numbers, draw.bonus]
        self.go_to(ResultPage(self.session, self._tickets, draw))

    def _line(self, at: int) -> RichText:
        return painted(waiting_line(at + 1, self._tickets[at], self._out), self.session.language)

    def draw(self) -> None:
        games = len(self._tickets)
        self.show("balls", large_balls(self._out, self.is_roomy))
        self.query_one(LineList).show(games, self._line)
        chance = DrawText.COUNTING if self._chance is None else percent(self._chance)
        bought = DrawText.BOUGHT(games=games, spent=games * PRICE)
        self.show("side", [prize_table(None), "", bought, DrawText.CHANCE(chance=chance)])
        field = self.query_one(Field)
        field.disabled = bool(self._rolling)
        field.visible = not field.disabled
        field.border_title = self.word(LottoText.ASK_BONUS if self._out else LottoText.ASK_NUMBERS)
        field.placeholder = "" if self._out else self.word(DrawText.OR_MACHINE)
