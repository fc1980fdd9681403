"""What a check found: game by game, over a range of rounds, or in brief for a group chat."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from datetime import date, datetime
from itertools import islice

from bokbulbok.actions.verdict import TicketCheck
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Advice, Text, advised
from bokbulbok.messages.check import CheckText, SummaryText
from bokbulbok.official.checking import Checked, Outcome
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.official.winnings import Standing, Win, totals, wins_in
from bokbulbok.reports import summary
from bokbulbok.reports.balls import against, drawn, marking, spaced
from bokbulbok.reports.blocks import Ball, Block, Line, Listing, Role, Span, paragraphs
from bokbulbok.reports.draws import round_title, source_mark, source_notes
from bokbulbok.reports.figures import listed, money, rank_name

_BEST_WINS = 10
_GAMES_POSTED = 100
# What follows a game's balls: its rank or None, and then any what-if mark.
_ENDINGS: dict[Hashable, Line] = {
    **{r: [" ", Span(rank_name(r), Role.STRONG), CheckText.PAD_TO_LOST, "  "] for r in Rank},
    None: [" ", Span(CheckText.LOST, Role.QUIET), "  "],
    Standing.WHAT_IF: [Span(CheckText.WHAT_IF_MARK, Role.STRONG), " "],
}
_MARKS: dict[Standing, Text] = {
    Standing.EXPIRED: SummaryText.EXPIRED_MARK,
    Standing.WHAT_IF: CheckText.WHAT_IF_MARK,
}


def blocks(check: TicketCheck, now: datetime, advice: Advice) -> Iterator[Block]:
    """Yield the whole report: the games, the notes, the cautions, and last the answer."""
    outcome, today = check.outcome, now.date()
    notes = [*summary.notes(outcome, now), *summary.unchecked_notes(check.unchecked)]
    remarks = advised(notes, advice), summary.caution_lines(check.cautions)
    to_look_at = summary.headline(check.cautions)
    if not (outcome.checks or outcome.found.pending):  # The error for its rounds is the answer.
        return paragraphs(*remarks, to_look_at)
    premise = [Span(line, Role.STRONG) for line in advised(summary.what_if(outcome), advice)]
    answer = [*summary.answer(check, today), *to_look_at]
    return paragraphs(premise, details(outcome, today), *remarks, answer)


def details(outcome: Outcome, today: date) -> Iterator[Block]:
    """Yield each round with its games and prizes; for a range of rounds, the best wins."""
    if outcome.is_range:
        best = [_past_win(*win) for win in best_wins(outcome.checks)]
        title = [Span(CheckText.BEST_WINS, Role.STRONG)] if best else []
        return paragraphs([*title, *best], source_notes(outcome.found.results))
    return paragraphs(
        *_drawn_rounds(outcome.checks, today),
        *(_waiting(round, slips) for round, slips in _without_result(outcome).items()),
        map(spaced, summary.round_doubts(outcome)),
    )


def _drawn_rounds(checks: Sequence[Checked], today: date) -> Iterator[list[Block]]:
    """Yield each round's games, then its prizes. A lone prize or tax is left to the summary."""
    has_many_wins = sum(totals(checks).ranks.values()) > 1
    has_many_taxes = sum(len(checked.taxes) for checked in checks) > 1
    said: set[Text] = set()
    for checked in checks:
        yield [*_heading(checked), "", _games(checked)]
        lines: list[Block] = []
        for prizes, advice in payouts(checked, today, has_many_taxes):
            lines += [prizes] if has_many_wins else []
            lines += [["  " if has_many_wins else "", text] for text in advice if text not in said]
            said |= {CheckText.PAID_ONLINE} & {*advice}  # That one is said only once.
        yield lines


def _heading(checked: Checked) -> Iterator[Line]:
    if checked.round:
        yield [round_title(checked.round), source_mark(checked.source)]
    else:
        yield Span(CheckText.TYPED_DRAW, Role.STRONG)
    yield drawn(checked.draw)
    if source := summary.round_source(s for s in checked.slips if s.round == checked.round):
        yield Span(source, Role.QUIET)


def _games(checked: Checked) -> Listing:
    """Return a line for each game: its marked balls, its rank and its label."""
    marked = marking(checked.draw.numbers)
    return Listing(lambda key: _ENDINGS.get(key) or [marked.get(key, key), " "], _rows(checked))


def _rows(checked: Checked) -> Iterator[tuple[Sequence[Hashable], str]]:
    ranks = {at: rank for rank, positions in checked.winners.items() for at in positions}
    for at, (ticket, label) in enumerate(checked.games):
        rank = ranks.get(at)
        # A loser's balls go by their numbers, which is quicker over a long list.
        keys = (*against(ticket, checked.draw, rank), rank) if rank else (*ticket, None)
        is_real = not checked.round or checked.slips[at].round in (None, checked.round)
        yield keys if is_real else (*keys, Standing.WHAT_IF), label or ""


def _without_result(outcome: Outcome) -> dict[int, list[Slip]]:
    """Return the slips of each round that is pending or missing; none over a range of rounds."""
    lacking = [] if outcome.is_range else sorted([*outcome.found.pending, *outcome.found.missing])
    slips = summary.slips_by_round(outcome) if lacking else {}
    return {round: slips[round] for round in lacking}


