"""Kept slips: one by one, on one screen however full the wallet is, and as news."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from bokbulbok.actions.wallet import Wallet
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Language, Message, Text, word
from bokbulbok.messages.check import CheckText, VerdictText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.rounds import claim_by, drawn_at, in_runs, round_on_sale, round_to_keep_for
from bokbulbok.official.slips import SLOTS, AnySlip, StoredSlip, count_games, is_loose
from bokbulbok.official.winnings import Standing, Win, worth
from bokbulbok.quoting import excerpt
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Ball, Block, Line, Listing, Role, Span, paragraphs
from bokbulbok.reports.draws import source_mark
from bokbulbok.reports.figures import amount_won, listed, rank_name, ranks_won, spoken
from bokbulbok.reports.summary import cost, how_to_claim, round_source, time_left
from bokbulbok.wallet import holdings, keeping
from bokbulbok.wallet.holdings import WARNING_DAYS, Holding, News, State, Suspect

if TYPE_CHECKING:
    from bokbulbok.actions.keeping import Kept

# With their headings and the totals, these fill 23 lines.
_TO_CLAIM_SHOWN = 5
_RESULTS_SHOWN = 3
_PENDING_SHOWN = 2

_SLIPS_NAMED = 3


class Question(NamedTuple):
    """Which round some slips are for. Each answer's label has the slips to give to `keep_slips`."""

    lines: list[Text]
    answers: dict[Text, list[StoredSlip]]


def prize_of(won: Sequence[Win]) -> Text:
    """Return the ranks and the sum of some wins, such as "4등 1게임, 5등 1게임 총 55,000원"."""
    message = WalletText.SEVERAL if won[1:] else CheckText.WIN
    return message(rank=ranks_of(won), prize=amount_of(won))


def ranks_of(won: Sequence[Win]) -> Text:
    """Return how often each rank is among some wins."""
    return ranks_won(Counter(win.rank for win in won))


def amount_of(won: Sequence[Win]) -> Text:
    """Return the sum of some wins, saying so if a prize among them is unknown."""
    return amount_won(worth(won), not all(win.prize for win in won))


def deadline(held: Holding, today: date) -> Text:
    """Return by when a slip that won must be claimed."""
    if held.wins[0].standing is Standing.LATE:
        return WalletText.MAYBE_EXTENDED(day=claim_by(held.round))
    return WalletText.BY(day=claim_by(held.round), left=time_left(held.round, today))


def headline(held: Holding, today: date, is_left_out: bool = False) -> Text:
    """Return a slip's id, round, result and state on one line."""
    facts = [result_of([held])]
    if held.state is State.PENDING:
        facts = [WalletText.DRAWN_ON(day=drawn_at(held.round).date())]
    if held.slip.claimed:
        facts.append(WalletText.CLAIMED)
    elif held.wins:
        facts.append(deadline(held, today) if held.state is State.TO_CLAIM else WalletText.EXPIRED)
    id = WalletText.ALREADY_THERE if is_left_out else f"#{held.slip.id} "
    return WalletText.SLIP(id=id, round=held.round, state=listed(facts), mark=_mark(held))


def _mark(held: Holding) -> Text:
    return source_mark(held.result.source) if held.result else ""


def slip_listing(held: Iterable[Holding], today: date, language: Language) -> Listing:
    """Return each slip's headline with its games under it, matches marked."""

    def rows() -> Iterator[tuple[Sequence[Hashable], str]]:
        for each in held:
            yield [], word(headline(each, today), language)
            yield from game_rows(each)

    return Listing(game_piece, rows())


def game_rows(held: Holding) -> Iterator[tuple[Sequence[Hashable], str]]:
    """Yield a listing's row for each game: an indent, its marked balls, its rank and its label."""
    for ticket, label in held.slip.games:
        rank = held.draw and held.draw.rank(ticket)
        yield ["  ", *balls.against(ticket, held.draw, rank), rank], label or ""


def game_piece(key: Ball | Rank | str | None) -> Line:
    """Return one piece of `game_rows`."""
    if isinstance(key, Ball):
        return [key, " "]
    if isinstance(key, Rank):
        return [" ", Span(rank_name(key), Role.STRONG), "  "]
    return key or " " * 6


