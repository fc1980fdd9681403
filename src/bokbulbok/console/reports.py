"""A report goes to standard output: styled for a terminal, plain for a pipe, or as JSON."""

import json
from collections.abc import Iterable

from bokbulbok.console.streams import Console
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


def show(console: Console, blocks: Iterable[Block]) -> None:
    """Print the blocks."""
    if not console.stdout.isatty():
        console.stdout.writelines(f"{plain_text(block, console.language)}\n" for block in blocks)
        return
    import rich.console

    screen = rich.console.Console(file=console.stdout)

    def coloured(piece: Line) -> str:
        with screen.capture() as captured:
            screen.print(rich_text(piece, console.language, _PALETTE), end="", soft_wrap=True)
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
