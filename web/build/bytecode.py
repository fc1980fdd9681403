"""Runs inside Pyodide: pack the package, and as much of the standard library as it can import.

Compiling at each start takes most of Pyodide's time, so all is bytecode, with no docstrings.
"""

import ast
import importlib
import importlib.util
import marshal
import pkgutil
import site
import sys
import zipfile
from functools import cache
from pathlib import Path

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
# What only the terminal has. The modules that are built on these are left out.
ABSENT = "httpx", "numpy", "platformdirs", "rich", "zxingcpp"
SITE_PACKAGES = site.getsitepackages()[0]


def pack(path, sources, is_compiled=True):
    with zipfile.ZipFile(path, "w") as packed:
        for name, content in sorted(sources.items()):
            if name.endswith(".py") and is_compiled:
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name = f"{name}c"
                content = importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            # With no date of its own, an unchanged archive keeps its name and is not fetched again.
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def unpacked(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


@cache
def named_in(source):
    """Return whatever an import statement may mean as a module, also inside a function."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names += (node.module, *(f"{node.module}.{each.name}" for each in node.names))
    return names


def files_under(folder):
    """Return the files that have been imported from a folder, relative to it."""
    paths = (str(getattr(module, "__file__", "")) for module in sys.modules.values())
    return {path.removeprefix(f"{folder}/") for path in paths if path.startswith(f"{folder}/")}


def import_all_that_is_named():
    """Import the page's calls, what their code names, and so on down to the standard library."""
    names = {
        f"bokbulbok.web.{each.name}" for each in pkgutil.iter_modules(["/source/bokbulbok/web"])
    }
    tried = set()
    while names - tried:
        for name in sorted(names - tried):
            tried.add(name)
            try:
                importlib.import_module(name)
            except ImportError as error:
                if name.startswith("bokbulbok.") and error.name not in (name, *ABSENT):
                    raise
        for file in files_under("/source"):
            names.update(named_in(Path("/source", file).read_bytes()))
        for file in files_under(SITE_PACKAGES):
            source = Path(SITE_PACKAGES, file).read_bytes() if file.endswith(".py") else ""
            names.update(n for n in named_in(source) if n.split(".")[0] in sys.stdlib_module_names)


sys.dont_write_bytecode = True
sys.path.append("/source")
with zipfile.ZipFile("/generated/wheels.zip") as wheels:
    wheels.extractall(SITE_PACKAGES)
importlib.invalidate_caches()
import_all_that_is_named()

[library] = [path for path in sys.path if path.endswith(".zip")]
standard, used = unpacked(library), files_under(library)
# These are looked up by name, and no statement imports them.
used |= {"encodings/ascii.py", "encodings/latin_1.py", "encodings/cp437.py"}
pack("/generated/library.zip", {name: standard[name] for name in used & standard.keys()})

own = files_under("/source") | {"bokbulbok/official/draws.txt"}
pack("/generated/package.zip", {name: Path("/source", name).read_bytes() for name in own})

# A file can be in any encoding, so the other codecs come with the readers of files.
codecs = {name: standard[name] for name in standard.keys() - used if name.startswith("encodings/")}
pack("/generated/readers.zip", unpacked("/generated/wheels.zip") | codecs, is_compiled=False)
