"""Keeping a batch in the wallet."""

from bokbulbok.actions.keeping import keep_tickets
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import last_closed_round, round_on_sale
from bokbulbok.official.second_look import Doubt
from bokbulbok.official.slips import Clue
from bokbulbok.reports.blocks import Line
from bokbulbok.reports.summary import (
    caution_words,
)
from bokbulbok.reports.wallet import (
    added_counts,
)
from bokbulbok.web.batches import reading_of
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.checker_views import Batch
from bokbulbok.web.views import KeptView, RoundChoice
from bokbulbok.web.visit import Visit


def ways_to_keep(visit: Visit, outcome: Outcome) -> list[RoundChoice]:
    """Games with no round were checked against the latest, but may be for the one on sale."""
    if not outcome.assumed:
        return [RoundChoice(round=0, label=visit.say(PhoneText.KEEP))]
    on_sale, closed = round_on_sale(visit.now), last_closed_round(visit.now)
    # Between the close of sales and the draw, tonight's round is neither, and is the likeliest.
    rounds = dict.fromkeys([closed, outcome.assumed, on_sale])
    return [RoundChoice(round=n, label=visit.say(PhoneText.KEEP_FOR(round=n))) for n in rounds]


@page_call(Needs.STORAGE, changes=True)
def keep(visit: Visit, batch: Batch, round: int, again: bool) -> KeptView:
    """Keep a batch. Games with no round are for `round`."""
    for slip in batch["slips"]:
        slip["round"] = slip["round"] or round or None
        if slip["clue"] == Clue.DOUBTFUL.name:  # The person has seen that round in the preview.
            slip["clue"] = Clue.WEAK.name
    kept = keep_tickets(reading_of(visit, batch), visit.archive, visit.now, again=again)
    repeated = [caution_words(each)[0] for each in kept.cautions if each.kind is Doubt.REPEATED]
    lines: list[Line] = [*added_counts(kept), *repeated[:1]]
    return KeptView(
        said=visit.in_both(lambda each: each.notice(lines[0], lines[1:])),
        has_repeats=bool(kept.repeats),
    )
