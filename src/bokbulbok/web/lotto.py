"""The Lotto game. The page saves the order, the first draw and the week; the rest is derived."""

from collections.abc import Sequence
from functools import lru_cache

from bokbulbok.actions.weeks import Season, best_first, buy, filled_in, games_for, machine_balls
from bokbulbok.chance import fresh_seed
from bokbulbok.lotto.rules import PRICE, SIZE, Draw, Rank, Ticket
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.phone_games import PlayLabel, PlayText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.slips import Bet
from bokbulbok.reports.balls import matched
from bokbulbok.reports.figures import condition, money, rank_name
from bokbulbok.reports.games import week_name, week_totals, week_winners
from bokbulbok.web.calls import page_call
from bokbulbok.web.game_views import Amount, DrawingView, Order, WeekView
from bokbulbok.web.views import GameView, RankRow
from bokbulbok.web.visit import Visit, ball_views, draw_view

_ONE_TAP = 1, 5, 10, 100, 1_000, 10_000
_GAMES_SHOWN = 10

_Picked = tuple[Ticket, ...]


@page_call()
def amounts(visit: Visit) -> list[Amount]:
    """Return the amounts that one tap chooses."""
    return [
        Amount(won=visit.say(money(games * PRICE)), games=visit.say(WalletText.GAMES(games=games)))
        for games in _ONE_TAP
    ]


@page_call()
def names(visit: Visit, games: list[list[int]]) -> list[str]:
    """Return a name for each saved game, from its count of games and its week, if it has one."""
    return visit.say_all(
        (PlayText.SAVED_WEEKS if week else PlayText.SAVED_ORDER)(games=count, week=week)
        for count, week in games
    )


@page_call()
def order(visit: Visit, amount: str, seed: str) -> Order:
    """Return what a typed amount buys. With no seed it gets a new one."""
    return Order(games=games_for(amount), seed=seed or fresh_seed(), picked=[], fills=0)


@page_call()
def fill(visit: Visit, order: Order, marks: list[int]) -> Order:
    """Return the order with one more game picked: these marks, and chance for the rest."""
    if len(order["picked"]) < order["games"]:
        order["picked"].append(list(filled_in(marks, order["fills"], order["seed"])))
        order["fills"] += 1
    return order


def _key(order: Order) -> tuple[int, _Picked, str]:
    return order["games"], tuple(map(Ticket, order["picked"])), order["seed"]


_tickets = lru_cache(maxsize=1)(buy)


@page_call()
def drawing(visit: Visit, order: Order) -> DrawingView:
    """Return the machine's balls, and the games as they light up. Of many, only the best."""
    tickets, balls = _tickets(*_key(order)), machine_balls(order["seed"])
    return DrawingView(
        bought=visit.say(LottoText.BOUGHT(count=len(tickets))),
        balls=balls,
        steps=[_lit(tickets, balls[:out]) for out in range(SIZE + 1)],
        more=visit.more_games(len(tickets) - _GAMES_SHOWN),
    )


def _lit(tickets: Sequence[Ticket], out: Sequence[int]) -> list[GameView]:
    shown = enumerate(tickets, 1) if len(tickets) <= _GAMES_SHOWN else best_first(tickets, out)
    return [
        GameView(balls=ball_views(matched(ticket, out)), rank="", label=f"{number:,}")
        for number, ticket in list(shown)[:_GAMES_SHOWN]
    ]


@lru_cache(maxsize=1)
def _latest_season(key: tuple[int, _Picked, str], first: Draw) -> Season:
    return Season(_tickets(*key), first, key[2])


def _season(order: Order, balls: Sequence[int], number: int) -> Season:
    """Return the season at a week. It goes on from the last call, or else is played again."""
    key, first = _key(order), Draw(balls[:SIZE], balls[SIZE])
    if _latest_season(key, first).week.number > number:
        _latest_season.cache_clear()
    season = _latest_season(key, first)
    while season.week.number < number:
        season.next_week()
    return season


@page_call()
def week(visit: Visit, order: Order, balls: list[int], number: int, shown: int) -> WeekView:
    """Return a week's result with its `shown` best games. `balls` are the first week's."""
    season = _season(order, balls, number)
    season.stop_race()
    draw = season.week.draw
    best = best_first(season.tickets, draw.numbers, draw.bonus)[:shown]
    return _view(visit, season, [visit.game(Bet(each, f"{at:,}"), draw) for at, each in best])


@page_call()
def race(visit: Visit, order: Order, balls: list[int], number: int) -> WeekView:
    """Return the week that one stride of a race reaches from this one."""
    season = _season(order, balls, number)
    if not season.pace:
        season.start_race()
    season.stride()
    return _view(visit, season, [])


def _view(visit: Visit, season: Season, games: list[GameView]) -> WeekView:
    week, best = season.week, season.week.rank
    name, prize = (rank_name(best), money(best.prize)) if best else (CheckText.LOST, "")
    *figures, rate = visit.say_all(week_totals(week))
    win = PlayText.SHARED_WIN(
        games=len(season.tickets), week=week_name(week), rank=name, prize=prize
    )
    shared = visit.say_all([win, " · ".join(figures), PlayLabel.NO_MONEY]) if best else []
    return WeekView(
        number=week.number,
        title=visit.say(week_name(week)),
        verdict=visit.said(name, "win" if best else "lose"),
        amount=visit.say(prize),
        total=visit.say(week_winners(week)),
        place=best.place if best else 0,
        draw=draw_view(week.draw),
        table=[_row(visit, rank, week.so_far.counts[rank]) for rank in reversed(Rank)],
        rate=rate,
        figures=figures,
        balance=week.so_far.won - week.so_far.spent,
        games=games,
        is_racing=bool(season.pace),
        shared="\n".join(shared),
    )


def _row(visit: Visit, rank: Rank, count: int) -> RankRow:
    name, needs, prize = visit.say_all([rank_name(rank), condition(rank), money(rank.prize)])
    return RankRow(rank=name, condition=needs, prize=prize, count=count)
