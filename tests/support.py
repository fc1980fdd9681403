"""Ways to run the program, and values that many tests use."""

import hashlib
import io
import json
import logging
import os
import re
import signal
import struct
import subprocess
import sys
import time
import warnings
from base64 import b64encode
from contextlib import contextmanager, suppress
from datetime import date, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryFile
from threading import Thread
from unittest.mock import patch

import openpyxl
import pexpect
import pyte
import pytest
import xlwt
from hypothesis import strategies as st

from bokbulbok import IllegalArgumentError
from bokbulbok.bridge import Bridge, Game
from bokbulbok.cli import main
from bokbulbok.console.output import ADVICE
from bokbulbok.console.streams import Console
from bokbulbok.lotto import Draw, Rank, Ticket
from bokbulbok.messages import Language
from bokbulbok.official.results import Result, Source
from bokbulbok.official.stored_draws import records, save
from bokbulbok.readers.files.content import File
from bokbulbok.readers.files.scanner import scan_photos
from bokbulbok.readers.reading import gather
from bokbulbok.readers.sources import from_file
from bokbulbok.store import DataFile, default_path
from bokbulbok.web.calls import call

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


def played(bridge, moves):
    game = Game(Bridge(bridge))
    for move in moves:
        game.retry() if move == "R" else game.step(move)
    return game


