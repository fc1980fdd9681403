"""What the camera's codes and a batch of tickets won."""

from collections.abc import Sequence
from itertools import chain

from bokbulbok.actions.tickets import TicketCheck, check_tickets
from bokbulbok.actions.verdict import Verdict
from bokbulbok.amounts import parse_quantity
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CautionText, CheckText, VerdictText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.phone_results import ResultText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.cautions import Caution
from bokbulbok.official.checking import Checked, Outcome
from bokbulbok.official.rounds import in_runs
from bokbulbok.official.slips import SLOTS, Bet, Slip, has_link, is_loose, parse_link
from bokbulbok.official.winnings import Standing, Win, tax_on, wins, worth
from bokbulbok.pool.settlement import MAX_MEMBERS, apportion
from bokbulbok.quoting import excerpt
from bokbulbok.reports.blocks import Table, paragraphs, unrolled, unstyled
from bokbulbok.reports.check import brief, payouts
from bokbulbok.reports.summary import (
    CAUTIONS_SHOWN,
    assumed_notes,
    caution_words,
    named_game,
    pending_notes,
    round_doubts,
    round_source,
    slips_by_round,
    tax_notes,
    unchecked_notes,
    verdict_words,
)
from bokbulbok.reports.wallet import amount_of, how_many, prize_of, ranks_of
from bokbulbok.wallet.holdings import Holding, as_stored
from bokbulbok.wallet.keeping import dated
from bokbulbok.web.batches import reading_of, remarks_on
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.checker_views import Batch, ResultView, RoundResult, Scanned
from bokbulbok.web.corrections import corrections, with_current
from bokbulbok.web.views import Notice, Said
from bokbulbok.web.visit import Visit, draw_view, round_and_day
from bokbulbok.web.wallet import result_said

_ROUNDS_OPEN = 3
_NO_PLACE = len(Rank) + 1


@page_call(Needs.DRAWS)
def scan(visit: Visit, texts: list[str]) -> list[Scanned]:
    """Return for each code that the camera read its slip and its result, or why it is no slip."""
    parsed = list(map(_slip_or_reason, texts))
    held = iter(
        as_stored(visit.file, dated([each for each in parsed if isinstance(each, Slip)]), visit.now)
    )
    return [
        _scanned(visit, next(held))
        if isinstance(each, Slip)
        else Scanned(is_slip=False, title=visit.say(each), result=visit.said("", "warn"))
        for each in parsed
    ]


def _slip_or_reason(text: str) -> Slip | Text:
    try:
        return parse_link(text.strip()) if has_link(text) else ResultText.NOT_A_SLIP
    except IllegalArgumentError as error:
        return error.reason


def _scanned(visit: Visit, held: Holding) -> Scanned:
    games = WalletText.GAMES(games=len(held.slip.games))
    title = PhoneText.DOT(first=PhoneText.ROUND(round=held.round), second=games)
    if held.result and held.result.source.is_unofficial:
        title = PhoneText.DOT(first=title, second=ResultText.UNOFFICIAL_MARK)
    return Scanned(is_slip=True, title=visit.say(title), result=result_said(visit, [held]))


