"""Ways to run the program, and values that many tests use."""

import io
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pexpect
import pyte
import pytest
from hypothesis import strategies as st

from bokbulbok import IllegalArgumentError
from bokbulbok.console.streams import Console
from bokbulbok.lotto import Draw, Ticket
from bokbulbok.messages import Language

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
PROGRAM = str(Path(sys.executable).with_name("bokbulbok"))
HANGUL = re.compile("[가-힣]")

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the shared folder is absent")


def distinct(count, highest=45):
    return st.lists(st.integers(1, highest), min_size=count, max_size=count, unique=True)


# Drawn from few numbers too, so that tickets often win.
tickets = st.one_of(distinct(6), distinct(6, 9)).map(Ticket)
draws = st.one_of(distinct(7), distinct(7, 9)).map(lambda balls: Draw(balls[:6], balls[6]))


def run(*arguments, typed="", **environment):
    """The real process, piped."""
    done = subprocess.run(
        [PROGRAM, *map(str, arguments)],
        input=typed.encode() if isinstance(typed, str) else typed,
        capture_output=True,
        env=os.environ | environment,
        timeout=90,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


class FakeTerminal(io.StringIO):
    def isatty(self):
        return True


def memory_console(typed="", language=Language.KOREAN):
    return Console(io.StringIO(typed), io.StringIO(), io.StringIO(), language)


def refusal(function, *arguments, language=Language.KOREAN):
    """The lines with which a call is refused."""
    with pytest.raises(IllegalArgumentError) as raised:
        function(*arguments)
    return raised.value.lines(language)


class Terminal:
    """The real process on an 80x24 pseudo-terminal, and what a person would see there."""

    def __init__(self, command):
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        environment = os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        self.process = pexpect.spawn(command[0], command[1:], env=environment, dimensions=(24, 80))

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def _read(self):
        try:
            chunk = self.process.read_nonblocking(65536, timeout=0.05)
        except pexpect.TIMEOUT:
            return
        self.raw += chunk
        self.stream.feed(chunk)

    def wait_for(self, text, times=1):
        deadline = time.monotonic() + 30
        while self.text.count(text) < times:
            assert time.monotonic() < deadline, f"{text!r} never showed in:\n{self.text}"
            self._read()

    def type(self, keys):
        self.process.send(keys.encode())

    def finish(self):
        deadline = time.monotonic() + 30
        try:
            while time.monotonic() < deadline:
                self._read()
        except pexpect.EOF:
            self.process.wait()
        assert b"Traceback" not in self.raw
        return self.process.exitstatus


@contextmanager
def terminal(*arguments):
    opened = Terminal([PROGRAM, *map(str, arguments)])
    try:
        yield opened
    finally:
        opened.process.close(force=True)
