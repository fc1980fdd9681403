"""The round that a line names: as its own, as a title's, or only in passing."""

import re
from typing import NamedTuple

from bokbulbok.official.rounds import parse_round
from bokbulbok.readers.grammar.lines import Parsed, parse_line
from bokbulbok.readers.grammar.tokens import Kind, of_kind

# Hangul straight after a round is a particle (1237회는), unless it is one of these nouns.
_PARTICLE = re.compile("(?!분|로또|복권|구매|구입|추첨|당첨|번호|공동)[가-힣]")
# A sheet's name that could be a round. Rounds reach 2,000 in 2041, so a larger one is a year.
_BARE_ROUND = re.compile(r"(?<![\d.-])1?[1-9]\d\d(?![\d.])|(?<![\d.-])10\d\d(?![\d.])")


class Named(NamedTuple):
    """`round` is the one round that is plainly named. Any other naming is only a mention."""

    round: int | None = None
    is_mention: bool = False


NO_ROUND = Named()

MENTION = Named(is_mention=True)


def round_named(line: Parsed) -> Named:
    """Return the line's one round, or a mention for a list, a range or a sentence about one."""
    tokens = of_kind(line.tokens, Kind.ROUND, Kind.ROUNDS)
    if not tokens:
        return NO_ROUND
    if any(each.kind is Kind.ROUNDS or _PARTICLE.match(line.text, each.end) for each in tokens):
        return MENTION
    round, *others = {parse_round(re.sub(r"\D", "", token.text)) for token in tokens}
    # As in "Round 1237-1238", where only the first has the word beside it.
    bare = [int(each.text) for each in of_kind(line.tokens, Kind.BALL) if each.text.isdigit()]
    is_listed = any(0 < abs(number - round) < 60 for number in bare)
    return MENTION if others or is_listed else Named(round)


def hints_at_a_round(line: Parsed) -> bool:
    """Return whether the line has what may be a round without its word: #1238, 로또 1238."""
    return bool(re.search(r"(?i)(?:#|로또|lotto|제) ?1\d{3}(?![\d원])|\b1\d{3}차", line.text))


def sheet_round(name: str) -> Named:
    """Return the round that a sheet's name gives, or a mention for a bare number."""
    line = parse_line([name], "\t")
    named = round_named(line)
    bare = " ".join(token.text for token in of_kind(line.tokens, Kind.BALL, Kind.PHONE))
    return MENTION if named == NO_ROUND and _BARE_ROUND.search(bare) else named
