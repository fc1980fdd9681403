"""What a check found: game by game, over a range of rounds, or in brief for a group chat."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from datetime import date, datetime
from itertools import chain, islice

from bokbulbok.actions.tickets import TicketCheck
from bokbulbok.lotto.rules import Rank, return_rate
from bokbulbok.messages import Advice, Text, advised
from bokbulbok.messages.check import CautionText, CheckText, SummaryText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.checking import Checked, Outcome
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.official.winnings import Standing, totals, wins_in
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Ball, Block, Line, Listing, Role, Span, Table, paragraphs
from bokbulbok.reports.draws import round_title, source_mark, source_notes
from bokbulbok.reports.figures import condition, money, rank_name
from bokbulbok.reports.summary import (
    caution_lines,
    headline,
    how_to_claim,
    named_game,
    notes,
    round_doubts,
    round_source,
    summary,
    unchecked_notes,
    what_if,
    winnings,
    without_result,
)

_BEST_WINS = 10
_GAMES_POSTED = 100
_LOST = (None,)
_MARKS: dict[Standing, Text] = {
    Standing.EXPIRED: SummaryText.EXPIRED_MARK,
    Standing.WHAT_IF: CheckText.WHAT_IF_MARK,
}


def blocks(check: TicketCheck, now: datetime, advice: Advice) -> Iterator[Block]:
    """Yield the whole report: the games, the notes, the cautions, and any summary."""
    outcome = check.outcome
    has_summary = len(outcome.slips) > 1 and not outcome.is_range
    has_summary = has_summary and bool(outcome.checks or outcome.found.pending)
    yield from paragraphs(
        headline(check.cautions),
        [Span(line, Role.STRONG) for line in advised(what_if(outcome), advice)],
        chain(details(check, now.date(), has_summary), map(_in_one_line, round_doubts(outcome))),
        advised([*notes(outcome, now), *unchecked_notes(check.unchecked)], advice),
        caution_lines(check.cautions),
        summary(outcome, now.date()) if has_summary else (),
    )


def _in_one_line(texts: Sequence[Text]) -> Line:
    return [texts[0], " ", texts[1]] if texts[1:] else texts[0]


def details(check: TicketCheck, today: date, has_summary: bool) -> Iterator[Block]:
    """Yield each draw with every game against it, or for a range of rounds what they came to."""
    outcome = check.outcome
    if not outcome.checks:
        return
    if outcome.is_range:
        yield from _over_the_years(outcome.checks)
        yield from source_notes(outcome.found)
        return
    for checked in outcome.checks:
        if checked.round:
            yield [round_title(checked.round), source_mark(checked.source)]
        else:
            yield Span(CheckText.TYPED_DRAW, Role.STRONG)
        yield balls.drawn(checked.draw)
        yield from _sources(checked)
        yield ""
        yield _games(checked)
        for prize, lines in payouts(checked, today):
            yield ""
            yield prize
            for text in lines:
                yield ["  ", text]
        yield ""
    total = totals(outcome.checks)
    games = sum(len(checked.games) for checked in outcome.checks)
    if any(total.ranks.values()):
        yield CheckText.GAMES_WON(games=games, wins=sum(total.ranks.values()))
        yield from winnings(total, is_spoken=not has_summary)
    elif headline(check.cautions):
        yield Span(CautionText.NONE_SURELY_WON(games=games), Role.WARNING)
    else:
        yield CheckText.NONE_WON(games=games)


def _sources(checked: Checked) -> Iterator[Line]:
    if source := round_source(slip for slip in checked.slips if slip.round == checked.round):
        yield Span(source, Role.QUIET)


def _games(checked: Checked) -> Listing:
    """Return a line for each game: its marked balls, its rank and its label."""
    ranks = {at: rank for rank, positions in checked.winners.items() for at in positions}

    def rows() -> Iterator[tuple[Sequence[Hashable], str]]:
        real = None, checked.round
        for at, ((ticket, label), slip) in enumerate(
            zip(checked.games, checked.slips, strict=True)
        ):
            rank = ranks.get(at)
            # A loser's balls go by their numbers, which is quicker over a long list.
            keys = (*balls.against(ticket, checked.draw, rank), rank) if rank else ticket + _LOST
            is_real = slip.round in real or not checked.round
            yield keys if is_real else (*keys, Standing.WHAT_IF), label or ""

    marked = balls.marking(checked.draw.numbers)
    return Listing(lambda key: _game_piece(marked.get(key, key)), rows())


def _game_piece(key: Ball | Rank | Standing | None) -> Line:
    if isinstance(key, Ball):
        return [key, " "]
    if isinstance(key, Rank):
        return [" ", Span(rank_name(key), Role.STRONG), CheckText.PAD_TO_LOST, "  "]
    if key:
        return [Span(CheckText.WHAT_IF_MARK, Role.STRONG), " "]
    return [" ", Span(CheckText.LOST, Role.QUIET), "  "]


def payouts(checked: Checked, today: date) -> Iterator[tuple[Line, list[Text]]]:
    """Yield for each rank that was won its prize; then its tax, and where and by when to claim."""
    taxes: dict[tuple[Rank, Standing], Counter[int]] = {}
    every_win = list(wins_in(checked, today))
    from_no_link = {win.rank for win in every_win if not win.slip.is_scanned}
    for win in every_win:
        taxes.setdefault((win.rank, win.standing), Counter())[win.tax or 0] += 1
    for (rank, standing), counts in taxes.items():
        prize = checked.prizes.get(rank)
        facts = {"rank": rank_name(rank), "count": counts.total()}
        won = CheckText.WIN(prize=prize, **facts) if prize else CheckText.WIN_UNKNOWN(**facts)
        mark = CheckText.WHAT_IF_MARK if checked.round and standing is Standing.WHAT_IF else ""
        lines = list(_tax_lines(prize, counts)) if prize else []
        if checked.round:
            lines += how_to_claim(
                checked.round, rank, standing, prize if rank in from_no_link else None
            )
        yield [Span(won, Role.STRONG), " ", mark], lines


def _tax_lines(prize: int, games_by_tax: Counter[int]) -> Iterator[Text]:
    for tax, count in games_by_tax.items():
        line = CheckText.TAX(tax=tax, left=prize - tax) if tax else CheckText.NO_TAX
        yield CheckText.FOR_GAMES(count=count, text=line) if len(games_by_tax) > 1 else line


def _over_the_years(checks: Sequence[Checked]) -> Iterator[Block]:
    """Yield the cost, the winnings, the counts by rank and the best wins."""
    total = totals(checks)
    rounds = in_runs(checked.round for checked in checks if checked.round)
    games = len(checks[0].games)
    yield Span(CheckText.EVERY_WEEK(games=games, rounds=rounds, count=len(checks)), Role.STRONG)
    yield CheckText.SPENT(spent=total.spent)
    yield from winnings(total)
    yield LottoText.RETURN_RATE(rate=return_rate(total.won, total.spent))
    yield ""
    counts = [[rank_name(rank), condition(rank), f"{total.ranks[rank]:,}"] for rank in Rank]
    yield Table("<<>", [LottoText.RANK, LottoText.CONDITION, CheckText.TIMES], counts)
    if any(total.ranks.values()):
        yield ""
        yield Span(CheckText.BEST_WINS, Role.STRONG)
        yield from (_past_win(*win) for win in best_wins(checks))


def best_wins(checks: Sequence[Checked]) -> Iterator[tuple[Checked, Rank, int]]:
    """Return the ten best wins with their games' positions: by rank, prize, and then the latest."""
    ranked = (
        (checked, rank, at)
        for rank in Rank
        for checked in sorted(checks, key=lambda c: (c.prizes.get(rank, 0), c.round), reverse=True)
        for at in checked.winners[rank]
    )
    return islice(ranked, _BEST_WINS)


