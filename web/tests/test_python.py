"""The Python that the site ships is only part of one. It must answer as the whole does."""

import ast
import importlib
import json
import pkgutil
import tomllib
import zipfile

import pytest

from bokbulbok import web
from bokbulbok.bridge import Bridge
from bokbulbok.official.rounds import korean_time
from bokbulbok.web.calls import CALLS

from phone import NOTE_WORKERS, OTHER_DRAW, ROUND, SITE, WINNER, draws, sees, weekly_slips
from support import ROOT, ask, file_of, mirror_item

# The page's own worker, spoken to as Comlink does.
ASK_THE_WORKER = """async ([name, values, now]) => {
    const worker = window.workers[0], id = String(Math.random());
    const argumentList = [name, JSON.stringify(values), "en", now]
        .map((value) => ({ type: "RAW", value }));
    return new Promise((resolve) => {
        worker.addEventListener("message", ({ data }) => data.id === id && resolve(data.value));
        worker.postMessage({ id, type: "APPLY", path: ["call"], argumentList });
    });
}"""

# What the two small modules export that Pyodide builds unless it finds itself on iOS.
NEED_WASM_GC = {"Jsv_GetError_import", "trampoline_call"}
# For a worker: the platform that an iPad claims too, and a note of each small module's exports.
ON_A_MAC = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.exported = new Set();
self.recorded = (module) => {
    for (const { name } of WebAssembly.Module.exports(module)) exported.add(name);
    return module;
};
WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, values) => recorded(new Module(...values)) });
WebAssembly.compile = async (bytes) => new WebAssembly.Module(bytes);
"""


def shipped(pattern):
    [path] = SITE.glob(f"assets/{pattern}")
    return path


@pytest.mark.parametrize(
    ("touch_points", "used"),
    [(5, []), (0, ["Jsv_GetError_import", "trampoline_call"])],
    ids=["iPad", "Mac"],
)
def test_pyodide_avoids_what_crashes_ios_on_an_ipad(visit, site, touch_points, used):
    worker = shipped("python.worker-*.js")
    site.files[f"assets/{worker.name}"] = ON_A_MAC.encode() + worker.read_bytes()
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    page = visit("bridge/5/2026", touch, service_workers="block")
    sees(page, "0 / 5칸")
    exported = page.workers[0].evaluate("[...exported]")
    assert sorted(NEED_WASM_GC.intersection(exported)) == used


def test_every_standard_module_that_the_shipped_package_names_is_shipped():
    def modules(path):
        names = (name.partition(".")[0] for name in zipfile.ZipFile(path).namelist())
        return {name.removesuffix("/__init__").replace("/", ".") for name in names}

    named = set()
    for name in zipfile.ZipFile(shipped("package-*.zip")).namelist():
        source = (ROOT / "src" / name[:-1]).read_bytes() if name.endswith(".pyc") else ""
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                named |= {each.name for each in node.names}
            elif isinstance(node, ast.ImportFrom):
                named.add(node.module)
    needed = named & modules(ROOT / "web/node_modules/pyodide/python_stdlib.zip")
    assert {"sqlite3", "logging"} <= needed
    assert needed - modules(shipped("library-*.zip")) == set()


def test_the_licences_are_shipped():
    text = (SITE / "licences.txt").read_text("utf-8")
    for words in "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Apache License", "preact":
        assert words in text


@pytest.fixture
def in_both(visit, site):
    """Make a call in the page's Python and in this one, and return the view that both gave."""
    site.files["draws.json"] = draws(last=ROUND)
    page, now = visit("check", NOTE_WORKERS), korean_time().replace(microsecond=0)
    sees(page, "1,197,258,718원")

    def call(name, *values, may_differ=False):
        call.names.add(name)
        answer = page.evaluate(ASK_THE_WORKER, [name, values, now.timestamp() * 1000])
        here = ask(name, *values, now=now.replace(tzinfo=None))
        if not may_differ:
            assert (answer["view"] if "view" in answer else answer["error"]["en"]) == here, name
        call.refused |= {name} if "view" not in answer else set()
        return answer.get("view")

    call.names, call.refused = set(), set()
    call("draws.take", site.files["draws.json"].decode())
    return call


