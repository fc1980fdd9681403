"""The tables of docs/games.md and the study guide's checklist are true: every row is run."""

import ast
import io
import re
import sys
from contextlib import contextmanager, suppress
from decimal import Decimal
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import pytest

from bokbulbok.bridge import Bridge, Game
from bokbulbok.cli import command_named
from bokbulbok.cli.arguments import parse_arguments
from bokbulbok.console.streams import Console, InputEndedError
from bokbulbok.errors import BokbulbokError
from bokbulbok.lotto import ReturnRate, Ticket
from bokbulbok.messages import Language
from bokbulbok.messages.bridge import BridgeText
from bokbulbok.messages.lotto import LottoText

from support import HANGUL, ROOT, SHARED, needs_shared

GAMES = (ROOT / "docs/games.md").read_text("utf-8")
GUIDE = (ROOT / "docs/study.ko.md").read_text("utf-8")
OPTIONS = {"bridge": "--randoms 1,0,0", "lotto": "--seed 2026"}
LIBRARY = {each.__name__: each for each in (Bridge, Decimal, Game, ReturnRate, Ticket)}


class Row(NamedTuple):
    game: str
    requirement: str
    input: str
    printed: str
    function: str = ""
    test: str = ""


def table(page, heading, game):
    """Return the rows of the table under a heading."""
    section = page.split(f"\n### {heading}\n")[1].split("\n#")[0]
    _header, _rule, *rows = re.findall(r"(?m)^\| (.*) \|$", section)
    return [Row(game, *(cell.replace(r"\|", "|") for cell in row.split(" | "))) for row in rows]


def quoted(cell):
    """Return each piece of code in a cell. One that is followed by ×2 comes twice."""
    found = re.findall(r"`(.*?)`(?:×(\d+))?", cell)
    return [code for code, times in found for _ in range(int(times or 1))]


REQUIREMENTS = [
    *table(GAMES, "Bridge requirements", "bridge"),
    *table(GAMES, "Lotto requirements", "lotto"),
]
ROWS = [*REQUIREMENTS, *table(GUIDE, "다리 건너기", "bridge"), *table(GUIDE, "로또", "lotto")]


def each_of(rows):
    return pytest.mark.parametrize("row", rows, ids=lambda row: row.requirement[:50])


def printed_by(row):
    """Return the lines that answer a row's input."""
    inputs = quoted(row.input)
    if inputs and "(" in inputs[0]:
        try:
            return [str(eval(inputs[0], dict(LIBRARY)))]
        except BokbulbokError as error:
            return error.lines(Language.KOREAN)
    options = [each for each in inputs if each.startswith("--")]
    tickets = [each for each in inputs if each.startswith("[")]
    answers = [each.replace("⏎", "") for each in inputs if each not in options + tickets]
    arguments = " ".join(options or [OPTIONS[row.game]]).split()
    if tickets:
        Path("mine.txt").write_text("\n".join(tickets))
        arguments += ["--tickets", "mine.txt"]
    return last_reply([row.game, *arguments], answers)


def last_reply(arguments, answers):
    """Return the lines that a game prints after reading its last answer, except blank ones."""
    stdout = io.StringIO()

    class Keyboard(io.StringIO):
        def readline(self, size=-1):
            if line := super().readline(size):
                stdout.seek(0)
                stdout.truncate()
            return line

    stdin = Keyboard("".join(f"{answer}\n" for answer in answers))
    options = parse_arguments(arguments, Language.KOREAN, False)
    with suppress(InputEndedError):
        command_named(options.run)(Console(stdin, stdout, io.StringIO(), Language.KOREAN), options)
    assert stdin.read() == "", "the game ended before the last answer"
    return [line for line in stdout.getvalue().splitlines() if line]


@each_of(ROWS)
def test_the_input_prints_the_lines(row):
    expected, printed = quoted(row.printed), printed_by(row)
    assert expected[0] in printed
    start = printed.index(expected[0])
    assert printed[start : start + len(expected)] == expected


@contextmanager
def recording_calls():
    """Yield a set that fills with the full name of each function called, and of its class."""
    names = set()

    def record(frame, event, _):
        if event == "call":
            name = f"{frame.f_globals.get('__name__')}.{frame.f_code.co_qualname}"
            names.update([name, name.rpartition(".")[0]])

    before = sys.getprofile()
    sys.setprofile(record)
    try:
        yield names
    finally:
        sys.setprofile(before)


