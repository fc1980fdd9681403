"""What a row says about its round: those that it names or only mentions, with its date.

Nothing is decided here. `readers/rounds.py` does that, from the stamps of all the rows.
"""

import re
from typing import NamedTuple

from bokbulbok.official.rounds import parse_round
from bokbulbok.readers.grammar.dates import Dated, date_on, firmer
from bokbulbok.readers.grammar.lines import Parsed, parse_line
from bokbulbok.readers.grammar.times import times_in, year_in
from bokbulbok.readers.grammar.tokens import Kind, of_kind
from bokbulbok.readers.grammar.vocabulary import LOOKS_BACK, SENTENCE

# Stands among the mentions for a round that cannot be told.
_SOME_ROUND = 0

# Hangul straight after a round is a particle (1237회는), unless it is one of these nouns.
_PARTICLE = re.compile("(?!분|로또|복권|구매|구입|추첨|당첨|번호|공동)[가-힣]")
# What may be a round without its word: #1238, 로또 1238, 1238차
_HINT = re.compile(r"(?i)(?:#|로또|lotto|제) ?(1\d{3})(?![\d원])|\b(1\d{3})차")
# A sheet's name that could be a round. Rounds reach 2,000 in 2041, so a larger one is a year.
_BARE_ROUND = re.compile(r"(?<![\d.-])1?[1-9]\d\d(?![\d.])|(?<![\d.-])10\d\d(?![\d.])")
# The words just before, or just after, a round that some data runs to: 최신 데이터: 1237회
_RUNS_TO = re.compile(r"(?i)(?:기준|최신|데이터|\b(?:latest|as of|up to|through))[\s:]*$")
_AS_OF = re.compile(r"\s*기준")


class ChatMessage(NamedTuple):
    """A chat message: the line on which it starts, and who sent it."""

    line: int
    sender: str | None


class Stamp(NamedTuple):
    """`round` is the one round that is plainly named. Any other naming is among `mentions`."""

    round: int | None = None
    mentions: frozenset[int] = frozenset()
    dated: Dated | None = None
    message: ChatMessage | None = None
    # The row gives two rounds, and nothing can say which is meant.
    disagrees: bool = False
    # Days, weeks and months that were not taken as dates; and pairs that were taken as counters.
    times: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()
    year: int | None = None

    @property
    def rounds(self) -> frozenset[int]:
        """Every round that is named or mentioned."""
        return self.mentions | {self.round} if self.round else self.mentions

    def in_passing(self) -> "Stamp":
        """Return the stamp with its round only mentioned."""
        return self._replace(round=None, mentions=self.rounds)

    def within(self, outer: "Stamp") -> "Stamp":
        """Return the stamp, with whatever it lacks taken from another."""
        named, dated = self if self.rounds else outer, firmer(self.dated, outer.dated)
        year, times = self.year or outer.year, self.times or outer.times
        return named._replace(dated=dated, times=times, year=year, message=self.message)


BLANK = Stamp()


def when_on(line: Parsed) -> Stamp:
    """Return the line's date that counts, or else the times and the year that it speaks of."""
    if dated := date_on(line):
        return Stamp(dated=dated)
    return Stamp(times=times_in(line), year=None if line.message else year_in(line))


def rounds_named(line: Parsed) -> Stamp:
    """Return the line's one round, or a mention for a list, a range or a sentence about one."""
    tokens = of_kind(line.tokens, Kind.ROUND, Kind.ROUNDS)
    if not tokens:
        return BLANK
    if of_kind(tokens, Kind.ROUNDS):
        return Stamp(mentions=frozenset([_SOME_ROUND]))
    rounds = frozenset(parse_round(re.sub(r"\D", "", token.text)) for token in tokens)
    # As in "Round 1237-1238", where only the first has the word beside it.
    bare = [int(each.text[:9]) for each in of_kind(line.tokens, Kind.BALL) if each.text.isdigit()]
    rounds |= {number for number in bare if abs(number - min(rounds)) < 60}
    has_particle = any(_PARTICLE.match(line.text, each.end) for each in tokens)
    said = line.text[line.message :]
    looks_back = LOOKS_BACK.search(said) and (
        SENTENCE.search(said) or (line.message and "꽝" in said)
    )
    is_a_limit = any(
        _AS_OF.match(line.text, each.end)
        or _RUNS_TO.search(line.text, max(0, each.start - 20), each.start)
        for each in tokens
    )
    if len(rounds) > 1 or has_particle or looks_back or is_a_limit:
        return Stamp(mentions=rounds)
    return Stamp(min(rounds))


def title_stamp(line: Parsed) -> Stamp:
    """Return `rounds_named` for a line with no ticket, where a round may also lack its word."""
    stamp = rounds_named(line)
    if stamp == BLANK and (hints := _HINT.findall(line.text)):
        return Stamp(mentions=frozenset(int("".join(hint)) for hint in hints))
    return stamp


def name_stamp(name: str) -> Stamp:
    """Return the round in a sheet's name, a heading or a JSON key; or a mention for a bare number.

    A date there does not count, and is only noticed.
    """
    if not name:
        return BLANK
    line = parse_line([name], "\t")
    bare = " ".join(token.text for token in of_kind(line.tokens, Kind.BALL, Kind.PHONE))
    stamp = rounds_named(line)
    if stamp == BLANK:
        stamp = Stamp(mentions=frozenset(map(int, _BARE_ROUND.findall(bare))))
    return stamp._replace(times=times_in(line), year=year_in(line))
