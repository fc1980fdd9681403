"""Fill `web/generated` with what the page takes from Python: labels, draws, wheels and icons."""

import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from PIL import Image, ImageDraw

from bokbulbok.messages import Language, word
from bokbulbok.messages.phone import PageText
from bokbulbok.official.archive import default_archive
from bokbulbok.official.rounds import korean_time
from bokbulbok.painting import colour
from bokbulbok.web.draws import latest
from bokbulbok.web.visit import Visit

WEB = Path(__file__).parent.parent
GENERATED, PUBLIC = WEB / "generated", WEB / "generated/public"
# What reading a file needs. The page loads them only then.
WHEELS = (
    "beautifulsoup4==4.15.0",
    "soupsieve==4.1.6",
    "typing_extensions==4.16.0",
    "python-calamine==0.11.0",
)


def write(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False), "utf-8")


def export_labels():
    named = PageText.__members__.items()  # With those that have the same words as another.
    labels = {each: {name: word(text, each) for name, text in named} for each in Language}
    write(GENERATED / "labels.json", labels)


def export_draws():
    """The draws as the terminal prints them, and the latest in words for before Python is up."""
    command = [sys.executable, "-m", "bokbulbok", "draws", "show", "all", "--json"]
    file, now = default_archive(offline=True).file, korean_time()
    views = {each: latest(Visit(file, each, now)) | {"lack": None} for each in Language}
    has_any = views[Language.KOREAN]["draw"]
    (PUBLIC / "draws.json").write_bytes(subprocess.check_output(command) if has_any else b"[]\n")
    write(PUBLIC / "latest.json", views)


def pack_wheels():
    """One archive of the wheels that fit the pinned Pyodide. It is kept until this file changes."""
    archive = GENERATED / "readers.zip"
    if archive.exists() and archive.stat().st_mtime > Path(__file__).stat().st_mtime:
        return
    about = json.loads((WEB / "node_modules/pyodide/pyodide-lock.json").read_text())["info"]
    target = (
        "--python-version",
        about["python"],
        "--platform",
        f"pyemscripten_{about['abi_version']}_wasm32",
    )
    with tempfile.TemporaryDirectory() as folder:
        pip = sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"
        subprocess.run([*pip, *target, "--dest", folder, *WHEELS], check=True)
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
            for path in sorted(Path(folder).iterdir()):
                with zipfile.ZipFile(path) as wheel:
                    for part in wheel.infolist():
                        packed.writestr(part, wheel.read(part))


def draw_icons():
    """Three balls, within the circle that every launcher leaves unmasked."""
    icon = Image.new("RGB", (1024, 1024), "#18213a")
    for number, centre in (1, (512, 352)), (11, (354, 622)), (21, (670, 622)):
        ImageDraw.Draw(icon).circle(centre, 146, colour(number))
        ImageDraw.Draw(icon).circle(centre, 66, "white")
    for side in 192, 512:
        icon.resize((side, side), Image.Resampling.LANCZOS).quantize(64).save(
            PUBLIC / f"icon-{side}.png"
        )


if __name__ == "__main__":
    shutil.rmtree(PUBLIC, ignore_errors=True)
    PUBLIC.mkdir(parents=True)
    (PUBLIC / ".nojekyll").touch()  # Or GitHub Pages would leave out a name that starts with "_".
    export_labels()
    export_draws()
    pack_wheels()
    draw_icons()
