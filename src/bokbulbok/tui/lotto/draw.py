"""The draw: typed in or rolled by the machine, with the matches lighting up on every ticket."""

from asyncio import wrap_future
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from textual import events, work
from textual.app import ComposeResult
from textual.containers import Center, Horizontal

from bokbulbok.background import in_a_thread
from bokbulbok.lotto.answers import parse_bonus, parse_winning_numbers
from bokbulbok.lotto.picks import pick_more
from bokbulbok.lotto.rules import PRICE, SIZE, Draw, Rank, Tally, Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.screens import DrawText, ScreenText
from bokbulbok.parsing import tidy
from bokbulbok.reports import balls
from bokbulbok.reports.chances import percent
from bokbulbok.reports.prizes import money, rank_name
from bokbulbok.reports.styled import Block, Line, Span, Table
from bokbulbok.tui.keys import Key
from bokbulbok.tui.large_balls import large_balls
from bokbulbok.tui.lotto.ticket_list import TicketList
from bokbulbok.tui.question import QuestionPage
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import GOOD, QUIET, STRONG
from bokbulbok.tui.widgets import Field, View

_BALL_SECONDS = 0.8


class DrawPage(QuestionPage):
    """`_out` is the balls on show. The machine's `_rolling` ones follow them one at a time."""

    heading = ScreenText.LOTTO

    def __init__(self, session: Session, tickets: Sequence[Ticket]) -> None:
        super().__init__(session)
        self._tickets = list(enumerate(tickets, 1))
        self._out: list[int] = []
        self._rolling: list[int] = []
        self._result: tuple[Draw, Tally] | None = None
        self._chance: Fraction | None = None

    def body(self) -> ComposeResult:
        yield Center(View("balls"))
        tickets = TicketList(len(self._tickets), self._line, self.session.language)
        yield Center(Horizontal(tickets, View("side"), id="middle"), id="tickets")
        yield Center(Field("numbers", clears=True))
        yield Center(View("error", "error"))

    def on_mount(self) -> None:
        self._machine = self.set_interval(_BALL_SECONDS, self._next_ball, pause=True)
        self._count_chance([ticket for _, ticket in self._tickets])

    @work
    async def _count_chance(self, tickets: Sequence[Ticket]) -> None:
        def count() -> Fraction:
            from bokbulbok.lotto.odds import exact_odds

            return exact_odds(tickets).any_prize

        self._chance = await wrap_future(in_a_thread(count))
        self.redraw()

    def keys(self) -> list[Key]:
        if self._rolling:
            return [Key("any", self._skip, DrawText.ANY_KEY, DrawText.SKIP)]
        field, tickets = self.query_one(Field), self.query_one(TicketList)
        scrolls = {
            "up": tickets.scroll_up,
            "pageup": tickets.scroll_page_up,
            "pagedown": tickets.scroll_page_down,
        }
        if not field.value:
            scrolls |= {"home": tickets.scroll_home, "end": tickets.scroll_end}
        keys = [Key(name, partial(scroll, animate=False)) for name, scroll in scrolls.items()]
        keys.append(
            Key("down", partial(tickets.scroll_down, animate=False), "↑↓", ScreenText.SCROLL)
        )
        if self._result:
            keys.append(self.again_key("lotto", DrawText.AGAIN))
        else:
            label = DrawText.SUBMIT if field.value or self._out else DrawText.MACHINE
            keys.append(Key("enter", field.submit, ScreenText.ENTER, label))
        return [*keys, self.menu_key]

    def answered(self, text: str) -> None:
        if self._rolling or self._result:  # Typed ahead, before the field was put away.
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
        def luck(numbered: tuple[int, Ticket]) -> tuple[int, bool]:
            return len(set(numbered[1]) & set(draw.numbers)), draw.rank(numbered[1]) is Rank.SECOND

        self._machine.pause()
        self._out = [*draw.numbers, draw.bonus]
        self._tickets.sort(key=luck, reverse=True)
        self._result = draw, Tally.of((ticket for _, ticket in self._tickets), draw)
        self.query_one(TicketList).scroll_home(animate=False)

    def draw(self) -> None:
        self.show("balls", large_balls([*self._out, *[None] * (SIZE + 1 - len(self._out))]))
        self.show("side", self._side())
        field = self.query_one(Field)
        field.disabled = bool(self._rolling or self._result)
        field.display = not field.disabled
        field.border_title = self.word(LottoText.ASK_BONUS if self._out else LottoText.ASK_NUMBERS)
        field.placeholder = "" if self._out else self.word(DrawText.OR_MACHINE)
        self.query_one(TicketList).refresh()

    def _line(self, at: int) -> Line:
        number, ticket = self._tickets[at]
        start = Span(f"{number:>5} ", QUIET)
        if not self._result:
            return [start, *balls.marked(ticket, self._out)]
        draw = self._result[0]
        rank = draw.rank(ticket)
        return [
            start,
            *balls.against(ticket, draw, rank),
            " ",
            Span(rank_name(rank) if rank else "", STRONG),
        ]

    def _side(self) -> Iterator[Block]:
        tally = self._result[1] if self._result else None
        rows: list[list[Line]] = []
        for rank in Rank:
            count = tally.counts[rank] if tally else 0
            cells: list[Text] = [rank_name(rank), money(rank.prize), f"{count:,}" if tally else "-"]
            rows.append([Span(cell, STRONG if count else "") for cell in cells])
        yield Table("<>>", [LottoText.RANK, LottoText.PRIZE, DrawText.GAMES], rows)
        yield ""
        yield DrawText.BOUGHT(games=len(self._tickets), spent=len(self._tickets) * PRICE)
        chance = DrawText.COUNTING if self._chance is None else percent(self._chance)
        yield DrawText.CHANCE(chance=chance)
        if tally:
            yield ""
            yield DrawText.WON(won=tally.won)
            style = f"bold {GOOD}" if tally.won > tally.spent else "bold"
            yield Span(LottoText.RETURN_RATE(rate=tally.return_rate), style)
