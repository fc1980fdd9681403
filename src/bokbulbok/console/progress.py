"""A status line on standard error, for work that keeps a person waiting."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bokbulbok.console.streams import Console
from bokbulbok.messages import Text

_PATIENCE_SECONDS = 1


@contextmanager
def status_line(console: Console, status: Callable[..., Text]) -> Iterator[Callable[[Text], None]]:
    """Show `status(seconds=N)` on a terminal each second, and erase it when the block ends.

    Yield a function that prints a note above the line.
    """
    is_done, turn, shown = threading.Event(), threading.Lock(), ""

    def show(text: str, *notes: Text) -> None:
        nonlocal shown
        with turn:
            # Twice the length, since a Hangul letter takes two columns.
            console.stderr.write(f"\r{'  ' * len(shown)}\r" if shown else "")
            console.note(*notes)
            console.stderr.write(shown := text)
            console.stderr.flush()

    def count() -> None:
        started = time.monotonic()
        while not is_done.wait(_PATIENCE_SECONDS):
            show(console.word(status(seconds=round(time.monotonic() - started))))

    counter = threading.Thread(target=count if console.stderr.isatty() else None, daemon=True)
    counter.start()
    try:
        yield partial(show, "")
    finally:
        is_done.set()
        counter.join()
        show("")
