"""Noticing that a saved result has changed because its draw was replaced."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from bokbulbok.lotto.rules import Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.phone_check import ResultText
from bokbulbok.official.checking import Checked
from bokbulbok.official.results import Source
from bokbulbok.reports.figures import ranks_won
from bokbulbok.web.checker_views import ShownDraw
from bokbulbok.web.visit import draw_view


def with_current(shown: Sequence[ShownDraw], checks: Iterable[Checked]) -> list[ShownDraw]:
    """Return the draws shown so far, and last the current ones that may yet be replaced."""
    current = [
        ShownDraw(round=checked.round or 0, **draw_view(checked.draw))
        for checked in checks
        if checked.source not in (Source.OPERATOR, Source.BUILT_IN)
    ]
    return [*(each for each in shown if each not in current), *current]


def corrections(shown: Sequence[ShownDraw], checks: Iterable[Checked]) -> Iterator[list[Text]]:
    """Yield two lines for each round whose ranks differ from those under an earlier draw."""
    for checked in checks:
        draws = [Draw(e["numbers"], e["bonus"]) for e in shown if e["round"] == checked.round]
        if not draws:
            continue
        now = _ranks(checked, checked.draw)
        if was := [ranks for draw in draws if (ranks := _ranks(checked, draw)) != now]:
            change = ResultText.WAS_AND_IS(was=_in_words(was[-1]), now=_in_words(now))
            yield [ResultText.CORRECTED(round=checked.round), change]


def _ranks(checked: Checked, draw: Draw) -> Counter[Rank]:
    return Counter(filter(None, (draw.rank(game.ticket) for game in checked.games)))


def _in_words(ranks: Counter[Rank]) -> Text:
    return ranks_won(ranks) if ranks else CheckText.LOST
