"""Bridge crossing as a dialogue."""

from argparse import Namespace
from collections.abc import Sequence

from bokbulbok.bridge import Bridge, Game, Side, parse_length, parse_retry, parse_side
from bokbulbok.console.streams import Console
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.bridge import BridgeText


def play(console: Console, seed: str | None, randoms: Sequence[Side] | None) -> None:
    """Play one game, from the length to the final result."""
    console.say(BridgeText.TITLE, "")
    game = Game(console.ask(BridgeText.ASK_LENGTH, lambda text: _build(text, seed, randoms)))
    console.say("")
    while not game.crossed:
        game.step(console.ask(BridgeText.ASK_MOVE, parse_side))
        console.say(game.map, "")
        if game.fallen:
            if not console.ask(BridgeText.ASK_RETRY, parse_retry):
                break
            game.retry()
    console.say(BridgeText.RESULT, game.map, "")
    console.say(BridgeText.CROSSED if game.crossed else BridgeText.FELL)
    console.say(BridgeText.ATTEMPTS(count=game.attempts))


def _build(answer: str, seed: str | None, randoms: Sequence[Side] | None) -> Bridge:
    length = parse_length(answer)
    if randoms is None:
        return Bridge.random(length, seed)
    if length > len(randoms):
        raise IllegalArgumentError(BridgeText.TOO_FEW_RANDOMS(length=length, given=len(randoms)))
    return Bridge(randoms[:length])


def command(console: Console, options: Namespace) -> None:
    """Play with the options of `bokbulbok bridge`."""
    play(console, options.seed, options.randoms)