@each_of(REQUIREMENTS)
def test_the_input_calls_the_function(row):
    [function] = quoted(row.function)
    printed_by(row)  # Imports are slow while calls are recorded, so get them done.
    with recording_calls() as called:
        printed_by(row)
    assert f"bokbulbok.{function}" in called


@cache
def names_used_by_tests():
    """Return the variables and attributes that each of the games' tests names."""
    files = "test_bridge", "lotto/test_rules", "lotto/test_answers"
    files += "console/test_dialogue", "console/test_games"
    modules = [ast.parse((ROOT / f"tests/{name}.py").read_text("utf-8")) for name in files]
    return {
        test.name: {getattr(node, "id", getattr(node, "attr", None)) for node in ast.walk(test)}
        for module in modules
        for test in module.body
        if isinstance(test, ast.FunctionDef)
    }


@each_of(REQUIREMENTS)
def test_the_test_exists_and_uses_the_function(row):
    [function], [test] = quoted(row.function), quoted(row.test)
    names = names_used_by_tests()[test]
    if test != "test_whole_games":  # That one runs the whole program, and so names no function.
        assert function.rpartition(".")[2] in names


def korean_lines(rows):
    """Return each Korean line that the rows quote, and whether it is marked as our own wording."""
    found = (each for row in rows for each in re.findall(r"`(.*?)`( †)?", row.printed))
    return {(line, bool(mark)) for line, mark in found if HANGUL.search(line)}


def test_every_quoted_line_is_in_the_catalogue():
    templates = [message.templates[Language.KOREAN] for message in (*BridgeText, *LottoText)]
    pattern = "|".join(
        "".join(re.escape(text) + (".+" if fact else "") for text, fact, _, _ in parts)
        for parts in map(Formatter().parse, templates)
    )
    lines = [line.removeprefix("[ERROR] ") for line, _ in korean_lines(ROWS)]
    assert [line for line in lines if not re.fullmatch(pattern, line)] == []


def test_the_tables_have_all_13_errors_and_typing_causes_eight():
    def errors(rows):
        return [line for line, is_ours in korean_lines(rows) if "[ERROR]" in line and not is_ours]

    assert len(errors(REQUIREMENTS)) == 13
    assert len(errors(row for row in REQUIREMENTS if "(" not in row.input)) == 8


def required_patterns():
    """Return a pattern for each Korean line that the original requirements show as output."""
    text = (SHARED / "games/requirements.ko.md").read_text("utf-8")
    lines = [line.strip() for block in text.split("```")[1::2] for line in block.splitlines()]
    # Captions, comments and the list of tickets have Hangul that is not printed.
    lines = [line for line in lines if HANGUL.search(line) and not re.search(r"번째|//|\[\$", line)]
    # A count is written as ${name}, except that the attempts are shown by an example.
    pieces = [re.split(r"\$\{.*?\}|(?<=횟수: )2", line) for line in lines]
    return {r"[\d,.]+".join(map(re.escape, each)) for each in pieces}


@needs_shared
def test_the_tables_quote_every_required_line():
    lines = [line for line, _ in korean_lines(REQUIREMENTS)]
    for pattern in required_patterns():
        assert any(re.fullmatch(pattern, line) for line in lines), pattern


@needs_shared
def test_a_line_is_marked_exactly_when_the_requirements_lack_it():
    required = "|".join(required_patterns())
    for line, is_ours in korean_lines(ROWS):
        assert is_ours == (re.fullmatch(required, line) is None), line


@pytest.mark.parametrize("name", ["remaining", "profit", "max_attempts"])
def test_an_exercise_lacks_only_what_the_student_is_to_add(name):
    [code] = [each for each in re.findall(r"(?s)```python\n(.*?)```", GUIDE) if name in each]
    defined = {}
    exec(code, defined)
    # A student who has solved it should not be left with a failing suite.
    try:
        defined[f"test_{name}"]()
    except (AttributeError, TypeError) as error:
        assert f"'{name}'" in str(error)  # noqa: PT017
