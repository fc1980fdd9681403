"""A purchase of any size. A large one keeps only its seed, and makes its tickets again to rank."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from bokbulbok.chance import fresh_seed
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.picks import quick_picks
from bokbulbok.lotto.rules import PRICE, Draw, Rank, Ticket, tickets_for
from bokbulbok.messages.lotto import LottoText

# From about here, arrays save more time than importing NumPy takes.
BULK_FROM = 8_000


class Purchase:
    """The tickets picked by hand, then as many quick picks as the rest of the amount buys."""

    def __init__(self, amount: int, picked: Sequence[Ticket], seed: str | None) -> None:
        self.count = tickets_for(amount)
        if self.count < len(picked):
            reason = LottoText.AMOUNT_BELOW_PICKED(count=len(picked), least=len(picked) * PRICE)
            raise IllegalArgumentError(reason)
        self._seed = fresh_seed() if seed is None else seed
        quick = self.count - len(picked)
        self._in_bulk = quick if quick >= BULK_FROM else 0
        self._held = [*picked, *quick_picks(quick - self._in_bulk, self._seed)]

    def __iter__(self) -> Iterator[Ticket]:
        return chain(self._held, quick_picks(self._in_bulk, self._seed))

    def lines(self) -> Iterator[tuple[int, str]]:
        """Yield the tickets as text, in blocks: how many each holds, and their lines."""
        yield len(self._held), "".join(f"{ticket}\n" for ticket in self._held)
        if self._in_bulk:
            from bokbulbok.lotto import bulk

            for indexes in bulk.quick_pick_indexes(self._in_bulk, self._seed):
                yield len(indexes), bulk.lines(indexes)

    def ranks(self, draw: Draw) -> Iterator[tuple[int, Counter[Rank | None]]]:
        """Yield the tickets ranked, in blocks: how many each holds, and its counts by rank."""
        yield len(self._held), Counter(map(draw.rank, self._held))
        if self._in_bulk:
            from bokbulbok.lotto import bulk

            for indexes in bulk.quick_pick_indexes(self._in_bulk, self._seed):
                yield len(indexes), bulk.count_ranks(indexes, draw)
