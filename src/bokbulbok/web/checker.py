"""What the camera's codes and a batch of tickets won, and keeping them."""

from collections import defaultdict
from collections.abc import Sequence

from bokbulbok.actions.tickets import Kept, Verdict, check_tickets, keep_tickets
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CautionText, CheckText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.checking import Checked, Outcome
from bokbulbok.official.rounds import in_runs, last_closed_round, round_on_sale
from bokbulbok.official.second_look import Caution, Doubt
from bokbulbok.official.slips import SLOTS, Slip, has_link, parse_link
from bokbulbok.official.winnings import Standing, Win, totals, wins, worth
from bokbulbok.quoting import excerpt
from bokbulbok.readers.reading import gather
from bokbulbok.readers.sources import from_text
from bokbulbok.reports.blocks import Table, unrolled, unstyled
from bokbulbok.reports.check import brief, payouts
from bokbulbok.reports.summary import (
    CAUTIONS_SHOWN,
    assumed_notes,
    caution_words,
    named_game,
    pending_notes,
    round_source,
    tax_notes,
)
from bokbulbok.reports.wallet import added_counts, amount_of, how_many, ranks_of, round_taken
from bokbulbok.wallet.holdings import Holding, as_stored
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.tickets import batch_of, read_backups, reading_of
from bokbulbok.web.views import (
    Batch,
    KeptView,
    Notice,
    ResultView,
    RoundChoice,
    RoundResult,
    Said,
    Scanned,
    Upload,
)
from bokbulbok.web.visit import Visit, draw_view, round_and_day
from bokbulbok.web.wallet import result_said

_GAMES_SHOWN = 50
_ROUNDS_OPEN = 3
_NO_PLACE = len(Rank) + 1


@page_call(Needs.DRAWS)
def scan(visit: Visit, texts: list[str]) -> list[Scanned]:
    """Return for each code that the camera read its slip and its result, or why it is no slip."""
    parsed = list(map(_slip_or_reason, texts))
    held = iter(
        as_stored(visit.file, [each for each in parsed if isinstance(each, Slip)], visit.now)
    )
    return [
        _scanned(visit, next(held))
        if isinstance(each, Slip)
        else Scanned(slip=None, title=visit.say(each), result=visit.said("", "warn"))
        for each in parsed
    ]


def _slip_or_reason(text: str) -> Slip | Text:
    try:
        return parse_link(text.strip()) if has_link(text) else PhoneText.NOT_A_SLIP
    except IllegalArgumentError as error:
        return error.reason


def _scanned(visit: Visit, held: Holding) -> Scanned:
    games = WalletText.GAMES(games=len(held.slip.games))
    title = PhoneText.DOT(first=PhoneText.ROUND(round=held.round), second=games)
    if visit.mirrored([held.round]):
        title = PhoneText.DOT(first=title, second=PhoneText.UNOFFICIAL_MARK)
    [slip] = batch_of(visit, [held.slip])["slips"]
    return Scanned(slip=slip, title=visit.say(title), result=result_said(visit, [held]))


@page_call(Needs.DATA)
def check(visit: Visit, batch: Batch) -> ResultView:
    """Return the verdict and the amount, then the cautions, and each round's games."""
    verdict, today = check_tickets(reading_of(batch), visit.archive, visit.now), visit.now.date()
    outcome = verdict.outcome
    won, total = list(wins(outcome, today)), totals(outcome.checks)
    lines: list[Text] = [PhoneText.AFTER_TAX(won=total.won - total.tax)] * bool(total.tax)
    if expired := worth(win for win in won if win.standing is Standing.EXPIRED):
        lines.append(PhoneText.EXPIRED(won=expired))
    left_out: list[Text] = [PhoneText.LEFT_OUT(count=batch["left_out"])] * bool(batch["left_out"])
    unofficial = visit.unofficial(outcome.found.results)
    waiting = list(pending_notes(outcome.found, visit.now))
    shared = [
        unstyled(line, visit.language).rstrip()
        for line in unrolled(brief(verdict, today))
        if not isinstance(line, Table)
    ]
    return ResultView(
        about=visit.say(_about(outcome)),
        verdict=_verdict(visit, verdict, won, bool(left_out)),
        amount=visit.say(amount_of(won)) if won else "",
        lines=visit.say_all([*lines, *waiting, *assumed_notes(outcome)]),
        cautions=[
            *(visit.notice(text, [PhoneText.LEFT_OUT_WHY]) for text in left_out),
            *_cautions(visit, verdict.cautions),
        ],
        unofficial=unofficial,
        lack=visit.lack(outcome.found.missing),
        rounds=_rounds(visit, outcome),
        notes=[*visit.say_all(tax_notes(outcome)), *batch["notes"]],
        brief="\n".join(
            [*shared, *visit.say_all(left_out), *([unofficial["title"]] if unofficial else [])]
        ),
        keep=_ways_to_keep(visit, outcome),
    )


