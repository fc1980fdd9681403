"""Keeping a batch, a backup or the same numbers again, and the questions to ask first."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bokbulbok.actions.keeping import Kept, keep_for_weeks, keep_slips
from bokbulbok.actions.tickets import Unsure, file_slips
from bokbulbok.messages import Text
from bokbulbok.messages.phone import PageText, PhoneText
from bokbulbok.messages.phone_check import ResultText
from bokbulbok.official.cautions import CautionKind
from bokbulbok.official.rounds import drawn_at, in_runs, latest_round, round_on_sale
from bokbulbok.official.slips import SLOTS, Bet, StoredSlip
from bokbulbok.readers.reading import Reading, gather
from bokbulbok.reports.blocks import Line
from bokbulbok.reports.summary import caution_words
from bokbulbok.reports.wallet import added_counts, cashed_lines, how_many, numbers_in_brief
from bokbulbok.wallet import backup, recent_changes
from bokbulbok.wallet.holdings import News, regulars
from bokbulbok.wallet.keeping import dated, mark_notified, slips_in
from bokbulbok.wallet.recent_changes import Action
from bokbulbok.web.batches import reading_of
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.changes import moved_games
from bokbulbok.web.checker_views import Batch, RoundAnswer, RoundQuestion
from bokbulbok.web.views import Answer, GameView, KeptView, Question
from bokbulbok.web.visit import Visit
from bokbulbok.web.wallet_views import Repeat

_SLIPS_LISTED = 100
_WEEKS = 2, 4, 10, 52
_REGULARS_OFFERED = 10


@page_call(Needs.STORAGE)
def round_questions(visit: Visit, batch: Batch) -> list[RoundQuestion]:
    """Return what to ask about rounds before a batch is kept."""
    reading = reading_of(visit, batch)
    # A slip is copied when it is given a round, but its games stay the same object.
    positions = {id(slip.games): at for at, slip in enumerate(reading.slips)}
    return [
        _question(visit, unsure, [positions[id(slip.games)] for slip in unsure.slips])
        for unsure in _unsure(visit, reading)
    ]


def _unsure(visit: Visit, reading: Reading) -> Iterator[Unsure]:
    """Yield the wallet's own doubts, and then the other slips that have no round.

    Those were checked against the latest draw, but may be for the round on sale.
    """
    current = set(range(latest_round(visit.now), round_on_sale(visit.now) + 1))
    roundless = {id(slip.games): slip for slip in reading.slips if not slip.round}
    for unsure in file_slips(reading, visit.archive, visit.now, None).unsure:
        asked = [roundless.pop(id(slip.games), None) for slip in unsure.slips]
        yield unsure._replace(rounds=[*current.union(unsure.rounds)]) if any(asked) else unsure
    if roundless:
        yield Unsure([*roundless.values()], [*current], ResultText.NO_ROUND_GIVEN)


def _question(visit: Visit, unsure: Unsure, positions: list[int]) -> RoundQuestion:
    choices: list[tuple[Text, Sequence[int]]] = [
        (ResultText.ROUND_DRAWN_ON(round=round, day=drawn_at(round).date()), [round])
        for round in sorted(unsure.rounds)
    ]
    if unsure.every:
        choices.append((ResultText.EVERY_ROUND(rounds=in_runs(unsure.every)), unsure.every))
    games = visit.say_all(numbers_in_brief(slip, len(SLOTS)) for slip in unsure.slips[: len(SLOTS)])
    # A game's numbers stay on one line of the screen.
    unbroken = [re.sub(r"(?<=\d) (?=\d)", "\u00a0", line) for line in games]
    notice = visit.notice(ResultText.WHICH_ROUND, [unsure.why, how_many(unsure.slips), *unbroken])
    answers = [
        RoundAnswer(label=visit.say(label), positions=positions, rounds=list(rounds))
        for label, rounds in choices
    ]
    return RoundQuestion(notice=notice, answers=answers)


@page_call(Needs.STORAGE, changes=True)
def keep(visit: Visit, batch: Batch) -> KeptView:
    """Keep a batch whose `round_questions` have been answered. A backup in it is asked about."""
    reading = reading_of(visit, batch)
    backed_up, others = reading.backed_up, _new_slips(visit, reading)
    if not others:
        return before_restoring(visit, backed_up)
    view = _counted(visit, keep_slips(visit.file, others, visit.now))
    if backed_up:
        view["questions"] = before_restoring(visit, backed_up)["questions"]
    return view


@page_call(Needs.DATA)
def has_left_the_wallet(visit: Visit, kept: Batch | None) -> bool:
    """Return whether a batch was kept, and some of its games have been removed since."""
    if not kept:
        return False
    reading = reading_of(visit, kept)
    slips = [*reading.backed_up, *_new_slips(visit, reading)]
    return bool(keep_slips(visit.file, slips, visit.now, is_trial=True).change.added)


def _new_slips(visit: Visit, reading: Reading) -> list[StoredSlip]:
    """Return the slips that are from no backup, for the rounds that their result shows."""
    latest = latest_round(visit.now)
    return dated([slip for slip in reading.slips if not slip.stored], range(latest, latest + 1))


def before_restoring(visit: Visit, slips: Sequence[StoredSlip]) -> KeptView:
    """Return the question whether to restore these backups' slips, or that they bring nothing."""
    trial = keep_slips(visit.file, slips, visit.now, is_trial=True)
    lines = _restored(trial, _SLIPS_LISTED)
    if not any(trial.change):
        said = visit.in_both(lambda each: each.notice(PhoneText.NOTHING_NEW, lines))
        return KeptView(said=said, change=None, questions=[], again=None)
    dumps = (backup.dump(each) for _, each in groupby(slips, lambda slip: slip.backup))
    go_ahead = Answer(label=visit.say(PhoneText.GO_AHEAD), slips="\n".join(dumps), kind="restore")
    question = Question(notice=visit.notice(PhoneText.RESTORE_IT, lines), answers=[go_ahead])
    return KeptView(said=None, change=None, questions=[question], again=None)


