"""The wallet on one screen, however full it is, and its news."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.official.slips import count_games
from bokbulbok.official.winnings import totals, worth
from bokbulbok.quoting import excerpt
from bokbulbok.reports import balls
from bokbulbok.reports.claims import advice
from bokbulbok.reports.prizes import rank_name, spoken
from bokbulbok.reports.slips import amount_of, headline, prize_of
from bokbulbok.reports.styled import Block, Line, Span, paragraphs
from bokbulbok.wallet.holdings import (
    WARNING_DAYS,
    Holding,
    News,
    State,
    by_urgency,
    holdings,
    still_to_claim,
)

# With their headings and the totals, these fill 23 lines.
_TO_CLAIM_SHOWN = 5
_RESULTS_SHOWN = 3
_PENDING_SHOWN = 2


def overview(outcome: Outcome, today: date) -> Iterator[Block]:
    """Yield what to claim, the latest results, what is pending, and spent against won."""
    if not outcome.slips:
        return iter([WalletText.EMPTY, WalletText.HOW_TO_BEGIN])
    held = by_urgency(holdings(outcome, today))
    return paragraphs(_to_claim(held, today), _latest(held), _waiting(held), balance(outcome, held))


def _by_round(held: Iterable[Holding]) -> list[list[Holding]]:
    grouped = defaultdict(list)
    for each in held:
        grouped[each.round].append(each)
    return [grouped[round] for round in sorted(grouped)]


def _games(held: Iterable[Holding]) -> int:
    return count_games(each.slip for each in held)


def to_claim_title(held: Sequence[Holding]) -> Line:
    """Return how much there is to claim on how many slips, or that there is nothing."""
    due = still_to_claim(held)
    if not due:
        is_unsure = any(each.state is State.UNCHECKED for each in held)
        return Span(WalletText.NOTHING_KNOWN if is_unsure else WalletText.NOTHING_TO_CLAIM, "bold")
    due_wins = [win for each in due for win in each.wins]
    said = spoken(worth(due_wins))
    title = WalletText.TO_CLAIM(count=len(due), amount=amount_of(due_wins))
    return [Span(title, "bold green"), *([" (", said, ")"] if said else [])]


def _to_claim(held: Sequence[Holding], today: date) -> Iterator[Line]:
    yield to_claim_title(held)
    due = still_to_claim(held)
    if not due:
        return
    # The best prize is never left among "more".
    best = min(due, key=lambda each: each.wins[0].rank.place)
    shown = due[:_TO_CLAIM_SHOWN]
    shown[-1] = shown[-1] if any(each is best for each in shown) else best
    for each in shown:
        yield ["  ", headline(each, today)]
    more = WalletText.MORE_SLIPS(count=len(due) - len(shown)) if len(due) > len(shown) else ""
    yield ["  ", more, Span(WalletText.WHEN_CASHED(id=due[0].slip.id), "dim")]


def _latest(held: Sequence[Holding]) -> Iterator[Line]:
    rounds = _by_round(each for each in held if each.draw)
    if rounds:
        yield Span(WalletText.LATEST, "bold")
    for same_round in rounds[::-1][:_RESULTS_SHOWN]:
        yield ["  ", _result(same_round)]


def _result(held: Sequence[Holding]) -> Text:
    round, won = held[0].round, [win for each in held for win in each.wins]
    result = prize_of(won) if won else CheckText.LOST
    day = drawn_at(round).date()
    return WalletText.RESULT(round=round, day=day, games=_games(held), result=result)


def _waiting(held: Sequence[Holding]) -> Iterator[Line]:
    rounds = _by_round(each for each in held if each.state is State.PENDING)
    if rounds:
        later = len(rounds) - _PENDING_SHOWN
        more = WalletText.MORE_ROUNDS(count=later, last=rounds[-1][0].round) if later > 0 else ""
        yield [Span(WalletText.PENDING, "bold"), more]
    for each in rounds[:_PENDING_SHOWN]:
        round = each[0].round
        yield ["  ", WalletText.DRAWN_AT(round=round, games=_games(each), time=drawn_at(round))]
    if unchecked := {each.round for each in held if each.state is State.UNCHECKED}:
        yield Span(WalletText.MISSING(rounds=excerpt(in_runs(unchecked), 36)), "bold red")


def balance(outcome: Outcome, held: Sequence[Holding]) -> Iterator[Line]:
    """Yield spent against won, and what expired unclaimed."""
    if outcome.checks:
        total = totals(outcome.checks)
        amount = amount_of([win for each in held for win in each.wins])
        yield WalletText.BALANCE(spent=total.spent, amount=amount)
    if expired := worth(win for each in held if each.state is State.EXPIRED for win in each.wins):
        yield WalletText.LAPSED(won=expired)


def news_lines(news: News, today: date) -> Iterator[Line]:
    """Yield each new result with what to do about its wins, then the deadlines that are near."""
    for same_round in _by_round(news.results):
        yield Span(_result(same_round), "bold")
        for each in same_round:
            yield from _winner(each, today) if each.wins else ()
    for each in news.deadlines:
        yield Span(WalletText.HURRY(days=WARNING_DAYS, id=each.slip.id), "bold")
        yield from _winner(each, today)


def _winner(held: Holding, today: date) -> Iterator[Line]:
    yield ["  ", headline(held, today)]
    for win in held.wins:
        marked = balls.against(win.game.ticket, held.draw, win.rank) if held.draw else []
        yield ["    ", *marked, "  ", rank_name(win.rank), "  ", win.game.label or ""]
    if held.state is State.TO_CLAIM:
        for text in advice(held.round, held.wins[0].rank, held.wins[0].standing):
            yield ["    ", text]
