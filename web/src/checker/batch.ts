// What the checker saves: each input screen's draft, and the batches that were read from them.

import { type Batch, isBatch, isSighting, type Sighting } from "../../generated/views";
import { entryStore } from "../entries";
import { type Fits, having, isBoolean, isNumber, isString, listOf, optional } from "../shapes";

const ENDED_KEPT = 3;
const ID = "draft";

/** The store for one input screen's draft. Each screen has at most one. */
function draft<Value>(input: string, blank: Value, fits: Fits) {
  const store = entryStore<Value>(input, fits);
  return {
    entry: () => store.get(ID),
    get: () => store.get(ID)?.value ?? blank,
    latest: () => store.latest(ID)?.value ?? blank,
    isStored: () => store.isStored(ID),
    end: () => store.end(ID),
    set(value: Value) {
      if (JSON.stringify(value) === JSON.stringify(blank)) store.end(ID);
      else store.put(ID, value);
    },
    /** Bring back a copy, unless a new draft has been begun. Returns its time, or 0. */
    restore(copy: unknown) {
      if (store.latest(ID) || !fits(copy)) return 0;
      store.put(ID, copy as Value);
      return store.get(ID)?.time ?? 0;
    },
  };
}

const isNumbers = listOf(isNumber);

/** `round` is that of the `marks`, and `rounds` has each game's. Round 0 is the likeliest one. */
interface NumbersDraft {
  round: number;
  marks: number[];
  games: number[][];
  /** Release 2.0.0 saved none, and all its games are for `round`. */
  rounds?: number[];
}

/** The drafts by screen name. Python hides the serials in a paste or a scan before it is saved. */
export const drafts = {
  numbers: draft<NumbersDraft>(
    "numbers",
    { round: 0, marks: [], games: [], rounds: [] },
    having({
      round: isNumber,
      marks: isNumbers,
      games: listOf(isNumbers),
      rounds: optional(isNumbers),
    }),
  ),
  paste: draft("paste", "", isString),
  camera: draft<Sighting[]>("camera", [], listOf(isSighting)),
};

export type Input = keyof typeof drafts;
export const draftOf = (input = "") =>
  Object.hasOwn(drafts, input) ? drafts[input as Input] : undefined;

export interface SavedBatch {
  batch: Batch;
  /** The input screen that it was read on, or "" for the first screen. The key is a stored one. */
  way: string;
  /** The time of the draft that was read, or 0 if it has no draft. */
  drafted: number;
  hasFiles: boolean;
  screen: "preview" | "result";
  people: string;
  /** The wallet's changes that kept it, and what undoing them brings back. */
  kept?: { changes: number[]; draft?: unknown; beforeAnswers?: Batch };
}

export const batches = entryStore<SavedBatch>(
  "batch",
  having({
    batch: isBatch,
    way: isString,
    drafted: isNumber,
    hasFiles: isBoolean,
    screen: isString,
    people: isString,
    kept: optional(having({ changes: isNumbers, beforeAnswers: optional(isBatch) })),
  }),
  ENDED_KEPT,
);

/** Whether a batch's draft is unchanged since it was read. */
export const matchesDraft = ({ way, drafted }: SavedBatch) =>
  draftOf(way)?.entry()?.time === drafted;

/** End a batch with its draft, unless the draft was edited since. */
export function endBatch(id: string) {
  const saved = batches.latest(id)?.value;
  if (saved && matchesDraft(saved)) draftOf(saved.way)?.end();
  batches.end(id);
}

/** Let the next entry start empty while this result stays. A draft that was partly read stays too. */
export function detachDraft(id: string) {
  const saved = batches.latest(id)?.value;
  if (!saved || !matchesDraft(saved) || saved.batch.left_out) return;
  draftOf(saved.way)?.end();
  batches.amend(id, { drafted: 0 });
}

/** End a batch that these changes put in the wallet, with the rounds that it has there. */
export function markKept(id: string, batch: Batch, changes: number[], beforeAnswers?: Batch) {
  const saved = batches.latest(id)?.value;
  if (!saved) return;
  const draft = matchesDraft(saved) ? draftOf(saved.way)?.get() : undefined;
  const all = [...(saved.kept?.changes ?? []), ...changes];
  batches.amend(id, { batch, kept: { draft, beforeAnswers, ...saved.kept, changes: all } });
  endBatch(id);
}

/** Put a batch and its draft back as they were before it was kept. */
export function reopen(id: string) {
  const saved = batches.latest(id)?.value;
  if (!saved?.kept) return;
  const { draft, beforeAnswers: batch = saved.batch } = saved.kept;
  const drafted = draftOf(saved.way)?.restore(draft) ?? 0;
  batches.put(id, { ...saved, batch, drafted, kept: undefined });
}

/** Reopen the batch, if any, that was kept by a change which has now been undone. */
export function reopenKept(change: number) {
  const entry = batches.all.peek().find(({ value }) => value.kept?.changes.includes(change));
  if (entry) reopen(entry.id);
}