def added_counts(kept: "Kept", with_ids: bool = True) -> Iterator[Line]:
    """Yield what was kept, moved from manual slips to a scan, left out, and marked as cashed."""
    if not (kept.added or kept.left_out or kept.unsure):
        yield WalletText.NOTHING_ADDED
    if kept.added:
        yield Span(WalletText.ADDED(what=how_many(kept.change.added)), Role.STRONG)
    if taken := kept.change.removed:
        yield WalletText.TAKEN(games=count_games(taken))
        yield from _named(taken)
    if left_out := [each.slip for each in kept.left_out]:
        yield Span(WalletText.REPEATS(what=how_many(left_out)), Role.STRONG)
        given = [slip for slip in left_out if not slip.backup]
        yield from _named(given)
        if any(slip.claimed for slip in given):
            yield WalletText.CASHED_BEFORE
    yield from cashed_lines(kept.cashed, with_ids)


def _named(slips: Sequence[StoredSlip]) -> list[Line]:
    return [["  ", line] for line in slips_in_brief(slips, _SLIPS_NAMED, len(SLOTS))]


def cashed_lines(cashed: Iterable[Holding], with_ids: bool) -> Iterator[Line]:
    """Yield each slip that got a cashed mark, and each that was only partly cashed."""
    for held in cashed:
        id = f"#{held.slip.id} " if with_ids else ""
        state = listed([result_of([held]), numbers_in_brief(held.slip, 1)])
        slip = WalletText.SLIP(id=id, round=held.round, state=state, mark="")
        if held.slip.claimed:
            yield WalletText.MARKED(what=slip)
        elif held.state is not State.LOST:
            yield Span(WalletText.PARTLY_CASHED(slip=slip), Role.WARNING)


def slips_in_brief(slips: Sequence[StoredSlip], most: int, most_games: int = 1) -> Iterator[Text]:
    """Yield a line for each of the latest few slips, and count the rest."""
    for slip in sorted(slips, key=lambda slip: -slip.round)[:most]:
        yield WalletText.IN_BRIEF(round=slip.round, games=numbers_in_brief(slip, most_games))
    if slips[most:]:
        yield WalletText.AND_SLIPS(count=len(slips) - most)


def numbers_in_brief(slip: AnySlip, most: int) -> Text:
    """Return the numbers of a slip's first few games, and count the rest."""
    shown = " / ".join(" ".join(map(str, game.ticket)) for game in slip.games[:most])
    rest = len(slip.games) - most
    return WalletText.AND_GAMES(games=shown, count=rest) if rest > 0 else shown


def suspect_lines(held: Sequence[Holding], most: int) -> list[Text]:
    """Return a line for the first few slips that may be a repeat or a typo, and what to do."""
    found = holdings.suspects(held)
    lines = [suspect_line(each, with_ids=True) for each in found[:most]]
    more = [WalletText.AND_SLIPS(count=len(found) - most)] if found[most:] else []
    return [*lines, *more, WalletText.REMOVE_IF_WRONG] if found else []


def suspect_line(suspect: Suspect, with_ids: bool) -> Text:
    """Return which winning game may be a repeat or a typo, and why."""
    held, win, other, is_typo = suspect
    message = WalletText.MAY_BE_A_TYPO if is_typo else WalletText.MAY_BE_A_REPEAT
    id, other_id = (f"#{held.slip.id} ", f" #{other.id}") if with_ids else ("", "")
    rank, numbers = rank_name(win.rank), " ".join(map(str, win.game.ticket))
    return message(id=id, round=held.round, rank=rank, numbers=numbers, other=other_id)


def how_many(slips: Sequence[AnySlip]) -> Text:
    """Return a count such as "복권 2장(10게임)"; only "10게임" if any game came with no slip."""
    message = WalletText.GAMES if any(is_loose(slip) for slip in slips) else WalletText.SLIPS
    return message(count=len(slips), games=count_games(slips))


