"""Tickets that were read are kept in the wallet, and backups are laid over it."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from bokbulbok.actions.tickets import Unsure, file_slips
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import check
from bokbulbok.official.rounds import latest_round, round_on_sale
from bokbulbok.official.second_look import Caution, first_prizes, largest_first, repeated_wins
from bokbulbok.official.slips import Slip
from bokbulbok.official.stored_draws import known
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.readers.reading import Reading
from bokbulbok.store import DataFile
from bokbulbok.wallet import history, keeping
from bokbulbok.wallet.holdings import Holding, as_stored
from bokbulbok.wallet.keeping import Change
from bokbulbok.wallet.merging import Judge, Overlap, merge
from bokbulbok.wallet.twins import games_on


class Way(StrEnum):
    """What to do about the slips that the wallet holds."""

    # Count each game once, and ask where that is not clear.
    ONCE = auto()
    # The same, but a slip that shares only some games gives way.
    REPLACE = auto()
    AGAIN = auto()


class Kept(NamedTuple):
    """The slips that were added, and those that were already there, with any stored results.

    The slips in `overlaps` and `unsure` were not added, since a person has to decide about them.
    """

    change: Change
    added: list[Holding]
    repeats: list[Holding]
    overlaps: list[Overlap]
    cautions: list[Caution]
    unsure: Sequence[Unsure] = ()
    # The rounds that were taken for tickets with none; None if every ticket had one.
    taken: range | None = None


def keep_tickets(
    reading: Reading,
    archive: Archive,
    now: datetime,
    rounds: range | None = None,
    way: Way = Way.ONCE,
) -> Kept:
    """Give the slips their rounds, and keep them."""
    filed = file_slips(reading, archive, now, rounds)
    kept = keep_slips(archive.file, filed.slips, now, way)
    cautions = largest_first([*kept.cautions, *filed.cautions])
    return kept._replace(cautions=cautions, unsure=filed.unsure, taken=filed.taken)


def keep_slips(file: DataFile, slips: Sequence[Slip], now: datetime, way: Way = Way.ONCE) -> Kept:
    """Keep slips that have their rounds. Those of a backup bring their cashed marks."""
    judge = None if way is Way.AGAIN else _judge(file, slips, way)
    change, repeats, overlaps = keeping.add(file, _none_cashed_early(slips, now), judge)
    added = change.added
    cautions = largest_first(_among_the_kept(added, file, now))
    return Kept(
        change, as_stored(file, added, now), as_stored(file, repeats, now), overlaps, cautions
    )


def foresee(file: DataFile, slips: Sequence[Slip], now: datetime) -> keeping.Added:
    """Return what `keep_slips` would change, and change nothing."""
    judge = _judge(file, slips, Way.ONCE)
    return keeping.add(file, _none_cashed_early(slips, now), judge, is_trial=True)


def keep_again(file: DataFile, id: int, weeks: int, now: datetime) -> Kept:
    """Keep a kept slip's games for so many rounds from the one on sale, where they are not yet."""
    [slip], first = keeping.find(file, [id]), round_on_sale(now)
    return keep_slips(file, keeping.dated([Slip(slip.games)], range(first, first + weeks)), now)


def undo(file: DataFile, change: Change, even_with_twins: bool) -> Change | None:
    """Undo a noted change and return what that did; None if a game would then count twice."""
    held = keeping.slips_in(file)
    reversal = history.reversal(change, held)
    staying = keeping.not_among(held, reversal.removed)
    returning = [slip._replace(backup=1) for slip in reversal.added]
    merged = merge(staying, returning, 0, Judge(names_on, {}))
    has_twins = len(merged.slips) < len(staying) + len(returning)
    return None if has_twins and not even_with_twins else keeping.apply(file, reversal)


def _judge(file: DataFile, slips: Sequence[Slip], way: Way) -> Judge:
    rounds = {slip.round or 0 for slip in slips}
    results = known(file, range(min(rounds, default=1), max(rounds, default=0) + 1))
    return Judge(names_on, {n: each.draw for n, each in results.items()}, way is Way.REPLACE)


def _none_cashed_early(slips: Sequence[Slip], now: datetime) -> list[Slip]:
    """Return the slips, with no mark on one that is not drawn: it would hide a prize."""
    latest = latest_round(now)
    return [
        slip._replace(claimed=False) if slip.claimed and (slip.round or 0) > latest else slip
        for slip in slips
    ]


def _among_the_kept(added: Sequence[Slip], file: DataFile, now: datetime) -> Iterator[Caution]:
    """Yield the cautions about new first prizes, and about new winners that the wallet repeats."""
    offline = Archive(file, None)
    yield from first_prizes(check(added, None, offline, now).checks)
    new = games_on(added)
    rounds = {round for round, _ in new}
    alongside = [slip for slip in keeping.slips_in(file) if slip.round in rounds]
    for caution in repeated_wins(check(alongside, None, offline, now).checks):
        if (caution.round, caution.game.ticket) in new:
            yield caution
