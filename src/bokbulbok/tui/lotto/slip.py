"""The 45-number slip: each game by hand, by chance, or part of each."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Horizontal

from bokbulbok.lotto.picks import pick_more
from bokbulbok.lotto.purchase import Purchase
from bokbulbok.lotto.rules import NUMBERS, PRICE, SIZE, Ticket
from bokbulbok.messages.screens import BuyingText, ScreenText
from bokbulbok.reports import balls
from bokbulbok.reports.styled import Line, Span
from bokbulbok.tui.keys import Key
from bokbulbok.tui.lotto.draw import DrawPage
from bokbulbok.tui.page import Page
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import QUIET, STRONG
from bokbulbok.tui.widgets import View

_SLIP_COLUMNS = 7
_CELL_WIDTH = 5
_GAMES_SHOWN = 5


class SlipPage(Page):
    heading = ScreenText.LOTTO

    def __init__(self, session: Session, games: int) -> None:
        super().__init__(session)
        self._games = games
        self._picked: list[Ticket] = []
        self._marks: set[int] = set()
        self._cursor = NUMBERS.start

    def body(self) -> ComposeResult:
        yield Center(Horizontal(View("slip"), View("games")))

    def keys(self) -> list[Key]:
        steps = {"left": -1, "right": 1, "up": -_SLIP_COLUMNS, "down": _SLIP_COLUMNS}
        label = BuyingText.CONFIRM if len(self._marks) == SIZE else BuyingText.FILL
        return [
            *(Key(name, partial(self._move, step)) for name, step in steps.items()),
            Key("space", self._toggle, ScreenText.SPACE, BuyingText.MARK),
            Key("enter", self._confirm, ScreenText.ENTER, label),
            Key("a", self._all_by_chance, "A", BuyingText.ALL_BY_CHANCE),
            Key("backspace", self._undo),
            self.menu_key,
        ]

    def clicked(self, event: events.Click) -> None:
        spot = event.get_content_offset(self.query_one("#slip"))
        if spot is not None and spot.y % 2 == 0:
            number = spot.y // 2 * _SLIP_COLUMNS + spot.x // _CELL_WIDTH + 1
            if number in NUMBERS:
                self._cursor = number
                self._toggle()

    def _move(self, step: int) -> None:
        if self._cursor + step in NUMBERS:
            self._cursor += step

    def _toggle(self) -> None:
        if self._cursor in self._marks or len(self._marks) < SIZE:
            self._marks ^= {self._cursor}

    def _undo(self) -> None:
        if self._marks:
            self._marks.clear()
        elif self._picked:
            self._picked.pop()

    def _fill(self) -> None:
        purpose = f"slip {len(self._picked)}"
        self._picked.append(Ticket(pick_more(self._marks, SIZE, purpose, self.session.seed)))
        self._marks.clear()

    def _confirm(self) -> None:
        self._fill()
        if len(self._picked) == self._games:
            self._all_by_chance()

    def _all_by_chance(self) -> None:
        if self._marks:
            self._fill()
        tickets = list(Purchase(self._games * PRICE, self._picked, self.session.seed))
        self.go_to(DrawPage(self.session, tickets))

    def draw(self) -> None:
        rows: list[Line] = []
        for start in NUMBERS[::_SLIP_COLUMNS]:
            row = NUMBERS[start - 1 : start - 1 + _SLIP_COLUMNS]
            rows += ["", [part for number in row for part in self._cell(number)]]
        self.show("slip", rows[1:])
        picked = list(enumerate(self._picked, 1))[-_GAMES_SHOWN:]
        marks = balls.row(sorted(self._marks))
        blanks = "  __ " * (SIZE - len(self._marks))
        self.show(
            "games",
            [
                Span(BuyingText.GAME(number=len(self._picked) + 1, games=self._games), STRONG),
                "",
                *([Span(f"{number:>4}  ", QUIET), *balls.row(ticket)] for number, ticket in picked),
                [Span("   >  " if marks else "   > ", STRONG), *marks, Span(blanks, QUIET)],
                "",
                Span(BuyingText.HOW, QUIET),
            ],
        )

    def _cell(self, number: int) -> list[Span]:
        at_cursor = number == self._cursor
        plain = Span(f" {number:02} ", STRONG if at_cursor else balls.colour(number))
        cell = balls.ball(number, "[]") if number in self._marks else plain
        return [Span(">" if at_cursor else " ", STRONG), cell]
