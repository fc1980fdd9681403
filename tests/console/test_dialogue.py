"""Properties of both dialogues, played in memory."""

import time

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bokbulbok.bridge import parse_length
from bokbulbok.console import bridge, lotto, progress
from bokbulbok.console.large_purchase import LargePurchase
from bokbulbok.console.lotto import LARGE_PURCHASE
from bokbulbok.console.streams import InputEndedError
from bokbulbok.lotto import Draw, Rank, Tally, Ticket, quick_picks
from bokbulbok.messages.lotto import LottoText

from support import FakeTerminal, draws, memory_console, tickets

GAMES = {
    "bridge": (lambda console: bridge.play(console, None, "UDD"), "총 시도한 횟수"),
    "lotto": (lambda console: lotto.play(console, "seed", []), "총 수익률은"),
}
RIGHT = {"bridge": ["3", "U", "U", "R", "U", "D", "D"], "lotto": ["3000", "1,2,3,4,5,6", "7"]}

# Five characters are too few to buy enough tickets to slow the test.
anything = st.text(st.characters(exclude_characters="\n"), max_size=5)
plausible = st.sampled_from([*RIGHT["bridge"], *RIGHT["lotto"], "Q", "ㅕ", "1,,2", "\udcff"])
wrong = st.sampled_from(["", "0", "46", "u", "x", "1,2,3", "1500", "3.0", "\udcff", "7" * 5000])


def output(game, lines):
    console = memory_console("".join(f"{line}\n" for line in lines))
    GAMES[game][0](console)
    return console.stdout.getvalue().splitlines()


@pytest.mark.parametrize("game", GAMES)
@given(lines=st.lists(anything | plausible, max_size=60), finish=st.booleans())
def test_any_typing_ends_in_a_result_or_the_end_of_input(game, lines, finish):
    ending = (["3", "U", "Q"] * 3 if game == "bridge" else [*RIGHT[game], "8", "9"]) * finish
    try:
        last = output(game, lines + ending)[-1]
    except InputEndedError:
        assert not finish
    else:
        assert last.startswith(GAMES[game][1])


@pytest.mark.parametrize("game", GAMES)
@given(mistakes=st.lists(st.lists(wrong, max_size=3), min_size=7, max_size=7))
def test_wrong_answers_change_nothing(game, mistakes):
    pairs = zip(mistakes, RIGHT[game], strict=False)
    lines = [line for before, answer in pairs for line in [*before, answer]]
    kept, errors = [], 0
    for line in output(game, lines):
        if line.startswith("[ERROR] "):
            errors += 1
            kept.pop()
        elif not line.startswith("  "):
            kept.append(line)
    assert kept == output(game, RIGHT[game])
    assert errors == len(lines) - len(RIGHT[game])


def test_a_wrong_answer_is_asked_again():
    console = memory_console("1\n12\n")
    assert console.ask("길이?", parse_length) == 12
    error = "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다."
    assert console.stdout.getvalue().splitlines() == ["길이?", error, "길이?"]


def test_a_question_catches_no_other_exception():
    with pytest.raises(ValueError, match="invalid literal"):
        memory_console("x\n3\n").ask("길이?", int)


def test_any_number_of_wrong_answers_in_a_row():
    assert output("lotto", ["x"] * 5000 + RIGHT["lotto"])[-1].startswith("총 수익률은")


@settings(max_examples=10)
@given(st.lists(tickets, max_size=3), st.integers(1, 300), st.text(), draws)
@example([], 35_000, "several blocks", Draw(range(1, 7), 7))
def test_a_large_purchase_equals_the_plain_steps(picked, quick_count, seed, draw):
    expected = [*picked, *quick_picks(quick_count, seed)]
    purchase, console = LargePurchase(picked, quick_count, seed), memory_console()
    purchase.print(console)
    assert console.stdout.getvalue().splitlines() == list(map(str, expected))
    assert purchase.tally(console, draw) == Tally.of(expected, draw)


def test_an_unseeded_large_purchase_ranks_the_tickets_it_printed():
    purchase, console = LargePurchase([], 5, None), memory_console()
    purchase.print(console)
    last = Ticket(map(int, console.stdout.getvalue().splitlines()[-1].strip("[]").split(",")))
    draw = Draw(last, min(set(range(1, 46)) - set(last)))
    assert purchase.tally(console, draw).counts[Rank.FIRST] >= 1


@pytest.mark.parametrize("quick_count", [LARGE_PURCHASE - 1, LARGE_PURCHASE])
def test_the_game_is_the_same_on_both_sides_of_the_switch(quick_count):
    mine = Ticket(range(1, 7))
    held = [mine, *quick_picks(quick_count, "2026")]
    console = memory_console(f"{len(held)}000\n1,2,3,4,5,6\n7\n")
    lotto.play(console, "2026", [mine])
    _, bought, _, _, results = console.stdout.getvalue().split("\n\n")
    assert bought.splitlines() == [f"{len(held)}개를 구매했습니다.", *map(str, held)]
    fifths = sum(len({*ticket} & {*mine}) == 3 for ticket in held)
    assert f"3개 일치 (5,000원) - {fifths}개" in results.splitlines()
    assert "6개 일치 (2,000,000,000원) - 1개" in results.splitlines()


@pytest.mark.parametrize(
    ("terminals", "patience", "shown"),
    [
        (["stderr"], 0.01, True),
        (["stderr"], 60, False),
        (["stderr", "stdout"], 0.01, False),
        ([], 0.01, False),
    ],
)
def test_progress_shows_only_for_long_unseen_work(terminals, patience, shown, monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", patience)
    console = memory_console()
    for name in terminals:
        console = console._replace(**{name: FakeTerminal()})
    blocks = LargePurchase([], 100_000, "seed")._blocks(console, LottoText.ISSUING)
    issued = len(next(blocks))
    next(blocks)
    status = f"로또 발행 중... {round(issued / 1000)}%"
    for _ in range(500 if shown else 5):
        if status not in console.stderr.getvalue():
            time.sleep(0.01)
    blocks.close()
    errors = console.stderr.getvalue()
    assert (status in errors and errors.endswith(" \r")) if shown else errors == ""
    assert console.stdout.getvalue() == ""
