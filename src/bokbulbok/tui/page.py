"""What every screen has: a title, a body, a bar of keys, and a notice for a small window."""

from collections.abc import Iterable, Sequence
from pkgutil import resolve_name

from rich.console import Group
from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Container
from textual.screen import Screen
from textual.widget import Widget

from bokbulbok.errors import BokbulbokError, IllegalArgumentError
from bokbulbok.messages import Advice, Text, word
from bokbulbok.messages.advice import AdviceText
from bokbulbok.messages.draws import ServiceText
from bokbulbok.messages.files import TicketText
from bokbulbok.messages.screens import BuyingText, CheckingText, ScreenText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.painting import renderable
from bokbulbok.reports.blocks import Block, Line, Span, unrolled
from bokbulbok.tui.keys import Key, key_bar, pressed
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import BAD, PALETTE, STRONG
from bokbulbok.tui.widgets import Field, View

_WIDTH, _HEIGHT = 80, 24
_ROOMY_WIDTH, _ROOMY_HEIGHT = 110, 36
_ADVICE: Advice = {
    TicketText.UNSURE_ROUND: CheckingText.GIVE_ROUND,
    ServiceText.GET_BY_HAND: AdviceText.IMPORT_BY_HAND,
    WalletText.FULL: CheckingText.MAKE_ROOM,
    BuyingText.TOO_MANY: BuyingText.USE_CONSOLE,
}
# Each is imported when it is opened, since the readers would delay the first frame.
_FIRST_PAGES = {
    "bridge": "bridge:LengthPage",
    "lotto": "buying:AmountPage",
    "check": "check:CheckPage",
    "daily": "bridge:todays_bridge",
    "wallet": "wallet:WalletPage",
}


def first_page(name: str, session: Session) -> "Page":
    """Return the first screen of one of the menu's choices."""
    page: Page = resolve_name(f"bokbulbok.tui.{_FIRST_PAGES[name]}")(session)
    return page


class Page(Screen[None]):
    """A screen fills in `body`, `keys` and `draw`. After any key or click it is drawn again."""

    heading: Text = ""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def body(self) -> Sequence[Widget]:
        """Return the rows between the title and the bar of keys. Each is centred."""
        raise NotImplementedError

    def keys(self) -> Sequence[Key]:
        """Return the keys that work just now."""
        raise NotImplementedError

    def draw(self) -> None:
        """Fill the body's widgets from the screen's state."""
        raise NotImplementedError

    def clicked(self, event: events.Click) -> None:
        """Answer a click outside the bar of keys. By default it counts as "any key"."""
        self._press("any")

    @property
    def is_roomy(self) -> bool:
        """Whether the window is large enough for the larger layouts."""
        return self.app.size.width >= _ROOMY_WIDTH and self.app.size.height >= _ROOMY_HEIGHT

    def compose(self) -> ComposeResult:
        yield View("title")
        yield Container(*(Center(row, id=f"{row.id}-row") for row in self.body()), id="body")
        yield View("keys")
        yield View("too-small")

    def redraw(self) -> None:
        """Bring the title, the bar of keys and the body up to date."""
        self.set_class(self.is_roomy, "roomy")
        self.show("title", [[Span(ScreenText.NAME, STRONG), "  ", self.heading]])
        notice = self.word(ScreenText.TOO_SMALL(width=_WIDTH, height=_HEIGHT))
        self.query_one("#too-small", View).update(notice)
        self.query_one("#keys", View).update(key_bar(self.keys(), self.session.language))
        self.draw()

    def show(self, view: str, blocks: Iterable[Block]) -> None:
        """Put the blocks in the view with this id."""
        drawn = (renderable(block, self.session.language, PALETTE) for block in unrolled(blocks))
        self.query_one(f"#{view}", View).update(Group(*drawn))

    def word(self, text: Text) -> str:
        """Return the text in the session's language."""
        return word(text, self.session.language)

    def error_lines(self, *errors: BokbulbokError) -> list[Line]:
        """Return the errors' lines, with any advice, in the colour of errors."""
        language = self.session.language
        return [Span(line, BAD) for error in errors for line in error.lines(language, _ADVICE)]

    def go_to(self, page: "Page") -> None:
        """Replace this screen with another, unless it has already been left."""
        if self.is_active:
            self.app.switch_screen(page)

    def start_again(self, game: str) -> None:
        """Go to the first screen of a game, without the seed, which would give the same game."""
        self.session.seeded.discard(game)
        self.go_to(first_page(game, self.session))

    @property
    def menu_key(self) -> Key:
        """Esc, which leaves this screen."""
        return Key("escape", self.app.pop_screen, ScreenText.MENU)

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width < _WIDTH or event.size.height < _HEIGHT, "too-small")
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        for name in pressed(event):
            if self._press(name):
                event.stop().prevent_default()

    def on_click(self, event: events.Click) -> None:
        if name := event.style.meta.get("key"):
            self._press(name)
        elif self.is_active:
            self.clicked(event)
            self.redraw()

    def _press(self, name: str) -> bool:
        """Do what the key does, and return whether it does anything just now."""
        # Keys typed ahead can arrive after the screen has been left.
        for key in self.keys() if self.is_active else ():
            if {name, "any"} & set(key.names.split()):
                key.action()
                self.redraw()
                return True
        return False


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