def _past_win(checked: Checked, rank: Rank, at: int) -> Line:
    game = checked.games[at]
    round, prize = checked.round or 0, money(checked.prizes.get(rank))
    day = drawn_at(round).date()
    win = CheckText.PAST_WIN(round=round, date=day, rank=rank_name(rank), prize=prize)
    return [
        *balls.spaced(balls.against(game.ticket, checked.draw, rank)),
        "  ",
        win,
        "  ",
        game.label or "",
    ]


def brief(check: TicketCheck, today: date) -> Iterator[Block]:
    """Yield each round that has winners, or the one that was checked; cautions; the summary."""
    outcome = check.outcome
    is_what_if = outcome.is_range or what_if(outcome)
    warning = [Span(SummaryText.WHAT_IF, Role.STRONG)] if is_what_if else []
    look = headline(check.cautions)
    no_wins = CautionText.NO_SURE_WINS if look else SummaryText.NO_WINS
    parts: list[list[Line]]
    if outcome.is_range:
        parts = [
            [_title(c), *_winner(c, rank, c.slips[at], c.games[at], "")]
            for c, rank, at in best_wins(outcome.checks)
        ]
    else:
        is_alone = len(outcome.checks) == 1
        shown = [each for each in outcome.checks if is_alone or any(each.winners.values())]
        parts = [list(_round(checked, today, no_wins)) for checked in shown]
    if outcome.checks and not parts:
        parts = [[no_wins]]
    cautions = [*caution_lines(check.cautions), *unchecked_notes(check.unchecked)]
    totals = summary(outcome, today, with_zeros=False)
    doubts = [text for texts in round_doubts(outcome) for text in texts]
    parts += _waiting(outcome)
    return paragraphs(look, warning, *parts, doubts, _unofficial(outcome.checks), cautions, totals)


