"""Buying Lotto tickets: the amount, then the 45-number slip, by hand or by chance."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.containers import Horizontal
from textual.widget import Widget

from bokbulbok.actions.weeks import buy, filled_in, games_for
from bokbulbok.lotto.rules import NUMBERS, PRICE, SIZE, Ticket
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.screens import BuyingText, ScreenText
from bokbulbok.painting import colour, style_of
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Ball, Line, Part, Span
from bokbulbok.tui.drawing import DrawPage
from bokbulbok.tui.keys import Key
from bokbulbok.tui.page import Page, QuestionPage
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import PALETTE, QUIET, STRONG
from bokbulbok.tui.widgets import Field, View

_SLIP_COLUMNS = 7
_GAMES_SHOWN = 5
# How long a 1, 2, 3 or 4 waits for a second digit.
_DIGIT_SECONDS = 1


class AmountPage(QuestionPage):
    heading = ScreenText.LOTTO

    def body(self) -> list[Widget]:
        return [View("question"), Field("amount", "5,000"), View("error")]

    def keys(self) -> list[Key]:
        return [Key("enter", self.query_one(Field).submit, BuyingText.BUY), self.menu_key]

    def answered(self, text: str) -> None:
        self.go_to(SlipPage(self.session, games_for(text)))

    def draw(self) -> None:
        self.query_one(Field).border_title = self.word(BuyingText.PRICE(price=PRICE))
        self.show("question", [Span(LottoText.ASK_AMOUNT, "bold")])


class SlipPage(Page):
    heading = ScreenText.LOTTO

    def __init__(self, session: Session, games: int) -> None:
        super().__init__(session)
        self._games = games
        self._picked: list[Ticket] = []
        self._marks: set[int] = set()
        self._cursor = NUMBERS.start
        self._digit = ""
        self._was_typed = False

    def body(self) -> list[Widget]:
        return [Horizontal(View("slip"), View("games"), id="sheet")]

    def on_mount(self) -> None:
        self._patience = self.set_interval(_DIGIT_SECONDS, self._stop_waiting, pause=True)

    def keys(self) -> list[Key]:
        steps = {"left": -1, "right": 1, "up": -_SLIP_COLUMNS, "down": _SLIP_COLUMNS}
        label = BuyingText.CONFIRM if len(self._marks) == SIZE else BuyingText.FILL
        keys = [
            *(Key(name, partial(self._move, step)) for name, step in steps.items()),
            Key("space", self._space, BuyingText.MARK),
            Key(",", self._take_digits),
            Key("enter", self._confirm, label),
            Key("a", self._all_by_chance, BuyingText.ALL_BY_CHANCE),
            Key("backspace", self._undo),
        ]
        return [
            *(Key(digit, partial(self._type, digit)) for digit in "0123456789"),
            *(key._replace(action=partial(self._after_typing, key.action)) for key in keys),
            self.menu_key,
        ]

    @property
    def _cell_size(self) -> tuple[int, int]:
        return (8, 3) if self.is_roomy else (5, 2)

    def clicked(self, event: events.Click) -> None:
        spot, (width, height) = event.get_content_offset(self.query_one("#slip")), self._cell_size
        number = spot.y // height * _SLIP_COLUMNS + spot.x // width + 1 if spot is not None else 0
        if number in NUMBERS:
            self._after_typing(partial(self._mark, number))

    def _type(self, digit: str) -> None:
        if self._digit and int(self._digit + digit) in NUMBERS:
            self._digit += digit
        else:
            self._take_digits()
            self._digit = digit
        self._was_typed = True
        self._cursor = int(self._digit) or self._cursor
        if len(self._digit) == 2 or int(self._digit) * 10 > NUMBERS[-1]:
            self._take_digits()
        self._patience.reset()

    def _take_digits(self) -> None:
        if int(self._digit or 0):
            self._mark(int(self._digit))
        self._digit = ""

    def _stop_waiting(self) -> None:
        self._patience.pause()
        self._take_digits()
        self.redraw()

    def _after_typing(self, action: Callable[[], object]) -> None:
        """Mark any number that is half typed, and then do what the key does."""
        self._take_digits()
        action()
        self._was_typed = self._was_typed and action == self._take_digits

    def _space(self) -> None:
        if not self._was_typed:  # After "23" a space only ends the number.
            self._mark(self._cursor)

    def _move(self, step: int) -> None:
        if self._cursor + step in NUMBERS:
            self._cursor += step

    def _mark(self, number: int) -> None:
        self._cursor = number
        if number in self._marks or len(self._marks) < SIZE:
            self._marks ^= {number}

    def _undo(self) -> None:
        if self._marks:
            self._marks.clear()
        elif self._picked:
            self._picked.pop()

    def _fill(self) -> None:
        seed = self.session.seed_for("lotto")
        self._picked.append(filled_in(self._marks, len(self._picked), seed))
        self._marks.clear()

    def _confirm(self) -> None:
        self._fill()
        if len(self._picked) == self._games:
            self._all_by_chance()

    def _all_by_chance(self) -> None:
        if self._marks:
            self._fill()
        tickets = buy(self._games, self._picked, self.session.seed_for("lotto"))
        self.go_to(DrawPage(self.session, tickets))

    def draw(self) -> None:
        self.show("slip", self._rows())
        title = BuyingText.GAME(number=len(self._picked) + 1, games=self._games)
        picked = [
            [Span(f"{number:>4}  ", QUIET), *balls.spaced(map(Ball, ticket))]
            for number, ticket in list(enumerate(self._picked, 1))[-_GAMES_SHOWN:]
        ]
        marks = balls.spaced(map(Ball, sorted(self._marks)))
        blanks = Span("  __ " * (SIZE - len(self._marks)), QUIET)
        current = [Span("   >  " if marks else "   > ", STRONG), *marks, blanks]
        how = Span(BuyingText.HOW, QUIET)
        self.show("games", [Span(title, STRONG), "", *picked, current, "", how])

    def _rows(self) -> list[Line]:
        height, rows = self._cell_size[1], []
        for start in NUMBERS[::_SLIP_COLUMNS]:
            cells = [self._cell(number) for number in NUMBERS[start - 1 :][:_SLIP_COLUMNS]]
            rows += [[part for cell in cells for part in cell[y]] for y in range(height)]
        return list(rows if self.is_roomy else rows[:-1])

    def _cell(self, number: int) -> list[list[Part]]:
        """Return the cell's rows. The cursor fills it in reverse, which needs no colour."""
        width = self._cell_size[0]
        is_marked = number in self._marks
        face = f"[{number:02}]" if is_marked else f" {number:02} "
        style = style_of(Ball(number), PALETTE) if is_marked else colour(number)
        if number == self._cursor:
            style = f"{STRONG} reverse"
        if not self.is_roomy:
            return [[Span(face, style), " "], [" " * width]]
        blank: list[Part] = [" ", Span(" " * (width - 2), style), " "]
        return [blank, [" ", Span(f" {face} ", style), " "], blank]
