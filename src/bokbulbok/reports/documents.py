"""Checks and draws as JSON. The fields are a promise: add to them, and never change one."""

from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages.files import FileText
from bokbulbok.official.checking import Outcome
from bokbulbok.official.results import Result
from bokbulbok.official.rounds import claim_by, drawn_at, is_expired
from bokbulbok.official.slips import Bet, count_games
from bokbulbok.official.winnings import Win, totals, wins, worth
from bokbulbok.quoting import redacted

if TYPE_CHECKING:
    from bokbulbok.actions.verdict import TicketCheck
    from bokbulbok.pool.settlement import Settlement
    from bokbulbok.readers.files.rows import Row
    from bokbulbok.readers.reading import Reading


def outcome_document(outcome: Outcome, today: date, with_slips: bool = False) -> dict[str, object]:
    """Return the totals and every win. `with_slips` adds the id and the mark of its stored slip."""
    total, every_win = totals(outcome.checks), list(wins(outcome, today))
    deadlines = {
        round: {"claim_by": claim_by(round).isoformat(), "expired": is_expired(round, today)}
        for round in outcome.found.results
    }
    undated = {"claim_by": None, "expired": False}
    return {
        "tickets": count_games(outcome.slips),
        "rounds": len(outcome.checks),
        "missing": outcome.found.missing,
        "pending": outcome.found.pending,
        "spent": total.spent,
        "won": total.won,
        "tax": total.tax,
        "claimable": worth(win for win in every_win if win.is_claimable),
        "ranks": {rank.place: count for rank, count in total.ranks.items()},
        "wins": [
            _win(win, with_slips) | deadlines.get(win.round or 0, undated) for win in every_win
        ],
    }


def _win(win: Win, with_slip: bool) -> dict[str, object]:
    document = _game(win.round, win.game, win.rank) | {"prize": win.prize, "tax": win.tax}
    slip = win.slip.stored if with_slip else None
    return document | ({"slip": slip.id, "claimed": slip.claimed} if slip else {})


def result_document(result: Result) -> dict[str, object]:
    """Return a round as the history reader reads it back."""
    return {
        "round": result.round,
        "date": drawn_at(result.round).date().isoformat(),
        "numbers": result.draw.numbers,
        "bonus": result.draw.bonus,
        "prizes": {rank.place: result.prizes.get(rank) for rank in Rank},
        "source": result.source,
    }


def check_document(
    reading: "Reading", check: "TicketCheck", today: date, settled: "Settlement | None"
) -> dict[str, object]:
    """Return `outcome_document` with cautions, skipped lines, the games of a round, any shares."""
    outcome = check.outcome
    document = outcome_document(outcome, today)
    document["cautions"] = [
        {"kind": c.kind, "numbers": c.game.ticket, "round": c.round, "rank": c.rank.place}
        for c in check.cautions
    ]
    document["skipped"] = [_skipped(each.row) for each in reading.skipped]
    if not outcome.is_range:
        document["games"] = list(_games(outcome))
    if settled:
        document["split"] = [share._asdict() for share in settled.shares]
    return document


def _games(outcome: Outcome) -> Iterator[dict[str, object]]:
    draws = {checked.round: checked.draw for checked in outcome.checks}
    for slip in outcome.slips:
        round = outcome.round_of(slip)
        for game in slip.games:
            rank = draws[round].rank(game.ticket) if round in draws else None
            others = slip.origin.possible if round and not outcome.rounds else ()
            yield _game(round, game, rank) | {"possible_rounds": sorted(others)}


def _game(round: int | None, game: Bet, rank: Rank | None) -> dict[str, object]:
    place = rank and rank.place
    return {"round": round, "numbers": game.ticket, "label": game.label, "rank": place}


def _skipped(row: "Row") -> dict[str, object]:
    return {
        "file": "-" if row.file is FileText.STANDARD_INPUT else row.file,
        "sheet": row.sheet and redacted(row.sheet),
        "line": row.line,
        "text": row.shown,
    }
