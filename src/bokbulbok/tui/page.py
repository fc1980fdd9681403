"""What every screen has: a title, a body, a bar of keys, and a notice for a small window."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.message import Message
from textual.screen import Screen

from bokbulbok.errors import BokbulbokError, IllegalArgumentError
from bokbulbok.messages import Advice, Text, word
from bokbulbok.messages.advice import AdviceText
from bokbulbok.messages.draws import ServiceText
from bokbulbok.messages.files import TicketText
from bokbulbok.messages.screens import BuyingText, CheckingText, ScreenText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.reports.blocks import Block, Line, Span
from bokbulbok.tui.keys import Key, KeyBar, pressed
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import BAD, STRONG
from bokbulbok.tui.widgets import Field, View

_WIDTH, _HEIGHT = 80, 24
_ROOMY_WIDTH, _ROOMY_HEIGHT = 110, 36
_ADVICE: Advice = {
    TicketText.UNSURE_ROUND: CheckingText.GIVE_ROUND,
    ServiceText.GET_BY_HAND: AdviceText.IMPORT_BY_HAND,
    WalletText.FULL: CheckingText.MAKE_ROOM,
    BuyingText.TOO_MANY: BuyingText.USE_CONSOLE,
}


@dataclass
class Again(Message):
    """Asks the app to replace a finished screen with the first screen of a game."""

    finished: "Page"
    page: str


class Page(Screen[None]):
    """A screen fills in `body`, `keys` and `draw`. After any key or click it is drawn again."""

    heading: Text = ""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def body(self) -> ComposeResult:
        """Yield the widgets between the title and the bar of keys."""
        raise NotImplementedError

    def keys(self) -> Sequence[Key]:
        """Return the keys that work just now."""
        raise NotImplementedError

    def draw(self) -> None:
        """Fill the body's widgets from the screen's state."""
        raise NotImplementedError

    def clicked(self, event: events.Click) -> None:
        """Answer a click outside the bar of keys. By default nothing happens."""

    @property
    def is_roomy(self) -> bool:
        """Whether the window is large enough for the larger layouts."""
        return self.app.size.width >= _ROOMY_WIDTH and self.app.size.height >= _ROOMY_HEIGHT

    def compose(self) -> ComposeResult:
        yield View("title")
        with Container(id="body"):
            yield from self.body()
        yield KeyBar()
        yield View("too-small")

    def redraw(self) -> None:
        """Bring the title, the bar of keys and the body up to date."""
        self.set_class(self.is_roomy, "roomy")
        self.show("title", [[Span(ScreenText.NAME, STRONG), "  ", self.heading]])
        notice = self.word(ScreenText.TOO_SMALL(width=_WIDTH, height=_HEIGHT))
        self.query_one("#too-small", View).update(notice)
        self.query_one(KeyBar).show(self.keys(), self.session.language)
        self.draw()

    def show(self, view: str, blocks: Iterable[Block]) -> None:
        """Put the blocks in the view with this id."""
        self.query_one(f"#{view}", View).show(blocks, self.session.language)

    def word(self, text: Text) -> str:
        """Return the text in the session's language."""
        return word(text, self.session.language)

    def error_lines(self, error: BokbulbokError) -> list[Line]:
        """Return the error's lines in the colour of errors."""
        return [Span(line, BAD) for line in error.lines(self.session.language, _ADVICE)]

    def go_to(self, page: "Page") -> None:
        """Replace this screen with another, unless it has already been left."""
        if self.is_active:
            self.app.switch_screen(page)

    @property
    def menu_key(self) -> Key:
        """Esc, which leaves this screen."""
        return Key("escape", self.app.pop_screen, "Esc", ScreenText.MENU)

    def again_key(self, page: str, label: Text) -> Key:
        """Return N, which starts the game of this name afresh."""
        return Key("n", lambda: self.post_message(Again(self, page)), "N", label)

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width < _WIDTH or event.size.height < _HEIGHT, "too-small")
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        for name in pressed(event):
            if not self.is_active:  # Keys typed ahead can arrive after the screen has been left.
                return
            matching = [key for key in self.keys() if {name, "any"} & set(key.names.split())]
            if matching:
                event.stop()
                event.prevent_default()
                matching[0].action()
                self.redraw()

    def on_click(self, event: events.Click) -> None:
        if self.is_active:
            key = self.query_one(KeyBar).key_at(event)
            if key:
                key.action()
            else:
                self.clicked(event)
            self.redraw()


class QuestionPage(Page):
    """Its body has a `Field` and a view named "error"."""

    def answered(self, text: str) -> None:
        """Act on what was typed, or raise to have it asked for again."""
        raise NotImplementedError

    def on_input_changed(self, event: Field.Changed) -> None:
        self.redraw()

    def on_input_submitted(self, event: Field.Submitted) -> None:
        try:
            self.answered(event.value)
            self.show("error", [])
        except IllegalArgumentError as error:
            self.show("error", self.error_lines(error))
            event.input.select_all()
        self.redraw()
