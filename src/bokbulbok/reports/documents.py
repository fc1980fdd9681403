"""Checks and slips as JSON. The fields are a promise: add to them, and never change one."""

from collections.abc import Iterable
from datetime import date

from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import claim_by, is_expired
from bokbulbok.official.slips import Slip, count_games
from bokbulbok.official.winnings import Win, totals, wins, worth


def outcome_document(outcome: Outcome, today: date) -> dict[str, object]:
    """Return the totals and every win."""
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
        "wins": [_win(win) | deadlines.get(win.round or 0, undated) for win in every_win],
    }


def _win(win: Win) -> dict[str, object]:
    return {
        "round": win.round,
        "numbers": win.game.ticket,
        "label": win.game.label,
        "rank": win.rank.place,
        "prize": win.prize,
        "tax": win.tax,
    } | ({"slip": win.slip.id, "claimed": win.slip.claimed} if win.slip.id else {})


def slips_document(slips: Iterable[Slip]) -> list[dict[str, object]]:
    """Return slips as the wallet's backup has them, which the ticket reader reads back."""
    return [
        {
            "id": slip.id,
            "round": slip.round,
            "claimed": slip.claimed,
            "games": [{"numbers": ticket, "label": label} for ticket, label in slip.games],
        }
        for slip in slips
    ]