def weeks_by_the_manual(tickets, balls, seed):
    """The balance after each week until a third prize, from docs/seeds.md and the prize table."""
    blocks = (hashlib.shake_128(f"weeks:{n}:{seed}".encode()).digest(65_536) for n in range(999))
    words = (word for block in blocks for (word,) in struct.iter_unpack("<I", block))
    stream = (word % 45 + 1 for word in words if word < 2**32 // 45 * 45)
    prizes = {3: 5000, 4: 50_000, 5: 1_500_000, 5.5: 30_000_000, 6: 2_000_000_000}
    balance = 0
    while True:
        hits = [len({*each} & {*balls[:6]}) for each in tickets]
        hits = [
            n + 0.5 * (n == 5 and balls[6] in each) for n, each in zip(hits, tickets, strict=True)
        ]
        balance += sum(prizes.get(n, 0) - 1000 for n in hits)
        yield balance
        if max(hits) >= 5:
            return
        balls = []
        while len(balls) < 7:
            balls = list(dict.fromkeys([*balls, next(stream)]))


def run(*arguments, typed="", **environment):
    """A command, piped, in this process. It returns what `run_process` does, many times sooner."""
    command = [PROGRAM, *map(str, arguments)]
    stdout, stderr = io.BytesIO(), io.BytesIO()
    with (
        TemporaryFile("w+", encoding="utf-8", newline="\n") as stdin,
        patch.dict(os.environ, environment),
        _logs_and_warnings_on_stderr(),
        patch.multiple(sys, argv=command, stdin=stdin, stdout=_text(stdout), stderr=_text(stderr)),
    ):
        stdin.buffer.write(typed.encode() if isinstance(typed, str) else typed)
        stdin.seek(0)
        try:
            code = main()
        except SystemExit as stop:
            code = stop.code
        printed, errors = stdout.getvalue().decode(), stderr.getvalue().decode()
    assert "Traceback" not in errors
    return subprocess.CompletedProcess(command, code, printed, errors)


def _text(buffer):
    return io.TextIOWrapper(buffer, "utf-8", write_through=True)


@contextmanager
def _logs_and_warnings_on_stderr():
    """As in a real process. Otherwise pytest keeps them, and a test of stderr would miss them."""
    with (
        patch.object(logging.root, "handlers", []),
        warnings.catch_warnings(action="ignore", category=DeprecationWarning),
    ):
        warnings.showwarning = lambda message, *_: print(message, file=sys.stderr)
        yield


def run_process(*arguments, typed="", **environment):
    """The real process, piped: for commands that run at once, and what only a process prints."""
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
    return raised.value.lines(language, ADVICE)


class Terminal:
    """The real process on a pseudo-terminal, and what a person would see there."""

    def __init__(self, command, rows, columns):
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        environment = os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        self.process = pexpect.spawn(
            command[0],
            command[1:],
            env=environment,
            dimensions=(rows, columns),
            # Tests run as a background job would otherwise hand down an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join(
            "".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows
        )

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

    def watch(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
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
def terminal(*arguments, rows=24, columns=80):
    opened = Terminal([PROGRAM, *map(str, arguments)], rows, columns)
    try:
        yield opened
    finally:
        opened.process.close(force=True)


# Round 1238, and one slip for it whose games A and B win the second and fifth prizes.
DRAW_1238 = Draw([2, 13, 18, 32, 38, 42], 22)
PRIZES_1238 = [1_197_258_718, 54_636_807, 1_418_700, 50_000, 5_000]
TODAY = date(2026, 12, 25)
NOON = datetime.fromisoformat(f"{TODAY} 12:00+09:00")
SERIAL = "9876501234"
LINK = (
    "https://m.dhlottery.co.kr/qr.do?method=winQr&v=1238"
    f"m021318223238q010213184445s010203041322n000000000000n000000000000{SERIAL}"
)


def korean(text):
    return datetime.fromisoformat(f"{text}+09:00")


def prizes_of(round):
    """Round 1238's prizes, but the fifth was 10,000 won through round 87."""
    return [*PRIZES_1238[:4], 10_000] if round <= 87 else PRIZES_1238


def result(round=1238, draw=DRAW_1238, prizes=None, source="operator"):
    prizes = prizes_of(round) if prizes is None else prizes
    known = {rank: won for rank, won in zip(Rank, prizes, strict=False) if won}
    return Result(round, draw, known, Source(source))


def data_file():
    return DataFile(default_path())


def keep(*results):
    """Put results in the test's own store."""
    save(data_file(), results)


def stored(file):
    """What the data file holds, from the best source of each round and with nothing filled in."""
    said = {n: [e for e in each if e.source != "built_in"] for n, each in records(file).items()}
    return {n: min(each, key=lambda e: e.source.place) for n, each in said.items() if each}


def ask(name, *arguments, now="2026-08-24 09:00", language="en"):
    """One of the page's calls: its view, or else its error."""
    milliseconds = korean(now).timestamp() * 1000
    answer = json.loads(call(name, json.dumps(arguments), language, milliseconds, default_path()))
    return answer["view"] if "view" in answer else answer["error"][language]


def item(round=1238, prizes=None):
    """A round as the operator's service sends it."""
    numbers = {f"tm{at}WnNo": number for at, number in enumerate(DRAW_1238.numbers, 1)}
    amounts = {f"rnk{at}WnAmt": won for at, won in enumerate(prizes or prizes_of(round), 1)}
    return {"ltEpsd": round, **numbers, "bnsWnNo": 22, **amounts, "rnk1WnNope": 23}


def upload(name, content):
    """A file as the page hands it to Python."""
    return {"name": name, "base64": b64encode(content).decode()}


def file_of(content):
    """The uploads of a call that is given one file."""
    return [upload("a", content)]


def mirror_item(round=1238, prizes=None, draw=DRAW_1238):
    """A round as the mirror has it. Before the prizes are out, they are `[]`."""
    divisions = [
        {"prize": won, "winners": 9} for won in (prizes_of(round) if prizes is None else prizes)
    ]
    divisions += [{}] * (5 - len(divisions))
    return {
        "draw_no": round,
        "numbers": draw.numbers,
        "bonus_no": draw.bonus,
        "divisions": divisions,
    }


def mirror_files(**files):
    """An answer for `service` that serves these as results/NAME.json, and a 404 for any other."""

    def answer(handler):
        name = handler.path.removeprefix("/results/").removesuffix(".json")
        found = name in files
        handler.respond(200 if found else 404, json.dumps(files[name]).encode() if found else b"")

    return answer


def reply(*items):
    return json.dumps({"resultCode": None, "data": {"list": items}}).encode()


@contextmanager
def service(*answers):
    """An HTTP server on loopback. An answer is a body or a function; the last one repeats."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answer = answers[min(len(server.requests), len(answers) - 1)]
            server.requests.append(self)
            with suppress(ConnectionError):
                answer(self) if callable(answer) else self.respond(200, answer)

        def respond(self, status, body=b"", **headers):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        server.address = f"http://127.0.0.1:{server.server_port}"
        server.environment = {"BOKBULBOK_SOURCE": server.address, "BOKBULBOK_OFFLINE": ""}
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def xlsx(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet{number}")
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def xls(rows):
    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sheet1")
    for line, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(line, column, value)
    book.save(saved)
    return saved.getvalue()


def as_file(content):
    return File("file", content.encode() if isinstance(content, str) else content)


def flat(reading):
    """Each game as (numbers, label, round)."""
    return [(*game, slip.round) for slip in reading.slips for game in slip.games]


def read_tickets(content, now=NOON):
    return gather(from_file(as_file(content), scan_photos, now))


def games(content):
    """The games, as `check` takes them without --round."""
    reading = read_tickets(content)
    reading.refuse_doubtful_rounds()
    return flat(reading)
