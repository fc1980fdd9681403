"""The licences of all that the site redistributes, as one text."""

import json
import re
import zipfile

# Their packages carry no licence text, so they get the standard one of their SPDX names.
COMPILED_IN = {
    "Pyodide, whose source is at https://github.com/pyodide/pyodide": ["MPL-2.0"],
    "CPython, in Pyodide. Copyright (c) 2001 Python Software Foundation": ["Python-2.0.1"],
    "Emscripten, musl, libffi, Expat and HACL*, in Pyodide": ["MIT"],
    "SQLite, in Pyodide": ["blessing"],
    "zlib, in Pyodide": ["Zlib"],
    "bzip2, in Pyodide": ["bzip2-1.0.6"],
    "XZ Utils, in Pyodide": ["0BSD"],
    "mpdecimal, in Pyodide": ["BSD-2-Clause"],
    "Zstandard, in Pyodide": ["BSD-3-Clause"],
    "zxing-cpp, in zxing-wasm": ["Apache-2.0"],
}


def names_in(crate):
    """Return the licences that a Rust crate is taken under: of a choice, MIT or the first."""
    terms = " AND ".join(each["expression"] for each in crate["licenses"])
    choices = [re.findall(r"[\w.-]+", choice) for choice in terms.split(" AND ")]
    return ["MIT" if "MIT" in names else names[0] for names in choices]


def licences(web, wheels):
    modules = web / "node_modules"
    texts = {"bokbulbok": (web.parent / "LICENSE").read_text("utf-8")}
    parts = dict(COMPILED_IN)
    for name in [
        *json.loads((web / "package.json").read_text())["dependencies"],
        "@preact/signals-core",
    ]:
        if name != "pyodide":
            texts[name] = (modules / name / "LICENSE").read_text("utf-8")
    with zipfile.ZipFile(wheels) as archive:
        for path in archive.namelist():
            wheel = path.partition(".dist-info")[0]
            if "/licenses/LICENSE" in path:
                texts[wheel] = archive.read(path).decode()
            elif "/sboms/" in path:
                for crate in json.loads(archive.read(path))["components"]:
                    parts[f"{crate['name']}, in {wheel}"] = names_in(crate)
    texts["Compiled into Pyodide, zxing-wasm and the wheels"] = "\n".join(
        f"{part}: {', '.join(names)}" for part, names in parts.items()
    )
    for name in sorted({name for names in parts.values() for name in names}):
        standard = modules / f"spdx-license-list/licenses/{name}.json"
        texts[name] = json.loads(standard.read_text("utf-8"))["licenseText"]
    return "\n\n".join(f"{'=' * 40}\n{name}\n\n{text.strip()}" for name, text in texts.items())
