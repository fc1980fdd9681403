"""Keeping a batch or a backup in the wallet, and the questions that this can raise."""

import re
from collections.abc import Sequence
from itertools import groupby

from bokbulbok.actions.keeping import Kept, Way, foresee, keep_slips, keep_tickets
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import last_closed_round, round_on_sale
from bokbulbok.official.second_look import Doubt
from bokbulbok.official.slips import Slip
from bokbulbok.readers.reading import gather
from bokbulbok.reports.blocks import Line
from bokbulbok.reports.questions import Asking, Choice, questions
from bokbulbok.reports.summary import caution_words
from bokbulbok.reports.wallet import added_counts
from bokbulbok.wallet import backup, history
from bokbulbok.wallet.history import Deed
from bokbulbok.web.batches import reading_of
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.changes import listed_slips
from bokbulbok.web.checker_views import Batch
from bokbulbok.web.views import Answer, KeptView, Question, RoundChoice
from bokbulbok.web.visit import Visit

_RESTORE = "restore"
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
def keep(visit: Visit, batch: Batch, round: int, again: bool) -> KeptView:
    """Keep a batch, in which games with no round are for `round`. A backup in it is asked about."""
    reading = reading_of(visit, batch)
    backed_up = [slip for slip in reading.slips if slip.backup]
    others = [
        slip._replace(round=round, guess=None) if round and not slip.round else slip
        for slip in reading.slips
        if not slip.backup
    ]
    if not others:
        return before_restoring(visit, backed_up)
    way = Way.AGAIN if again else Way.ONCE
    kept = keep_tickets(reading._replace(slips=others), visit.archive, visit.now, way=way)
    view = kept_view(visit, kept, Deed.KEPT, _counts(kept))
    if backed_up:
        view["questions"] += before_restoring(visit, backed_up)["questions"]
    return view


def before_restoring(visit: Visit, slips: Sequence[Slip]) -> KeptView:
    """Return the question whether to restore these backups' slips, or that they bring nothing."""
    change, _, overlaps = foresee(visit.file, slips, visit.now)
    lines = listed_slips(change, _SLIPS_LISTED)
    if overlaps:
        lines.append(PhoneText.TO_ASK(count=len(overlaps)))
    if not lines:
        said = visit.in_both(lambda each: each.notice(PhoneText.NOTHING_NEW))
        return KeptView(said=said, change=None, questions=[], repeats=None)
    dumps = (backup.dump(each) for _, each in groupby(slips, lambda slip: slip.backup))
    go_ahead = Answer(label=visit.say(PhoneText.GO_AHEAD), slips="\n".join(dumps), way=_RESTORE)
    question = Question(notice=visit.notice(PhoneText.RESTORE_IT, lines), answers=[go_ahead])
    return KeptView(said=None, change=None, questions=[question], repeats=None)


@page_call(Needs.STORAGE, changes=True)
def answer(visit: Visit, chosen: Answer) -> KeptView:
    """Do what one of a question's answers says."""
    if chosen["way"] != _RESTORE:
        kept = keep_slips(
            visit.file, backup.slips_of(chosen["slips"]), visit.now, Way(chosen["way"])
        )
        return kept_view(visit, kept, Deed.KEPT, _counts(kept))
    slips = gather(backup.load("", chosen["slips"])).slips
    kept = keep_slips(visit.file, slips, visit.now)._replace(repeats=[])
    lines: list[Line] = [PhoneText.RESTORED, *listed_slips(kept.change, 0)]
    return kept_view(visit, kept, Deed.RESTORED, lines)


def _counts(kept: Kept) -> list[Line]:
    repeated = [caution_words(each)[0] for each in kept.cautions if each.kind is Doubt.REPEATED]
    return [*added_counts(kept), *repeated[:1]]


def kept_view(visit: Visit, kept: Kept, deed: Deed, lines: Sequence[Line]) -> KeptView:
    """Note the change among the wallet's, and return these lines with any questions."""
    if deed is Deed.KEPT and kept.change.removed:
        deed = Deed.REPLACED
    repeats = [each.slip._replace(claimed=False) for each in kept.repeats]
    return KeptView(
        said=visit.in_both(lambda each: each.notice(lines[0], lines[1:])) if lines else None,
        change=history.record(visit.file, deed, kept.change, visit.now),
        questions=[_question(visit, each) for each in questions(kept)],
        repeats=_answer(visit, Choice("", repeats, Way.AGAIN)) if repeats else None,
    )


def _question(visit: Visit, asking: Asking) -> Question:
    """Return the question worded, with each game's numbers kept on one line of the screen."""
    lines = visit.say_all(asking.lines)
    title, *rest = (re.sub(r"(?<=\d) (?=\d)", "\u00a0", line) for line in lines)
    answers = [_answer(visit, choice) for choice in asking.choices]
    return Question(notice=visit.notice(title, rest), answers=answers)


def _answer(visit: Visit, choice: Choice) -> Answer:
    return Answer(label=visit.say(choice.label), slips=backup.dump(choice.slips), way=choice.way)