@page_call(Needs.STORAGE, changes=True)
def answer(visit: Visit, chosen: Answer) -> KeptView:
    """Restore a backup, or add games that were left out as already there."""
    if chosen["kind"] == "restore":
        kept = keep_slips(visit.file, gather(backup.load("", chosen["slips"])).backed_up, visit.now)
        return _kept_view(visit, kept, Action.RESTORED, [PhoneText.RESTORED, *_restored(kept, 0)])
    slips = backup.slips_of(chosen["slips"])
    return _counted(visit, keep_slips(visit.file, slips, visit.now, again=True))


def _restored(kept: Kept, most: int) -> list[Line]:
    return [*moved_games(kept.change, most), *cashed_lines(kept.cashed, with_ids=False)]


def _counted(visit: Visit, kept: Kept) -> KeptView:
    """Return what was kept, with a button that adds the games that were left out."""
    # These results have been on screen, so the wallet must call a later change a correction.
    shown = [each for each in kept.added if each.result and each.result.source.is_unofficial]
    mark_notified(visit.file, News(shown, [], []))
    repeated = [
        caution_words(each)[0] for each in kept.cautions if each.kind is CautionKind.REPEATED
    ]
    action = Action.REPLACED if kept.change.removed else Action.KEPT
    view = _kept_view(visit, kept, action, [*added_counts(kept, with_ids=False), *repeated[:1]])
    if kept.addable_again:
        view["again"] = Answer(label="", slips=backup.dump(kept.addable_again), kind="again")
    return view


def _kept_view(visit: Visit, kept: Kept, action: Action, lines: Sequence[Line]) -> KeptView:
    """Store the change among the recent ones, and return it with these lines."""
    return KeptView(
        said=visit.in_both(lambda each: each.notice(lines[0], lines[1:])) if lines else None,
        change=recent_changes.record(visit.file, action, kept.change, visit.now),
        questions=[],
        again=None,
    )


@page_call()
def week_choices(visit: Visit) -> list[Repeat]:
    """Return the spans of several weeks that can be chosen."""
    first = round_on_sale(visit.now)
    return [
        Repeat(weeks=n, label=visit.say(PhoneText.WEEKS(weeks=n, first=first, last=first + n - 1)))
        for n in _WEEKS
    ]


@page_call(Needs.STORAGE, changes=True)
def add_again(visit: Visit, id: int, weeks: int) -> KeptView:
    """Keep a slip's games for a number of weeks from the round on sale. Nothing is bought."""
    kept = keep_for_weeks(visit.file, id, weeks, visit.now)
    lines: list[Text] = [
        message(rounds=in_runs(each.round for each in held))
        for held, message in (
            (kept.added, PhoneText.ADDED_FOR),
            (kept.left_out, PhoneText.ALREADY_FOR),
        )
        if held
    ]
    if lines:
        lines.append(PageText.BUYS_NOTHING)
    return _kept_view(visit, kept, Action.ADDED_AGAIN, lines)


@page_call(Needs.DATA)
def usual_games(visit: Visit) -> list[GameView]:
    """Return the games that stand in two or more rounds of the wallet, the most played first."""
    tickets = regulars(slips_in(visit.file))[:_REGULARS_OFFERED]
    return [visit.game(Bet(ticket), None) for ticket in tickets]
