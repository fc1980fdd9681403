"""Which codes the camera counts as left out. A frame is a row of places on a table."""

import json

import pytest

from photos import link
from support import LINK, SERIAL, ask, keep, result

TEXTS = {"a": link(2), "b": link(1), "c": link(3), "d": link(5), "?": None, "!": link(4)[:50]}
PAUSES = {"wait": 5, "later": 60}


def frames_of(film):
    """Frames are a tenth of a second apart, or a pause with no code in view.

    One that ends in "+" is taken from twice as close.
    """
    seconds = 0
    for row in film.split():
        seconds += PAUSES.get(row, 0.1)
        side = 0.2 if row.endswith("+") else 0.1
        codes = [
            {"text": TEXTS[name], "corners": [[2 * side * at, 0], [2 * side * at + side, side]]}
            for at, name in enumerate(row)
            if name in TEXTS and row not in PAUSES
        ]
        yield {"seconds": seconds, "codes": codes}


@pytest.mark.parametrize(
    ("film", "left_out"),
    [
        ("ab? ab?", 1),
        ("ab! ab!", 1),
        ("a?? a?? a??", 2),
        ("ab? ab? abc", 0),
        ("abc ab? ab? abc ab? ab?", 0),
        ("ab? ab? wait ..abc", 0),
        ("ab? ab? ab", 1),
        ("ab? ab", 0),
        ("? ? c", 0),
        ("? ? wait c", 1),
        ("? ? ...c", 1),
        ("a a wait ? ?", 1),
        ("a ..? ..? wait ....? ....?", 1),
        ("ab? ab? wait c+", 0),
        ("ab? ab? c+", 0),
        ("ab? ab? wait ..?+ ..?+ wait c+", 0),
        ("ab? ab? wait a+", 1),
        ("ab? ab? wait c", 1),
        ("ab? ab? later c+", 1),
        ("ab? ab? wait d c+", 1),
        ("ab? ab? wait c+ wait abc? abc?", 1),
        ("a?? a?? wait c+", 1),
        ("a?? a?? wait c+ c+ wait ac", 1),
        ("a?? a?? wait c+ wait d+", 0),
    ],
)
def test_a_code_is_left_out_unless_some_frame_reads_it(film, left_out):
    sightings = []
    for frame in frames_of(film):
        sightings = ask("camera.follow", sightings, [frame])["sightings"]
    assert ask("tickets.read_photos", [], sightings)["left_out"] == left_out


def seen(*texts, after=()):
    codes = [{"text": text, "corners": [[at, 0], [at + 0.1, 0.1]]} for at, text in enumerate(texts)]
    return ask("camera.follow", list(after), [{"seconds": 0, "codes": codes}] * 2)


@pytest.mark.parametrize(
    ("text", "secret"),
    [(LINK, SERIAL), (LINK.replace("v=1238", "v=12"), SERIAL), ("WIFI:P:hunter2;", "hunter2")],
)
def test_what_the_page_saves_of_a_code_has_no_secret(text, secret):
    assert secret not in json.dumps([seen(text, None), ask("camera.identify", [text])])


def test_a_saved_slip_that_is_seen_again_is_the_same_slip():
    saved = seen(LINK)["sightings"]
    assert not seen(LINK, after=saved)["has_changed"]
    assert ask("camera.identify", [LINK])[0]["text"] == saved[0]["code"]["text"]


def test_a_saved_slip_is_read_as_its_link_is():
    scanned = ask("tickets.read_photos", [], seen(LINK)["sightings"])
    assert scanned["slips"] == ask("tickets.read_paste", LINK)["slips"]


def test_no_prize_then_does_not_stand_alone():
    keep(result())
    view = ask("camera.follow", [], [*frames_of("a? a?")])
    assert view["unread"].startswith("1 code could not be read")
    checked = ask("checker.check", ask("tickets.read_photos", [], view["sightings"]), 50, "")
    assert checked["verdict"]["text"] == "No prize in the 5 checked"
