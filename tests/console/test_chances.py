import json
import re
import subprocess

import pytest
from rich.cells import cell_len

from bokbulbok.lotto.lifetime import simulate

from support import HANGUL, LINK, PROGRAM, run, terminal


def test_one_game():
    printed = run("odds", typed="not read").stdout
    assert all(part in printed for part in ("8,145,060분의 1", "2.38%", "490원", "49.0%", "세전"))
    assert "\x1b" not in printed


def test_piped_tickets_are_not_read_but_pointed_out():
    assert "odds -" in run("odds", typed="1,2,3,4,5,6").stderr
    quiet = subprocess.run([PROGRAM, "odds"], stdin=subprocess.DEVNULL, capture_output=True)
    assert quiet.stderr == b""


def test_odds_json():
    assert json.loads(run("odds", "1,2,3,4,5,6", "1,2,3,4,5,6", "--json").stdout) == {
        "tickets": 2,
        "outcomes": 317_657_340,
        "best_rank": {
            "1": 39,
            "2": 234,
            "3": 8892,
            "4": 433_485,
            "5": 7_128_420,
            "none": 310_086_270,
        },
        "any_prize": 194_130 / 8_145_060,
        "expected_won": 980,
    }


def test_overlap_and_repeats_are_pointed_out():
    printed = run("odds", "-", "--lang", "en", typed="1,2,3,4,5,6\n" * 2).stdout
    # Two independent tickets: 1 - (1 - 0.023834) ** 2.
    assert "2.38% of the time; 2 quick picks, 4.71%" in printed
    assert "[1, 2, 3, 4, 5, 6] appears 2 times" in printed
    assert "the same whichever numbers" in printed
    assert not HANGUL.search(printed)


def test_too_many_tickets():
    done = run("odds", "-", typed="1,2,3,4,5,6\n" * 10_001)
    assert done.returncode == 1
    assert "10,000게임까지만" in done.stderr


def test_simulate_leads_with_the_median_and_draws_every_life():
    arguments = "simulate", "--weekly", "1만원", "--years", 10, "--lives", "2,000", "--seed", "s"
    figures = json.loads(run(*arguments, "--json").stdout)
    assert list(figures) == [
        *("lives", "tickets_per_life", "spent", "expected_won"),
        *("median_won", "p10_won", "p90_won", "ahead", "ever"),
    ]
    assert list(figures.values())[:4] == [2000, 5200, 5_200_000, 2_548_364]
    won = sorted(simulate(10_000, 10, 2000, "s").winnings.tolist())
    assert [figures[f"{name}_won"] for name in ("p10", "median", "p90")] == [
        won[199],
        won[999],
        won[1799],
    ]
    assert figures["ahead"] == sum(each > 5_200_000 for each in won) / 2000 > 0
    assert figures["p10_won"] < figures["median_won"] < figures["p90_won"]
    assert figures["ever"]["1"] == pytest.approx(5200 / 8_145_060, rel=0.001)
    printed = run(*arguments).stdout
    assert f"5,200,000원을 쓰고, 보통 {figures['median_won']:,}원" in printed.splitlines()[0]
    bars = re.findall(r"([\d,]+)  [#.]+$", printed, re.MULTILINE)
    assert sum(int(count.replace(",", "")) for count in bars) == 2000


def test_hangul_lines_up_on_a_terminal():
    with terminal("odds", LINK) as screen:
        assert screen.finish() == 0
    rows = [line for line in screen.text.splitlines() if re.match(r"\d등", line)]
    assert len(rows) == 5
    assert (
        len({cell_len(row) for row in rows})
        == len({cell_len(row.split("원")[0]) for row in rows})
        == 1
    )


def test_spread_flows_into_odds_and_odds_points_to_it_only_when_it_would_help():
    done = run("spread", 5, "--seed", "s")
    assert re.fullmatch(r"(\[\d+(, \d+){5}\]\n){5}", done.stdout)
    assert all(part in done.stderr for part in ("11.87%", "11.36%", "2,450원으로 같습니다"))
    assert "spread" not in run("odds", "-", typed=done.stdout).stdout
    assert "bokbulbok spread 2" in run("odds", "1,2,3,4,5,6", "1,2,3,4,5,7").stdout
    assert json.loads(run("spread", 5, "--seed", "s", "--json").stdout) == {
        "numbers": list(map(json.loads, done.stdout.splitlines())),
        "any_prize": (5 * 194_130 - 10 * 400) / 8_145_060,
        "quick_picks_any_prize": pytest.approx(1 - (1 - 194_130 / 8_145_060) ** 5),
        "expected_won": 2450,
    }


def test_the_sure_set_says_what_it_is_worth_and_a_likely_chance_has_no_one_in():
    done = run("spread", 130)
    assert "130,000원을 쓰면 적어도 5,000원, 평균 63,709원" in done.stderr
    printed = run("odds", "-", typed=done.stdout).stdout
    assert "100%입니다" in printed
    assert not (re.search(r" 1\.\d\d분의", printed))


def test_five_repeated_tickets_are_named_and_the_rest_counted():
    tickets = "".join(f"1,2,3,4,5,{last}\n" for last in range(6, 13)) * 2
    done = run("odds", "-", "--lang", "en", typed=tickets)
    assert done.stdout.count("appears 2 times") == 5
    assert "2 more tickets are repeated." in done.stdout


def test_on_a_terminal_a_spread_is_followed_by_its_chance():
    with terminal("spread", 5) as screen:
        screen.wait_for("5게임 중 하나라도 당첨될 확률은 11.87%")
        assert screen.finish() == 0