def _about(outcome: Outcome) -> Text:
    rounds = excerpt(in_runs({outcome.round_of(slip) or 0 for slip in outcome.slips}), 24)
    return PhoneText.DOT(first=PhoneText.ROUND(round=rounds), second=how_many(outcome.slips))


def _verdict(visit: Visit, verdict: Verdict, won: Sequence[Win], is_partial: bool) -> Said:
    """A plain "no prize" is only for when every game was read and checked."""
    found = verdict.outcome.found
    if won:
        return visit.said(ranks_of(won), "win")
    if not verdict.outcome.checks:
        return (
            visit.said(PhoneText.UNCHECKED, "warn")
            if found.missing
            else visit.said(WalletText.PENDING, "wait")
        )
    if is_partial or found.missing or found.pending:
        games = sum(len(checked.games) for checked in verdict.outcome.checks)
        return visit.said(PhoneText.PARTLY_LOST(games=games), "lose")
    return visit.said(CheckText.LOST, "lose")


def _cautions(visit: Visit, cautions: Sequence[Caution]) -> list[Notice]:
    notices = []
    for caution in cautions[:CAUTIONS_SHOWN]:
        noticed, to_do = caution_words(caution)
        game = " · ".join(visit.say_all(named_game(caution.slip, caution.game)))
        notices.append(visit.notice(noticed, [game, *to_do]))
    if rest := cautions[CAUTIONS_SHOWN:]:
        notices.append(visit.notice(CautionText.MORE(count=len(rest))))
    return notices


def _rounds(visit: Visit, outcome: Outcome) -> list[RoundResult]:
    """Return the rounds with the best prize first, and otherwise the latest first."""
    slips = defaultdict(list)
    for slip in outcome.slips:
        slips[outcome.round_of(slip) or 0].append(slip)
    checks = {checked.round: checked for checked in outcome.checks}
    is_few = len(slips) <= _ROUNDS_OPEN
    best = {
        c.round: min((r.place for r in Rank if c.winners[r]), default=_NO_PLACE)
        for c in outcome.checks
    }
    in_order = sorted(slips, key=lambda round: (best.get(round, _NO_PLACE), -round))
    return [_round(visit, round, slips[round], checks.get(round), is_few) for round in in_order]


def _round(
    visit: Visit, round: int, slips: Sequence[Slip], checked: Checked | None, is_few: bool
) -> RoundResult:
    games = [game for slip in slips for game in slip.games]
    paid = [visit.notice(*each) for each in payouts(checked, visit.now.date())] if checked else []
    if checked and len(games) > len(SLOTS):  # Beyond one slip, nobody should scroll to a winner.
        winners = [at for positions in checked.winners.values() for at in positions]
        games = [games[at] for at in dict.fromkeys([*winners, *range(len(games))])]
    draw = checked.draw if checked else None
    return RoundResult(
        title=visit.say(round_and_day(round)),
        draw=draw and draw_view(draw),
        source=visit.say(round_source(slips) or ""),
        games=[visit.game(game, draw) for game in games[:_GAMES_SHOWN]],
        more=visit.more_games(len(games) - _GAMES_SHOWN),
        payouts=paid,
        is_open=is_few or bool(paid),
    )


def _ways_to_keep(visit: Visit, outcome: Outcome) -> list[RoundChoice]:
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
    return _kept(visit, keep_tickets(reading_of(batch), visit.file, visit.now, again=again))


@page_call(Needs.STORAGE, changes=True, reads_files=True)
def restore(visit: Visit, uploads: list[Upload]) -> KeptView:
    """Keep the slips in some backups, all or none."""
    return _kept(visit, keep_tickets(read_backups(uploads), visit.file, visit.now))


@page_call(Needs.STORAGE, changes=True)
def bring_back(visit: Visit, removed: str) -> None:
    """Undo a removal, given what `wallet.remove` returned."""
    keep_tickets(gather(from_text("", removed)), visit.file, visit.now, again=True)


def _kept(visit: Visit, kept: Kept) -> KeptView:
    repeated = [each for each in kept.cautions if each.kind is Doubt.REPEATED]
    return KeptView(
        lines=visit.say_all([*added_counts(kept), *round_taken(kept, visit.now)]),
        cautions=_cautions(visit, repeated),
        repeats=batch_of(visit, [each.slip for each in kept.repeats]) if kept.repeats else None,
    )
