"""Keeping a batch or a backup in the wallet, and the questions that this can raise."""

import re
from collections.abc import Sequence
from itertools import groupby

from bokbulbok.actions.keeping import Kept, keep_slips, keep_tickets
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.cautions import CautionKind
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import last_closed_round, round_on_sale
from bokbulbok.official.slips import StoredSlip
from bokbulbok.readers.reading import gather
from bokbulbok.reports.blocks import Line
from bokbulbok.reports.questions import Asking, questions
from bokbulbok.reports.summary import caution_words
from bokbulbok.reports.wallet import added_counts, cashed_lines
from bokbulbok.wallet import backup, recent_changes
from bokbulbok.wallet.recent_changes import Action
from bokbulbok.web.batches import reading_of
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.changes import moved_games
from bokbulbok.web.checker_views import Batch
from bokbulbok.web.views import Answer, KeptView, Question, RoundChoice
from bokbulbok.web.visit import Visit

_SLIPS_LISTED = 100


def ways_to_keep(visit: Visit, outcome: Outcome) -> list[RoundChoice]:
    """Games with no round were checked against the latest, but may be for the one on sale."""
    if not outcome.assumed:
        return [RoundChoice(round=0, label=visit.say(PhoneText.KEEP))]
    on_sale, closed = round_on_sale(visit.now), last_closed_round(visit.now)
    # Between the close of sales and the draw, tonight's round is neither, and is the likeliest.
    rounds = dict.fromkeys([closed, outcome.assumed, on_sale])
    return [RoundChoice(round=n, label=visit.say(WalletText.KEEP_FOR(round=n))) for n in rounds]


@page_call(Needs.STORAGE, changes=True)
def keep(visit: Visit, batch: Batch, round: int) -> KeptView:
    """Keep a batch, in which games with no round are for `round`. A backup in it is asked about."""
    reading = reading_of(visit, batch)
    backed_up = reading.backed_up
    others = [
        slip.for_round(round) if round and not slip.round else slip
        for slip in reading.slips
        if not slip.stored
    ]
    if not others:
        return before_restoring(visit, backed_up)
    view = _counted(visit, keep_tickets(reading._replace(slips=others), visit.archive, visit.now))
    if backed_up:
        view["questions"] += before_restoring(visit, backed_up)["questions"]
    return view


def before_restoring(visit: Visit, slips: Sequence[StoredSlip]) -> KeptView:
    """Return the question whether to restore these backups' slips, or that they bring nothing."""
    trial = keep_slips(visit.file, slips, visit.now, is_trial=True)
    lines = _restored(trial, _SLIPS_LISTED)
    if not any(trial.change):
        said = visit.in_both(lambda each: each.notice(PhoneText.NOTHING_NEW, lines))
        return KeptView(said=said, change=None, questions=[], again=None)
    dumps = (backup.dump(each) for _, each in groupby(slips, lambda slip: slip.backup))
    go_ahead = Answer(label=visit.say(PhoneText.GO_AHEAD), slips="\n".join(dumps), way="restore")
    question = Question(notice=visit.notice(PhoneText.RESTORE_IT, lines), answers=[go_ahead])
    return KeptView(said=None, change=None, questions=[question], again=None)


@page_call(Needs.STORAGE, changes=True)
def answer(visit: Visit, chosen: Answer) -> KeptView:
    """Do what one of a question's answers says."""
    if chosen["way"] == "restore":
        kept = keep_slips(visit.file, gather(backup.load("", chosen["slips"])).backed_up, visit.now)
        return kept_view(visit, kept, Action.RESTORED, [PhoneText.RESTORED, *_restored(kept, 0)])
    slips = backup.slips_of(chosen["slips"])
    return _counted(visit, keep_slips(visit.file, slips, visit.now, chosen["way"] == "again"))


def _restored(kept: Kept, most: int) -> list[Line]:
    return [*moved_games(kept.change, most), *cashed_lines(kept.cashed, with_ids=False)]


def _counted(visit: Visit, kept: Kept) -> KeptView:
    """Return what was kept, with a button that adds the games that were left out."""
    repeated = [
        caution_words(each)[0] for each in kept.cautions if each.kind is CautionKind.REPEATED
    ]
    action = Action.REPLACED if kept.change.removed else Action.KEPT
    view = kept_view(visit, kept, action, [*added_counts(kept, with_ids=False), *repeated[:1]])
    if kept.addable_again:
        view["again"] = Answer(label="", slips=backup.dump(kept.addable_again), way="again")
    return view


def kept_view(visit: Visit, kept: Kept, action: Action, lines: Sequence[Line]) -> KeptView:
    """Store the change among the recent ones, and return these lines with any questions."""
    return KeptView(
        said=visit.in_both(lambda each: each.notice(lines[0], lines[1:])) if lines else None,
        change=recent_changes.record(visit.file, action, kept.change, visit.now),
        questions=[_question(visit, each) for each in questions(kept)],
        again=None,
    )


def _question(visit: Visit, asking: Asking) -> Question:
    """Return the question worded, with each game's numbers kept on one line of the screen."""
    lines = visit.say_all(asking.lines)
    title, *rest = (re.sub(r"(?<=\d) (?=\d)", "\u00a0", line) for line in lines)
    answers = [
        Answer(label=visit.say(label), slips=backup.dump(slips), way="once")
        for label, slips in asking.choices
    ]
    return Question(notice=visit.notice(title, rest), answers=answers)
