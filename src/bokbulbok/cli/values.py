"""An option's text becomes its value. Imports wait, so that no command pays for another."""

from argparse import Namespace

from bokbulbok.bridge import SIDE_OF_RANDOM, Side
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.bridge import BridgeText
from bokbulbok.messages.cli import MisuseText
from bokbulbok.parsing import tidy


def randoms(text: str) -> list[Side]:
    items = [tidy(item) for item in tidy(text).split(",")]
    if not set(items) <= {"0", "1"}:
        raise IllegalArgumentError(BridgeText.BAD_RANDOMS)
    return [SIDE_OF_RANDOM[int(item)] for item in items]


def rounds(text: str) -> range:
    from bokbulbok.official.rounds import korean_time, parse_rounds

    return parse_rounds(text, korean_time())


def typed_draw(arguments: Namespace) -> object:
    """The draw that --winning and --bonus give between them."""
    from bokbulbok.lotto.answers import parse_bonus, parse_winning_numbers

    if arguments.winning is None or arguments.bonus is None:
        raise IllegalArgumentError(MisuseText.HALF_A_DRAW)
    if arguments.round is not None:
        raise IllegalArgumentError(MisuseText.DRAW_AND_ROUND)
    return parse_bonus(parse_winning_numbers(arguments.winning), arguments.bonus)
