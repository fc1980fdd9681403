"""Tickets that were read are kept in the wallet, and backups are laid over it."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from bokbulbok.actions.tickets import file_slips
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import check
from bokbulbok.official.rounds import round_on_sale
from bokbulbok.official.second_look import (
    Caution,
    first_prizes,
    largest_first,
    repeated_wins,
)
from bokbulbok.official.slips import Slip
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.readers.reading import Reading
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping
from bokbulbok.wallet.holdings import Holding, as_stored


class Kept(NamedTuple):
    """The slips that were added, and those that were already there, with any stored results."""

    added: list[Holding]
    repeats: list[Holding]
    # The rounds that were taken for tickets with none; None if every ticket had one.
    taken: range | None
    cautions: list[Caution]


def keep_again(file: DataFile, id: int, weeks: int, now: datetime) -> keeping.Added:
    """Keep a kept slip's games for so many rounds from the one on sale, where they are not yet."""
    [slip], first = keeping.find(file, [id]), round_on_sale(now)
    return keeping.add(
        file, keeping.dated([Slip(slip.games)], range(first, first + weeks)), names_on
    )


def _among_the_kept(added: Sequence[Slip], file: DataFile, now: datetime) -> Iterator[Caution]:
    """Yield the cautions about new first prizes, and about new winners that the wallet repeats."""
    offline = Archive(file, None)
    yield from first_prizes(check(added, None, offline, now).checks)
    new = {(slip.round, game.ticket) for slip in added for game in slip.games}
    rounds = {round for round, _ in new}
    alongside = [slip for slip in keeping.slips_in(file) if slip.round in rounds]
    for caution in repeated_wins(check(alongside, None, offline, now).checks):
        if (caution.round, caution.game.ticket) in new:
            yield caution


def keep_tickets(
    reading: Reading,
    archive: Archive,
    now: datetime,
    rounds: range | None = None,
    again: bool = False,
) -> Kept:
    """Keep the slips. Those with no sure round are for `rounds`, or else for the one on sale."""
    filed, file = file_slips(reading, archive, now, rounds), archive.file
    added, repeats = keeping.add(file, filed.slips, None if again else names_on)
    return Kept(
        as_stored(file, added, now),
        as_stored(file, repeats, now),
        filed.taken,
        largest_first([*_among_the_kept(added, file, now), *filed.cautions]),
    )
