import re
import subprocess
import sys

import pytest
from rich.cells import cell_len

import bokbulbok
from bokbulbok.cli import command_named
from bokbulbok.cli.arguments import chosen_language, parse_arguments
from bokbulbok.messages import Language

from support import HANGUL, run

COMMANDS = [
    "",
    "bridge",
    "lotto",
    "check",
    "draws",
    "draws update",
    "draws import",
    "draws show",
    "draws remove",
    "wallet",
    "wallet add",
    "wallet list",
    "wallet claim",
    "wallet remove",
    "odds",
    "spread",
    "simulate",
    "play",
]
WRONG_USE = [
    "poker",
    "play poker",
    "play --length 21",
    "play lotto --length 5",
    "brigde",
    "bridge --fast",
    "bridge extra",
    "bridge --seed",
    "bridge --see 1",
    "bridge --randoms 1,2",
    "bridge --randoms=",
    "--version=2",
    "lotto --lang fr",
    "check --round 0",
    "check --round 9-3",
    "check --round last",
    "check a.csv --jsn",
    "check --winning 1,2,3,4,5,6",
    "check --bonus 7",
    "check --winning 1,2,3,4,5 --bonus 7",
    "check --winning 1,2,3,4,5,6 --bonus 6",
    "check --winning 1,2,3,4,5,6 --bonus 7 --round 1",
    "check --only 5 --round 5",
    "spread 0",
    "spread 131",
    "wallet --new --json",
    "wallet --notify --json",
    "wallet --new --notify",
    "wallet claim first",
    "wallet remove",
    "check --brief --json",
    "draws",
    "draws import",
    "draws show 1 2",
    "simulate --weekly 5500",
    "simulate --weekly 0",
    "simulate --weekly 100,001,000",
    "simulate --weekly lots",
    "simulate --years 101",
    "simulate --years 1.5",
    "simulate --lives 0",
    "simulate --lives 10,000,001",
]
ARGPARSE_WORDS = r"usage|argument|option|invalid|choose|expected|show this|error:|required|meant"


def exit_of(line, language, capsys):
    with pytest.raises(SystemExit) as raised:
        parse_arguments(line.split(), language)
    return raised.value.code, *capsys.readouterr()


def is_in(language, text):
    if language is Language.ENGLISH:
        return not HANGUL.search(text)
    return not re.search(ARGPARSE_WORDS, text)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_in_one_language_fits_and_has_a_working_example(command, language, capsys):
    status, text, _ = exit_of(f"{command} --help", language, capsys)
    assert status == 0
    assert is_in(language, text)
    assert max(map(cell_len, text.splitlines())) <= 80
    examples = re.findall(f"^  bokbulbok ({command}.*)", text, re.MULTILINE)
    assert examples
    assert all(command_named(parse_arguments(each.split(), language).run) for each in examples)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("line", WRONG_USE)
def test_wrong_use(line, language, capsys):
    status, printed, errors = exit_of(line, language, capsys)
    assert (status, printed) == (2, "")
    assert errors.splitlines()[-1].startswith("[ERROR] ")
    assert is_in(language, errors)


@pytest.mark.parametrize(
    ("line", "environment", "language"),
    [
        ("bridge", {"LANG": "en_US.UTF-8"}, "ko"),
        ("--lang en bridge", {}, "en"),
        ("bridge --lang=en", {}, "en"),
        ("bridge", {"BOKBULBOK_LANG": "en"}, "en"),
        ("bridge --lang ko", {"BOKBULBOK_LANG": "en"}, "ko"),
        ("bridge --seed en", {}, "ko"),
    ],
)
def test_language(line, environment, language):
    assert chosen_language(line.split(), environment) == language


def test_the_bare_command_prints_help_in_a_pipe():
    done = run()
    assert (done.returncode, done.stdout) == (0, run("--help").stdout)
    assert done.stdout.startswith("사용법: bokbulbok")


def test_version_and_running_as_a_module():
    printed = subprocess.check_output([sys.executable, "-m", "bokbulbok", "--version"], text=True)
    assert printed == f"bokbulbok {bokbulbok.__version__}\n"
