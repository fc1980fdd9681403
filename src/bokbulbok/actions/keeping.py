"""Tickets that were read are kept in the wallet, and backups are merged into it."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from bokbulbok.actions.tickets import Unsure, file_slips
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import check
from bokbulbok.official.rounds import latest_round, round_on_sale
from bokbulbok.official.second_look import (
    Caution,
    first_prizes,
    largest_first,
    marked_wins,
    repeated_wins,
)
from bokbulbok.official.slips import Slip, count_games
from bokbulbok.official.stored_draws import known
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.readers.reading import Reading
from bokbulbok.store import DataFile
from bokbulbok.wallet import keeping, recent_changes
from bokbulbok.wallet.duplicates import games_on
from bokbulbok.wallet.holdings import Holding, as_stored, holdings
from bokbulbok.wallet.keeping import Change, not_among
from bokbulbok.wallet.merging import Matching, merge


class Kept(NamedTuple):
    """What keeping some slips did, with any stored results.

    `left_out` has the games that were already there. `cashed` are the slips that got a cashed mark
    and, unmarked, those only partly cashed. The `unsure` slips wait for their round.
    """

    change: Change
    added: list[Holding]
    left_out: list[Holding]
    cashed: list[Holding]
    cautions: list[Caution]
    unsure: Sequence[Unsure] = ()
    # The rounds that were taken for tickets with none; None if every ticket had one.
    taken: range | None = None

    @property
    def addable_again(self) -> list[Slip]:
        """The games left out that may have been bought twice: no backup's, and no fingerprint's."""
        slips = (each.slip for each in self.left_out)
        return [s._replace(claimed=False) for s in slips if not (s.backup or s.stand_in)]


def keep_tickets(
    reading: Reading,
    archive: Archive,
    now: datetime,
    rounds: range | None = None,
    again: bool = False,
) -> Kept:
    """Give the slips their rounds, and keep them."""
    filed = file_slips(reading, archive, now, rounds)
    kept = keep_slips(archive.file, filed.slips, now, again)
    cautions = largest_first([*kept.cautions, *filed.cautions])
    return kept._replace(cautions=cautions, unsure=filed.unsure, taken=filed.taken)


def keep_slips(
    file: DataFile,
    slips: Sequence[Slip],
    now: datetime,
    again: bool = False,
    is_trial: bool = False,
) -> Kept:
    """Keep slips that have their rounds; if bought `again`, even games that are already there.

    A trial returns the same, and changes nothing.
    """
    rounds = {slip.round or 0 for slip in slips}
    results = known(file, range(min(rounds, default=1), max(rounds, default=0) + 1))
    matching = None if again else Matching(names_on, {n: r.draw for n, r in results.items()})
    change, merged = keeping.add(file, _none_cashed_early(slips, now), matching, is_trial)
    outcome = check([s for s in merged.slips if s.round in rounds], None, Archive(file, None), now)
    held = {each.slip.id: each for each in holdings(outcome, now.date())}
    added = {slip.id: held[slip.id] for slip in change.added}
    games = games_on(change.added)
    doubtful = *first_prizes(outcome.checks), *marked_wins(outcome.checks)
    cautions = [
        *(each for each in doubtful if each.slip.id in added),
        *(
            each
            for each in repeated_wins(outcome.checks)
            if (each.round, each.game.ticket) in games
        ),
    ]
    return Kept(
        change,
        list(added.values()),
        as_stored(file, merged.left_out, now),
        [held[slip.id] for slip in merged.cashed],
        largest_first(cautions),
    )


def keep_for_weeks(file: DataFile, id: int, weeks: int, now: datetime) -> Kept:
    """Keep a held slip's games for `weeks` rounds from the one on sale, where they are not yet."""
    [slip], first = keeping.find(keeping.slips_in(file), [id]), round_on_sale(now)
    return keep_slips(file, keeping.dated([Slip(slip.games)], range(first, first + weeks)), now)


def undo(file: DataFile, change: Change, even_with_duplicates: bool) -> Change | None:
    """Undo a stored change and return what that did; None if a game would then count twice."""
    held = keeping.slips_in(file)
    reversal = recent_changes.reversal(change, held)
    returning = [slip._replace(backup=1) for slip in reversal.added]
    staying = not_among(held, reversal.before)
    next_id = max((slip.id or 0 for slip in held), default=0) + 1
    merged = merge(staying, returning, next_id, Matching(names_on, {}))
    has_duplicates = count_games(merged.slips) < count_games([*staying, *returning])
    if has_duplicates and not even_with_duplicates:
        return None
    return keeping.update(file, partial(recent_changes.reversal, change))


def _none_cashed_early(slips: Sequence[Slip], now: datetime) -> list[Slip]:
    """Return the slips, with no mark on one that is not drawn: it would hide a prize."""
    latest = latest_round(now)
    return [
        slip._replace(claimed=False) if slip.claimed and (slip.round or 0) > latest else slip
        for slip in slips
    ]
