// Pyodide with the package. It owns the data file.

import "./touch-points"; // Before Pyodide, which reads the touch points as it loads.
import { loadPyodide, type PyodideInterface } from "pyodide";
import glueUrl from "pyodide/pyodide.asm.mjs?url";
import wasmUrl from "pyodide/pyodide.asm.wasm?url";
import libraryUrl from "../generated/library.zip?url";
import packageUrl from "../generated/package.zip?url";
import about from "../generated/python.json";
import readersUrl from "../generated/readers.zip?url";
import settings from "../generated/settings.json";
import { CALLS, type Calls, type InBoth } from "../generated/views";
import { exclusively, NOTHING, type Stored, save } from "./storage";
import { serve } from "./workers";

export type Answer =
  | { view: unknown }
  | { error: InBoth; kind: "refused" | "damaged" }
  | { trouble: "storage" | "network" };

const PATH = "/data/bokbulbok.sqlite3";
const NOTES = "/data/notes.json";

let loading: Promise<void> | undefined;
let pyodide: PyodideInterface;
let inPython: (name: string, json: string, language: string, now: number, path: string) => string;
let hasReaders = false;
/** What the files in memory are a copy of. */
let held = NOTHING;

async function bytesAt(url: string): Promise<Uint8Array> {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
  return new Uint8Array(await reply.arrayBuffer());
}

const plainFetch = fetch.bind(self);

/** Watch Pyodide's binary load, since Pyodide reports no progress and hangs if it fails. */
function watchLoading(onProgress: (share: number) => void, onFailure: (error: unknown) => void) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    // The browser takes only this type. A reply that has it is left alone, to keep its compiled code.
    const [reply, headers] = [await source, { "Content-Type": "application/wasm" }];
    const isTyped = reply.headers.get("Content-Type") === headers["Content-Type"];
    const typed = isTyped ? reply : new Response(reply.body, { headers });
    const instance = instantiateStreaming(typed, imports);
    instance.catch(onFailure);
    return instance;
  };
  self.onunhandledrejection = onFailure;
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
      env: settings.environment,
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
  inPython = pyodide.runPython(`
import sys
sys.path.append("/package.zip")
from bokbulbok.web.calls import call
call`);
}

async function loadReaders() {
  pyodide.FS.writeFile("/readers.zip", await bytesAt(readersUrl));
  return pyodide.runPython(`
import encodings, importlib, site, zipfile
folder = site.getsitepackages()[0]
zipfile.ZipFile("/readers.zip").extractall(folder)
encodings.__path__.append(f"{folder}/encodings")
importlib.invalidate_caches()
True`);
}

function hold(stored: Stored) {
  held = stored;
  pyodide.FS.writeFile(PATH, stored.file);
  pyodide.FS.writeFile(NOTES, stored.notes ?? "");
}

/** Run `work` on the stored file, and store what it changed. If that must succeed and fails, undo. */
function withData(mustStore: boolean, work: () => Answer): Promise<Answer> {
  return exclusively(async (stored) => {
    if (!stored && mustStore) return { trouble: "storage" };
    if (stored && stored.version !== held.version) hold(stored);
    const answer = work();
    const file: Uint8Array = pyodide.FS.readFile(PATH);
    const notes: string = pyodide.FS.readFile(NOTES, { encoding: "utf8" });
    const isSame =
      file.length === held.file.length && file.every((byte, at) => byte === held.file[at]);
    if (isSame && notes === (held.notes ?? "")) return answer;
    const changed = { version: `${Date.now()} ${Math.random()}`, file, notes };
    const isSaved = stored && (await save(changed).then(Boolean, () => false));
    if (!isSaved && mustStore) {
      hold(held);
      return { trouble: "storage" };
    }
    held = isSaved ? changed : { ...changed, version: held.version };
    return answer;
  });
}

const api = {
  /** Load Python once, and start with no data. The tests pass one worker from page to page. */
  async start(onProgress: (share: number) => void) {
    loading ??= new Promise((resolve, reject) => {
      watchLoading(onProgress, reject);
      load().then(resolve, reject);
    });
    await loading;
    hold(NOTHING);
  },

  async call(name: keyof Calls, json: string, language: string, now: number): Promise<Answer> {
    const { needs, readsFiles } = CALLS[name];
    const run = (): Answer => JSON.parse(inPython(name, json, language, now, PATH));
    hasReaders ||= readsFiles && (await loadReaders().then(Boolean, () => false));
    if (readsFiles && !hasReaders) return { trouble: "network" };
    if (needs === "nothing" || (needs === "draws" && held !== NOTHING)) return run();
    return withData(needs === "storage", run);
  },
};

export type Api = typeof api;
serve(api);
