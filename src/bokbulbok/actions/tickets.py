"""Tickets that were read are checked, or given the rounds under which the wallet files them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import count
from typing import NamedTuple

from bokbulbok.actions.verdict import TicketCheck, decide
from bokbulbok.errors import DamagedError, IllegalArgumentError
from bokbulbok.lotto.rules import Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CautionText, CheckText
from bokbulbok.official import cautions
from bokbulbok.official import rounds as calendar
from bokbulbok.official.archive import Archive, look_up, without_data_file
from bokbulbok.official.cautions import Caution, CautionKind, largest_first, possible_rounds
from bokbulbok.official.checking import Outcome, check, check_draw
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import in_runs, latest_round, round_to_keep_for
from bokbulbok.official.slips import Basis, Slip, StoredSlip
from bokbulbok.official.stored_draws import known
from bokbulbok.readers.grammar.names import names_on
from bokbulbok.readers.reading import Reading
from bokbulbok.wallet import keeping
from bokbulbok.wallet.duplicates import games_on
from bokbulbok.wallet.merging import counted_once

_MOST_CHOICES = 6


class Unsure(NamedTuple):
    """Slips that the wallet cannot file until someone says which of `rounds` they are for.

    The likeliest round is first. If the text named a range, `every` is one more answer.
    """

    slips: list[Slip]
    rounds: list[int]
    why: Text
    every: range | None = None


class Filed(NamedTuple):
    """`assumed` has the rounds given to tickets that had none; None if every ticket had one."""

    slips: list[StoredSlip]
    unsure: list[Unsure]
    assumed: range | None
    cautions: list[Caution]


def check_tickets(
    reading: Reading,
    archive: Archive,
    now: datetime,
    rounds: range | None = None,
    only: range | None = None,
    has_unread: bool = False,
) -> TicketCheck:
    """Return the tickets against `rounds`, or each against its own; with `only`, just those.

    `has_unread` says that the input had more than the reading shows, such as a blurred QR code.
    A damaged data file stops this only if a round is neither built in nor can be downloaded.
    """
    reading = reading._replace(slips=counted_once(reading.slips, names_on))
    try:
        outcome, noticed, unchecked = _checked(reading, archive, now, rounds, only)
    except DamagedError as damage:
        with without_data_file(archive) as fallback:
            outcome, noticed, unchecked = _checked(reading, fallback, now, rounds, only)
        if outcome.found.missing:
            raise
        outcome = outcome._replace(found=outcome.found._replace(trouble=damage))
    verdict = decide(outcome, noticed, has_unread or bool(unchecked) or _is_partial(reading), now)
    return TicketCheck(verdict, outcome, largest_first(noticed), unchecked)


def _is_partial(reading: Reading) -> bool:
    """Return whether anything that may be a ticket was left out."""
    skipped = (each.is_ticket_like for each in reading.skipped)
    return bool(reading.problems or reading.refused or reading.left_out) or any(skipped)


def _checked(
    reading: Reading, archive: Archive, now: datetime, rounds: range | None, only: range | None
) -> tuple[Outcome, list[Caution], list[int]]:
    """Return the outcome, its cautions, and the possible rounds that could not be checked."""
    slips = of_rounds(reading, only) if only else _sure_slips(reading, rounds)
    latest = latest_round(now)
    # Reports show a slip's possible rounds, so `DEFAULT_ROUND` among them becomes the latest.
    slips = [
        s.with_origin(possible=frozenset(possible_rounds(s, latest))) if s.origin.possible else s
        for s in slips
    ]
    outcome = check(slips, rounds, archive, now, also=calendar.claimable_rounds(now))
    noticed = cautions.about_wins(outcome)
    if rounds:
        return outcome, noticed + _left_out_in(reading, rounds, archive, now), []
    # A download that has just failed is not tried again.
    source = Archive(archive.file, None) if outcome.found.trouble else archive
    results, unchecked = _results(reading.slips, reading.left_out, source, now, latest)
    uncounted = [
        *cautions.other_rounds(reading.slips, results, now, latest),
        *cautions.left_out_wins(reading.left_out, results, now, latest),
    ]
    # A ticket that `only` left out still gets a caution if it would win in one of those rounds.
    noticed += [c for c in uncounted if not only or c.slip.round in only or c.round in only]
    return outcome, noticed, [round for round in unchecked if not only or round in only]


def check_against(reading: Reading, draw: Draw, now: datetime) -> TicketCheck:
    """Return the tickets against a draw that was typed in, whatever their rounds."""
    outcome = check_draw(counted_once(reading.slips, names_on), draw)
    noticed = cautions.about_wins(outcome) + [
        Caution(CautionKind.LEFT_OUT, slip, game, None, rank)
        for slip in reading.left_out
        for game in slip.games
        if (rank := draw.rank(game.ticket))
    ]
    verdict = decide(outcome, noticed, _is_partial(reading), now)
    return TicketCheck(verdict, outcome, largest_first(noticed))


def file_slips(reading: Reading, archive: Archive, now: datetime, rounds: range | None) -> Filed:
    """Return the slips with their rounds, apart from those that the wallet has to ask about.

    A slip with no round is for `rounds`, or else for the one on sale.
    """
    given, default = _sure_slips(reading, rounds), round_to_keep_for(now)
    if rounds:
        sure, unsure, noticed = given, [], _left_out_in(reading, rounds, archive, now)
    else:
        rounds = range(default, default + 1)
        slips = [slip if slip.round else _on_sale(slip, now) for slip in given]
        results, _ = _results(slips, reading.left_out, archive, now, default)
        unsure = _questions(slips, results, archive, now)
        asked = {id(slip) for question in unsure for slip in question.slips}
        sure = [given[at] for at, slip in enumerate(slips) if id(slip) not in asked]
        noticed = list(cautions.left_out_wins(reading.left_out, results, now, default))
    noticed += _marked_in(given, rounds, archive, now)
    assumed = None if all(slip.round for slip in sure) else rounds
    return Filed(keeping.dated(sure, rounds), unsure, assumed, noticed)


def _on_sale(slip: Slip, now: datetime) -> Slip:
    """Return the slip for the round on sale. On a Sunday, last night's is possible too."""
    last_night = {calendar.last_closed_round(now)} if calendar.is_just_closed(now) else set()
    possible = slip.origin.possible | last_night
    return slip._replace(round=round_to_keep_for(now)).with_origin(possible=possible)


