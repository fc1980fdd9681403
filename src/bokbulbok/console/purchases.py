"""A purchase of any size on the console. A large one goes block by block, with a progress bar."""

from collections import Counter

from bokbulbok.console.progress import with_progress
from bokbulbok.console.streams import Console
from bokbulbok.lotto.purchase import Purchase
from bokbulbok.lotto.rules import Draw, Tally
from bokbulbok.messages.lotto import LottoText


def print_tickets(console: Console, purchase: Purchase) -> None:
    """Print each ticket on a line."""
    for lines in with_progress(console, LottoText.ISSUING, purchase.lines(), purchase.count):
        console.stdout.write(lines)


def rank_tickets(console: Console, purchase: Purchase, draw: Draw) -> Tally:
    """Return what `Tally.of(purchase, draw)` would, but quickly."""
    counts = with_progress(console, LottoText.RANKING, purchase.ranks(draw), purchase.count)
    return Tally(sum(counts, Counter()))