def added_rounds(kept: "Kept", today: date) -> Iterator[Line]:
    """Yield a line for each round, with its winners: first what was kept, then what was not."""
    for same_round in by_round(kept.added):
        source = round_source(slip for slip in kept.read if slip.round == same_round[0].round)
        yield [round_result(same_round), "  ", Span(source or "", Role.QUIET)]
        for each in same_round:
            yield from _winner(each, today, with_labels=True, is_left_out=False)
    for same_round in by_round(kept.left_out):
        yield [WalletText.ALREADY_THERE, round_result(same_round)]
        for each in same_round:
            yield from _winner(each, today, with_labels=True, is_left_out=True)


def round_result(held: Sequence[Holding]) -> Text:
    """Return one round's date, its number of games, and `result_of` them."""
    round, games = held[0].round, count_games(each.slip for each in held)
    day, result = drawn_at(round).date(), result_of(held)
    return WalletText.RESULT(round=round, day=day, games=games, result=result, mark=_mark(held[0]))


def result_of(held: Sequence[Holding]) -> Text:
    """Return what some slips of one round won, or why that is not known."""
    won = [win for each in held for win in each.wins]
    waiting = {State.PENDING: VerdictText.PENDING, State.UNCHECKED: WalletText.UNCHECKED}
    return prize_of(won) if won else waiting.get(held[0].state, CheckText.LOST)


def assumed_rounds(kept: "Kept", now: datetime) -> list[Text]:
    """Return the line that says which round the tickets without one got, if there were any."""
    if not kept.assumed:
        return []
    if list(kept.assumed) == [round := round_to_keep_for(now)]:
        message = WalletText.ON_SALE if round == round_on_sale(now) else WalletText.JUST_CLOSED
        return [message(rounds=round, day=drawn_at(round).date())]
    return [WalletText.AS_GIVEN(rounds=in_runs(kept.assumed))]


def questions(kept: "Kept") -> Iterator[Question]:
    """Yield each question that kept some slips out of the wallet."""
    for slips, rounds, why, every in kept.unsure:
        choices = {WalletText.KEEP_FOR(round=round): [round] for round in rounds}
        if every:
            choices[WalletText.KEEP_FOR_EACH(rounds=in_runs(every))] = list(every)
        answers: dict[Text, list[StoredSlip]] = {
            label: keeping.dated([slip.for_round(round) for round in chosen for slip in slips])
            for label, chosen in choices.items()
        }
        games = (numbers_in_brief(slip, len(SLOTS)) for slip in slips[: len(SLOTS)])
        yield Question([WalletText.WHICH_ROUND(what=how_many(slips)), why, *games], answers)


def overview(wallet: Wallet, today: date, when_cashed: Message) -> Iterator[Block]:
    """Yield what to claim, the latest results, what is pending, and spent against won."""
    held = wallet.held
    return paragraphs(
        _to_claim(held, today, when_cashed),
        [Span(line, Role.WARNING) for line in suspect_lines(held, _SLIPS_NAMED)],
        _latest(held),
        _waiting(held),
        balance(wallet),
    )


def by_round(held: Iterable[Holding]) -> list[list[Holding]]:
    """Return the slips of each round together, the earliest round first."""
    round_of = attrgetter("round")
    return [list(same) for _, same in groupby(sorted(held, key=round_of), round_of)]


def to_claim_title(held: Sequence[Holding]) -> Line:
    """Return how much there is to claim on how many slips, or that there is nothing."""
    due = holdings.still_to_claim(held)
    if not due:
        is_unsure = any(each.state is State.UNCHECKED for each in held)
        nothing = WalletText.NOTHING_KNOWN if is_unsure else WalletText.NOTHING_TO_CLAIM
        return Span(nothing, Role.STRONG)
    due_wins = [win for each in due for win in each.wins]
    said = spoken(worth(due_wins))
    title = WalletText.TO_CLAIM(count=len(due), amount=amount_of(due_wins))
    return [Span(title, Role.WIN), *([" (", said, ")"] if said else [])]


def _to_claim(held: Sequence[Holding], today: date, when_cashed: Message) -> Iterator[Line]:
    yield to_claim_title(held)
    due = holdings.still_to_claim(held)
    if not due:
        return
    shown = holdings.soonest_and_best(due, _TO_CLAIM_SHOWN)
    for each in shown:
        yield ["  ", headline(each, today)]
    more = WalletText.MORE_SLIPS(count=len(due) - len(shown)) if len(due) > len(shown) else ""
    yield ["  ", more, Span(when_cashed(id=due[0].slip.id), Role.QUIET)]


