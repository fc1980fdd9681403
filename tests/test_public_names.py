"""What the library's manual promises. A break here needs an upgrade step in the changelog."""

import doctest
import importlib
import inspect
import pickle
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal

import numpy as np
import pytest

from bokbulbok import IllegalArgumentError, IllegalStateError
from bokbulbok.bridge import Bridge
from bokbulbok.lotto import Draw, Rank, ReturnRate, Tally, Ticket
from bokbulbok.lotto.lifetime import Lifetimes
from bokbulbok.lotto.odds import Odds

from support import ROOT

PUBLIC = {
    "bokbulbok": ["IllegalArgumentError", "IllegalStateError"],
    "bokbulbok.bridge": ["Bridge", "Game", "Side"],
    "bokbulbok.lotto": ["Draw", "Rank", "ReturnRate", "Tally", "Ticket", "quick_picks"],
    "bokbulbok.lotto.odds": ["Odds", "exact_odds"],
    "bokbulbok.lotto.lifetime": ["Lifetimes", "simulate"],
    "bokbulbok.lotto.spread": ["spread"],
}


@pytest.mark.parametrize(("module", "names"), PUBLIC.items())
def test_public_names_are_pinned_and_in_the_manual(module, names):
    manual = (ROOT / "docs/library.md").read_text("utf-8")
    imported = importlib.import_module(module)
    assert imported.__all__ == names
    assert all(hasattr(imported, name) and f"`{name}" in manual for name in names)


RULES = ["bokbulbok.bridge", "bokbulbok.lotto.rules", "bokbulbok.lotto.answers"]
WITH_EXAMPLES = [
    *RULES,
    *(f"bokbulbok.lotto.{name}" for name in ("picks", "odds", "lifetime", "spread")),
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_in_docstrings_are_true(module):
    failed, tried = doctest.testmod(importlib.import_module(module), verbose=False)
    assert tried > 0
    assert failed == 0


@pytest.mark.parametrize("module", RULES)
def test_each_class_and_function_of_the_rules_has_an_example(module):
    members = inspect.getmembers(importlib.import_module(module), callable)
    public = {name: each for name, each in members if each.__module__ == module and name[0] != "_"}
    assert [name for name, each in public.items() if ">>>" not in (each.__doc__ or "")] == []


def test_errors_are_the_built_in_kinds():
    assert issubclass(IllegalArgumentError, ValueError)
    assert issubclass(IllegalStateError, RuntimeError)


def test_values_and_errors_can_be_sent_between_processes():
    values = [Bridge("UDD"), Ticket(range(1, 7)), Draw(range(1, 7), 7), Tally({Rank.FIFTH: 1})]
    values.append(ReturnRate(Decimal("6.3")))
    assert pickle.loads(pickle.dumps(values)) == values
    with pytest.raises(IllegalArgumentError) as raised:
        Ticket([])
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_the_games_start_on_the_standard_library_alone():
    code = (
        "import sys; before = set(sys.modules)\n"
        "import bokbulbok.cli, bokbulbok.console.bridge, bokbulbok.console.lotto\n"
        "print({name.split('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'bokbulbok'}\n"


DRAW = Draw(range(1, 7), 7)
HOLES = {
    "a bonus among the numbers": lambda: replace(DRAW, bonus=1),
    "a draw of two numbers": lambda: replace(DRAW, numbers=(1, 2)),
    "ranking three numbers": lambda: DRAW.rank([1, 2, 3]),
    "tallying three numbers": lambda: Tally.of([[1, 2, 3]], DRAW),
    "a negative rate": lambda: replace(ReturnRate(Decimal(1)), percent=Decimal(-1)),
    "a negative count": lambda: replace(Tally({None: 1}), counts={None: -1}),
    "half a ticket": lambda: Tally({None: 1.5}),
    "a count of no rank": lambda: Tally({None: 1, "first": 1}),
    "odds of no tickets": lambda: Odds(0, {None: 1}),
    "odds of no outcomes": lambda: Odds(1, {}),
    "lives out of order": lambda: Lifetimes(1, np.array([2, 1])),
    "no lives": lambda: Lifetimes(1, np.array([])),
}


@pytest.mark.parametrize("hole", HOLES)
def test_a_value_that_exists_is_valid(hole):
    with pytest.raises(IllegalArgumentError):
        HOLES[hole]()


def test_valid_plain_values_still_work():
    assert DRAW.rank([7, 5, 4, 3, 2, 1]) is Rank.SECOND
    assert replace(DRAW, bonus=8) == Draw(range(1, 7), 8)
