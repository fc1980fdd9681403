"""Which codes the camera counts as left out. A frame is a row of places on a table."""

import pytest

from photos import link
from support import ask, keep, result

TEXTS = {"a": link(2), "b": link(1), "c": link(3), "?": None, "!": link(4)[:50]}


def frames_of(film):
    """Frames are a tenth of a second apart, and "wait" is five seconds with no code in view."""
    seconds = 0
    for row in film.split():
        seconds += 5 if row == "wait" else 0.1
        codes = [
            {"text": TEXTS[name], "corners": [[at / 5, 0], [at / 5 + 0.1, 0.1]]}
            for at, name in enumerate(row)
            if name in TEXTS and row != "wait"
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
    ],
)
def test_a_code_is_left_out_unless_some_frame_reads_it(film, left_out):
    sightings = []
    for frame in frames_of(film):
        sightings = ask("camera.follow", sightings, [frame])["sightings"]
    assert ask("tickets.read_photos", [], sightings)["left_out"] == left_out


def test_no_prize_then_does_not_stand_alone():
    keep(result())
    view = ask("camera.follow", [], [*frames_of("a? a?")])
    assert view["unread"].startswith("1 code could not be read")
    checked = ask("checker.check", ask("tickets.read_photos", [], view["sightings"]), 50, "")
    assert checked["verdict"]["text"] == "No prize in the 5 checked"
