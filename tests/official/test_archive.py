import json

import pytest

from bokbulbok.actions.draws import import_draws
from bokbulbok.errors import DownloadError, StoreError
from bokbulbok.lotto import Draw
from bokbulbok.official import archive
from bokbulbok.official.archive import Archive, look_up
from bokbulbok.readers.files.content import File
from bokbulbok.reports.documents import result_document

from support import PRIZES_1238, data_file, keep, korean, refusal, result, stored

MONDAY = korean("2026-08-24 09:00")
DRAW_NIGHT = korean("2026-08-22 20:40")
OTHER_DRAW = Draw(range(1, 7), 7)


def online(*results):
    """An archive whose service has these rounds, and the list of what it is asked for."""
    asked = []

    def download(round):
        asked.append(round)
        return [each for each in results if round in (None, each.round)]

    return Archive(data_file(), download), asked


def unavailable(round):
    raise DownloadError("down")


def test_a_round_is_downloaded_once_and_then_stored():
    source, asked = online(result())
    for _ in range(2):
        assert look_up(source, [1238], MONDAY)[:3] == ({1238: result()}, [], [])
    assert asked == [1238]


def test_several_rounds_are_asked_for_at_once_and_future_ones_never():
    source, asked = online(result(1236), result(1238))
    found = look_up(source, range(1236, 1241), MONDAY)
    assert (list(found.results), found.missing, found.pending) == (
        [1236, 1238],
        [1237],
        [1239, 1240],
    )
    assert look_up(source, [1239], MONDAY).pending == [1239]
    assert asked == [None, 1237]


@pytest.mark.parametrize("page", [[], [result(1238)]], ids=["empty", "one page"])
def test_rounds_that_the_list_lacks_are_asked_for_alone(page):
    source = Archive(data_file(), lambda round: [result(round)] if round else page)
    assert list(look_up(source, [1236, 1237, 1238], MONDAY).results) == [1236, 1237, 1238]


def test_only_the_ten_newest_are_asked_for_alone():
    source, asked = online()
    look_up(source, range(1, 1239), MONDAY)
    assert asked == [None, *range(1238, 1228, -1)]


def test_only_an_unknown_third_prize_is_asked_for_again():
    keep(result(1237, prizes=[0, *PRIZES_1238[1:]]), result(1238, prizes=PRIZES_1238[:2]))
    source, asked = online(result(1237), result(1238))
    assert look_up(source, [1237, 1238], MONDAY).results[1238] == result()
    assert asked == [1238]


def test_stored_numbers_still_count_when_asking_again_fails():
    keep(result(prizes=[]))
    found = look_up(Archive(data_file(), unavailable), [1238], MONDAY)
    assert found.results == {1238: result(prizes=[0, 0, 0, 50_000, 5000])}
    assert str(found.trouble) == "down"


@pytest.mark.parametrize(
    ("download", "now", "pending"),
    [
        (lambda round: [], DRAW_NIGHT, True),
        (None, DRAW_NIGHT, True),
        (unavailable, DRAW_NIGHT, False),
        (lambda round: [], MONDAY, False),
        (None, MONDAY, False),
    ],
    ids=["not out tonight", "offline tonight", "down tonight", "not out later", "offline later"],
)
def test_an_absent_round_is_pending_only_on_its_draw_night(download, now, pending):
    found = look_up(Archive(data_file(), download), [1237, 1238], now)
    assert (found.pending, found.missing) == (([1238], [1237]) if pending else ([], [1237, 1238]))


def test_the_service_overrules_what_is_stored():
    keep(result(draw=OTHER_DRAW, prizes=[1, 2]))
    found = look_up(online(result(prizes=[9]))[0], [1238], MONDAY)
    assert found.results == {1238: result(prizes=[9, 0, 0, 50_000, 5000])}
    assert stored(data_file()) == {1238: result(prizes=[9])}


