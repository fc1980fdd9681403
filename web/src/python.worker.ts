// Pyodide with the package. It owns the data file.

import { expose } from "comlink";
import { loadPyodide, type PyodideInterface } from "pyodide";
import glueUrl from "pyodide/pyodide.asm.mjs?url";
import wasmUrl from "pyodide/pyodide.asm.wasm?url";
import libraryUrl from "../generated/library.zip?url";
import packageUrl from "../generated/package.zip?url";
import about from "../generated/python.json";
import readersUrl from "../generated/readers.zip?url";
import { exclusively, NOTHING, type Stored, save } from "./storage";
import type { Notice } from "./views";

type Answer = { view: unknown } | { error: Notice } | { trouble: "storage" | "network" };
/** `draws` is given by work that took in the site's draws, and is stored with the file. */
type Done = { answer: Answer; draws?: string };

const PATH = "/data/bokbulbok.sqlite3";
// The first kind never opens the data file. The second is worth nothing unless it is stored.
const NEEDS_NO_DATA = /^(tickets|lotto)\.|^bridge\.(?!streak)|^draws\.rounds/;
const NEEDS_STORAGE = /^(wallet|bridge)\.|^checker\.(keep|restore|bring_back)/;
const READS_FILES = /\.(read_files|restore|import_history)$/;

let pyodide: PyodideInterface;
let inPython: (name: string, json: string, language: string, now: number, path: string) => string;
let hasReaders = false;
/** What the data file in memory is a copy of. */
let held = NOTHING;
let siteDraws = { text: "", isNew: false };

async function bytesAt(url: string): Promise<Uint8Array> {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
  return new Uint8Array(await reply.arrayBuffer());
}

const plainFetch = fetch.bind(self);

/** Pyodide tells no progress, names its own binary, and hangs if that fails: so watch its fetches. */
function watchFetches(onProgress: (share: number) => void, onFailure: (error: unknown) => void) {
  let received = 0;
  self.fetch = async (address, options) => {
    try {
      const reply = await plainFetch(
        String(address).endsWith(".wasm") ? wasmUrl : address,
        options,
      );
      if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
      const write = (chunk: Uint8Array) => {
        received += chunk.length;
        onProgress(Math.min(1, received / about.bytes));
      };
      reply.clone().body?.pipeTo(new WritableStream({ write })).catch(onFailure);
      return reply;
    } catch (error) {
      onFailure(error);
      return new Promise(() => {}); // The page ends this worker.
    }
  };
}

async function load() {
  const glue = import(/* @vite-ignore */ glueUrl);
  const [loaded, bokbulbok] = await Promise.all([
    loadPyodide({
      indexURL: new URL(".", self.location.href).href,
      stdLibURL: new URL(libraryUrl, self.location.href).href,
      lockFileContents: JSON.stringify({ info: about.info, packages: {} }),
      createPyodideModule: async (settings) => (await glue).default(settings),
    }),
    bytesAt(packageUrl),
    glue,
  ]);
  self.fetch = plainFetch;
  pyodide = loaded;
  pyodide.FS.mkdir("/data");
  pyodide.FS.writeFile("/package.zip", bokbulbok);
  hold(NOTHING);
  inPython = pyodide.runPython(`
import sys
sys.path.append("/package.zip")
from bokbulbok.web.calls import call
call`);
}

function hold(stored: Stored) {
  held = stored;
  pyodide.FS.writeFile(PATH, stored.file);
}

/** Run `work` on the stored file, and store what it changed. If that must succeed and fails, undo. */
function withData(mustStore: boolean, work: () => Done): Promise<Answer> {
  return exclusively(async (stored) => {
    if (!stored && mustStore) return { trouble: "storage" };
    if (stored && stored.version !== held.version) hold(stored);
    const { answer, draws } = work();
    const file: Uint8Array = pyodide.FS.readFile(PATH);
    const isSame =
      file.length === held.file.length && file.every((byte, at) => byte === held.file[at]);
    if (isSame && draws === undefined) return answer;
    const changed = { version: `${Date.now()} ${Math.random()}`, file, draws: draws ?? held.draws };
    const isSaved = stored && (await save(changed).then(Boolean, () => false));
    if (!isSaved && mustStore) {
      hold(held);
      return { trouble: "storage" };
    }
    held = isSaved ? changed : { ...changed, version: held.version };
    return answer;
  });
}

function takeDraws(text: string, run: (name: string, json: string) => Answer): Done {
  if (text === held.draws) return { answer: { view: null } };
  const answer = run("draws.take", JSON.stringify([text]));
  // Draws that a slow clock held back must be offered again.
  const isHeldBack = "view" in answer && !answer.view;
  return { answer, draws: isHeldBack ? "" : text };
}

const api = {
  start(onProgress: (share: number) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      watchFetches(onProgress, reject);
      load().then(resolve, reject);
    });
  },

  /** Have these draws taken in before the next call that opens the data file. */
  setDraws(text: string) {
    siteDraws = { text, isNew: true };
  },

  async call(name: string, json: string, language: string, now: number): Promise<Answer> {
    const run = (name: string, json: string): Answer =>
      JSON.parse(inPython(name, json, language, now, PATH));
    if (READS_FILES.test(name) && !hasReaders) {
      const archive = await bytesAt(readersUrl).catch(() => null);
      if (!archive) return { trouble: "network" };
      pyodide.unpackArchive(archive, "zip", {
        extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
      });
      pyodide.runPython("import importlib; importlib.invalidate_caches()");
      hasReaders = true;
    }
    if (NEEDS_NO_DATA.test(name)) return run(name, json);
    if (siteDraws.text && (siteDraws.isNew || !held.draws) && name !== "bridge.streak") {
      const { text } = siteDraws;
      siteDraws.isNew = false;
      await withData(false, () => takeDraws(text, run));
    }
    // The camera cannot wait for the storage, and only reads draws. Its result screen asks again.
    if (name === "checker.scan" && held.draws) return run(name, json);
    return withData(NEEDS_STORAGE.test(name), () => ({ answer: run(name, json) }));
  },
};

export type Api = typeof api;
expose(api);
