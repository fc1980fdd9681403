"""An option's text becomes its value. Imports wait, so that no command pays for another."""

from argparse import Namespace

from bokbulbok.amounts import parse_money, parse_quantity
from bokbulbok.bridge import SIDE_OF_RANDOM, Side
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.bridge import BridgeText
from bokbulbok.messages.cli import MisuseText
from bokbulbok.parsing import tidy, whole_number

_NOT_TOGETHER = [
    ("winning", "round"),
    ("only", "round"),
    ("brief", "json"),
    ("new", "json"),
    ("notify", "json"),
    ("new", "notify"),
]


def randoms(text: str) -> list[Side]:
    """Return the sides for a list such as 1,0,1."""
    items = [tidy(item) for item in tidy(text).split(",")]
    if not set(items) <= {"0", "1"}:
        raise IllegalArgumentError(BridgeText.BAD_RANDOMS)
    return [SIDE_OF_RANDOM[int(item)] for item in items]


def rounds(text: str) -> range:
    """Return the rounds for N, A-B, latest or all."""
    from bokbulbok.official.rounds import korean_time, parse_rounds

    return parse_rounds(text, korean_time())


def slip_id(text: str) -> int:
    """Return a slip's id, which the wallet prints as #3."""
    number = whole_number(tidy(text).removeprefix("#"))
    if number is None:
        raise IllegalArgumentError(MisuseText.BAD_ID)
    return number


def weekly(text: str) -> int:
    """Return an amount that can be spent each week."""
    from bokbulbok.lotto.plan import tickets_a_week

    amount = parse_money(text)
    tickets_a_week(amount)
    return amount


def years(text: str) -> int:
    """Return a number of years that can be simulated."""
    from bokbulbok.lotto.plan import allowed_years

    return allowed_years(parse_quantity(text))


def lives(text: str) -> int:
    """Return a number of lives that can be simulated."""
    from bokbulbok.lotto.plan import allowed_lives

    return allowed_lives(parse_quantity(text))


def spread_count(text: str) -> int:
    """Return a number of tickets that can be spread."""
    from bokbulbok.lotto.plan import allowed_spread

    return allowed_spread(parse_quantity(text))


def combine(arguments: Namespace) -> None:
    """Refuse options that do not go together, and make the `draw` of --winning and --bonus."""
    given = {name for name, value in vars(arguments).items() if value not in (None, False)}
    for one, other in _NOT_TOGETHER:
        if {one, other} <= given:
            raise IllegalArgumentError(MisuseText.NOT_TOGETHER(one=one, other=other))
    if "length" in given and arguments.page not in (None, "bridge"):
        raise IllegalArgumentError(MisuseText.LENGTH_WITHOUT_BRIDGE)
    if ("winning" in given) != ("bonus" in given):
        raise IllegalArgumentError(MisuseText.HALF_A_DRAW)
    if "winning" in given:
        from bokbulbok.lotto.answers import parse_bonus, parse_winning_numbers

        arguments.draw = parse_bonus(parse_winning_numbers(arguments.winning), arguments.bonus)
