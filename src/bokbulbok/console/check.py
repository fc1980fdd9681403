"""`check`: tickets in, a report out."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from bokbulbok.console.reports import show, show_json
from bokbulbok.console.streams import Console
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Draw
from bokbulbok.messages.check import CheckText
from bokbulbok.official import checking, report
from bokbulbok.official.archive import Archive, Found
from bokbulbok.official.entries import Entry
from bokbulbok.official.rounds import latest_round
from bokbulbok.styled import Block

MAX_JSON_CHECKS = 20_000_000


def against_draw(
    console: Console, entries: Sequence[Entry], draw: Draw, as_json: bool, now: datetime
) -> None:
    checks = [checking.check_draw(entries, draw)]
    if as_json:
        show_json(console, _json(entries, checks, Found({}, [], [])))
    else:
        show(console, report.game_by_game(checks, now.date()))


def against_rounds(
    console: Console,
    entries: Sequence[Entry],
    rounds: range | None,
    archive: Archive,
    as_json: bool,
    now: datetime,
) -> None:
    many = rounds is not None and len(rounds) > 1
    drawn = sum(round <= latest_round(now) for round in rounds or ())
    if as_json and len(entries) * drawn > MAX_JSON_CHECKS:
        raise IllegalArgumentError(CheckText.TOO_MUCH_JSON(most=MAX_JSON_CHECKS))
    checks, found = checking.check(entries, rounds, archive, now)
    failed = bool(found.missing) and not (many and checks)
    if as_json:
        show_json(console, _json(entries, checks, found))
    else:
        assumed = rounds is None and any(entry.round is None for entry in entries)
        show(console, _text(checks, found, many, assumed, now))
    if failed:
        raise report.missing(found)
    if found.trouble and (as_json or not found.missing):
        console.note(found.trouble.reason)


def _text(
    checks: Sequence[checking.Checked],
    found: Found,
    many: bool,
    assumed: bool,
    now: datetime,
) -> Iterator[Block]:
    yield from report.over_the_years(checks) if many else report.game_by_game(checks, now.date())
    notes = list(report.pending(found, now))
    if assumed:
        notes += report.assumed_round(latest_round(now))
    if many and checks and found.missing:
        gap = report.missing(found)
        notes += [gap.reason, *gap.hints]
    if checks and notes:
        yield ""
    yield from notes


def _json(
    entries: Sequence[Entry], checks: Sequence[checking.Checked], found: Found
) -> dict[str, object]:
    total = checking.totals(checks)
    return {
        "tickets": len(entries),
        "rounds": len(checks),
        "missing": found.missing,
        "pending": found.pending,
        "spent": total.spent,
        "won": total.won,
        "tax": total.tax,
        "ranks": {rank.place: count for rank, count in total.ranks.items()},
        "wins": [win for each in checking.wins(checks) for win in _json_wins(each)],
    }


def _json_wins(won: checking.Wins) -> Iterator[dict[str, object]]:
    checked, rank, positions = won
    payout = {
        "rank": rank.place,
        "prize": checked.prizes.get(rank),
        "tax": checked.tax(rank),
        "claim_by": checked.claim_by and checked.claim_by.isoformat(),
    }
    for at in positions:
        ticket, label, _ = checked.entries[at]
        yield {"round": checked.round, "numbers": ticket, "label": label, **payout}
