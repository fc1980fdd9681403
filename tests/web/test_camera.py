"""The camera's saved list. In a film, each word is a frame, and each letter a code in it."""

import json

import pytest

from photos import link
from support import LINK, SERIAL, ask, keep, result

TEXTS = {"a": link(2), "b": link(1), "c": link(3), "?": None, "!": link(4)[:50]}


def frame(*texts):
    return [{"text": text, "corners": [[at, 0], [at + 0.1, 0.1]]} for at, text in enumerate(texts)]


def scanned(film):
    sightings = []
    for word in film.split():
        sightings += ask("tickets.new_sightings", sightings, [frame(*map(TEXTS.get, word))])
    return ask("tickets.read_photos", [], sightings)


@pytest.mark.parametrize(
    ("film", "slips", "left_out"),
    [("ab ba c a", 3, 0), ("ab?", 2, 1), ("ab! ab!", 2, 1), ("a?? ?a", 1, 1), ("ab? abc", 3, 1)],
)
def test_each_slip_counts_once_and_an_unread_code_is_never_forgotten(film, slips, left_out):
    batch = scanned(film)
    assert (len(batch["slips"]), batch["left_out"]) == (slips, left_out)


def test_an_error_on_a_code_that_the_same_frame_read_is_no_unread_code():
    [sighting] = ask("tickets.new_sightings", [], [frame(None) + frame(LINK)])
    assert sighting["code"]["text"]


@pytest.mark.parametrize(
    ("text", "secret"),
    [(LINK, SERIAL), (LINK.replace("v=1238", "v=12"), SERIAL), ("WIFI:P:hunter2;", "hunter2")],
)
def test_what_the_page_saves_of_a_code_has_no_secret(text, secret):
    views = [ask("tickets.new_sightings", [], [frame(text)]), ask("checker.scan", [text])]
    assert secret not in json.dumps(views)


def test_a_saved_slip_is_the_same_slip_as_its_link():
    saved = ask("tickets.new_sightings", [], [frame(LINK)])
    assert ask("checker.scan", [LINK])[0]["text"] == saved[0]["code"]["text"]
    assert (
        ask("tickets.read_photos", [], saved)["slips"] == ask("tickets.read_paste", LINK)["slips"]
    )


def test_after_an_unread_code_no_prize_does_not_stand_alone():
    keep(result())
    checked = ask("checker.check", scanned("a?"), 50, "")
    assert checked["verdict"]["text"] == "No prize in the 5 checked"
    assert checked["cautions"][0]["lines"][0].startswith("Count your slips")
    assert "A code or a photo could not be read." in checked["brief"]
