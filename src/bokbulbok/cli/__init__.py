"""Arguments in, one command run, exit code out."""

import errno
import gc
import os
import sys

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
            arguments.run(console, arguments)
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


def _fail(console: Console, error: BokbulbokError) -> int:
    console.note(*error.lines(console.language))
    return 1
