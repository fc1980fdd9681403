"""A purchase of thousands or millions of tickets. It is here for speed, and adds no rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext

from bokbulbok.chance import Seed, seed_text
from bokbulbok.console.progress import status_line
from bokbulbok.console.streams import Console
from bokbulbok.lotto import bulk
from bokbulbok.lotto.rules import Draw, Tally, Ticket
from bokbulbok.messages.lotto import LottoText


class LargePurchase:
    """The tickets picked by hand, then `quick_picks(quick_count, seed)`.

    The quick picks are not kept in memory. They are made from the seed, a block at a time, once to
    be printed and once more to be ranked.
    """

    def __init__(self, picked: Sequence[Ticket], quick_count: int, seed: Seed) -> None:
        self._picked = picked
        self._quick_count = quick_count
        self._seed = seed_text(seed)

    def print(self, console: Console) -> None:
        """Print each ticket on a line."""
        console.say(*map(str, self._picked))
        for block in self._blocks(console, LottoText.ISSUING):
            console.stdout.write(bulk.lines(block))

    def tally(self, console: Console, draw: Draw) -> Tally:
        """Return what `Tally.of` would return for these tickets."""
        counts = Counter(map(draw.rank, self._picked))
        for block in self._blocks(console, LottoText.RANKING):
            counts += bulk.count_ranks(block, draw)
        return Tally(counts)

    def _blocks(self, console: Console, label: LottoText) -> Iterator[bulk.Indexes]:
        """Yield the quick picks. If the output is redirected, a terminal shows the percentage."""
        done = 0

        def status(seconds: int) -> str:
            return f"{console.word(label)}... {done / self._quick_count:.0%}"

        with nullcontext() if console.stdout.isatty() else status_line(console, status):
            for block in bulk.quick_pick_indexes(self._quick_count, self._seed):
                yield block
                done += len(block)
