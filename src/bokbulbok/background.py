"""Slow work on a thread that a time-out or Ctrl-C can leave behind.

Such work must open and close its own files and sockets. If the caller closed one under it, the
work would go on with whatever is opened next under the same descriptor.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

Value = TypeVar("Value")


def in_a_thread(work: Callable[[], Value]) -> asyncio.Future[Value]:
    """Start the work, and return its result to await. Unlike an executor's, exit never waits."""
    future: Future[Value] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:  # noqa: BLE001 - raised again by the future
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(future)
