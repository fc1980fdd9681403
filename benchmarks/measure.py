"""What a command costs, taken from the kernel's account of the finished process."""

import os
import select
import signal
import subprocess
import sys
import termios
from contextlib import suppress
from statistics import median
from typing import NamedTuple

_RSS_PER_MB = 10**6 if sys.platform == "darwin" else 10**6 / 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def environment(folder):
    # Unbuffered output would slow the plain baseline, and no bytecode would slow every start.
    cleared = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "BOKBULBOK_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(cleared)}
    # The program starts NumPy with one thread, so the baselines get the same advantage.
    return kept | {
        "OPENBLAS_NUM_THREADS": "1",
        "BOKBULBOK_HOME": str(folder),
        "BOKBULBOK_OFFLINE": "1",
        # A suite that has made up its own draws uses no others.
        "BOKBULBOK_SOURCE": "none" if (folder / "draws.json").exists() else "",
    }


def run_once(folder, command, typed=""):
    if not isinstance(typed, str):
        return _run_on_terminal(folder, command, typed)
    muted = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, stdin=subprocess.PIPE, env=environment(folder), **muted)
    process.stdin.write(typed.encode())
    process.stdin.close()
    status, cost = _wait(process)
    if status:
        raise SystemExit(f"failed: {command}")
    return cost


def _run_on_terminal(folder, command, steps):
    """Each step types keys, then waits for all its texts. The process is killed after the last.

    With no steps, it runs to its end.
    """
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    settings = environment(folder) | {"TERM": "xterm-256color"}
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=settings)
    os.close(theirs)
    shown = b""
    try:
        for keys, *texts in steps:
            os.write(ours, keys.encode())
            while not all(text.encode() in shown for text in texts):
                if not select.select([ours], [], [], 30)[0]:
                    raise SystemExit(f"never shown: {texts}")
                shown += os.read(ours, 65_536)
        with suppress(OSError):  # How Linux says that the other side has closed.
            while not steps and os.read(ours, 65_536):
                pass
    finally:
        os.kill(process.pid, signal.SIGKILL)
        os.close(ours)
    return _wait(process)[1]


def _wait(process):
    _, status, usage = os.wait4(process.pid, 0)
    return status, Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / _RSS_PER_MB)


def costs(folder, runs, *jobs):
    """Each (command, typed) job's median cost. They take turns, after one turn to warm up."""
    turns = [[run_once(folder, *job) for job in jobs] for _ in range(runs + 1)][1:]
    return [Cost(*map(median, zip(*each, strict=True))) for each in zip(*turns, strict=True)]
