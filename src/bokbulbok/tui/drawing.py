"""The Lotto draw, typed in or rolled by the machine; its result; and playing on."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from rich.text import Text as RichText
from textual import work
from textual.containers import Horizontal
from textual.widget import Widget

from bokbulbok.actions.weeks import Season, best_first, machine_balls
from bokbulbok.background import in_a_thread
from bokbulbok.lotto.answers import parse_bonus, parse_winning_numbers
from bokbulbok.lotto.plan import WEEKS_A_YEAR
from bokbulbok.lotto.rules import PRICE, SIZE, Draw, Rank, Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.screens import DrawText, ScreenText, WeeksText
from bokbulbok.parsing import tidy
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Ball, Line, Part, Span
from bokbulbok.reports.figures import money, percent, rank_name
from bokbulbok.reports.games import prize_table, week_lines, week_verdict, week_winners
from bokbulbok.tui.keys import Key
from bokbulbok.tui.large_text import large_text
from bokbulbok.tui.page import Page, QuestionPage
from bokbulbok.tui.session import Session
from bokbulbok.tui.spectacle import FRAMES, confetti, large_balls
from bokbulbok.tui.theme import GLASS, GOOD, QUIET, STRONG
from bokbulbok.tui.widgets import Field, LineList, View, painted

_BALL_SECONDS = 0.8
_FRAME_SECONDS = 0.08
_PRIZE = f"bold {GOOD}"


class DrawPage(QuestionPage):
    """`_drawn` are the balls on show, and `_rolling` those that the machine is still to add."""

    heading = ScreenText.LOTTO

    def __init__(self, session: Session, tickets: Sequence[Ticket]) -> None:
        super().__init__(session)
        self._tickets = tickets
        self._drawn: list[int] = []
        self._rolling: list[int] = []
        self._chance: Fraction | None = None

    def body(self) -> list[Widget]:
        return [View("balls"), _board(), Field("numbers", clears=True), View("error")]

    def on_mount(self) -> None:
        self._machine = self.set_interval(_BALL_SECONDS, self._next_ball, pause=True)
        self._count_chance()

    @work
    async def _count_chance(self) -> None:
        def count() -> Fraction:
            from bokbulbok.lotto.odds import exact_odds

            return exact_odds(self._tickets).any_prize

        self._chance = await in_a_thread(count)
        self.redraw()

    def keys(self) -> list[Key]:
        if self._rolling:
            return [Key("any", self._skip, DrawText.ANY_KEY_SKIPS)]
        field = self.query_one(Field)
        label = DrawText.SUBMIT if field.value or self._drawn else DrawText.MACHINE
        scrolling = self.query_one(LineList).scroll_keys(with_ends=not field.value)
        return [*scrolling, Key("enter", field.submit, label), self.menu_key]

    def answered(self, text: str) -> None:
        if self._rolling or len(self._drawn) > SIZE:  # Typed ahead, before the field was put away.
            self._skip()
        elif self._drawn:
            self._finish(parse_bonus(tuple(self._drawn), text))
        elif tidy(text):
            self._drawn = list(parse_winning_numbers(text))
        else:
            self._rolling = machine_balls(self.session.seed_for("lotto"))
            self._machine.reset()

    def _next_ball(self) -> None:
        if self._rolling:
            self._drawn.append(self._rolling.pop(0))
            if not self._rolling:
                self._finish(Draw(self._drawn[:SIZE], self._drawn[SIZE]))
            self.redraw()

    def _skip(self) -> None:
        while self._rolling:
            self._next_ball()

    def _finish(self, draw: Draw) -> None:
        self._drawn = [*draw.numbers, draw.bonus]
        self.go_to(ResultPage(self.session, self._tickets, draw))

    def _line(self, at: int) -> RichText:
        marked = balls.matched(self._tickets[at], self._drawn)
        return painted(_numbered(at + 1, marked), self.session.language)

    def draw(self) -> None:
        games = len(self._tickets)
        self.show("balls", large_balls(self._drawn, self.is_roomy))
        self.query_one(LineList).show(games, self._line)
        chance = DrawText.COUNTING if self._chance is None else percent(self._chance)
        bought = DrawText.BOUGHT(games=games, spent=games * PRICE)
        self.show("side", [prize_table(None), "", bought, DrawText.CHANCE(chance=chance)])
        field = self.query_one(Field)
        field.disabled = bool(self._rolling)
        field.visible = not field.disabled
        question = LottoText.ASK_BONUS if self._drawn else LottoText.ASK_NUMBERS
        field.border_title = self.word(question)
        field.placeholder = "" if self._drawn else self.word(DrawText.OR_MACHINE)


class ResultPage(Page):
    """`_confetti_frames` counts the frames left in a celebration."""

    heading = ScreenText.LOTTO

    def __init__(self, session: Session, tickets: Sequence[Ticket], draw: Draw) -> None:
        super().__init__(session)
        self._season = Season(tickets, draw, session.seed_for("lotto"))
        self._confetti_frames = 0

    def body(self) -> list[Widget]:
        return [View("headline"), View("winners"), View("balls"), _board(), View("party")]

    def on_mount(self) -> None:
        self._clock = self.set_interval(_FRAME_SECONDS, self._next_frame, pause=True)
        self._celebrate()

    def keys(self) -> list[Key]:
        if self._season.pace or self._confetti_frames:
            label = WeeksText.ANY_KEY_STOPS if self._season.pace else DrawText.ANY_KEY_SKIPS
            return [Key("any", self._stop, label)]
        return [
            Key("w", self._next_week, WeeksText.NEXT),
            Key("f", self._race, WeeksText.RACE),
            *(key._replace(label="") for key in self.query_one(LineList).scroll_keys()),
            Key("n", lambda: self.start_again("lotto"), DrawText.AGAIN),
            self.menu_key,
        ]

    def _stop(self) -> None:
        self._season.stop_race()
        self._confetti_frames = 0
        self._clock.pause()

    def _next_week(self) -> None:
        self._season.next_week()
        self._celebrate()

    def _race(self) -> None:
        self._season.start_race()
        self._clock.reset()

    def _celebrate(self) -> None:
        rank = self._season.week.rank
        self._confetti_frames = FRAMES[rank] if rank else 0
        self._clock.reset()
        self.query_one(LineList).scroll_home(animate=False)

    def _next_frame(self) -> None:
        if self._season.pace:
            self._season.stride()
            if not self._season.pace:
                self._celebrate()
        elif self._confetti_frames:
            self._confetti_frames -= 1
        else:
            self._clock.pause()
            return
        self.redraw()

    def draw(self) -> None:
        week, language = self._season.week, self.session.language
        self.set_class(bool(self._confetti_frames), "celebrating")
        if self._confetti_frames and week.rank:
            self.show("party", self._party(week.rank))
            return
        self.show("headline", self._headline())
        self.show("winners", [Span("" if self._season.pace else week_winners(week), GOOD)])
        self.show("balls", large_balls([*week.draw.numbers, week.draw.bonus], self.is_roomy))
        ranked = best_first(self._season.tickets, week.draw.numbers, week.draw.bonus)
        self.query_one(LineList).show(
            len(ranked), lambda at: painted(_ranked_line(*ranked[at], week.draw), language)
        )
        heading = DrawText.GAMES if week.number == 1 else WeeksText.SO_FAR
        self.show("side", [prize_table(week.so_far, heading), *week_lines(week)])

    def _party(self, rank: Rank) -> list[Line]:
        """Return this frame of the celebration: the rank and its prize among confetti."""
        week, gap = self._season.week, Span("", "")
        caption = Span(self.word(week_winners(week) or week_verdict(week)), "bold")
        name, prize = self._large(rank_name(rank), STRONG), self._large(money(rank.prize), _PRIZE)
        centre = [gap, *name, gap, *prize, gap, caption, gap]
        width, height = self.app.size
        return confetti(rank, FRAMES[rank] - self._confetti_frames, width, height - 2, centre)

    def _large(self, text: Text, style: str) -> list[Span]:
        rows = large_text(self.word(text), self.app.size.width - 2, self.is_roomy)
        return [Span(row, style) for row in rows]

    def _headline(self) -> list[Span]:
        week = self._season.week
        if self._season.pace:
            return self._large(WeeksText.YEARS(years=week.number // WEEKS_A_YEAR), GLASS)
        return self._large(week_verdict(week), STRONG if week.rank else QUIET)


def _board() -> Widget:
    return Horizontal(LineList("games"), View("side"), id="board")


def _numbered(number: int, marked: Iterable[Ball]) -> list[Part]:
    return [Span(f"{number:>5} ", QUIET), *balls.spaced(marked)]


def _ranked_line(number: int, ticket: Ticket, draw: Draw) -> Line:
    """Return a ticket with its matches and its rank."""
    rank = draw.rank(ticket)
    name = Span(rank_name(rank) if rank else "", STRONG)
    return [*_numbered(number, balls.against(ticket, draw, rank)), " ", name]
