"""Arguments in, one command run, exit code out."""

import errno
import gc
import os
import sys
from argparse import Namespace
from importlib import import_module
from typing import Any

from bokbulbok.cli.arguments import chosen_language, parse_arguments
from bokbulbok.console.streams import Console, standard_console
from bokbulbok.errors import BokbulbokError, error_code
from bokbulbok.messages.cli import ExitText

__all__: list[str] = []

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> int:
    """Run the command that the process was started with, and return its exit code."""
    # Nothing here multiplies matrices, and starting those threads doubles NumPy's import cost.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Tickets are many small tuples with no cycles, which the collector would scan again and again.
    gc.set_threshold(100_000)
    console = standard_console(chosen_language(sys.argv[1:], os.environ))
    try:
        try:
            arguments = parse_arguments(sys.argv[1:], console.language, console.has_screen)
            command_named(arguments.run)(console, arguments)
        finally:
            console.stdout.flush()
    except BokbulbokError as error:
        return _fail(console, error)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), console.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name, error.errno) == ("nt", errno.EINVAL):
            return _PIPE_CLOSED
        return _fail(console, BokbulbokError(ExitText.CANNOT_WRITE(code=error_code(error))))
    return 0


def command_named(name: str) -> Any:
    """Return a command's function, loaded only now so that none pays for another's imports."""
    module, _, function = name.rpartition(".")
    return getattr(import_module(f"bokbulbok.{module}"), function)


def _fail(console: Console, error: BokbulbokError) -> int:
    from bokbulbok.console.output import ADVICE

    console.note(*error.lines(console.language, ADVICE))
    return 1


def play(console: Console, options: Namespace) -> None:
    """Run the full-screen mode, then print its results."""
    if not console.has_screen:
        raise BokbulbokError(ExitText.NEEDS_TERMINAL, ExitText.USE_CONSOLE)
    from bokbulbok.official.archive import default_archive
    from bokbulbok.official.rounds import korean_time
    from bokbulbok.tui.app import Bokbulbok
    from bokbulbok.tui.session import Session

    archive = default_archive(options.offline)
    session = Session(console.language, archive, korean_time, options.seed)
    app = Bokbulbok(session, options.page, options.length)
    session.give_up_if_killed()
    interrupted = app.run()
    console.say(*session.results)
    if interrupted:
        raise KeyboardInterrupt
    if app.return_code:
        raise SystemExit(app.return_code)
