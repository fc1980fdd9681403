"""One function per command. Each imports what it runs, so that no command pays for another."""

from argparse import Namespace

from bokbulbok.console.streams import Console


def bridge(console: Console, arguments: Namespace) -> None:
    from bokbulbok.console.bridge import play

    play(console, arguments.seed, arguments.randoms)


def lotto(console: Console, arguments: Namespace) -> None:
    from bokbulbok.console.lotto import play

    play(console, arguments.seed, [])
