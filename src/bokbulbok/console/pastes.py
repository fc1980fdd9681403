"""Telling a paste from typing: its next line is already waiting."""

import sys
import time
from typing import TextIO

from bokbulbok.console.streams import Console, InputEndedError

# A long paste arrives in pieces. Only an empty line, which would end the input, is worth more.
_PAUSE_SECONDS = 0.02
_PAUSE_AFTER_EMPTY_SECONDS = 0.15


def read_burst(console: Console) -> list[str]:
    """Return one typed line, or all the lines of a paste."""
    lines = console.read_line().splitlines() or [""]
    while _is_waiting(
        console.stdin, _PAUSE_SECONDS if lines[-1].strip() else _PAUSE_AFTER_EMPTY_SECONDS
    ):
        try:
            lines += console.read_line().splitlines() or [""]
        except InputEndedError:
            return [*lines, ""]
    return lines


def _is_waiting(terminal: TextIO, seconds: float) -> bool:
    if sys.platform == "win32":
        import msvcrt

        time.sleep(seconds)
        return msvcrt.kbhit()
    import select
    import termios

    if select.select([terminal], [], [], seconds)[0]:
        return True
    # In line mode, a paste's last line does not show until it is ended.
    by_line, by_key = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
    by_key[3] &= ~termios.ICANON
    termios.tcsetattr(terminal, termios.TCSANOW, by_key)
    try:
        return bool(select.select([terminal], [], [], 0)[0])
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, by_line)