@page_call(Needs.DATA)
def check(visit: Visit, batch: Batch, shown: int, people: str) -> ResultView:
    """Return the verdict and the amount, then the cautions, and `shown` games of each round.

    The winnings are divided among `people`, if a number has been typed there.
    """
    has_unread = bool(batch["left_out"] or batch["skipped"])
    found = check_tickets(reading_of(visit, batch), visit.archive, visit.now, has_unread=has_unread)
    outcome = found.outcome
    every_win = list(wins(outcome, visit.now.date()))
    expired = [win for win in every_win if win.standing is Standing.EXPIRED]
    # The headline is of what can still be had, if anything can.
    live = [win for win in every_win if win.standing is not Standing.EXPIRED]
    lines = _amount_notes(live, expired)
    left_out = _left_out(batch)
    split = _split(live, people) if worth(live) and people.strip() else []
    is_scanned = batch["is_scanned"]
    if is_scanned and not left_out:
        lines.append(ResultText.COUNT_THEM)
    doubts = [text for texts in round_doubts(outcome) for text in texts]
    unchecked = unchecked_notes(found.unchecked)
    shown_draws = batch.get("shown_draws", [])
    corrected = list(corrections(shown_draws, outcome.checks))
    afterword = [
        *chain(*corrected),
        *(split if ResultText.HOW_MANY not in split else []),
        *left_out[:1],
    ]
    verdict = _verdict(visit, found, live or expired)
    return ResultView(
        summary=_summary(visit, outcome, verdict, live, bool(corrected)),
        corrections=[visit.notice(title, [change]) for title, change in corrected],
        shown_draws=with_current(shown_draws, outcome.checks),
        about=visit.say(_about(outcome, with_count=not is_scanned)),
        found=visit.say(ResultText.FOUND(what=how_many(outcome.slips)) if is_scanned else ""),
        can_split=bool(worth(live)),
        split=visit.say_all(split),
        verdict=verdict,
        amount=visit.say(amount_of(live)) if live else "",
        lines=visit.say_all(
            [*lines, *pending_notes(outcome.found, visit.now), *assumed_notes(outcome), *doubts]
        ),
        cautions=[
            *([visit.notice(left_out[0], left_out[1:])] if left_out else []),
            *_cautions(visit, found.cautions),
            *([visit.notice(unchecked[0], unchecked[1:])] if unchecked else []),
        ],
        unofficial=visit.unofficial(outcome.found.results),
        lack=visit.lack(outcome.found.missing),
        rounds=_rounds(visit, outcome, every_win, shown),
        notes=[*visit.say_all(tax_notes(outcome)), *remarks_on(visit, batch)["notes"]],
        brief=_to_share(visit, found, afterword),
    )


def _amount_notes(live: Sequence[Win], expired: Sequence[Win]) -> list[Text]:
    """Return the amount after tax, and what has expired."""
    lines: list[Text] = []
    if tax := tax_on(live):
        lines.append(PhoneText.AFTER_TAX(won=worth(live) - tax))
    if expired:
        message = ResultText.ALSO_EXPIRED if live else ResultText.EXPIRED
        lines.append(message(prize=prize_of(expired)))
    return lines


def _summary(
    visit: Visit, outcome: Outcome, verdict: Said, live: Sequence[Win], is_corrected: bool
) -> Said:
    """Return a result in one line, such as "1238회 · 낙첨 · 결과 정정"."""
    words = f"{verdict['text']} {visit.say(amount_of(live))}" if live else verdict["text"]
    parts = [_about(outcome, with_count=False), words]
    if is_corrected:
        parts.append(ResultText.CORRECTED_MARK)
    if any(checked.source.is_unofficial for checked in outcome.checks):
        parts.append(ResultText.UNOFFICIAL_MARK)
    return visit.said(" · ".join(visit.say_all(parts)), verdict["tone"])


def _left_out(batch: Batch) -> list[Text]:
    """Return that something was not read, and what to do. The camera cannot tell how much."""
    if not batch["left_out"]:
        return []
    if batch["is_scanned"]:
        return [ResultText.NOT_ALL_SCANNED, ResultText.COUNT_YOUR_SLIPS]
    return [ResultText.LEFT_OUT(count=batch["left_out"]), ResultText.LEFT_OUT_WHY]


def _split(won: Sequence[Win], typed: str) -> list[Text]:
    """Return each person's equal part of some wins after tax, to the won."""
    try:
        people = parse_quantity(typed)
    except IllegalArgumentError:
        return [ResultText.HOW_MANY]
    if not 2 <= people <= MAX_MEMBERS:
        return [ResultText.HOW_MANY]
    tax = tax_on(won)
    parts = apportion(worth(won) - tax, [1] * people)
    lines: list[Text] = [ResultText.EACH_GETS(people=people, won=parts[-1])]
    if extra := people - parts.count(parts[-1]):
        lines.append(ResultText.ONE_WON_MORE(count=extra))
    if any(win.prize is None for win in won):
        lines.append(ResultText.UNKNOWN_NOT_SPLIT)
    return [*lines, ResultText.GIFT_TAX] if tax else lines


def _to_share(visit: Visit, found: TicketCheck, afterword: Sequence[Text]) -> str:
    """Return the terminal's brief report, and then the afterword."""
    blocks = unrolled(paragraphs(brief(found, visit.now.date()), afterword))
    lines = (line for line in blocks if not isinstance(line, Table))
    return "\n".join(unstyled(line, visit.language).rstrip() for line in lines)


def _about(outcome: Outcome, with_count: bool) -> Text:
    rounds = excerpt(in_runs({outcome.round_of(slip) or 0 for slip in outcome.slips}), 24)
    title = PhoneText.ROUND(round=rounds)
    return PhoneText.DOT(first=title, second=how_many(outcome.slips)) if with_count else title