def _waiting(round: int, slips: Sequence[Slip]) -> Iterator[Block]:
    yield _title(round)
    if source := summary.round_source(slips):
        yield Span(source, Role.QUIET)
    rows = ((ticket, f" {label or ''}") for slip in slips for ticket, label in slip.games)
    yield Listing(lambda number: [Ball(number), " "], rows)


def payouts(
    checked: Checked, today: date, with_tax: bool = True
) -> Iterator[tuple[Line, list[Text]]]:
    """Yield the prizes that are claimed in one place; then any tax, and where and by when."""
    together: dict[tuple[Text, Standing], list[Win]] = defaultdict(list)
    for win in wins_in(checked, today):
        together[summary.WHERE_TO_CLAIM[win.rank], win.standing].append(win)
    for (_, standing), won in together.items():
        counts = Counter((win.rank, win.prize) for win in won)
        prizes = listed(_prize(rank, prize, count) for (rank, prize), count in counts.items())
        lines = list(_taxes(won)) if with_tax else []
        if checked.round:
            online = max((win.prize or 0 for win in won if not win.slip.is_scanned), default=0)
            lines += summary.how_to_claim(checked.round, won[0].rank, standing, online)
        mark = CheckText.WHAT_IF_MARK if checked.round and standing is Standing.WHAT_IF else ""
        yield [Span(prizes, Role.STRONG), " ", mark], lines


def _prize(rank: Rank, prize: int | None, count: int = 1) -> Text:
    message = CheckText.WINS if count > 1 else CheckText.WIN
    return message(rank=rank_name(rank), prize=money(prize), count=count)


def _taxes(won: Sequence[Win]) -> Iterator[Text]:
    counts = Counter((w.rank, w.tax, w.prize - w.tax) for w in won if w.prize and w.tax)
    for (rank, tax, left), count in counts.items():
        message = CheckText.TAXES if count > 1 else CheckText.TAX
        yield message(rank=rank_name(rank), count=count, tax=tax, left=left)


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
    (ticket, label), round = checked.games[at], checked.round or 0
    prize = _prize(rank, checked.prizes.get(rank))
    win = CheckText.PAST_WIN(round=round, date=drawn_at(round).date(), prize=prize)
    return [*spaced(against(ticket, checked.draw, rank)), "  ", win, "  ", label or ""]


def brief(check: TicketCheck, today: date) -> Iterator[Block]:
    """Yield a post in 40 columns: the winners, the games still waiting, cautions and the summary.

    A game to look at comes first, since a chat's notification shows only the first line.
    """
    outcome = check.outcome
    return paragraphs(
        summary.headline(check.cautions),
        [Span(line, Role.STRONG) for line in summary.what_if(outcome, is_brief=True)],
        *_posted_wins(outcome, today),
        *_posted_numbers(outcome),
        [text for texts in summary.round_doubts(outcome) for text in texts],
        _unofficial(outcome.checks),
        [*summary.caution_lines(check.cautions), *summary.unchecked_notes(check.unchecked)],
        summary.answer(check, today, is_brief=True),
    )


def _posted_wins(outcome: Outcome, today: date) -> Iterator[list[Line]]:
    """Yield each round that has winners, or the only one checked; over a range, the best wins."""
    if outcome.is_range:
        for each, rank, at in best_wins(outcome.checks):
            yield [_title(each.round), *_winner(each, rank, each.slips[at], each.games[at], "")]
        return
    for each in outcome.checks:
        numbers, bonus = " ".join(map(str, each.draw.numbers)), each.draw.bonus
        winners: list[Line] = []
        for win in wins_in(each, today):
            mark = _MARKS.get(win.standing, "") if win.round else ""
            winners += _winner(each, win.rank, win.slip, win.game, mark)
        if winners or len(outcome.checks) == 1:
            yield [_title(each.round), SummaryText.DRAWN(numbers=numbers, bonus=bonus), *winners]


def _winner(checked: Checked, rank: Rank, slip: Slip, game: Bet, mark: Text) -> Iterator[Line]:
    yield [Span(rank_name(rank), Role.STRONG), " ", money(checked.prizes.get(rank)), " ", mark]
    yield from summary.named_game(slip, game)


def _posted_numbers(outcome: Outcome) -> Iterator[list[Line]]:
    """Yield the numbers of each round that has no result, up to a hundred games in all."""
    room = _GAMES_POSTED
    for round, slips in _without_result(outcome).items():
        games = [game for slip in slips for game in slip.games]
        lines: list[Line] = [["  ", " ".join(map(str, game.ticket))] for game in games[:room]]
        if games[room:]:
            lines.append(["  ", SummaryText.MORE_GAMES(count=len(games) - room)])
        yield [_title(round), *lines]
        room = max(0, room - len(games))


def _unofficial(checks: Sequence[Checked]) -> Iterator[Line]:
    """Yield a narrow line for each unofficial source of these rounds' results."""
    for source in dict.fromkeys(each.source for each in checks if each.source.is_unofficial):
        if rounds := in_runs(each.round for each in checks if each.round and each.source is source):
            yield [SummaryText.RESULT_OF(rounds=rounds), source_mark(source)]


def _title(round: int | None) -> Line:
    dated = round and SummaryText.ROUND(round=round, date=drawn_at(round).date())
    return Span(dated or SummaryText.TYPED_DRAW, Role.STRONG)