def _latest(held: Sequence[Holding]) -> Iterator[Line]:
    rounds = by_round(each for each in held if each.draw)
    if rounds:
        yield Span(WalletText.LATEST, Role.STRONG)
    for same_round in rounds[::-1][:_RESULTS_SHOWN]:
        yield ["  ", round_result(same_round)]


def _waiting(held: Sequence[Holding]) -> Iterator[Line]:
    rounds = by_round(each for each in held if each.state is State.PENDING)
    if rounds:
        later = len(rounds) - _PENDING_SHOWN
        more = WalletText.MORE_ROUNDS(count=later, last=rounds[-1][0].round) if later > 0 else ""
        yield [Span(VerdictText.PENDING, Role.STRONG), more]
    for same_round in rounds[:_PENDING_SHOWN]:
        round, games = same_round[0].round, count_games(each.slip for each in same_round)
        yield ["  ", WalletText.DRAWN_AT(round=round, games=games, time=drawn_at(round))]
    if unchecked := {each.round for each in held if each.state is State.UNCHECKED}:
        yield Span(WalletText.MISSING(rounds=excerpt(in_runs(unchecked), 36)), Role.WARNING)


def balance(wallet: Wallet) -> Iterator[Line]:
    """Yield what every slip cost against what was won, and what expired unclaimed."""
    outcome, held = wallet
    if held:
        won = [win for each in held for win in each.wins]
        message = WalletText.BALANCE if won else WalletText.SPENT
        yield message(spent=cost(outcome), amount=amount_of(won))
    yield from lapsed(held)


def lapsed(held: Iterable[Holding]) -> Iterator[Line]:
    """Yield how much expired unclaimed, if any did."""
    if expired := worth(win for each in held if each.state is State.EXPIRED for win in each.wins):
        yield WalletText.LAPSED(won=expired)


def news_lines(news: News, today: date, with_labels: bool = True) -> Iterator[Line]:
    """Yield each new result with what to do about its wins, then the deadlines that are near."""
    corrected = {each.round for each in news.corrected}
    for same_round in by_round(news.results):
        is_corrected = same_round[0].round in corrected
        if is_corrected:
            yield Span(WalletText.CORRECTED(round=same_round[0].round), Role.WARNING)
        yield Span(round_result(same_round), Role.STRONG)
        for each in same_round:
            yield from _news_of(each, today, with_labels)
            if is_corrected and each.state is State.CLAIMED:
                yield ["    ", Span(WalletText.UNMARK_IF_UNPAID, Role.WARNING)]
    shown = {each.slip.id for each in news.results}
    for each in news.deadlines:
        if each.wins[0].standing is Standing.OPEN:
            yield Span(WalletText.HURRY(days=WARNING_DAYS, id=each.slip.id), Role.STRONG)
        yield from () if each.slip.id in shown else _news_of(each, today, with_labels)


def _winner(held: Holding, today: date, with_labels: bool, is_left_out: bool) -> Iterator[Line]:
    """Yield a slip's headline and its winning games; nothing if it has none."""
    if held.wins:
        yield ["  ", headline(held, today, is_left_out)]
    for win in held.wins:
        marked = balls.spaced(balls.against(win.game.ticket, held.draw, win.rank))
        label = win.game.label if with_labels else None
        yield ["    ", *marked, "  ", rank_name(win.rank), "  ", label or ""]


def _news_of(held: Holding, today: date, with_labels: bool) -> Iterator[Line]:
    yield from _winner(held, today, with_labels, is_left_out=False)
    for text in claiming(held) if held.state is State.TO_CLAIM else ():
        yield ["    ", text]


def claiming(held: Holding) -> list[Text]:
    """Return where and by when to claim a winning slip's best prize."""
    best = held.wins[0]
    unscanned_prize = 0 if held.slip.is_scanned else best.prize or 0
    return how_to_claim(held.round, best.rank, best.standing, unscanned_prize)
