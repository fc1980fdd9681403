"""An option's text becomes its value."""

from bokbulbok.bridge import SIDE_OF_RANDOM, Side
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.bridge import BridgeText
from bokbulbok.parsing import tidy


def randoms(text: str) -> list[Side]:
    items = [tidy(item) for item in tidy(text).split(",")]
    if not set(items) <= {"0", "1"}:
        raise IllegalArgumentError(BridgeText.BAD_RANDOMS)
    return [SIDE_OF_RANDOM[int(item)] for item in items]
