import json
import re
import struct
import subprocess
import sys
from pathlib import Path

import pytest
import zxingcpp
from PIL import ExifTags, Image, ImageOps

from bokbulbok.lotto import quick_picks
from bokbulbok.messages import Language, word
from bokbulbok.readers.files.scanner import scan_photos
from bokbulbok.readers.reading import gather
from bokbulbok.readers.sources import from_arguments
from bokbulbok.store import default_path

from photos import link, photo
from support import LINK, NOON, SERIAL, keep, result, run, run_process

EIGHT = [link(number) for number in range(8)]
PENSION = "http://qr.dhlottery.co.kr/?v=pd1201234s123456"


def read(*arguments):
    reading = gather(from_arguments(arguments, scan_photos, NOON))
    errors = [line for error in reading.problems for line in error.lines(Language.ENGLISH)]
    return reading, [word(note, Language.ENGLISH) for note in reading.remarks()], errors


def tickets_of(*numbers):
    return sorted(ticket for number in numbers for ticket in quick_picks(5, f"slip {number}"))


@pytest.fixture(scope="module")
def eight_slips():
    return photo(EIGHT)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"])
def test_many_slips_at_any_angle_in_a_photo_known_by_its_content(kind, eight_slips):
    eight_slips.save("slips.txt", kind, speed=10)  # AVIF is slow to write otherwise.
    reading, notes, errors = read("slips.txt")
    assert (sorted(reading.tickets), errors) == (tickets_of(*range(8)), [])
    assert notes == ["slips.txt: 8 slips found."]


def test_heic():
    """The file is `photo([link(0)], size=(520, 520))`, saved by pillow-heif."""
    reading, *_ = read(str(Path(__file__).parent / "files/slip.heic"))
    assert sorted(reading.tickets) == tickets_of(0)


def test_a_soft_photo_is_scanned_again():
    soft = photo(EIGHT, side=110, blur=1.1)
    soft.save("soft.png")
    reading, _, errors = read("soft.png")
    assert len(zxingcpp.read_barcodes(soft)) < 8
    assert (sorted(reading.tickets), errors) == (tickets_of(*range(8)), [])


def test_an_unreadable_code_is_one_error_with_its_place_as_the_photo_is_shown():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 3  # Taken upside down.
    photo(EIGHT, stained=[7]).rotate(180).save("a.jpg", exif=exif)
    reading, _, [error, place, _] = read("a.jpg")
    across, down = map(int, re.findall(r"(\d+)%", place))
    assert len(reading.slips) == 7
    assert "cannot be read" in error
    assert place.startswith("  a.jpg")
    assert across > 75
    assert down > 50


def test_a_folder_counts_a_slip_once_and_passes_other_codes_over():
    Path("year/inner").mkdir(parents=True)
    Path("year/notes.txt").write_text("1 2 3 4 5 6")
    same_numbers = link(1)[:-1] + "9"
    photo([link(0), link(1), "https://example.com/?v=1"]).save("year/a.jpg")
    photo([link(1), same_numbers, PENSION], seed=1).save("year/b.png")
    photo([link(2)]).save("year/inner/c.jpg")
    reading, notes, errors = read("year")
    assert (sorted(reading.tickets), errors) == (tickets_of(0, 1, 1), [])
    assert notes[:2] == [
        "[1/2] year/a.jpg: 2 slips found.",
        "[2/2] year/b.png: 2 slips found (1 already seen).",
    ]
    assert "pension lottery" in notes[2]


