"""A report goes to standard output: styled for a terminal, plain for a pipe, or as JSON."""

import json
from collections.abc import Iterable

from bokbulbok.console.streams import Console
from bokbulbok.reports.styled import Block, Table, plain_text, renderable


def show(console: Console, blocks: Iterable[Block]) -> None:
    if not console.stdout.isatty():
        console.stdout.writelines(f"{plain_text(block, console.language)}\n" for block in blocks)
        return
    import rich.console

    screen = rich.console.Console(file=console.stdout)
    for block in blocks:
        # The terminal wraps long lines itself, which keeps a copied address in one piece.
        screen.print(renderable(block, console.language), soft_wrap=not isinstance(block, Table))


def show_json(console: Console, value: object) -> None:
    console.say(json.dumps(value))