def _verdict(visit: Visit, found: TicketCheck, won: Sequence[Win]) -> Said:
    """Return the verdict in a few words, with its tone."""
    if found.verdict is Verdict.WON:
        more = PhoneText.DOT(first=VerdictText.MORE_TO_LOOK_AT, second=ranks_of(won))
        has_more = any(caution.is_uncounted for caution in found.cautions)
        return visit.said(more if has_more else ranks_of(won), "win")
    if found.verdict is Verdict.EXPIRED:
        return visit.said(PhoneText.DOT(first=ranks_of(won), second=WalletText.EXPIRED), "warn")
    words = verdict_words(found)
    if found.outcome.checks and found.verdict is not Verdict.TO_LOOK_AT:
        return visit.said(words, "lose")
    return visit.said(words, "wait" if words is VerdictText.PENDING else "warn")


def _cautions(visit: Visit, cautions: Sequence[Caution]) -> list[Notice]:
    notices = []
    for caution in cautions[:CAUTIONS_SHOWN]:
        noticed, to_do = caution_words(caution)
        game = " · ".join(visit.say_all(named_game(caution.slip, caution.game)))
        notices.append(visit.notice(noticed, [game, *to_do]))
    if rest := cautions[CAUTIONS_SHOWN:]:
        notices.append(visit.notice(CautionText.MORE(count=len(rest))))
    return notices


def _rounds(visit: Visit, outcome: Outcome, won: Sequence[Win], shown: int) -> list[RoundResult]:
    """Return the rounds with the best prize first, and otherwise the latest first."""
    slips, checks = slips_by_round(outcome), {checked.round: checked for checked in outcome.checks}
    best = {
        c.round: min((r.place for r in Rank if c.winners[r]), default=_NO_PLACE)
        for c in outcome.checks
    }
    in_order = sorted(slips, key=lambda round: (best.get(round, _NO_PLACE), -round))
    results = [
        _round(visit, n, slips[n], checks.get(n), _round_outcome(visit, outcome, won, n), shown)
        for n in in_order
    ]
    for each in results:
        each["is_open"] |= len(results) <= _ROUNDS_OPEN
    return results


def _round_outcome(visit: Visit, outcome: Outcome, every_win: Sequence[Win], round: int) -> Said:
    if round in outcome.found.pending:
        return visit.said(VerdictText.PENDING, "wait")
    if round not in outcome.found.results:
        return visit.said(VerdictText.MISSING, "warn")
    if not (won := [win for win in every_win if win.round == round]):
        return visit.said(CheckText.LOST, "lose")
    if won[0].standing is Standing.EXPIRED:
        return visit.said(PhoneText.DOT(first=prize_of(won), second=WalletText.EXPIRED), "warn")
    return visit.said(prize_of(won), "win")


def _round(
    visit: Visit, round: int, slips: Sequence[Slip], checked: Checked | None, said: Said, shown: int
) -> RoundResult:
    paid = [visit.notice(*each) for each in payouts(checked, visit.now.date())] if checked else []
    draw, room, listed = checked.draw if checked else None, shown, []
    for games in _winners_first(slips, checked):
        if room > 0:
            listed.append([visit.game(game, draw) for game in games[:room]])
        room -= len(games)
    return RoundResult(
        title=visit.say(round_and_day(round)),
        outcome=said,
        draw=draw and draw_view(draw),
        source=visit.say(round_source(slips) or ""),
        slips=listed,
        more=visit.more_games(-room),
        payouts=paid,
        is_open=bool(paid),
    )


def _winners_first(slips: Sequence[Slip], checked: Checked | None) -> list[Sequence[Bet]]:
    """Return each slip's games, with the loose ones as one list. Nobody scrolls to a winner."""
    winners = checked.winners.items() if checked else ()
    places = {checked.games[at].ticket: r.place for r, won in winners for at in won if checked}

    def place(game: Bet) -> int:
        return places.get(game.ticket, _NO_PLACE)

    lists = [slip.games for slip in slips if not is_loose(slip)]
    lists.append(tuple(slip.games[0] for slip in slips if is_loose(slip)))
    in_order = [sorted(each, key=place) if each[len(SLOTS) :] else each for each in lists if each]
    return sorted(in_order, key=lambda games: min(map(place, games)))