def test_a_download_that_cannot_be_stored_is_still_used(monkeypatch):
    def full_disk(*_, **__):
        raise StoreError("full")

    monkeypatch.setattr(archive, "save", full_disk)
    found = look_up(online(result())[0], [1238], MONDAY)
    assert (found.results, str(found.trouble)) == ({1238: result()}, "full")


def imported(replace, **files):
    histories = [
        File(name, json.dumps(list(map(result_document, results))).encode())
        for name, results in files.items()
    ]
    return import_draws(data_file(), histories, replace, MONDAY)[0]


@pytest.mark.parametrize("replace", [False, True])
def test_less_detail_never_erases_more(replace):
    imported(False, a=[result(prizes=PRIZES_1238[:2])])
    later = {"a": [result(prizes=[0, 0, *PRIZES_1238[2:]])], "b": [result(prizes=[]), result(1)]}
    assert imported(replace, **later) == (1, 1, [1, 1238])
    assert stored(data_file())[1238] == result(source="imported")


@pytest.mark.parametrize("other", [result(draw=OTHER_DRAW), result(prizes=[5, *PRIZES_1238[1:]])])
def test_a_contradiction_of_an_import_refuses_everything_unless_replacing(other):
    imported(False, first=[result()])
    files = {"good": [result(1)], "bad": [result(3), other]}
    error, hint = refusal(lambda: imported(False, **files))
    assert "1238회" in error
    assert error.endswith("bad")
    assert "--replace" in hint
    assert stored(data_file()) == {1238: result(source="imported")}
    imported(True, **files)
    assert [each[:3] for each in stored(data_file()).values()] == [
        result(1)[:3],
        result(3)[:3],
        other[:3],
    ]


SAME_BALLS = Draw([2, 13, 18, 22, 32, 38], 42)


@pytest.mark.parametrize(
    ("known", "given", "rounds"),
    [
        ([], [result(1235, OTHER_DRAW), result(1236), result(1237), result(1238)], "1236-1238회"),
        ([result(1237)], [result(1238)], "1237-1238회"),
        ([result(1238, source="typed")], [result(1237)], "1237-1238회"),
        ([result(1237)], [result(1238, SAME_BALLS)], "1237-1238회"),
    ],
    ids=["in the file", "after a known round", "before one", "another ball as the bonus"],
)
def test_a_history_that_repeats_a_neighbours_balls_is_refused_whole(known, given, rounds):
    keep(*known)
    assert rounds in refusal(lambda: imported(True, good=[result(1)], bad=given))[0]
    assert list(stored(data_file()).values()) == known


def test_a_file_can_correct_rounds_that_were_each_a_week_late():
    imported(False, late=[result(1237, OTHER_DRAW), result(1238)])
    imported(True, right=[result(1237), result(1238, Draw(range(2, 8), 8))])
    assert stored(data_file())[1237] == result(1237, source="imported")


@pytest.mark.parametrize("rounds", [[1238], [1236, 1238]], ids=["one round", "all"])
def test_a_round_not_drawn_or_not_asked_for_is_never_stored(rounds):
    keep(result(1237))
    sent = [result(1238), result(1239), *([result(1237, OTHER_DRAW)] if len(rounds) == 1 else [])]
    look_up(Archive(data_file(), lambda round: sent), rounds, MONDAY)
    assert stored(data_file()) == {1237: result(1237), 1238: result()}


@pytest.mark.parametrize(
    ("round", "prizes", "is_possible"),
    [
        (1238, [0, 0, 0, 0, 7], False),
        (87, [0, 0, 0, 0, 5000], False),
        (88, [0, 0, 0, 0, 10_000], False),
        (401, [0, 0, 0, 60_000, 5000], False),
        (400, [0, 0, 0, 60_000, 5000], True),
    ],
)
def test_a_prize_against_the_rules_makes_a_download_unavailable(round, prizes, is_possible):
    found = look_up(online(result(round, prizes=prizes))[0], [round], MONDAY)
    assert (round in stored(data_file())) == is_possible
    assert (not found.trouble) == is_possible
