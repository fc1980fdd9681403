"""How the console shows things: its colours, its advice, reports, JSON and waiting."""

import json
from collections.abc import Iterable
from functools import partial

from bokbulbok.console.progress import status_line
from bokbulbok.console.streams import Console
from bokbulbok.messages import Advice
from bokbulbok.messages.advice import AdviceText
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.draws import HistoryText, ServiceText, StoreText
from bokbulbok.messages.files import TicketText
from bokbulbok.messages.pool import SplitText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.archive import Archive, default_archive
from bokbulbok.painting import Palette, plain_text, renderable, rich_text
from bokbulbok.reports.blocks import Block, Line, Listing, Role, Table, listing_lines, unrolled

_PALETTE: Palette = {
    Role.STRONG: "bold",
    Role.QUIET: "dim",
    Role.WIN: "bold green",
    Role.WARNING: "bold red",
    Role.BAR: "cyan",
    Role.BAR_AHEAD: "green",
}

# After each of these, the console names the command or the option that would help.
ADVICE: Advice = {
    CheckText.WHAT_IF: AdviceText.USE_ONLY,
    TicketText.UNSURE_ROUND: AdviceText.GIVE_ROUND,
    ServiceText.GET_BY_HAND: AdviceText.IMPORT_BY_HAND,
    CheckText.MISSING: AdviceText.TYPE_THE_DRAW,
    ServiceText.ASKED_LATELY: AdviceText.ASK_NOW,
    HistoryText.CONTRADICTS: AdviceText.USE_REPLACE,
    HistoryText.REPEATED: AdviceText.REMOVE_THE_DRAW,
    StoreText.NOT_STORED: AdviceText.FILL_IT,
    SplitText.ROUNDS_HELD: SplitText.USE_ONLY,
    WalletText.NO_SUCH: AdviceText.SEE_LIST,
    WalletText.FULL: AdviceText.MAKE_ROOM,
}


def show(console: Console, blocks: Iterable[Block]) -> None:
    """Print the blocks."""
    if not console.stdout.isatty():
        console.stdout.writelines(f"{plain_text(block, console.language)}\n" for block in blocks)
        return
    import rich.console

    screen = rich.console.Console(file=console.stdout)

    def coloured(line: Line) -> str:
        with screen.capture() as captured:
            screen.print(rich_text(line, console.language, _PALETTE), end="", soft_wrap=True)
        return captured.get()

    # An old Windows console takes no escape codes, so there Rich must print each line itself.
    for block in unrolled(blocks) if screen.legacy_windows else blocks:
        if isinstance(block, Listing):
            console.say("\n".join(listing_lines(block, coloured)))
        else:
            # The terminal wraps long lines itself, which keeps a copied address in one piece.
            is_line = not isinstance(block, Table)
            screen.print(renderable(block, console.language, _PALETTE), soft_wrap=is_line)


def show_json(console: Console, value: object) -> None:
    """Print the value as one line of JSON."""
    console.say(json.dumps(value))


def users_archive(console: Console, offline: bool = True) -> Archive:
    """Return the user's archive, set to say so whenever it keeps them waiting."""
    archive = default_archive(offline, console.note)
    return archive._replace(waiting=partial(status_line, console, ServiceText.DOWNLOADING))
