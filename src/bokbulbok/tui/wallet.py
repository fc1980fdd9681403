"""The wallet: slips by urgency, to add to, claim and remove."""

from asyncio import Lock
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rich.text import Text as RichText
from textual import events, work
from textual.geometry import Region
from textual.widget import Widget

from bokbulbok.actions.wallet import Wallet, claim, open_wallet, remove
from bokbulbok.background import in_a_thread
from bokbulbok.errors import BokbulbokError
from bokbulbok.messages.screens import KeepingText, ScreenText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.slips import StoredSlip
from bokbulbok.reports import wallet as report
from bokbulbok.reports.blocks import Block, Line, Listing, Span
from bokbulbok.tui.check import CheckPage
from bokbulbok.tui.keys import Key
from bokbulbok.tui.page import Page
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import BAD, GLASS, GOOD, QUIET
from bokbulbok.tui.widgets import LineList, View, painted
from bokbulbok.wallet import backup, keeping
from bokbulbok.wallet.holdings import Holding, State

_STYLES = {State.TO_CLAIM: f"bold {GOOD}", State.UNCHECKED: BAD, State.PENDING: GLASS}


class WalletPage(Page):
    heading = ScreenText.WALLET

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._held: list[Holding] = []
        self._top: list[Line] = [Span(KeepingText.OPENING, QUIET)]
        self._status: list[Line] = []
        self._chosen = 0
        self._removed: list[StoredSlip] = []
        self._is_busy = False
        self._in_turn = Lock()

    def body(self) -> list[Widget]:
        return [View("top"), LineList("slips"), View("slip"), View("status")]

    def on_screen_resume(self) -> None:
        self._change(lambda: None)
        if self.session.archive.download:
            self._download()

    def keys(self) -> list[Key]:
        page, last = self.query_one(LineList).size.height, len(self._held)
        steps = {"up": -1, "pageup": -page, "pagedown": page, "home": -last, "end": last}
        keys = [Key(name, partial(self._move, step)) for name, step in steps.items()]
        keys.append(Key("a", self._add, KeepingText.ADD))
        if self._held:
            held = self._held[self._chosen]
            keys.insert(0, Key("down", partial(self._move, 1), KeepingText.CHOOSE, "↑↓"))
            if held.wins and not held.slip.claimed:
                keys.append(Key("c", partial(self._claim, held.slip, True), KeepingText.CLAIM))
            if held.slip.claimed and not self._removed:
                keys.append(
                    Key("u", partial(self._claim, held.slip, False), KeepingText.UNDO_CLAIM)
                )
            keys.append(Key("x delete", partial(self._remove, held.slip), KeepingText.REMOVE))
        if self._removed:
            keys.append(Key("u", self._restore, KeepingText.UNDO_REMOVAL))
        return [*keys, self.menu_key]

    def clicked(self, event: events.Click) -> None:
        slips = self.query_one(LineList)
        if (spot := event.get_content_offset(slips)) is not None:
            self._move(slips.scroll_offset.y + spot.y - self._chosen)

    def _move(self, step: int) -> None:
        self._chosen = max(0, min(len(self._held) - 1, self._chosen + step))
        if step:
            self._removed, self._status = [], []
        self.query_one(LineList).scroll_to_region(Region(0, self._chosen, 1, 1), animate=False)

    def _add(self) -> None:
        self.app.push_screen(CheckPage(self.session, is_adding=True))

    def _claim(self, slip: StoredSlip, claimed: bool) -> None:
        self._removed, self._status = [], []
        file = self.session.archive.file
        self._change(partial(claim, file, [slip.id], claimed, self.session.clock()))

    def _remove(self, slip: StoredSlip) -> None:
        if not self._is_busy:
            self._removed.append(slip)
            self._status = [KeepingText.REMOVED(id=slip.id)]
            self.session.results.append(backup.dump([slip], with_notified=True))
            self._change(partial(remove, self.session.archive.file, [slip.id]))

    def _restore(self) -> None:
        if not self._is_busy:
            slip, self._status = self._removed.pop(), []
            self.session.results.remove(backup.dump([slip], with_notified=True))
            self._change(partial(keeping.add, self.session.archive.file, [slip]))

    def _change(self, write: Callable[[], object]) -> None:
        self._is_busy = True
        self._reload(write)

    @work
    async def _download(self) -> None:
        """Fetch the draws that the wallet lacks, and then show it as it is by then."""
        with suppress(BokbulbokError):  # `_reload` meets the same fault, and shows it.
            opening = partial(open_wallet, self.session.archive, self.session.clock())
            outcome, _ = await in_a_thread(opening)
            if outcome.found.trouble:
                self._status = [Span(outcome.found.trouble.reason, BAD)]
            self._change(lambda: None)

    @work
    async def _reload(self, write: Callable[[], object]) -> None:
        archive = self.session.archive._replace(download=None)
        try:
            async with self._in_turn:
                await in_a_thread(write)
                opening = partial(open_wallet, archive, self.session.clock())
                self._take(await in_a_thread(opening))
        except BokbulbokError as error:
            self._top, self._status, self._removed = self.error_lines(error), [], []
        self._is_busy = False
        self.redraw()
        self._move(0)

    def _take(self, wallet: Wallet) -> None:
        """Show the wallet as it now is, with the same slip chosen wherever it has moved to."""
        chosen = self._held[self._chosen].slip.id if self._held else None
        self._held = wallet.held
        places = (at for at, held in enumerate(self._held) if held.slip.id == chosen)
        self._chosen = next(places, max(0, min(self._chosen, len(self._held) - 1)))
        self._top = [WalletText.EMPTY, Span(KeepingText.HOW_TO_BEGIN, QUIET)]
        if self._held:
            self._top = [report.to_claim_title(self._held), *report.balance(wallet)]
            self._top += [Span(line, BAD) for line in report.suspect_lines(self._held, 1)]

    def _line(self, at: int) -> RichText:
        held, is_chosen = self._held[at], at == self._chosen
        style = _STYLES.get(held.state, QUIET) + (" reverse" if is_chosen else "")
        line = Span(report.headline(held, self.session.clock().date()), style)
        return painted(["> " if is_chosen else "  ", line], self.session.language)

    def draw(self) -> None:
        self.show("top", self._top)
        self.query_one(LineList).show(len(self._held), self._line)
        details: list[Block] = []
        status = self._status
        if self._held:
            held = self._held[self._chosen]
            details = [Listing(report.game_piece, report.game_rows(held))]
            if held.wins and not status:
                status = [*report.claiming(held)]
        self.show("slip", details)
        self.show("status", status)
