"""A result keeps its source, and a better source corrects it."""

import json
import os
import re
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from bokbulbok import IllegalArgumentError
from bokbulbok.actions.draws import import_draws, take_mirrored, update_draws
from bokbulbok.actions.wallet import open_wallet
from bokbulbok.errors import DownloadError
from bokbulbok.lotto import Draw, Rank
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official.archive import Archive, look_up
from bokbulbok.official.results import Source
from bokbulbok.official.stored_draws import known
from bokbulbok.readers.files.content import File
from bokbulbok.wallet import holdings, keeping

from support import (
    DRAW_1238,
    LINK,
    data_file,
    item,
    keep,
    korean,
    mirror_item,
    read_tickets,
    reply,
    result,
    run,
)

SUNDAY, TUESDAY = korean("2026-08-23 09:00"), korean("2026-08-25 09:00")
OTHER_DRAW = Draw(range(1, 7), 7)
TYPED, MISTYPED = "1238회 2 13 18 32 38 42 + 22", "1238회 2 13 18 32 38 42 + 23"


def said(*arguments):
    done = run(*arguments, "--lang", "en")
    return done.stdout + done.stderr


def shown():
    return json.loads(run("draws", "show", "1238", "--json").stdout)[0]


@pytest.mark.parametrize(
    "arguments",
    [
        [TYPED],
        TYPED.split(),
        ["Round 1238: 2, 13, 18, 32, 38, 42 bonus 22"],
        ["제 1,238회 당첨번호 02 13 18 32 38 42 (보너스 22)"],
        ["1238 42 2 38 13 32 18+22"],
    ],
)
def test_a_draw_can_be_typed(arguments):
    assert run("draws", "import", *arguments).returncode == 0
    assert shown() == {
        "round": 1238,
        "date": "2026-08-22",
        "numbers": [2, 13, 18, 32, 38, 42],
        "bonus": 22,
        "prizes": {"1": None, "2": None, "3": None, "4": 50_000, "5": 5_000},
        "source": "typed",
    }


@pytest.mark.parametrize(
    "text",
    [
        "1238회 2 13 18 32 38 42 22",
        "2 13 18 32 38 42 + 22",
        "1238회 2 13 18 32 38 42 + 42",
        "9000회 2 13 18 32 38 42 + 22",
        f"{TYPED} 7",
    ],
)
def test_a_typed_draw_that_is_not_one_is_refused(text):
    assert run("draws", "import", text).returncode == 1
    assert known(data_file()) == {}


@pytest.mark.parametrize("name", ["history", "1238.csv"])
def test_a_missing_file_is_not_taken_for_a_typed_draw(name):
    assert said("draws", "import", name) == said("lotto", "--tickets", name)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_example_for_a_missing_round_names_it_and_stores_nothing_as_it_stands(language):
    [example] = re.findall('draws import "(.*)"', run("check", LINK, "--lang", language).stderr)
    assert "in figures" in said("draws", "import", example)
    assert known(data_file()) == {}
    run("draws", "import", example.replace("N", "{}").format(*DRAW_1238.numbers, 22))
    assert known(data_file())[1238].draw == DRAW_1238


def test_last_weeks_draw_cannot_be_typed_for_this_week():
    keep(result(1237))
    assert "rounds 1237-1238 have the same balls" in said("draws", "import", TYPED)
    assert list(known(data_file())) == [1237]


def test_only_typed_and_imported_draws_are_removed():
    sources = "typed", "imported", "mirror", "operator"
    keep(*(result(round, source=source) for round, source in enumerate(sources, 1235)))
    keep(result(1234, source="typed"), result(1238, source="typed"))
    assert said("draws", "remove", "1235-1238") == (
        "Deleted the draw of round 1235-1236, 1238.\n"
        "Round 1238 still has a result from another source.\n"
    )
    assert list(known(data_file())) == [1234, 1237, 1238]
    again = run("draws", "remove", "1235-1238")
    assert (again.returncode, again.stdout) == (1, "")


def test_typing_again_corrects_the_draw_and_that_is_news_once():
    run("wallet", "add", LINK)
    run("draws", "import", MISTYPED)
    assert "corrected" not in said("wallet", "--new")
    run("draws", "import", TYPED)
    assert "round 1238 was corrected" in said("wallet", "--new")
    assert said("wallet", "--new") == ""


def test_an_amount_that_comes_out_later_is_news_but_no_correction():
    run("wallet", "add", LINK)
    run("draws", "import", TYPED)
    said("wallet", "--new")
    keep(result())
    news = said("wallet", "--new")
    assert "54,641,807" in news
    assert "corrected" not in news


@pytest.mark.parametrize(("source", "label"), [("mirror", "unofficial"), ("typed", "by hand")])
@pytest.mark.parametrize(
    "command",
    [["wallet"], ["wallet", "list"], ["wallet", "--new"], ["draws", "show"]],
    ids=" ".join,
)
def test_an_unofficial_result_is_labelled_until_a_better_source_agrees(source, label, command):
    run("wallet", "add", LINK)
    keep(result(source=source))
    assert label in run(*command, "--lang", "en").stdout
    keep(result(source="imported"))
    assert label not in said(*command)


def test_a_file_cannot_make_a_result_official():
    keep(result(source="mirror"))
    Path("a.json").write_text(json.dumps([shown()]))
    run("draws", "import", "a.json")
    assert shown()["source"] == "mirror"


@pytest.mark.parametrize("flags", [[], ["--replace"]])
def test_an_import_that_contradicts_the_operator_is_refused_whole(flags):
    keep(result(draw=OTHER_DRAW))
    Path("a.json").write_bytes(reply(item(1236), item()))
    assert "1238 differs (source: the operator)" in said("draws", "import", "a.json", *flags)
    assert list(known(data_file())) == [1238]


