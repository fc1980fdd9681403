"""The name in a label, apart from the times, amounts and other words that came with it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bokbulbok.official.slips import AnySlip
from bokbulbok.parsing import narrow
from bokbulbok.readers.grammar.lines import COUNTER
from bokbulbok.readers.grammar.tokens import Kind, Token, of_kind, tokenize

_WHEN = Kind.ROUND, Kind.ROUNDS, Kind.DATE, Kind.TIME, Kind.LOOSE
_NO_NAME = *_WHEN, Kind.AMOUNT, Kind.MODE, Kind.COPIES, Kind.GAME_NAME
_NO_NAME_WORD = re.compile(
    # A date's weekday
    "[월화수목금토일]요일|(?:mon|tues|wednes|thurs|fri|satur|sun)day|at"
    # Whether dues are paid, and what the game won
    "|미납|미입금|(?:입금|납부|송금)(?:완료|함|예정|대기)?|완료|완납"
    "|(?:un)?paid|done|[0-5]등|낙첨|당첨"
    # What people say around their numbers
    r"|[저나][는도]|제|내|[제내]?번호[는은]?|이번주?[는엔]?|주는?"
    r"|\w*(?:니다|[어에예게해]요)|이?요",
    re.IGNORECASE,
)


def names_on(slip: AnySlip) -> list[str]:
    """Return the name in each game's label, or "" for a label with none."""
    labels = [_tokens(game.label or "") for game in slip.games]
    slots = [[token for token in tokens if token.kind is Kind.SLOT] for tokens in labels]
    # Of several letters, the one that runs on from game to game is the slot's: "영업 B A".
    end = -1 if len({each[-1].text for each in slots if each}) > 1 or len(labels) == 1 else 0
    return [
        _name(tokens, letters[end] if letters else None, len(labels) > 1)
        for tokens, letters in zip(labels, slots, strict=True)
    ]


@lru_cache(maxsize=4096)
def _tokens(label: str) -> list[Token]:
    text = narrow(label)
    tokens, counter = tokenize(text), COUNTER.match(text)
    starts_with_a_date = of_kind(tokens[:1], Kind.DATE)
    return tokenize(text, counter.end()) if counter and not starts_with_a_date else tokens


def _name(tokens: Sequence[Token], letter: Token | None, is_on_a_slip: bool) -> str:
    words = [t for t in tokens if t.kind not in _NO_NAME and not _NO_NAME_WORD.fullmatch(t.text)]
    # The B of a lone "Team B" is part of the name, but a slip of one game has its A.
    has_a_slot = is_on_a_slip or words == [letter] or of_kind(tokens, Kind.MODE)
    if letter and (has_a_slot or letter.text == "A"):
        words.remove(letter)
    return " ".join(word.text for word in words)
