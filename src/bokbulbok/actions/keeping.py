"""Tickets that were read are kept in the wallet, and backups are merged into it."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from bokbulbok.actions.tickets import Unsure, file_slips
from bokbulbok.official.archive import Archive
from bokbulbok.official.cautions import Caution, first_prizes, largest_first, repeated_wins
from bokbulbok.official.rounds import latest_round, round_on_sale
from bokbulbok.official.slips import Slip, StoredSlip, count_games
from bokbulbok.official.stored_draws import known
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.readers.reading import Reading
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping, recent_changes
from bokbulbok.wallet.duplicates import games_on
from bokbulbok.wallet.holdings import Holding, as_stored, check_stored, holdings
from bokbulbok.wallet.keeping import Change, not_among
from bokbulbok.wallet.merging import Matching, merge


class Kept(NamedTuple):
    """What keeping some slips did. Each slip comes with its result, if that is stored.

    `left_out` has the games that were already there. `cashed` has the slips that were marked as
    cashed, and those left unmarked as only partly cashed. The `unsure` slips wait for their round.
    """

    change: Change
    added: list[Holding]
    left_out: list[Holding]
    cashed: list[Holding]
    cautions: list[Caution]
    unsure: Sequence[Unsure] = ()
    # The rounds given to tickets that had none; None if every ticket had one.
    assumed: range | None = None
    # The slips as they were read. Only these say where in the input each round was found.
    read: Sequence[Slip] = ()

    @property
    def addable_again(self) -> list[StoredSlip]:
        """The games left out that may have been bought twice: those with no backup or serial."""
        slips = (each.slip for each in self.left_out)
        return [s._replace(claimed=False) for s in slips if not (s.backup or s.fingerprint)]


def keep_tickets(
    reading: Reading,
    archive: Archive,
    now: datetime,
    rounds: range | None = None,
    again: bool = False,
) -> Kept:
    """Give the slips their rounds, and keep them."""
    slips, unsure, assumed, cautions = file_slips(reading, archive, now, rounds)
    kept = keep_slips(archive.file, slips, now, again)
    cautions = largest_first([*kept.cautions, *cautions])
    return kept._replace(cautions=cautions, unsure=unsure, assumed=assumed, read=reading.slips)


def keep_slips(
    file: DataFile,
    slips: Sequence[StoredSlip],
    now: datetime,
    again: bool = False,
    is_trial: bool = False,
) -> Kept:
    """Keep the slips; if bought `again`, even games that are already there.

    A trial returns the same, and changes nothing.
    """
    rounds = {slip.round for slip in slips}
    results = known(file, rounds)
    matching = None if again else Matching(names_on, {n: r.draw for n, r in results.items()})
    latest = latest_round(now)  # A cashed mark before the draw would hide a prize.
    slips = [slip._replace(claimed=False) if slip.round > latest else slip for slip in slips]
    change, merged = keeping.add(file, slips, matching, is_trial)
    offline = Archive(file, None)
    outcome = check_stored((slip for slip in merged.slips if slip.round in rounds), offline, now)
    held = {each.slip.id: each for each in holdings(outcome, now.date())}
    games = games_on(change.added)
    cautions = [
        *first_prizes(check_stored(change.added, offline, now).checks),
        *(c for c in repeated_wins(outcome.checks) if (c.round, c.game.ticket) in games),
    ]
    return Kept(
        change,
        [held[slip.id] for slip in change.added],
        as_stored(file, merged.left_out, now),
        [held[slip.id] for slip in merged.cashed],
        largest_first(cautions),
    )


def keep_for_weeks(file: DataFile, id: int, weeks: int, now: datetime) -> Kept:
    """Keep a slip's games for `weeks` rounds from the one on sale, but never twice in one."""
    [slip], first = keeping.find(keeping.slips_in(file), [id]), round_on_sale(now)
    return keep_slips(file, keeping.dated([Slip(slip.games)], range(first, first + weeks)), now)


def undo(file: DataFile, change: Change, even_with_duplicates: bool) -> Change | None:
    """Undo a stored change and return what that did; None if a game would then count twice."""
    held = keeping.slips_in(file)
    reversal = recent_changes.reversal(change, held)
    returning = [slip._replace(backup=1) for slip in reversal.added]
    staying = not_among(held, reversal.before)
    next_id = max((slip.id for slip in held), default=0) + 1
    merged = merge(staying, returning, next_id, Matching(names_on, {}))
    has_duplicates = count_games(merged.slips) < count_games([*staying, *returning])
    if has_duplicates and not even_with_duplicates:
        return None
    return keeping.update(file, partial(recent_changes.reversal, change))
