"""Runs inside Pyodide: pack the package and the standard library, compiled where that pays.

Compiling at each start takes most of Pyodide's time. So the package, and each standard module that
it uses, is shipped as bytecode. The rest stay as source, which is smaller.
"""

import importlib
import importlib.util
import marshal
import pkgutil
import sys
import zipfile
from pathlib import Path

TERMINAL_ONLY = "cli", "console", "tui", "__main__.py"
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def pack(path, sources, is_compiled):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed:
        for name, content in sorted(sources.items()):
            if name.endswith(".py") and is_compiled(name):
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = (
                    f"{name}c",
                    importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code),
                )
            # With no date of its own, an unchanged archive keeps its name and is not fetched again.
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


sys.dont_write_bytecode = True
sys.path.append("/source")
for found in pkgutil.iter_modules(["/source/bokbulbok/web"]):
    importlib.import_module(f"bokbulbok.web.{found.name}")

[library] = [path for path in sys.path if path.endswith(".zip")]
used = {
    str(getattr(module, "__file__", "")).removeprefix(f"{library}/")
    for module in sys.modules.values()
}
with zipfile.ZipFile(library) as stock:
    standard = {name: stock.read(name) for name in stock.namelist()}
pack("/generated/library.zip", standard, used.__contains__)

sources = [*Path("/source/bokbulbok").rglob("*.py"), Path("/source/bokbulbok/official/draws.txt")]
paths = [path.relative_to("/source") for path in sources]
package = {
    str(path): Path("/source", path).read_bytes()
    for path in paths
    if path.parts[1] not in TERMINAL_ONLY
}
pack("/generated/package.zip", package, lambda name: True)