def _left_out_in(reading: Reading, rounds: range, archive: Archive, now: datetime) -> list[Caution]:
    """Return the games that were left out and would win in a given round; none for a range."""
    if rounds[1:] or not reading.left_out:
        return []
    slips = [s._replace(round=None).with_origin(possible=frozenset()) for s in reading.left_out]
    return list(cautions.left_out_wins(slips, known(archive.file, rounds), now, rounds[0]))


def _marked_in(
    slips: Iterable[Slip], rounds: range, archive: Archive, now: datetime
) -> Iterable[Caution]:
    """Return the wins on struck or hidden rows, where a slip with no round is for `rounds`."""
    marked = [
        slip.for_round(round)
        for slip in slips
        if slip.origin.marked_rows
        for round in ([slip.round] if slip.round else rounds)
    ]
    return cautions.marked_wins(check(marked, None, Archive(archive.file, None), now).checks)


def _questions(
    slips: Sequence[Slip], results: Mapping[int, Result], archive: Archive, now: datetime
) -> list[Unsure]:
    """Return one question for all the slips that share a doubt about their round.

    A round is in doubt if a game would win in it, or if it is possible and has no result yet.
    """
    default = round_to_keep_for(now)
    wins = largest_first(cautions.other_rounds(slips, results, now, default))
    doubts = [(each.slip, each.game, each.round or default, each.rank) for each in wins] + [
        (slip, game, round, None)
        for slip in slips
        if slip.origin.possible
        for round in sorted(possible_rounds(slip, default) - results.keys())
        for game in slip.games
    ]
    if not doubts:
        return []
    # Many people play the same numbers every week, so a round that has the game is in no doubt.
    certain = [slip for slip in slips if not slip.origin.possible]
    held = games_on([*keeping.slips_in(archive.file), *certain])
    reasons: dict[int, dict[int, Rank | None]] = defaultdict(dict)
    for slip, game, round, rank in doubts:
        if (round, game.ticket) not in held:
            reasons[id(slip)].setdefault(round, rank)
    alike: dict[tuple[int | None, frozenset[int]], list[Slip]] = defaultdict(list)
    for slip in slips:
        others = frozenset({*possible_rounds(slip, default), *reasons[id(slip)]})
        alike[slip.round, others].append(slip)
    return [
        _question(group, others, found)
        for (_, others), group in alike.items()
        if (found := [reason for slip in group for reason in reasons[id(slip)].items()])
    ]