def _waiting(outcome: Outcome) -> Iterator[list[Line]]:
    """Yield the numbers of each round that has no result, up to a hundred games in all."""
    room = _GAMES_POSTED
    for round, slips in without_result(outcome).items():
        games = [game for slip in slips for game in slip.games]
        title = Span(SummaryText.ROUND(round=round, date=drawn_at(round).date()), Role.STRONG)
        lines: list[Line] = [["  ", " ".join(map(str, game.ticket))] for game in games[:room]]
        if games[room:]:
            lines.append(["  ", SummaryText.MORE_GAMES(count=len(games) - room)])
        yield [title, *lines]
        room = max(0, room - len(games))


def _unofficial(checks: Sequence[Checked]) -> Iterator[Line]:
    """Yield a narrow line for each unofficial source of these rounds' results."""
    for source in dict.fromkeys(each.source for each in checks if each.source.is_unofficial):
        if rounds := in_runs(each.round for each in checks if each.round and each.source is source):
            yield [SummaryText.RESULT_OF(rounds=rounds), source_mark(source)]


def _title(checked: Checked) -> Line:
    if not checked.round:
        return Span(SummaryText.TYPED_DRAW, Role.STRONG)
    return Span(
        SummaryText.ROUND(round=checked.round, date=drawn_at(checked.round).date()), Role.STRONG
    )


def _round(checked: Checked, today: date, no_wins: Text) -> Iterator[Line]:
    yield _title(checked)
    yield SummaryText.DRAWN(
        numbers=" ".join(map(str, checked.draw.numbers)), bonus=checked.draw.bonus
    )
    for win in wins_in(checked, today):
        yield from _winner(checked, win.rank, win.slip, win.game, _MARKS.get(win.standing, ""))
    if not any(checked.winners.values()):
        yield no_wins


def _winner(checked: Checked, rank: Rank, slip: Slip, game: Bet, mark: Text) -> Iterator[Line]:
    yield [Span(rank_name(rank), Role.STRONG), " ", money(checked.prizes.get(rank)), " ", mark]
    yield from named_game(slip, game)
