"""Signs of life on standard error, for work that keeps a person waiting."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from bokbulbok.console.streams import Console
from bokbulbok.messages import Message, Text

Chunk = TypeVar("Chunk")

_PATIENCE_SECONDS = 1


def with_progress(
    console: Console,
    label: Text,
    chunks: Iterator[tuple[int, Chunk]],
    total: int,
    clock: Callable[[], float] = time.monotonic,
) -> Iterator[Chunk]:
    """Pass sized chunks on. After a second, show a bar, unless the output is itself on show."""
    watched = console.stderr.isatty() and not console.stdout.isatty()
    started, done = clock(), 0
    for size, chunk in chunks:
        yield chunk
        done += size
        if watched and clock() - started > _PATIENCE_SECONDS:
            yield from _with_bar(console, label, chunks, done, total)


def _with_bar(
    console: Console, label: Text, chunks: Iterator[tuple[int, Chunk]], done: int, total: int
) -> Iterator[Chunk]:
    import rich.console
    import rich.progress

    screen = rich.console.Console(file=console.stderr)
    with rich.progress.Progress(console=screen, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(console.word(label), total=total, completed=done)
        for size, chunk in chunks:
            yield chunk
            bar.advance(task, size)


@contextmanager
def counting_seconds(console: Console, label: Message) -> Iterator[Callable[[Text], None]]:
    """Show a terminal the seconds that the block has run. Yield how to note a line meanwhile."""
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
            show(console.word(label(seconds=round(time.monotonic() - started))))

    counter = threading.Thread(target=count if console.stderr.isatty() else None, daemon=True)
    counter.start()
    try:
        yield partial(show, "")
    finally:
        is_done.set()
        counter.join()
        show("")


@contextmanager
def waiting(console: Console, label: Text) -> Iterator[None]:
    """Show a spinner for as long as the block runs, if anyone is watching."""
    if not console.stderr.isatty():
        yield
        return
    import rich.console

    with rich.console.Console(file=console.stderr).status(console.word(label), spinner="line"):
        yield