def _question(
    slips: list[Slip], others: frozenset[int], reasons: Sequence[tuple[int, Rank | None]]
) -> Unsure:
    likeliest, in_doubt = slips[0].round or 0, {round for round, _ in reasons}
    why = CautionText.MAY_BE_FOR(rounds=in_runs(in_doubt))
    if wins := [(rank.place, round) for round, rank in reasons if rank]:
        why = CautionText.WINS_IF_FOR(round=min(wins)[1], place=min(wins)[0])
    choices = sorted(others, key=lambda round: (round not in in_doubt, round))[:_MOST_CHOICES]
    origin = slips[0].origin
    first = next(round for round in count(likeliest, -1) if round - 1 not in origin.possible)
    is_a_range = origin.basis is Basis.MENTION and 0 < first < likeliest
    every = range(first, likeliest + 1) if is_a_range else None
    return Unsure(slips, [likeliest, *sorted(choices)], why, every)


def _sure_slips(reading: Reading, rounds: range | None) -> list[Slip]:
    """Return the slips. Given `rounds` replace a guessed one; with none, a doubt is refused."""
    if not rounds:
        reading.refuse_doubtful_rounds()
        return reading.slips
    return [s if s.origin.basis is Basis.PLAIN else s.for_round(None) for s in reading.slips]


def _results(
    slips: Iterable[Slip], left_out: Sequence[Slip], archive: Archive, now: datetime, default: int
) -> tuple[dict[int, Result], list[int]]:
    """Return the results for the cautions, and the possible rounds that could not be had.

    A possible round whose sales have closed is downloaded if it is lacking.
    """
    possible = {slip.round or default for slip in left_out}
    for slip in [*slips, *left_out]:
        if slip.origin.possible:
            possible |= possible_rounds(slip, default)
    claimable, closed = calendar.claimable_rounds(now), calendar.last_closed_round(now)
    results = known(archive.file, range(min([claimable.start, *possible]), claimable.stop))
    lacking = sorted(round for round in possible - results.keys() if round <= closed)
    if lacking and archive.download:
        results |= look_up(archive, lacking, now).results
    return results, [round for round in lacking if round not in results]


def of_rounds(reading: Reading, rounds: range) -> list[Slip]:
    """Return the slips of these rounds. A slip with no round is refused, and so is finding none."""
    if reading.roundless:
        raise IllegalArgumentError(CheckText.NO_ROUND, *filter(None, reading.roundless[0]))
    slips = [slip for slip in reading.slips if slip.round in rounds]
    if not slips:
        held = CheckText.ROUNDS_HELD(rounds=in_runs({slip.round or 0 for slip in reading.slips}))
        raise IllegalArgumentError(CheckText.NONE_IN_ROUNDS(rounds=in_runs(rounds)), held)
    return slips
