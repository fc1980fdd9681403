"""One function per command. Each imports what it runs, so that no command pays for another."""

from argparse import Namespace
from typing import TYPE_CHECKING

from bokbulbok.console.streams import Console
from bokbulbok.errors import BokbulbokError, raise_together
from bokbulbok.messages.cli import ExitText

if TYPE_CHECKING:
    from datetime import datetime

    from bokbulbok.official.archive import Archive


def play(console: Console, arguments: Namespace) -> None:
    """Run the full-screen mode, then print its results."""
    if not console.has_screen:
        raise BokbulbokError(ExitText.NEEDS_TERMINAL, ExitText.USE_CONSOLE)
    from bokbulbok.official.archive import default_archive
    from bokbulbok.tui.app import Bokbulbok
    from bokbulbok.tui.session import Session

    archive = default_archive(arguments.offline)
    session = Session(console.language, archive, _now, arguments.seed)
    app = Bokbulbok(session, arguments.page, arguments.length)
    session.give_up_if_killed()
    interrupted = app.run()
    console.say(*session.results)
    if interrupted:
        raise KeyboardInterrupt
    if app.return_code:
        raise SystemExit(app.return_code)


def bridge(console: Console, arguments: Namespace) -> None:
    """Play bridge crossing on the console."""
    from bokbulbok.console.bridge import play

    play(console, arguments.seed, arguments.randoms)


def lotto(console: Console, arguments: Namespace) -> None:
    """Play Lotto on the console, after reading any tickets picked by hand."""
    from bokbulbok.console.lotto import play

    picked = []
    if arguments.picked is not None:
        from bokbulbok.console.tickets import read_ticket_files

        reading = read_ticket_files(console, arguments.picked)
        raise_together(reading.problems)
        picked = reading.tickets
    play(console, arguments.seed, picked)


def check(console: Console, arguments: Namespace) -> None:
    """Check tickets and print the report. Then fail if a photo or a round was not to be had."""
    from bokbulbok.console.check import only, refuse_too_much_json, show_document, show_report
    from bokbulbok.console.tickets import read_tickets
    from bokbulbok.official import checking
    from bokbulbok.reports.summary import failures

    reading, now = read_tickets(console, arguments.tickets or ["-"]), _now()
    slips = only(reading, arguments.only) if arguments.only else reading.slips
    if arguments.json and arguments.round:
        refuse_too_much_json(slips, arguments.round, now)
    if arguments.draw:
        outcome = checking.check_draw(slips, arguments.draw)
    else:
        if not arguments.round:
            reading.refuse_doubtful_rounds()
        outcome = checking.check(slips, arguments.round, _archive(console, arguments), now)
    if arguments.json:
        show_document(console, reading, outcome, now.date())
    else:
        show_report(console, outcome, arguments.brief, now)
    raise_together([*reading.problems, *failures(outcome)])


def odds(console: Console, arguments: Namespace) -> None:
    """Print the exact chances of the tickets given, or of one game."""
    from bokbulbok.console.odds import report
    from bokbulbok.console.tickets import is_piped, read_tickets
    from bokbulbok.lotto.odds import MAX_TICKETS
    from bokbulbok.messages.chances import OddsText

    if not arguments.tickets and is_piped(console):
        console.note(OddsText.PIPE_NOT_READ)
    reading = read_tickets(console, arguments.tickets, MAX_TICKETS)
    report(console, reading.tickets, arguments.json)
    raise_together(reading.problems)


def spread(console: Console, arguments: Namespace) -> None:
    """Print tickets that overlap little."""
    from bokbulbok.console.spread import report

    report(console, arguments.count, arguments.seed, arguments.json)


def wallet(console: Console, arguments: Namespace) -> None:
    """Print the wallet, or only its news."""
    from bokbulbok.console.wallet import show_news, show_overview

    if arguments.new:
        show_news(console, _archive(console, arguments), _now())
    else:
        show_overview(console, _archive(console, arguments), arguments.json, _now())


def add_slips(console: Console, arguments: Namespace) -> None:
    """Read tickets and keep them in the wallet."""
    from bokbulbok.console.tickets import read_tickets
    from bokbulbok.console.wallet import add

    reading = read_tickets(console, arguments.tickets or ["-"])
    if not arguments.round:
        reading.refuse_doubtful_rounds()
    path = _archive(console, arguments).file
    add(console, path, reading.slips, arguments.round, arguments.again, _now())
    raise_together(reading.problems)


def list_slips(console: Console, arguments: Namespace) -> None:
    """Print every slip in the wallet."""
    from bokbulbok.console.wallet import show_list

    show_list(console, _archive(console, arguments).file, arguments.json, _now())


def claim_slips(console: Console, arguments: Namespace) -> None:
    """Mark slips as cashed, or take the mark off."""
    from bokbulbok.console.wallet import claim

    claim(console, _archive(console, arguments).file, arguments.ids, arguments.undo, _now())


def remove_slips(console: Console, arguments: Namespace) -> None:
    """Print slips, and forget them."""
    from bokbulbok.console.wallet import remove

    remove(console, _archive(console, arguments).file, arguments.ids, _now())


def simulate(console: Console, arguments: Namespace) -> None:
    """Print what years of weekly buying come to."""
    from bokbulbok.console.lifetime import report

    plan = arguments.weekly, arguments.years, arguments.lives
    report(console, *plan, arguments.seed, arguments.json)


def update_draws(console: Console, arguments: Namespace) -> None:
    """Download and store every round."""
    from bokbulbok.console.draws import update

    update(console, _archive(console, arguments), _now())


def import_draws(console: Console, arguments: Namespace) -> None:
    """Store the rounds in some files."""
    from bokbulbok.console.draws import import_files

    path = _archive(console, arguments).file
    import_files(console, path, arguments.files, arguments.replace, _now())


def show_draws(console: Console, arguments: Namespace) -> None:
    """Print stored rounds."""
    from bokbulbok.console.draws import show_rounds

    path = _archive(console, arguments).file
    show_rounds(console, path, arguments.rounds, arguments.json, _now())


def _now() -> "datetime":
    from bokbulbok.official.rounds import korean_time

    return korean_time()


def _archive(console: Console, arguments: Namespace) -> "Archive":
    """Return the user's archive, set to say so whenever it keeps them waiting."""
    from bokbulbok.console.progress import waiting
    from bokbulbok.messages.draws import ServiceText
    from bokbulbok.official.archive import default_archive

    archive = default_archive(vars(arguments).get("offline", True), console.note)
    with_spinner = waiting(console, ServiceText.DOWNLOADING)
    return archive._replace(download=archive.download and with_spinner(archive.download))