def play_both_games(call):
    call("bridge.lengths")
    call("bridge.fresh", 5, may_differ=True)
    call("bridge.linked", "5", "친구", [])
    walk = call("bridge.today", [])
    walk["moves"] = "".join(Bridge.random(12, walk["seed"]))
    call("bridge.overdue", [walk])
    saved = {"walk": walk, "opened": ["3"], "sent": None}
    call("bridge.show", saved, False, "3")
    call("bridge.result", saved, "4")
    call("bridge.settled", saved, "2/3")
    call("bridge.waiting", [saved | {"walk": walk | {"moves": ""}}])
    call("bridge.streak", walk)
    call("lotto.names", [[5, 2]])
    call("bridge.record", walk)
    call("lotto.amounts")
    order = call("lotto.fill", call("lotto.order", "1천만원", "2026"), [7])
    balls = call("lotto.drawing", order)["balls"]
    call("lotto.week", order, balls, 1, 10)
    call("lotto.race", order, balls, 1)


def check_tickets(call):
    call("draws.wanted", False)
    call("draws.mark", ROUND + 1, [1, 2, 3, 4, 5, 6, 7])
    call("draws.remove_typed", ROUND + 1)
    call("draws.take_from_mirror", ROUND + 1, json.dumps(mirror_item(ROUND + 1, draw=OTHER_DRAW)))
    call("draws.import_history", file_of(draws(ROUND, ROUND)), False)
    call("draws.markable", [ROUND + 1])
    call("draws.latest")
    call("draws.rounds")
    codes = [{"text": WINNER, "corners": [[0, 0], [1, 1]]}]
    seen = call("tickets.new_sightings", [], [codes])
    call("checker.scan", [WINNER, "other"])
    call("tickets.needs_enlarging", codes)
    call("tickets.read_photos", [{"name": "a", "start": "", "pixels": 1, "codes": codes}], seen)
    call("tickets.read_files", file_of(WINNER.encode()), [], "1 2 3 4 5 7")
    call("tickets.read_numbers", [[1, 2, 3, 4, 5, 6]], [ROUND])
    call("tickets.without_serials", WINNER)
    batch = call("tickets.read_paste", f"{WINNER}\n[가] [오후 3:12] 2 13 18 32 38 45")
    call("batches.preview", batch, [])
    batch = call("batches.set_round", batch, 1, ROUND)
    call("checker.check", batch, 50, "")
    call("batches.carry_over", batch, batch)
    call("keeping.round_questions", batch)
    call("batches.apply_answers", batch, [])
    call("keeping.keep", batch)
    call("keeping.has_left_the_wallet", batch)


def use_the_wallet(call):
    backup = file_of(json.dumps(weekly_slips(30)).encode())
    call("keeping.answer", call("backups.offer", backup)["questions"][0]["answers"][0])
    call("wallet.notified", call("wallet.overview", 9, 0, [[], []])["news"][0]["ids"])
    call("wallet.of_rounds", ROUND, ROUND, 9, 0)
    call("wallet.calendar", 1)
    call("keeping.week_choices")
    call("keeping.add_again", 1, 4)
    call("keeping.usual_games")
    call("what_if.of_game", "2-13-18-32-38-45")
    call("wallet.set_claimed", 1, True)
    call("changes.undo", call("wallet.remove", 1), False)
    call("changes.listed", 9, 0)
    call("wallet.backup")
    call("backups.damaged_file", may_differ=True)
    call("backups.start_afresh")
    call("backups.start_from_backup", backup)


def test_every_call_works_there(in_both):
    for module in pkgutil.iter_modules(web.__path__):
        importlib.import_module(f"bokbulbok.web.{module.name}")
    play_both_games(in_both)
    check_tickets(in_both)
    use_the_wallet(in_both)
    assert in_both.refused == set()
    assert set(CALLS) - in_both.names == set()


def inputs():
    """Every text and file in the reader's cases, and a text in each kind of encoding."""
    folder = ROOT / "tests/readers"
    cases = tomllib.loads((folder / "cases.toml").read_text("utf-8"))
    for case in cases.pop("case"):
        yield (
            case["text"].encode()
            if "text" in case
            else (folder / "files" / case["file"]).read_bytes()
        )
    del cases["names"]
    for kind, rows in cases.items():
        at = 1 if kind in ("lines", "refused_edges", "read_edges") else 0
        yield from ((row if isinstance(row, str) else row[at]).encode() for row in rows)
    for encoding in "cp949", "utf-8-sig", "utf-16", "utf-32":
        yield "<table><tr><td>가&amp;나<td>1 2 3 4 5 7</table>".encode(encoding)


def test_the_readers_cases_get_the_terminals_answers_there(in_both):
    read = 0
    for content in inputs():
        if batch := in_both("tickets.read_files", file_of(content), []):
            read += bool(in_both("checker.check", batch, 50, ""))
    assert read > 200
