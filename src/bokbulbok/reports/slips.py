"""Kept slips, one by one: id, round, result, state and games."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from datetime import date, datetime

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Language, Text, word
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.rounds import claim_by, drawn_at, in_runs, round_on_sale
from bokbulbok.official.slips import count_games
from bokbulbok.official.winnings import Standing, Win, worth
from bokbulbok.reports import balls
from bokbulbok.reports.claims import time_left
from bokbulbok.reports.prizes import money, rank_name
from bokbulbok.reports.styled import Block, Line, Listing, Span
from bokbulbok.wallet.holdings import Holding, State


def prize_of(won: Sequence[Win]) -> Text:
    """Return the best rank and the sum of some wins, such as "2등 외 1게임 54,641,807원"."""
    best = rank_name(min((win.rank for win in won), key=lambda rank: rank.place))
    ranks = WalletText.AND_MORE(rank=best, count=len(won) - 1) if len(won) > 1 else best
    return WalletText.PRIZE(ranks=ranks, amount=amount_of(won))


def amount_of(won: Sequence[Win]) -> Text:
    """Return the sum of some wins, saying so if a prize among them is unknown."""
    if all(win.prize for win in won):
        return money(worth(won))
    return WalletText.AT_LEAST(won=worth(won)) if worth(won) else WalletText.AMOUNT_UNKNOWN


def deadline(held: Holding, today: date) -> Text:
    """Return by when a slip that won must be claimed."""
    if held.wins[0].standing is Standing.LATE:
        return WalletText.MAYBE_EXTENDED(day=claim_by(held.round))
    return WalletText.BY(day=claim_by(held.round), left=time_left(held.round, today))


def headline(held: Holding, today: date) -> Text:
    """Return a slip's id, round, result and state on one line."""
    state: Text
    if held.state is State.PENDING:
        state = WalletText.DRAWN_ON(day=drawn_at(held.round).date())
    elif held.state is State.UNCHECKED:
        state = WalletText.UNCHECKED
    elif held.state is State.LOST:
        state = CheckText.LOST
    else:
        settled = WalletText.CLAIMED if held.state is State.CLAIMED else WalletText.EXPIRED
        then = deadline(held, today) if held.state is State.TO_CLAIM else settled
        state = WalletText.BOTH(first=prize_of(held.wins), second=then)
    if held.slip.claimed and held.state is not State.CLAIMED:
        state = WalletText.BOTH(first=state, second=WalletText.CLAIMED)
    id = f"#{held.slip.id} " if held.slip.id else WalletText.ALREADY_THERE
    return WalletText.SLIP(id=id, round=held.round, state=state)


def slip_listing(held: Iterable[Holding], today: date, language: Language) -> Listing:
    """Return each slip's headline with its games under it, matches marked."""

    def rows() -> Iterator[tuple[Sequence[Hashable], str]]:
        for each in held:
            yield [], word(headline(each, today), language)
            yield from game_rows(each)

    return Listing(game_piece, rows())


def game_rows(held: Holding) -> Iterator[tuple[Sequence[Hashable], str]]:
    """Yield a listing's row for each game. A piece is a number with its brackets, or a rank."""
    draw = held.draw
    for ticket, label in held.slip.games:
        rank = draw and draw.rank(ticket)
        brackets = dict.fromkeys(draw.numbers if draw else (), "[]")
        if draw and rank is Rank.SECOND:
            brackets[draw.bonus] = "()"
        yield ["  ", *((number, brackets.get(number)) for number in ticket), rank], label or ""


def game_piece(key: tuple[int, str | None] | Rank | str | None) -> Line:
    """Return one piece of `game_rows`."""
    if isinstance(key, tuple):
        number, brackets = key
        return [balls.ball(number, brackets) if brackets else f" {number:02} ", " "]
    if isinstance(key, Rank):
        return [" ", Span(rank_name(key), "bold"), "  "]
    return key or " " * 6


def added_counts(kept: Sequence[Holding], repeats: Sequence[Holding]) -> Iterator[Line]:
    """Yield how many slips were kept, and how many were already there."""
    if kept:
        games = count_games(each.slip for each in kept)
        yield Span(WalletText.ADDED(count=len(kept), games=games), "bold")
    if repeats:
        yield Span(WalletText.REPEATS(count=len(repeats)), "bold")


def added_slips(
    kept: Sequence[Holding], repeats: Sequence[Holding], today: date, language: Language
) -> Iterator[Block]:
    """Yield the slips that were kept, those that were not, and where any round was read."""
    yield slip_listing([*kept, *repeats], today, language)
    for source, round in {each.slip.source: each.round for each in kept}.items():
        if source:
            yield Span(
                WalletText.SLIP(id="", round=round, state=CheckText.SOURCE(place=source)), "dim"
            )


def round_taken(rounds: range | None, now: datetime) -> Text:
    """Return which round was taken for the tickets that had none."""
    if rounds:
        return WalletText.AS_GIVEN(rounds=in_runs(rounds))
    round = round_on_sale(now)
    return WalletText.ON_SALE(rounds=round, day=drawn_at(round).date())
