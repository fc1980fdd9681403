// Drafts become a batch of tickets, which stays saved until it is kept.

import { signal } from "@preact/signals";
import {
  type Batch,
  isBatch,
  isSighting,
  type PhotoSeen,
  type Sighting,
  type Upload,
} from "../../generated/views";
import { uploads } from "../device";
import { entryStore, freshId } from "../entries";
import { go, leaveAt, route } from "../route";
import { type Fits, having, isBoolean, isNumber, isString, listOf } from "../shapes";
import { scanPhoto } from "./scanner";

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
  };
}

const isNumbers = listOf(isNumber);

/** The drafts by screen name. Python hides the serials in a paste or a scan before it is saved. */
export const drafts = {
  numbers: draft(
    "numbers",
    { round: 0, games: [] as number[][], marks: [] as number[] },
    having({ round: isNumber, games: listOf(isNumbers), marks: isNumbers }),
  ),
  paste: draft("paste", "", isString),
  camera: draft<Sighting[]>("camera", [], listOf(isSighting)),
};

export type Input = keyof typeof drafts;
export const draftOf = (input = "") =>
  Object.hasOwn(drafts, input) ? drafts[input as Input] : undefined;

/** A saved batch. `way` is its input screen, and `drafted` the time of the draft that was read. */
export interface Read {
  batch: Batch;
  way: string;
  drafted: number;
  hasFiles: boolean;
  screen: "preview" | "result";
  people: string;
}

export const batches = entryStore<Read>(
  "batch",
  having({
    batch: isBatch,
    way: isString,
    drafted: isNumber,
    hasFiles: isBoolean,
    screen: isString,
    people: isString,
  }),
  ENDED_KEPT,
);

/** Whether a batch's draft is unchanged since it was read. */
export const matchesDraft = ({ way, drafted }: Read) => draftOf(way)?.entry()?.time === drafted;

/** End a batch with its draft, unless the draft was edited since. */
export function endBatch(id: string) {
  const read = batches.latest(id)?.value;
  if (read && matchesDraft(read)) draftOf(read.way)?.end();
  batches.end(id);
}

/** For each screen, the files that wait while it reads, or why its last reading failed. */
export const readings = signal<Record<string, { files?: File[]; error?: unknown }>>({});

export function setReading(input: string, state: (typeof readings.value)[string]) {
  readings.value = { ...readings.value, [input]: state };
}

export interface Reader {
  /** Bring the draft up to date. */
  prepare?(): Promise<unknown>;
  read(photos: PhotoSeen[], others: Upload[]): Promise<Batch>;
  isPhoto?(file: File): boolean;
}

/** The name of the current input screen, or "" for the checker's first screen. */
export const currentInput = () => (draftOf(route.value[1]) && route.value[1]) ?? "";

/**
 * Read this screen's draft with some files, and open the result. Files chosen meanwhile are added.
 * If the user leaves, the reading continues and its batch is saved for their return.
 */
export async function readInput(reader: Reader, chosen: File[] = []) {
  const input = currentInput();
  const waiting = readings.value[input]?.files;
  if (waiting) return void waiting.push(...chosen);
  const files = [...chosen];
  setReading(input, { files });
  try {
    saveAndOpen(await readAll(input, reader, files));
    setReading(input, {});
  } catch (error) {
    setReading(input, { error });
  }
}

async function readAll(input: string, reader: Reader, files: File[]): Promise<Read> {
  const { isPhoto = (file: File) => file.type.startsWith("image/") } = reader;
  const [photos, others]: [PhotoSeen[], Upload[]] = [[], []];
  for (;;) {
    for (let file = files.shift(); file; file = files.shift()) {
      if (isPhoto(file)) photos.push(await scanPhoto(file));
      else others.push(...(await uploads([file])));
    }
    await reader.prepare?.();
    const drafted = draftOf(input)?.entry()?.time ?? 0;
    const reading = reader.read(photos, others);
    await reading.catch(() => {}); // A file that came meanwhile may have what these lacked.
    if (files.length) continue;
    const [batch, hasFiles] = [await reading, photos.length + others.length > 0];
    // Marks, the camera's list and photos whose codes were all read leave nothing to ask about.
    const isClear = (input !== "paste" && !hasFiles) || (batch.is_scanned && !batch.left_out);
    const screen = isClear ? "result" : "preview";
    return { batch, way: input, drafted, hasFiles, screen, people: "" };
  }
}

function saveAndOpen(read: Read) {
  const id = freshId();
  for (const { id: earlier, value } of batches.unfinished()) {
    // A batch with files is never replaced, since its draft could not recreate it.
    if (value.way === read.way && !value.hasFiles) batches.end(earlier);
  }
  batches.put(id, read);
  const [tab, screen = ""] = route.value;
  if (tab !== "check") leaveAt("check", read.screen, id);
  else if (screen === read.way) go("check", read.screen, id);
}
