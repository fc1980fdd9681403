"""The application: the menu, with a screen on top of it if one was asked for."""

import os
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from bokbulbok.tui.bridge import BridgePage
from bokbulbok.tui.menu import MenuPage
from bokbulbok.tui.page import first_page
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import THEME


class Bokbulbok(App[bool]):
    """`run` returns True if it was left with Ctrl-C."""

    TITLE = "bokbulbok"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    # The palette and Textual's own answer to Ctrl-C are English only.
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(
        self, session: Session, page: str | None = None, length: int | None = None
    ) -> None:
        # With this, NO_COLOR means the terminal's own colours and not shades of grey.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.register_theme(THEME)
        self.theme = THEME.name
        self.session = session
        self._page, self._length = "bridge" if length else page, length
        if self._page in session.seeded:  # A seed that is given with a game is that game's alone.
            session.seeded = {self._page}

    async def on_mount(self) -> None:
        await self.push_screen(MenuPage(self.session))
        if self._length:
            await self.push_screen(BridgePage(self.session, self._length, self.session.seed))
        elif self._page:
            await self.push_screen(first_page(self._page, self.session))

    def on_unmount(self) -> None:
        self.session.give_up()

    def action_interrupt(self) -> None:
        self.exit(True)
