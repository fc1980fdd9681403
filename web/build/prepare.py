"""Fill `web/generated` with what the page takes from Python: types, labels, draws and more."""

import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from licences import licences
from pictures import draw_icons, draw_preview
from typescript import typescript

from bokbulbok.messages import Language, word
from bokbulbok.messages.phone import PageText
from bokbulbok.messages.phone_check import EntryLabel
from bokbulbok.messages.phone_games import PlayLabel
from bokbulbok.official import built_in
from bokbulbok.official.archive import default_archive, mirror_address
from bokbulbok.official.results import deciding
from bokbulbok.official.rounds import drawn_rounds, korean_time
from bokbulbok.official.stored_draws import built_in_rounds, records
from bokbulbok.readers.files.photos import MAX_MEGAPIXELS
from bokbulbok.reports.documents import result_document
from bokbulbok.web.draws import latest
from bokbulbok.web.visit import Visit

WEB = Path(__file__).parent.parent
GENERATED, PUBLIC = WEB / "generated", WEB / "generated/public"
# What reading a file needs. The page loads them only then.
WHEELS = (
    "beautifulsoup4==4.15.0",
    "soupsieve==4.1.6",
    "typing_extensions==4.16.0",
    "python-calamine==0.12.0",
)


def write(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False), "utf-8")


def export_labels():
    # `__members__` also has those with the same words as another.
    named = [
        pair for each in (PageText, PlayLabel, EntryLabel) for pair in each.__members__.items()
    ]
    labels = {each: {name: word(text, each) for name, text in named} for each in Language}
    write(GENERATED / "labels.json", labels)


def export_settings():
    """The mirror that the page may ask, its Python's environment, and the limit on photos."""
    # Only that a source was named, which turns off the built-in draws. The page never asks it.
    environment = {} if built_in_rounds() else {"BOKBULBOK_SOURCE": "site"}
    settings = {
        "mirror": mirror_address().rstrip("/"),
        "environment": environment,
        "megapixels": MAX_MEGAPIXELS,
    }
    write(GENERATED / "settings.json", settings)


def _adds_to_the_package(result):
    is_carried = result.round in built_in_rounds()
    return not is_carried or result[:3] != built_in.result(result.round)[:3]


def export_draws():
    """The draws that the package lacks, and the latest in words for before Python is up."""
    file, now = default_archive(offline=True).file, korean_time()
    # Each under its own source, so that no result passes for a better one than it is.
    said = records(file, drawn_rounds(now)).values()
    lacked = [one for each in said for one in deciding(each) if _adds_to_the_package(one)]
    write(PUBLIC / "draws.json", list(map(result_document, lacked)))
    views = {each: latest(Visit(file, each, now)) | {"lack": None} for each in Language}
    write(PUBLIC / "latest.json", views)


def pack_wheels():
    """One archive of the wheels that fit the pinned Pyodide. It is kept until this file changes."""
    archive = GENERATED / "wheels.zip"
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


if __name__ == "__main__":
    shutil.rmtree(PUBLIC, ignore_errors=True)
    PUBLIC.mkdir(parents=True)
    (PUBLIC / ".nojekyll").touch()  # Or GitHub Pages would leave out a name that starts with "_".
    (GENERATED / "views.ts").write_text(typescript(), "utf-8")
    export_labels()
    export_settings()
    export_draws()
    pack_wheels()
    draw_icons(PUBLIC)
    draw_preview(PUBLIC)
    # The mark makes a browser read it as UTF-8, whatever the host says.
    (PUBLIC / "licences.txt").write_text(licences(WEB, GENERATED / "wheels.zip"), "utf-8-sig")
    shutil.copy(WEB / "src/too-old.js", PUBLIC)
