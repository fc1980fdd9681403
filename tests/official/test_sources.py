"""A result keeps its source, and a better source corrects it."""

import json
import os
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from bokbulbok import IllegalArgumentError
from bokbulbok.actions.draws import import_draws, take_mirrored, update_draws
from bokbulbok.actions.wallet import mark_told, open_wallet, untold
from bokbulbok.errors import DownloadError
from bokbulbok.lotto import Draw, Rank
from bokbulbok.official.archive import Archive, look_up
from bokbulbok.official.results import Source
from bokbulbok.official.stored_draws import known
from bokbulbok.readers.files.content import File
from bokbulbok.wallet import keeping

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


def test_the_error_for_a_missing_round_shows_how_to_type_it():
    assert 'draws import "1256회 3 11 19 24 30 42 + 6"' in run("check", LINK).stderr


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
    Path("a.json").write_bytes(reply(item(1237), item()))
    assert "operator in round 1238" in said("draws", "import", "a.json", *flags)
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
def test_how_often_the_better_sources_are_asked_again(first, minutes, times):
    keep(result(prizes=[], source="typed"))
    asked = []
    archive = Archive(data_file(), lambda round: asked.append(round) or down(round))
    for now in first, first + timedelta(minutes=minutes):
        assert look_up(archive, [1238], now).trouble is None
    assert len(asked) == times


def test_an_operator_that_never_answers_is_left_behind_for_the_mirror():
    keep(result(draw=OTHER_DRAW, prizes=[], source="typed"))
    is_over = Event()
    archive = Archive(data_file(), lambda _: is_over.wait(), lambda _: [result(source="mirror")])
    assert look_up(archive, [1238], SUNDAY).results == {1238: result(source="mirror")}
    is_over.set()


def test_the_operator_corrects_the_mirror_when_it_is_asked_again():
    keep(result(draw=OTHER_DRAW, source="mirror"))
    look_up(Archive(data_file(), lambda _: [result()]), [1238], SUNDAY)
    assert known(data_file()) == {1238: result()}


# The kept game wins the second prize in the true draw, the third in the next, and else nothing.
DRAWS = {DRAW_1238: Rank.SECOND, Draw(DRAW_1238.numbers, 23): Rank.THIRD, OTHER_DRAW: None}
DRAWS[Draw(range(2, 8), 8)] = None
BEST_FIRST = Source.OPERATOR, Source.IMPORTED, Source.MIRROR, Source.TYPED


class Sources(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        os.environ["BOKBULBOK_HOME"] = self.folder.name
        games = "1237회 2 13 18 22 32 38\n1238회 2 13 18 22 32 38"
        keeping.add(data_file(), read_tickets(games).slips)
        self.best, self.told = {}, {}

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
        so_far, _ = self.best.get(round, (Source.TYPED, None))
        if BEST_FIRST.index(source) <= BEST_FIRST.index(so_far):
            self.best[round] = source, draw

    @rule()
    def hear_the_news(self):
        news = untold(open_wallet(Archive(data_file(), None), TUESDAY), TUESDAY.date())
        mark_told(data_file(), news)
        # A typed draw has no amount for these ranks.
        prizes = {
            round: (DRAWS[draw], DRAWS[draw] and source is not Source.TYPED)
            for round, (source, draw) in self.best.items()
        }
        changed = sorted(round for round in prizes if prizes[round] != self.told.get(round))
        assert [each.round for each in news.results] == changed
        corrected = [n for n in changed if n in self.told and self.told[n][0] != prizes[n][0]]
        assert [each.round for each in news.corrected] == corrected
        self.told = prizes

    @invariant()
    def the_best_source_so_far_decides(self):
        assert {n: (each.source, each.draw) for n, each in known(data_file()).items()} == self.best


TestSources = Sources.TestCase
TestSources.settings = settings(max_examples=50, stateful_step_count=16)