def test_a_worse_source_fills_prizes_only_if_it_agrees():
    keep(result(prizes=[9]), result(prizes=[9, 8], source="mirror"))
    keep(result(draw=OTHER_DRAW, source="imported"))
    assert known(data_file())[1238] == result(prizes=[9, 8, 0, 50_000, 5000])


def down(round):
    raise DownloadError("down")


@pytest.mark.parametrize(
    ("first", "minutes", "times"),
    [
        (SUNDAY, 9, 1),
        (SUNDAY, 10, 2),
        (TUESDAY, 23 * 60, 1),
        (TUESDAY, 24 * 60, 2),
        (korean("2027-10-01 09:00"), 24 * 60, 0),
    ],
)
@pytest.mark.parametrize("source", ["typed", "mirror", "imported"])
def test_how_often_the_better_sources_are_asked_again(source, first, minutes, times):
    keep(result(source=source))
    asked = []
    archive = Archive(data_file(), lambda round: asked.append(round) or down(round))
    for now in first, first + timedelta(minutes=minutes):
        assert look_up(archive, [1238], now).trouble is None
    assert len(asked) == times


def test_in_a_hurry_a_missing_round_is_asked_for_as_seldom_and_otherwise_always():
    asked = []
    patient = Archive(data_file(), lambda round: asked.append(round) or down(round))
    hurried = patient._replace(is_in_a_hurry=True)
    found = [look_up(hurried, [1238], SUNDAY + timedelta(minutes=n)) for n in (0, 9, 10)]
    assert [each.missing for each in found] == [[1238]] * 3
    assert [each.trouble.reason for each in found] == ["down", ServiceText.ASKED_LATELY, "down"]
    look_up(patient, [1238], SUNDAY + timedelta(minutes=11))
    assert len(asked) == 3


@pytest.mark.parametrize("source", ["typed", "mirror", "imported"])
def test_the_operator_corrects_another_source_when_it_is_asked_again(source):
    keep(result(draw=OTHER_DRAW, source=source))
    found = look_up(Archive(data_file(), lambda _: [result()]), [1238], SUNDAY)
    assert found.results == known(data_file()) == {1238: result()}


def test_an_update_that_gets_every_round_leaves_none_missing():
    archive = Archive(data_file(), lambda round: [result(round or 1)])
    saved, warnings, missing = update_draws(archive, korean("2002-12-23 09:00"))
    assert (saved.stored, warnings, missing) == ([1, 2, 3], [], [])


# The kept game wins the second prize in the true draw, the third in the next, and else nothing.
DRAWS = {DRAW_1238: Rank.SECOND, Draw(DRAW_1238.numbers, 23): Rank.THIRD, OTHER_DRAW: None}
DRAWS[Draw(range(2, 8), 8)] = None
BEST_FIRST = Source.OPERATOR, Source.IMPORTED, Source.MIRROR, Source.TYPED


def seven_balls(draw):
    return sorted([*draw.numbers, draw.bonus])


class Sources(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        os.environ["BOKBULBOK_HOME"] = self.folder.name
        games = "1237회 2 13 18 22 32 38\n1238회 2 13 18 22 32 38"
        keeping.add(data_file(), keeping.dated(read_tickets(games).slips))
        self.best, self.sent = {}, {}

    def teardown(self):
        self.folder.cleanup()

    @rule(
        round=st.sampled_from([1237, 1238]),
        source=st.sampled_from(BEST_FIRST),
        draw=st.sampled_from(list(DRAWS)),
    )
    def give(self, round, source, draw):
        file, mirrored = data_file(), json.dumps(mirror_item(round, draw=draw)).encode()
        with suppress(IllegalArgumentError, DownloadError):
            if source is Source.OPERATOR:
                update_draws(Archive(file, lambda _: [result(round, draw)]), TUESDAY)
            elif source is Source.IMPORTED:
                import_draws(file, [File("a", mirrored)], True, TUESDAY)
            elif source is Source.MIRROR:
                take_mirrored(file, round, mirrored, TUESDAY)
            else:
                import_draws(file, [], False, TUESDAY, [(round, draw)])
        _, neighbours = self.best.get(1237 + 1238 - round, (None, None))
        is_repeat = neighbours and seven_balls(neighbours) == seven_balls(draw)
        if is_repeat and source in (Source.IMPORTED, Source.TYPED):
            return
        so_far, _ = self.best.get(round, (Source.TYPED, None))
        if BEST_FIRST.index(source) <= BEST_FIRST.index(so_far):
            self.best[round] = source, draw

    @rule()
    def hear_the_news(self):
        news = holdings.news(open_wallet(Archive(data_file(), None), TUESDAY).held, TUESDAY.date())
        keeping.mark_notified(data_file(), news)
        # A typed draw has no amount for these ranks.
        prizes = {
            round: (DRAWS[draw], DRAWS[draw] and source is not Source.TYPED)
            for round, (source, draw) in self.best.items()
        }
        changed = sorted(round for round in prizes if prizes[round] != self.sent.get(round))
        assert [each.round for each in news.results] == changed
        corrected = [n for n in changed if n in self.sent and self.sent[n][0] != prizes[n][0]]
        assert [each.round for each in news.corrected] == corrected
        self.sent = prizes

    @invariant()
    def the_best_source_so_far_decides(self):
        assert {n: (each.source, each.draw) for n, each in known(data_file()).items()} == self.best


TestSources = Sources.TestCase
TestSources.settings = settings(max_examples=50, stateful_step_count=16)