@pytest.mark.parametrize("command", [["check"], ["wallet", "add"], ["odds"]], ids=" ".join)
def test_bad_photos_are_named_and_the_other_slips_still_count(command):
    keep(result())
    Path("all").mkdir()
    photo([LINK], size=(600, 600)).save("all/good.jpg")
    photo([], size=(300, 300)).save("all/bare.jpg")
    Path("all/cut.jpg").write_bytes(Path("all/good.jpg").read_bytes()[:3000])
    Path("all/junk.jpg").write_text("junk")
    Image.new("1", (11_000, 11_000)).save("all/huge.png")
    done = run_process(*command, "all", "--lang", "en")
    errors = [line for line in done.stderr.splitlines() if line.startswith("[ERROR]")]
    assert errors == [
        "[ERROR] No Lotto slip was found in all/bare.jpg.",
        "[ERROR] The photo is damaged or unreadable: all/cut.jpg",
        "[ERROR] The photo is over 120 megapixels: all/huge.png",
        "[ERROR] The photo is damaged or unreadable: all/junk.jpg",
    ]
    assert done.returncode == 1
    assert "3 games" in done.stdout
    assert SERIAL not in f"{done.stdout}{done.stderr}{default_path().read_bytes()}"


def test_a_photo_in_a_pipe_and_in_the_lotto_game():
    photo([LINK], size=(600, 600)).save("a.jpg")
    assert (
        json.loads(run("odds", "-", "--json", typed=Path("a.jpg").read_bytes()).stdout)["tickets"]
        == 3
    )
    assert "[2, 13, 18, 22, 32, 38]" in run("lotto", "--tickets", "a.jpg", typed="3000\n").stdout


def test_the_photo_libraries_are_loaded_only_for_a_photo():
    code = (
        "import sys; from bokbulbok.readers.sources import from_arguments\n"
        "from bokbulbok.official.rounds import korean_time\n"
        "list(from_arguments(['1,2,3,4,5,7'], None, korean_time()))\n"
        "print({'PIL', 'zxingcpp', 'pillow_heif', 'bs4'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_sixteen_bits_of_grey_and_every_page_of_a_scan():
    pages = [photo([link(n)], size=(600, 600)).convert("L") for n in range(3)]
    pages[0].convert("I").point(lambda level: level * 257).convert("I;16").save("deep.png")
    pages[1].save("scan.tif", save_all=True, append_images=pages[2:])
    assert sorted(read("deep.png", "scan.tif")[0].tickets) == tickets_of(0, 1, 2)


def test_a_mistyped_exif_tag_costs_no_slip():
    # Orientation 6, and a resolution that claims to be text.
    tags = struct.pack(">HHIHH", 0x112, 3, 1, 6, 0) + struct.pack(">HHI4s", 0x11A, 2, 4, b"abc")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 2) + tags + bytes(4)
    photo([link(0)], size=(600, 600)).save("a.jpg", exif=exif)
    assert sorted(read("a.jpg")[0].tickets) == tickets_of(0)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_code_is_placed_as_the_photo_is_shown(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    photo([link(0)], size=(1500, 900)).save("a.jpg", exif=exif)
    ImageOps.exif_transpose(Image.open("a.jpg")).save("upright.bmp")
    [turned], [upright] = scan_photos(["a.jpg", "upright.bmp"])
    assert turned.centre == pytest.approx(upright.centre, abs=0.01)


@pytest.mark.parametrize(("height", "tops"), [(34_000, []), (70_000, [100, 59_750, 69_000])])
def test_a_scrolling_screenshot(height, tops):
    tall = Image.new("L", (540, height), 150)
    for number, top in enumerate(tops):
        tall.paste(photo([link(number)], size=(540, 540)), (0, top))
    tall.save("tall.png", compress_level=1)
    photo([link(7)], size=(600, 600)).save("good.jpg")
    reading, _, errors = read("tall.png", "good.jpg")
    assert sorted(reading.tickets) == tickets_of(*range(len(tops)), 7)
    assert ("bought online" in "".join(errors)) == (not tops)
    assert len(reading.problems) == int(not tops)


def test_text_that_starts_like_a_bitmap_is_text():
    Path("a.txt").write_text("BMW 동호회 공동구매: 1 2 3 4 5 7", "utf-8")
    assert len(read("a.txt")[0].tickets) == 1
