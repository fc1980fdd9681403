// What a person has made: a crossing, a Lotto game, a draft, a result. None of it may hold a serial.
//
// A piece of work is in hand until the person finishes it, keeps it, clears it or does it over.
// Leaving a screen, closing the app and the passing of time end nothing. Each piece is stored under
// a key of its own, so two tabs either work on different pieces or follow each other on the same.

import { signal } from "@preact/signals";
import { ASIDE, followStorage, opened, textOf } from "./saved";
import { type Fits, having, isBoolean, isNumber, isString } from "./shapes";

// A larger piece lasts only as long as the page, or it would leave the others no room.
const MOST_CHARACTERS = 1e6;

/** `time` is when it last changed, and differs from one change to the next. */
export interface Piece<Value = unknown> {
  id: string;
  value: Value;
  time: number;
  hasEnded: boolean;
}

export const freshId = () => Math.random().toString(36).slice(2, 10);

/** The pieces of one kind. The latest `endedKept` that have ended can still be looked at. */
export function work<Value>(kind: string, fits: Fits, endedKept = 0) {
  const prefix = `bokbulbok:${kind}/`;
  const keyOf = (id: string) => prefix + encodeURIComponent(id);
  const isPiece = having({ id: isString, value: fits, time: isNumber, hasEnded: isBoolean });
  const pieces = new Map<string, Piece<Value>>();
  /** What each key held when this tab last read or wrote it. */
  const texts = new Map<string, string>();
  /** The latest first. */
  const all = signal<Piece<Value>[]>([]);

  function note(key: string, text: string | null, piece?: Piece<Value>) {
    if (text === null) texts.delete(key);
    else texts.set(key, text);
    if (piece) pieces.set(key, piece);
    else pieces.delete(key);
  }

  function publish() {
    all.value = [...pieces.values()].sort((a, b) => b.time - a.time);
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
        note(key, text, text === null ? undefined : opened(localStorage, key, text, isPiece));
      }
    } catch {}
    if (hasChanged) publish();
  }

  function write(id: string, piece?: Piece<Value>) {
    const [key, text] = [keyOf(id), textOf(piece)];
    const isStored = piece && text.length <= MOST_CHARACTERS && store(key, text);
    if (!isStored) store(key, null); // An older state must not stand in for this one.
    note(key, isStored ? text : null, piece);
    publish();
  }

  /** A piece as it is stored at this moment, whatever this tab has heard of. */
  function latest(id: string) {
    read();
    return pieces.get(keyOf(id));
  }

  const now = () => Math.max(Date.now(), (all.peek()[0]?.time ?? 0) + 1);
  followStorage(read);

  return {
    all,
    latest,
    get: (id = "") => all.value.find((piece) => piece.id === id),
    inHand: () => all.value.filter((piece) => !piece.hasEnded),
    isStored: (id: string) => texts.has(keyOf(id)),

    /** Begin a piece, or go on with one. It is in hand again even if it had ended. */
    put(id: string, value: Value) {
      write(id, { id, value, time: now(), hasEnded: false });
    },

    /** Change a detail of a piece, which leaves it in hand or ended as it was. */
    amend(id: string, part: Partial<Value>) {
      const piece = latest(id);
      if (piece) write(id, { ...piece, value: { ...piece.value, ...part } });
    },

    end(id: string) {
      const piece = latest(id);
      if (!piece || piece.hasEnded) return;
      write(id, endedKept ? { ...piece, time: now(), hasEnded: true } : undefined);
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
