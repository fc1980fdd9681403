"""One function per command. Each imports what it runs, so that no command pays for another."""

from argparse import Namespace

from bokbulbok.console.streams import Console


def bridge(console: Console, arguments: Namespace) -> None:
    from bokbulbok.console.bridge import play

    play(console, arguments.seed, arguments.randoms)


def lotto(console: Console, arguments: Namespace) -> None:
    from bokbulbok.console.lotto import play

    picked = []
    if arguments.tickets is not None:
        from bokbulbok.official.files import read_file
        from bokbulbok.official.tickets import MAX_TICKETS, at_most, from_file

        entries = at_most(MAX_TICKETS, from_file(read_file(arguments.tickets), console.note))
        picked = [entry.ticket for entry in entries]
    play(console, arguments.seed, picked)
