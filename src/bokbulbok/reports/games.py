"""What the two games say on a screen: a crossing's verdict, and a week of Lotto."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from bokbulbok import daily
from bokbulbok.actions.crossing import Crossing
from bokbulbok.actions.weeks import Week
from bokbulbok.bridge import Game
from bokbulbok.lotto.plan import WEEKS_A_YEAR
from bokbulbok.lotto.rules import Rank, Tally
from bokbulbok.messages import Ordinal, Text
from bokbulbok.messages.bridge import BridgeText
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.screens import CrossingText, DrawText, WeeksText
from bokbulbok.reports.blocks import Line, Role, Span, Table
from bokbulbok.reports.figures import money, rank_name


def progress(crossing: Crossing) -> Text:
    """Return which attempt this is, and how far it has come."""
    game, length = crossing.game, crossing.length
    return CrossingText.STATUS(attempt=game.attempts, position=game.position, length=length)


def story(game: Game) -> Line:
    """Return what there is to say at a fall, and at the start of an attempt."""
    if game.fallen:
        return Span(CrossingText.FELL(pane=Ordinal(game.position + 1)), Role.WARNING)
    if game.position:
        return ""
    return CrossingText.REMEMBER if game.falls else CrossingText.CHOOSE


def verdict(crossing: Crossing) -> Iterator[Line]:
    """Yield the console's two closing lines, then luck apart from memory."""
    game = crossing.game
    if game.crossed:
        yield Span(BridgeText.CROSSED, Role.WIN)
    else:
        yield Span(BridgeText.FELL, Role.WARNING)
    yield Span(BridgeText.ATTEMPTS(count=game.attempts), Role.STRONG)
    yield from skills(crossing)


def skills(crossing: Crossing) -> Iterator[Line]:
    """Yield what a crossing owed to luck, and what to memory."""
    luck = daily.luck(crossing.game)
    is_lucky, share = luck.rarity
    rarity = (CrossingText.LUCKY if is_lucky else CrossingText.UNLUCKY)(share=_percent(share))
    held = luck.tried - luck.blind_falls
    yield [rarity, " ", CrossingText.GUESSES(tried=luck.tried, held=held)]
    memory = CrossingText.MEMORY if luck.known_falls else CrossingText.FLAWLESS
    yield [memory(falls=luck.known_falls), CrossingText.AIDED if crossing.aided else ""]


def _percent(share: Fraction) -> str:
    """A whole percentage, or below 1% its first digit."""
    percent = 100 * float(share)
    return f"{percent:.0f}%" if percent >= 1 else f"{Decimal(f'{percent:.1g}'):f}%"


def prize_table(tally: Tally | None, heading: Text = DrawText.GAMES) -> Table:
    """Return the five ranks with their prizes, and how many games won each."""
    rows: list[list[Line]] = []
    for rank in Rank:
        count = tally.counts[rank] if tally else 0
        cells: list[Text] = [rank_name(rank), money(rank.prize), f"{count:,}" if tally else "-"]
        rows.append([Span(cell, Role.HIGHLIGHT) if count else cell for cell in cells])
    return Table("<>>", [LottoText.RANK, LottoText.PRIZE, heading], rows)


def week_verdict(week: Week) -> Text:
    """Return the week's best rank and that rank's prize, or that nothing was won."""
    rank = week.rank
    return WeeksText.HEADLINE(rank=rank_name(rank), won=rank.prize) if rank else CheckText.LOST


def week_winners(week: Week) -> Text:
    """Return how many games won this week and their total; nothing unless several did."""
    games = sum(week.tally.counts[rank] for rank in Rank)
    return WeeksText.WINNERS(games=games, won=week.tally.won) if games > 1 else ""


def week_name(week: Week) -> Text:
    """Return which week it is, after the years that have gone by."""
    years, in_year = divmod(week.number - 1, WEEKS_A_YEAR)
    return (WeeksText.YEAR_AND_WEEK if years else WeeksText.WEEK)(years=years, week=in_year + 1)


def week_lines(week: Week) -> Iterator[Line]:
    """Yield which week it is with its best rank, and then the totals."""
    result = rank_name(week.rank) if week.rank else CheckText.LOST
    yield Span(WeeksText.NAMED(week=week_name(week), verdict=result), Role.STRONG)
    yield from week_totals(week)


def week_totals(week: Week) -> Iterator[Line]:
    """Yield what all the weeks have cost and won, their balance, and the return rate."""
    so_far = week.so_far
    yield WeeksText.SPENT(won=so_far.spent)
    yield DrawText.WON(won=so_far.won)
    balance = so_far.won - so_far.spent
    yield Span(WeeksText.BALANCE(won=balance), Role.WIN if balance >= 0 else Role.WARNING)
    yield LottoText.RETURN_RATE(rate=so_far.return_rate)
