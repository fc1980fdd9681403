"""argparse, speaking the user's language."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Language, Message, Text, word
from bokbulbok.messages.cli import HelpText, UsageText
from bokbulbok.quoting import printable

# argparse counts Hangul as one column: so help is not wrapped, and usage leaves room for "사용법".
_FORMATTER = partial(argparse.RawTextHelpFormatter, width=77)


def translate_argparse(language: Language) -> None:
    """Make argparse's own words follow the language. It has no public way, so a test checks."""
    table = {word(text, Language.ENGLISH): word(text, language) for text in UsageText}
    vars(argparse)["_"] = lambda english: table.get(english, english)


class Parser(argparse.ArgumentParser):
    def __init__(
        self, language: Language, about: Message, examples: Sequence[str], **settings: Any
    ) -> None:
        self.language = language
        example_lines = [f"  bokbulbok {example}" for example in examples]
        super().__init__(
            description=word(about, language),
            epilog="\n".join([word(HelpText.EXAMPLES, language), *example_lines]),
            formatter_class=_FORMATTER,
            allow_abbrev=False,
            **settings,
        )
        self.set_defaults(parser=self)
        # `chosen_language` has already read it; here it is only checked and documented.
        self.option("--lang", HelpText.LANG, choices=[each.value for each in Language])

    def option(
        self, name: str, about: Text, parse: Callable[[str], object] | None = None, **settings: Any
    ) -> None:
        """Add an argument. What `parse` refuses is wrong use."""
        if parse:
            settings["type"] = partial(self._parsed, parse)
        self.add_argument(name, help=word(about, self.language), **settings)

    def _parsed(self, parse: Callable[[str], object], text: str) -> object:
        try:
            return parse(text)
        except IllegalArgumentError as error:
            raise argparse.ArgumentTypeError(word(error.reason, self.language)) from None

    def commands(self, required: bool) -> Callable[..., "Parser"]:
        """Return a function that adds a command, given its name, purpose and examples."""
        title, usage = word(HelpText.COMMANDS, self.language), self.prog
        group = self.add_subparsers(title=title, metavar="COMMAND", prog=usage, required=required)

        def add(name: str, about: Message, *examples: str) -> Parser:
            summary = word(about, self.language)
            return group.add_parser(
                name, help=summary, language=self.language, about=about, examples=examples
            )

        return add

    def error(self, message: str) -> NoReturn:
        """Print the usage and an `[ERROR]` line, and exit with 2."""
        self.print_usage(sys.stderr)
        self.exit(2, f"[ERROR] {printable(message)}\n")
