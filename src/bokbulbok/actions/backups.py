"""A backup is laid over the wallet: its new slips are added, and its cashed marks carried over."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bokbulbok.official.slips import Slip
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping
from bokbulbok.wallet.twins import already_there, numbers_on


class Changes(NamedTuple):
    """The backup's slips that the wallet lacks, and the wallet's slips that it has as cashed."""

    added: list[Slip]
    marked: list[Slip]


def changes(file: DataFile, backup: Sequence[Slip]) -> Changes:
    """Return what restoring these slips would change. They need rounds, and no mark comes off."""
    held = keeping.slips_in(file)
    repeats = already_there(backup, held, names_on)
    cashed = [backup[at] for at in repeats if backup[at].claimed]
    lacking = Counter(map(numbers_on, cashed)) - Counter(numbers_on(s) for s in held if s.claimed)
    alike = {(slip.round, slip.games) for slip in cashed}
    marked = []
    # Of slips with the same numbers, those with the same labels too come first.
    for slip in sorted(held, key=lambda slip: (slip.round, slip.games) not in alike):
        if not slip.claimed and lacking[numbers_on(slip)]:
            lacking[numbers_on(slip)] -= 1
            marked.append(slip)
    return Changes([slip for at, slip in enumerate(backup) if at not in repeats], marked)


def restore(file: DataFile, backup: Sequence[Slip]) -> Changes:
    """Make the `changes`, and return them with the ids of the added slips."""
    added, marked = changes(file, backup)
    return Changes(keeping.add(file, added).kept, keeping.set_claimed(file, marked, True))
