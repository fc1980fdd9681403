"""Buying Lotto tickets: how much to spend."""

from textual.app import ComposeResult
from textual.containers import Center

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import PRICE, tickets_for
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.screens import BuyingText, ScreenText
from bokbulbok.reports.blocks import Span
from bokbulbok.tui.keys import Key
from bokbulbok.tui.lotto.slip import SlipPage
from bokbulbok.tui.question import QuestionPage
from bokbulbok.tui.widgets import Field, View

_MAX_TICKETS = 10_000


class AmountPage(QuestionPage):
    heading = ScreenText.LOTTO

    def body(self) -> ComposeResult:
        yield Center(View("question"))
        yield Center(Field("amount", "5,000"), classes="gap")
        yield Center(View("error", "error"))

    def keys(self) -> list[Key]:
        return [
            Key("enter", self.query_one(Field).submit, ScreenText.ENTER, BuyingText.BUY),
            self.menu_key,
        ]

    def answered(self, text: str) -> None:
        games = tickets_for(parse_money(text))
        if games > _MAX_TICKETS:
            reason = BuyingText.TOO_MANY(most=_MAX_TICKETS)
            raise IllegalArgumentError(reason, BuyingText.USE_CONSOLE)
        self.go_to(SlipPage(self.session, games))

    def draw(self) -> None:
        self.query_one(Field).border_title = self.word(BuyingText.PRICE(price=PRICE))
        self.show("question", [Span(LottoText.ASK_AMOUNT, "bold")])
