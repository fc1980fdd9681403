"""The commands and their options."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from itertools import pairwise

from bokbulbok import __version__
from bokbulbok.cli import commands, values
from bokbulbok.cli.parser import Parser, translate_argparse
from bokbulbok.messages import Language
from bokbulbok.messages.cli import HelpText


def chosen_language(argv: Sequence[str], environment: Mapping[str, str]) -> Language:
    """Found before parsing, since help and usage errors need it. The last `--lang` wins."""
    code = environment.get("BOKBULBOK_LANG", "")[:2].lower()
    for before, argument in pairwise(["", *argv]):
        if before == "--lang" or argument.startswith("--lang="):
            code = argument.removeprefix("--lang=")
    return Language.ENGLISH if code == Language.ENGLISH else Language.KOREAN


def parse_arguments(argv: Sequence[str], language: Language) -> Namespace:
    """The options, with the command to call as `run`."""
    translate_argparse(language)
    program = Parser(language, HelpText.PROGRAM, ["bridge", "lotto --lang en"], prog="bokbulbok")
    program.option(
        "--version", HelpText.VERSION, action="version", version=f"bokbulbok {__version__}"
    )
    program.set_defaults(run=lambda console, arguments: program.print_help())
    command = program.commands(required=False)

    bridge = command("bridge", HelpText.BRIDGE, "bridge --seed 2026")
    bridge.option("--seed", HelpText.SEED, metavar="TEXT")
    bridge.option("--randoms", HelpText.RANDOMS, values.randoms, metavar="1,0,1")
    bridge.set_defaults(run=commands.bridge)

    lotto = command("lotto", HelpText.LOTTO, "lotto --tickets tickets.csv")
    lotto.option("--seed", HelpText.SEED, metavar="TEXT")
    lotto.option("--tickets", HelpText.PICKED, metavar="FILE")
    lotto.set_defaults(run=commands.lotto)

    return program.parse_args(argv)
