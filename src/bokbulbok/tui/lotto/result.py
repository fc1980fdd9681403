"""A draw's result under a headline, and playing on with the same tickets."""

from collections.abc import Iterator, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Horizontal

from bokbulbok.lotto.rules import Draw, Rank, Ticket
from bokbulbok.lotto.weeks import WEEKS_A_YEAR, best_rank, weeks
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.screens import DrawText, ScreenText, WeeksText
from bokbulbok.reports.blocks import Block, Span
from bokbulbok.reports.figures import money, rank_name
from bokbulbok.tui.keys import Key
from bokbulbok.tui.large_text import large_text
from bokbulbok.tui.line_list import LineList
from bokbulbok.tui.lotto.board import best_first, prize_table, ranked_line
from bokbulbok.tui.lotto.confetti import FRAMES, confetti
from bokbulbok.tui.lotto.large_balls import large_balls
from bokbulbok.tui.page import Page
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import BAD, GLASS, GOOD, QUIET, STRONG
from bokbulbok.tui.widgets import View, painted

_FRAME_SECONDS = 0.08
# A third prize or better takes about 34,800 games, so at this pace a race lasts about 8 seconds.
_GAMES_A_FRAME = 350
_ENDS_A_RACE = Rank.FIRST, Rank.SECOND, Rank.THIRD


class ResultPage(Page):
    """`_pace` is the weeks a frame while they race by, and `_party` a celebration's frames left."""

    heading = ScreenText.LOTTO

    def __init__(self, session: Session, tickets: Sequence[Ticket], draw: Draw) -> None:
        super().__init__(session)
        self._tickets = tickets
        self._weeks = weeks(tickets, draw, session.seed)
        self._pace = self._party = 0
        self._week = next(self._weeks)

    def body(self) -> ComposeResult:
        yield Center(View("headline"))
        yield Center(View("balls"))
        yield Center(Horizontal(LineList("games"), View("side"), id="middle"), id="board")
        yield View("party")

    def on_mount(self) -> None:
        self._clock = self.set_interval(_FRAME_SECONDS, self._next_frame, pause=True)
        self._celebrate()

    def keys(self) -> list[Key]:
        if self._pace:
            return [Key("any", self._stop, "", WeeksText.ANY_KEY_STOPS)]
        if self._party:
            return [Key("any", self._stop, "", DrawText.ANY_KEY_SKIPS)]
        return [
            Key("w", self._next_week, "W", WeeksText.NEXT),
            Key("f", self._race, "F", WeeksText.RACE),
            *(key._replace(label="") for key in self.query_one(LineList).scroll_keys()),
            self.again_key("lotto", DrawText.AGAIN),
            self.menu_key,
        ]

    def clicked(self, event: events.Click) -> None:
        self._stop()

    def _stop(self) -> None:
        self._pace = self._party = 0
        self._clock.pause()

    def _next_week(self) -> None:
        self._week = next(self._weeks)
        self._celebrate()

    def _race(self) -> None:
        self._pace = 1
        self._clock.reset()

    def _celebrate(self) -> None:
        rank = best_rank(self._week.tally)
        self._pace, self._party = 0, FRAMES[rank] if rank else 0
        self._clock.reset()
        self.query_one(LineList).scroll_home(animate=False)

    def _next_frame(self) -> None:
        if not self._pace and not self._party:
            self._clock.pause()
            return
        self._party = max(0, self._party - 1)
        for _ in range(self._pace):
            self._week = next(self._weeks)
            if best_rank(self._week.tally) in _ENDS_A_RACE:
                self._celebrate()
                break
        if self._pace:  # It starts slowly enough to see the first weeks go by.
            self._pace = min(self._pace * 5 // 4 + 1, _GAMES_A_FRAME // len(self._tickets) + 1)
        self.redraw()

    def draw(self) -> None:
        week, rank, language = self._week, best_rank(self._week.tally), self.session.language
        self.set_class(bool(self._party), "celebrating")
        if self._party and rank:
            centre = [Span("", ""), *self._large(rank_name(rank), STRONG), Span("", "")]
            centre += [*self._large(money(week.tally.won), f"bold {GOOD}"), Span("", "")]
            centre += [Span(self.word(self._verdict()), "bold"), Span("", "")]
            width, height = self.app.size
            self.show(
                "party", confetti(rank, FRAMES[rank] - self._party, width, height - 2, centre)
            )
            return
        self.show("headline", self._headline())
        self.show("balls", large_balls([*week.draw.numbers, week.draw.bonus], self.is_roomy))
        ranked = best_first(self._tickets, week.draw)
        self.query_one(LineList).show(
            len(ranked), lambda at: painted(ranked_line(*ranked[at], week.draw), language)
        )
        self.show("side", self._side())

    def _large(self, text: Text, style: str) -> list[Span]:
        rows = large_text(self.word(text), self.app.size.width - 2, self.is_roomy)
        return [Span(row, style) for row in rows]

    def _verdict(self) -> Text:
        rank = best_rank(self._week.tally)
        if not rank:
            return CheckText.LOST
        return WeeksText.HEADLINE(rank=rank_name(rank), won=self._week.tally.won)

    def _headline(self) -> list[Span]:
        if self._pace:
            return self._large(WeeksText.YEARS(years=self._week.number // WEEKS_A_YEAR), GLASS)
        return self._large(self._verdict(), STRONG if self._week.tally.won else QUIET)

    def _side(self) -> Iterator[Block]:
        number, _, tally, so_far = self._week
        rank = best_rank(tally)
        yield prize_table(so_far, DrawText.GAMES if number == 1 else WeeksText.SO_FAR)
        years, week = divmod(number - 1, WEEKS_A_YEAR)
        message = WeeksText.YEAR_AND_WEEK if years else WeeksText.WEEK
        yield Span(
            message(
                years=years, week=week + 1, verdict=rank_name(rank) if rank else CheckText.LOST
            ),
            "bold",
        )
        yield WeeksText.SPENT(won=so_far.spent)
        yield DrawText.WON(won=so_far.won)
        is_ahead = so_far.won >= so_far.spent
        yield Span(
            WeeksText.BALANCE(won=so_far.won - so_far.spent), f"bold {GOOD if is_ahead else BAD}"
        )
        yield LottoText.RETURN_RATE(rate=so_far.return_rate)
