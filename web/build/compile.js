// Pyodide compiles its own bytecode, and says what the page needs to start it.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// Only a traceback needs the columns of each instruction, and they are a large part of the bytecode.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", here("../../src"));
pyodide.mountNodeFS("/generated", here("../generated"));
pyodide.runPython(readFileSync(here("bytecode.py"), "utf8"));

const { info } = JSON.parse(readFileSync(here("../node_modules/pyodide/pyodide-lock.json")));
const fetched = [
  "node_modules/pyodide/pyodide.asm.wasm",
  "generated/library.zip",
  "generated/package.zip",
];
const bytes = fetched.reduce((sum, path) => sum + statSync(here(`../${path}`)).size, 0);
writeFileSync(here("../generated/python.json"), JSON.stringify({ info, bytes }));
