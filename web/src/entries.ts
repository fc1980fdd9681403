// Entries are the drafts, results and saved games in localStorage. None may hold a serial.
//
// An entry stays until the person finishes, keeps, clears or replaces it. Leaving a screen, closing
// the app and the passing of time end nothing. Each entry has a key of its own, so two tabs either
// edit different entries or follow each other on the same one.

import { signal } from "@preact/signals";
import { ASIDE, followStorage, opened, textOf } from "./saved";
import { type Fits, having, isBoolean, isNumber, isString } from "./shapes";

// A larger entry lasts only as long as the page, or it would leave the others no room.
const MOST_CHARACTERS = 1e6;

/** `time` is when it last changed, and differs from one change to the next. */
interface Entry<Value = unknown> {
  id: string;
  value: Value;
  time: number;
  hasEnded: boolean;
}

export const freshId = () => Math.random().toString(36).slice(2, 10);

/** The store for one kind of entry. The latest `endedKept` that have ended can still be opened. */
export function entryStore<Value>(kind: string, fits: Fits, endedKept = 0) {
  const prefix = `bokbulbok:${kind}/`;
  const keyOf = (id: string) => prefix + encodeURIComponent(id);
  const isEntry = having({ id: isString, value: fits, time: isNumber, hasEnded: isBoolean });
  const entries = new Map<string, Entry<Value>>();
  /** What each key held when this tab last read or wrote it. */
  const texts = new Map<string, string>();
  /** The latest first. */
  const all = signal<Entry<Value>[]>([]);

  function remember(key: string, text: string | null, entry?: Entry<Value>) {
    if (text === null) texts.delete(key);
    else texts.set(key, text);
    if (entry) entries.set(key, entry);
    else entries.delete(key);
  }

  function publish() {
    all.value = [...entries.values()].sort((a, b) => b.time - a.time);
  }

  function read() {
    let hasChanged = false;
    try {
      const keys = Object.keys(localStorage).filter(
        (key) => key.startsWith(prefix) && !key.endsWith(ASIDE),
      );
      for (const key of new Set([...keys, ...texts.keys()])) {
        const text = localStorage.getItem(key);
        if (text === texts.get(key)) continue;
        hasChanged = true;
        remember(key, text, text === null ? undefined : opened(localStorage, key, text, isEntry));
      }
    } catch {}
    if (hasChanged) publish();
  }

  function write(id: string, entry?: Entry<Value>) {
    const [key, text] = [keyOf(id), textOf(entry)];
    const isStored = entry && text.length <= MOST_CHARACTERS && store(key, text);
    if (!isStored) store(key, null); // A reload must not bring back an older state.
    remember(key, isStored ? text : null, entry);
    publish();
  }

  /** An entry as it is stored now, even if another tab has only just changed it. */
  function latest(id: string) {
    read();
    return entries.get(keyOf(id));
  }

  const now = () => Math.max(Date.now(), (all.peek()[0]?.time ?? 0) + 1);
  followStorage(read);

  return {
    all,
    latest,
    get: (id = "") => all.value.find((entry) => entry.id === id),
    unfinished: () => all.value.filter((entry) => !entry.hasEnded),
    isStored: (id: string) => texts.has(keyOf(id)),

    /** Create or replace an entry. One that had ended is open again. */
    put(id: string, value: Value) {
      write(id, { id, value, time: now(), hasEnded: false });
    },

    /** Change some of an entry's fields, but not its time or whether it has ended. */
    amend(id: string, part: Partial<Value>) {
      const entry = latest(id);
      if (entry) write(id, { ...entry, value: { ...entry.value, ...part } });
    },

    end(id: string) {
      const entry = latest(id);
      if (!entry || entry.hasEnded) return;
      write(id, endedKept ? { ...entry, time: now(), hasEnded: true } : undefined);
      const ended = all.peek().filter((each) => each.hasEnded);
      for (const old of ended.slice(endedKept)) write(old.id);
    },
  };
}

/** Whether the browser took the text, or removed the key's. */
function store(key: string, text: string | null) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
