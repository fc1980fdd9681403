"""Tickets that were read are checked, or given the rounds under which the wallet files them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from bokbulbok.errors import DamagedError, IllegalArgumentError
from bokbulbok.lotto.rules import Draw
from bokbulbok.messages import Text
from bokbulbok.messages.check import CautionText, CheckText
from bokbulbok.official.archive import Archive, look_up, without_data_file
from bokbulbok.official.checking import Outcome, check, check_draw
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import (
    claimable_rounds,
    in_runs,
    is_just_closed,
    last_closed_round,
    latest_round,
    round_to_keep_for,
)
from bokbulbok.official.second_look import (
    Caution,
    Doubt,
    first_prizes,
    largest_first,
    left_out_wins,
    other_rounds,
    possible_rounds,
    repeated_wins,
)
from bokbulbok.official.slips import Guess, Slip
from bokbulbok.official.stored_draws import known
from bokbulbok.readers.reading import Reading
from bokbulbok.wallet import keeping
from bokbulbok.wallet.twins import games_on


class Verdict(NamedTuple):
    """What the tickets won, and what the second look made of that.

    `unchecked` are the rounds that some game may be for, and whose results could not be had.
    """

    outcome: Outcome
    cautions: list[Caution]
    unchecked: Sequence[int] = ()


class Unsure(NamedTuple):
    """Slips that the wallet cannot file until someone says which of `rounds` they are for.

    Each has its likeliest round. Among `rounds`, 0 is the answer that each keeps the one it has.
    """

    slips: list[Slip]
    rounds: list[int]
    why: Text
    every: range | None = None


class Filed(NamedTuple):
    """`slips` each have a round. `taken` has those given to tickets with none, if any had none."""

    slips: list[Slip]
    unsure: list[Unsure]
    taken: range | None
    cautions: list[Caution]


def check_tickets(
    reading: Reading,
    archive: Archive,
    now: datetime,
    rounds: range | None = None,
    only: range | None = None,
) -> Verdict:
    """Return the tickets against `rounds`, or each against its own; with `only`, just those.

    A damaged data file stops this only if a round is neither built in nor can be downloaded.
    """
    try:
        return _verdict(reading, archive, now, rounds, only)
    except DamagedError as damage:
        with without_data_file(archive) as fallback:
            verdict = _verdict(reading, fallback, now, rounds, only)
        if verdict.outcome.found.missing:
            raise
        found = verdict.outcome.found._replace(trouble=damage)
        return verdict._replace(outcome=verdict.outcome._replace(found=found))


def _verdict(
    reading: Reading, archive: Archive, now: datetime, rounds: range | None, only: range | None
) -> Verdict:
    slips = of_rounds(reading, only) if only else _sure_slips(reading, rounds)
    outcome = check(slips, rounds, archive, now, also=claimable_rounds(now))
    cautions = [*first_prizes(outcome.checks)]
    if not outcome.is_range:
        cautions += repeated_wins(outcome.checks)
    if rounds:
        cautions += _left_out_in(reading, rounds, archive, now)
        return Verdict(outcome, largest_first(cautions))
    latest = latest_round(now)
    # A download that has just failed is not tried again.
    source = Archive(archive.file, None) if outcome.found.trouble else archive
    results, unchecked = _results(reading.slips, reading.left_out, source, now, latest)
    uncounted = [
        *other_rounds(reading.slips, results, now, latest),
        *left_out_wins(reading.left_out, results, now, latest),
    ]
    # A ticket that `only` passed over may have been read for the wrong round too.
    cautions += [c for c in uncounted if not only or c.slip.round in only or c.round in only]
    unchecked = [round for round in unchecked if not only or round in only]
    return Verdict(outcome, largest_first(cautions), unchecked)


def check_against(reading: Reading, draw: Draw) -> Verdict:
    """Return the tickets against a draw that was typed in, whatever their rounds."""
    outcome = check_draw(reading.slips, draw)
    cautions = [*first_prizes(outcome.checks), *repeated_wins(outcome.checks)]
    cautions += [
        Caution(Doubt.LEFT_OUT, slip, game, None, rank)
        for slip in reading.left_out
        for game in slip.games
        if (rank := draw.rank(game.ticket))
    ]
    return Verdict(outcome, largest_first(cautions))


def file_slips(reading: Reading, archive: Archive, now: datetime, rounds: range | None) -> Filed:
    """Return the slips with their rounds, apart from those that the wallet has to ask about.

    A slip with no round is for `rounds`, or else for the one on sale.
    """
    given, default = _sure_slips(reading, rounds), round_to_keep_for(now)
    if rounds:
        taken = None if all(slip.round for slip in given) else rounds
        return Filed(
            keeping.dated(given, rounds), [], taken, _left_out_in(reading, rounds, archive, now)
        )
    across = {last_closed_round(now), last_closed_round(now) + 1} if is_just_closed(now) else set()
    slips = [slip if slip.round else _assumed(slip, default, across) for slip in given]
    results, unchecked = _results(slips, reading.left_out, archive, now, default)
    elsewhere = list(other_rounds(slips, results, now, default))
    unsure = _questions(slips, elsewhere, set(unchecked), archive, default)
    asked = {id(slip) for question in unsure for slip in question.slips}
    sure = [at for at, slip in enumerate(slips) if id(slip) not in asked]
    taken = range(default, default + 1)
    return Filed(
        keeping.dated([slips[at] for at in sure], taken),
        unsure,
        None if all(given[at].round for at in sure) else taken,
        [
            *(
                each
                for each in elsewhere
                if each.slip.has_written_round and id(each.slip) not in asked
            ),
            *left_out_wins(reading.left_out, results, now, default),
        ],
    )


def _left_out_in(reading: Reading, rounds: range, archive: Archive, now: datetime) -> list[Caution]:
    """Return the games that were left out and would win in a given round; none for a range."""
    if rounds[1:] or not reading.left_out:
        return []
    slips = [slip._replace(round=None, guess=None) for slip in reading.left_out]
    return list(left_out_wins(slips, known(archive.file, rounds), now, rounds[0]))


def _assumed(slip: Slip, round: int, possible: set[int]) -> Slip:
    guess = slip.guess or Guess()
    return slip._replace(round=round, guess=guess._replace(possible=guess.possible | possible))


def _questions(
    slips: Sequence[Slip],
    elsewhere: Iterable[Caution],
    unchecked: set[int],
    archive: Archive,
    default: int,
) -> list[Unsure]:
    """Return a question for each slip that may win in another round; one for all unknown dates."""
    wins = defaultdict(list)
    for caution in largest_first(elsewhere):
        wins[id(caution.slip)].append(caution)
    kept = keeping.slips_in(archive.file) if wins or unchecked else []
    held = games_on(kept)
    questions, unlabelled = [], []
    for slip in slips:
        if not slip.guess:
            continue
        possible = possible_rounds(slip, default)
        # Many people play the same numbers every week.
        won = [
            each
            for each in wins[id(slip)]
            if (each.round, each.game.ticket) not in held or each.round in slip.guess.same_date
            # Five numbers of some round are no reason to doubt a title.
            if each.round in possible or not slip.guess.is_written
        ]
        lacking = [
            round
            for round in sorted(possible & unchecked)
            if round in slip.guess.same_date
            or any((round, g.ticket) not in held for g in slip.games)
        ]
        others = {*lacking, *(each.round for each in won if each.round)}
        if slip.guess.is_unlabelled and others <= {default}:
            unlabelled.append(slip)
        elif others:
            others |= {default} - {slip.round} if slip.guess.is_unlabelled else set()
            why = CautionText.MAY_BE_FOR(rounds=in_runs(lacking))
            if won:
                why = CautionText.WINS_IF_FOR(round=won[0].round, place=won[0].rank.place)
            questions.append(Unsure([slip], [slip.round or default, *sorted(others)], why))
    dated = {slip.round or default for slip in unlabelled}
    if dated - {default}:
        why = CautionText.UNKNOWN_DATE(place=unlabelled[0].source)
        questions.append(Unsure(unlabelled, [0 if len(dated) > 1 else min(dated), default], why))
    return questions


def _sure_slips(reading: Reading, rounds: range | None) -> list[Slip]:
    """Return the slips. Given rounds outrank any that is not written; else doubt is refused."""
    if not rounds:
        reading.refuse_doubtful_rounds()
        return reading.slips
    return [
        slip._replace(round=None, source=None, guess=None)
        if slip.guess and not slip.has_written_round
        else slip
        for slip in reading.slips
    ]


def _results(
    slips: Iterable[Slip], left_out: Sequence[Slip], archive: Archive, now: datetime, default: int
) -> tuple[dict[int, Result], list[int]]:
    """Return the results for the second look, and the possible rounds that could not be had.

    A possible round whose sales have closed is downloaded if it is lacking.
    """
    possible = {slip.round or default for slip in left_out}
    for slip in [*slips, *left_out]:
        if slip.guess:
            possible |= possible_rounds(slip, default)
    claimable, closed = claimable_rounds(now), last_closed_round(now)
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
