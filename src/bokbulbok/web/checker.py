"""What the camera's codes and a batch of tickets won."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from bokbulbok.actions.tickets import check_tickets
from bokbulbok.actions.verdict import TicketCheck, Verdict
from bokbulbok.amounts import parse_quantity
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CautionText, CheckText, VerdictText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.phone_check import ResultText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.checking import Checked, Outcome
from bokbulbok.official.results import Source
from bokbulbok.official.rounds import in_runs
from bokbulbok.official.slips import SLOTS, Bet, Slip, has_link, is_loose, parse_link
from bokbulbok.official.winnings import Standing, Win, tax_on, wins, worth
from bokbulbok.pool.settlement import MAX_MEMBERS, apportion
from bokbulbok.quoting import excerpt
from bokbulbok.reports import summary
from bokbulbok.reports.blocks import Line, Table, paragraphs, unrolled, unstyled
from bokbulbok.reports.check import brief, payouts
from bokbulbok.reports.figures import ranks_won
from bokbulbok.reports.wallet import amount_of, how_many, prize_of, ranks_of
from bokbulbok.wallet.holdings import Holding, as_stored
from bokbulbok.wallet.keeping import dated
from bokbulbok.web.batches import code_to_save, reading_of, remarks_on
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.checker_views import Batch, ResultView, RoundResult, Scanned, ShownDraw
from bokbulbok.web.views import Said
from bokbulbok.web.visit import Visit, draw_view, round_and_day
from bokbulbok.web.wallet import result_said

_ROUNDS_OPEN = 3
_NO_PLACE = len(Rank) + 1


@page_call(Needs.DRAWS)
def scan(visit: Visit, texts: list[str]) -> list[Scanned]:
    """Return for each code that the camera read its slip and its result, or why it is no slip."""
    parsed = list(map(_slip_or_reason, texts))
    slips = dated([each for each in parsed if isinstance(each, Slip)])
    held = iter(as_stored(visit.file, slips, visit.now))
    return [
        _scanned(visit, text, next(held) if isinstance(each, Slip) else each)
        for text, each in zip(map(code_to_save, texts), parsed, strict=True)
    ]


def _slip_or_reason(text: str) -> Slip | Text:
    try:
        return parse_link(text.strip()) if has_link(text) else ResultText.NOT_A_SLIP
    except IllegalArgumentError as error:
        return error.reason


def _scanned(visit: Visit, text: str, held: Holding | Text) -> Scanned:
    if not isinstance(held, Holding):
        return Scanned(
            text=text, is_slip=False, title=visit.say(held), result=visit.said("", "warn")
        )
    title = [PhoneText.ROUND(round=held.round), WalletText.GAMES(games=len(held.slip.games))]
    result, sources = result_said(visit, [held]), [held.result.source] if held.result else []
    return Scanned(text=text, is_slip=True, title=_title(visit, title, sources), result=result)


def _title(visit: Visit, parts: Iterable[Line], sources: Iterable[Source] = ()) -> str:
    """Return the parts on one line, with a mark if a result from these sources is unofficial."""
    marks = [ResultText.UNOFFICIAL_MARK] if any(each.is_unofficial for each in sources) else []
    return " · ".join(visit.say_all([*parts, *marks]))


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
    left_out, is_scanned = _left_out(batch), batch["is_scanned"]
    lines = [
        *_amount_notes(live, expired),
        *([ResultText.COUNT_THEM] if is_scanned and not left_out else []),
        *summary.pending_notes(outcome.found, visit.now),
        *summary.assumed_notes(outcome),
        *chain(*summary.round_doubts(outcome)),
    ]
    split = _split(live, people) if worth(live) and people.strip() else []
    shown_draws = batch.get("shown_draws", [])
    corrected = list(_corrections(shown_draws, outcome.checks))
    cautions = [left_out, *_cautions(visit, found), summary.unchecked_notes(found.unchecked)]
    shares = [] if ResultText.HOW_MANY in split else split
    verdict = _verdict(visit, found, live or expired)
    amount = visit.say(amount_of(live)) if live else ""
    rounds = PhoneText.ROUND(round=excerpt(in_runs(summary.slips_by_round(outcome)), 24))
    marks = [ResultText.CORRECTED_MARK] if corrected else []
    in_short: list[Text] = [rounds, f"{verdict['text']} {amount}", *marks]
    sources = (checked.source for checked in outcome.checks)
    return ResultView(
        summary=visit.said(_title(visit, in_short, sources), verdict["tone"]),
        corrections=[visit.notice(title, [change]) for title, change in corrected],
        shown_draws=_with_current(shown_draws, outcome.checks),
        about=_title(visit, [rounds] if is_scanned else [rounds, how_many(outcome.slips)]),
        found=visit.say(ResultText.FOUND(what=how_many(outcome.slips)) if is_scanned else ""),
        can_split=bool(worth(live)),
        split=visit.say_all(split),
        verdict=verdict,
        amount=amount,
        lines=visit.say_all(lines),
        cautions=[visit.notice(title, rest) for title, *rest in filter(None, cautions)],
        unofficial=visit.unofficial(outcome.found.results),
        lack=visit.lack(outcome.found.missing),
        rounds=_rounds(visit, outcome, every_win, shown),
        notes=[*visit.say_all(summary.tax_notes(outcome)), *remarks_on(visit, batch)["notes"]],
        brief=_to_share(visit, found, [*chain(*corrected), *shares, *left_out[:1]]),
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


def _with_current(shown: Sequence[ShownDraw], checks: Iterable[Checked]) -> list[ShownDraw]:
    """Return the draws shown so far, and last the current ones that may yet be replaced."""
    current = [
        ShownDraw(round=checked.round or 0, **draw_view(checked.draw))
        for checked in checks
        if checked.source not in (Source.OPERATOR, Source.BUILT_IN)
    ]
    return [*(each for each in shown if each not in current), *current]


def _corrections(shown: Sequence[ShownDraw], checks: Iterable[Checked]) -> Iterator[list[Text]]:
    """Yield two lines for each round whose ranks differ from those under an earlier draw."""
    for checked in checks:
        draws = [Draw(e["numbers"], e["bonus"]) for e in shown if e["round"] == checked.round]
        now = Counter({rank: len(won) for rank, won in checked.winners.items() if won})
        if was := [ranks for draw in draws if (ranks := _ranks(checked, draw)) != now]:
            old, new = (ranks_won(ranks) if ranks else CheckText.LOST for ranks in (was[-1], now))
            change = ResultText.WAS_AND_IS(was=old, now=new)
            yield [ResultText.CORRECTED(round=checked.round), change]


def _ranks(checked: Checked, draw: Draw) -> Counter[Rank]:
    return Counter(filter(None, (draw.rank(game.ticket) for game in checked.games)))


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


def _verdict(visit: Visit, found: TicketCheck, won: Sequence[Win]) -> Said:
    """Return the verdict in a few words, with its tone."""
    if found.verdict is Verdict.WON:
        more = PhoneText.DOT(first=VerdictText.MORE_TO_LOOK_AT, second=ranks_of(won))
        has_more = any(caution.is_uncounted for caution in found.cautions)
        return visit.said(more if has_more else ranks_of(won), "win")
    if found.verdict is Verdict.EXPIRED:
        return visit.said(PhoneText.DOT(first=ranks_of(won), second=WalletText.EXPIRED), "warn")
    words = summary.verdict_words(found)
    if found.outcome.checks and found.verdict is not Verdict.TO_LOOK_AT:
        return visit.said(words, "lose")
    return visit.said(words, "wait" if words is VerdictText.PENDING else "warn")


def _cautions(visit: Visit, found: TicketCheck) -> Iterator[list[Text]]:
    """Yield the lines of the first few cautions, and count the rest."""
    for caution in found.cautions[: summary.CAUTIONS_SHOWN]:
        noticed, to_do = summary.caution_words(caution)
        yield [noticed, _title(visit, summary.named_game(caution.slip, caution.game)), *to_do]
    if rest := found.cautions[summary.CAUTIONS_SHOWN :]:
        yield [CautionText.MORE(count=len(rest))]


def _rounds(visit: Visit, outcome: Outcome, every_win: list[Win], shown: int) -> list[RoundResult]:
    """Return the rounds with the best prize first, and otherwise the latest first."""
    slips, checks = summary.slips_by_round(outcome), {each.round: each for each in outcome.checks}
    won_in = {round: list(won) for round, won in groupby(every_win, lambda win: win.round)}
    best = {round: won[0].rank.place for round, won in won_in.items()}

    def result(round: int) -> RoundResult:
        checked, won = checks.get(round), won_in.get(round, [])
        draw, room, listed = checked.draw if checked else None, shown, []
        paid = list(payouts(checked, visit.now.date())) if checked else []
        for games in _winners_first(slips[round], won):
            if room > 0:
                listed.append([visit.game(game, draw) for game in games[:room]])
            room -= len(games)
        return RoundResult(
            title=visit.say(round_and_day(round)),
            outcome=_round_outcome(visit, outcome, won, round),
            draw=draw and draw_view(draw),
            source=visit.say(summary.round_source(slips[round]) or ""),
            slips=listed,
            more=visit.more_games(-room),
            payouts=[visit.notice(*each) for each in paid],
            is_open=bool(paid) or len(slips) <= _ROUNDS_OPEN,
        )

    return list(map(result, sorted(slips, key=lambda round: (best.get(round, _NO_PLACE), -round))))


def _round_outcome(visit: Visit, outcome: Outcome, won: Sequence[Win], round: int) -> Said:
    if round in outcome.found.pending:
        return visit.said(VerdictText.PENDING, "wait")
    if round not in outcome.found.results:
        return visit.said(VerdictText.MISSING, "warn")
    if not won:
        return visit.said(CheckText.LOST, "lose")
    if won[0].standing is Standing.EXPIRED:
        return visit.said(PhoneText.DOT(first=prize_of(won), second=WalletText.EXPIRED), "warn")
    return visit.said(prize_of(won), "win")


def _winners_first(slips: Sequence[Slip], won: Sequence[Win]) -> list[Sequence[Bet]]:
    """Return each slip's games, with the loose ones as one list. Nobody scrolls to a winner."""
    places = {win.game.ticket: win.rank.place for win in won}

    def place(game: Bet) -> int:
        return places.get(game.ticket, _NO_PLACE)

    lists = [slip.games for slip in slips if not is_loose(slip)]
    lists.append(tuple(slip.games[0] for slip in slips if is_loose(slip)))
    in_order = [sorted(each, key=place) if each[len(SLOTS) :] else each for each in lists if each]
    return sorted(in_order, key=lambda games: min(map(place, games)))
