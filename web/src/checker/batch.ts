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
import { go, leaveAt, route } from "../route";
import { type Fits, having, isBoolean, isNumber, isString, listOf } from "../shapes";
import { freshId, work } from "../work";
import { scanPhoto } from "./scanner";

const ENDED_KEPT = 3;
const ID = "draft";

/** The draft of one way in, which has one at a time. */
function draft<Value>(way: string, blank: Value, fits: Fits) {
  const store = work<Value>(way, fits);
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

/** By the names of their screens. The paste and the sightings are as Python gave them back. */
export const drafts = {
  numbers: draft(
    "numbers",
    { round: 0, games: [] as number[][], marks: [] as number[] },
    having({ round: isNumber, games: listOf(isNumbers), marks: isNumbers }),
  ),
  paste: draft("paste", "", isString),
  camera: draft<Sighting[]>("camera", [], listOf(isSighting)),
};

export type Way = keyof typeof drafts;
export const draftOf = (way = "") => (Object.hasOwn(drafts, way) ? drafts[way as Way] : undefined);

/** `way` is the screen that it was read on, and `drafted` the time of the draft that was read. */
export interface Read {
  batch: Batch;
  way: string;
  drafted: number;
  hasFiles: boolean;
  screen: "preview" | "result";
  people: string;
}

export const batches = work<Read>(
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

/** Whether a batch has all that its draft has now. */
export const hasItsDraft = ({ way, drafted }: Read) => draftOf(way)?.entry()?.time === drafted;

/** End a batch with its draft, unless that has been worked on since. */
export function endBatch(id: string) {
  const read = batches.latest(id)?.value;
  if (read && hasItsDraft(read)) draftOf(read.way)?.end();
  batches.end(id);
}

/** For each screen, the files that wait while it reads, or why its last reading failed. */
export const readings = signal<Record<string, { files?: File[]; error?: unknown }>>({});

export function noteReading(way: string, state: (typeof readings.value)[string]) {
  readings.value = { ...readings.value, [way]: state };
}

export interface Reader {
  /** Bring the draft up to date. */
  prepare?(): Promise<unknown>;
  read(photos: PhotoSeen[], others: Upload[]): Promise<Batch>;
  isPhoto?(file: File): boolean;
}

/** The name of the way in that is in view, or nothing for the checker's first screen. */
export const wayInView = () => (draftOf(route.value[1]) && route.value[1]) ?? "";

/**
 * Read this screen's draft with some files, and go on to what was read. Files that come meanwhile
 * join in. The reading goes on if the person leaves, and its batch then waits for them.
 */
export async function readHere(reader: Reader, chosen: File[] = []) {
  const way = wayInView();
  const waiting = readings.value[way]?.files;
  if (waiting) return void waiting.push(...chosen);
  const files = [...chosen];
  noteReading(way, { files });
  try {
    take(await readAll(way, reader, files));
    noteReading(way, {});
  } catch (error) {
    noteReading(way, { error });
  }
}

async function readAll(way: string, reader: Reader, files: File[]): Promise<Read> {
  const { isPhoto = (file: File) => file.type.startsWith("image/") } = reader;
  const [photos, others]: [PhotoSeen[], Upload[]] = [[], []];
  for (;;) {
    for (let file = files.shift(); file; file = files.shift()) {
      if (isPhoto(file)) photos.push(await scanPhoto(file));
      else others.push(...(await uploads([file])));
    }
    await reader.prepare?.();
    const drafted = draftOf(way)?.entry()?.time ?? 0;
    const reading = reader.read(photos, others);
    await reading.catch(() => {}); // A file that came meanwhile may have what these lacked.
    if (files.length) continue;
    const [batch, hasFiles] = [await reading, photos.length + others.length > 0];
    // Marks, the camera's list and photos whose codes were all read leave nothing to ask about.
    const isClear = (way !== "paste" && !hasFiles) || (batch.is_scanned && !batch.left_out);
    return { batch, way, drafted, hasFiles, screen: isClear ? "result" : "preview", people: "" };
  }
}

function take(read: Read) {
  const id = freshId();
  for (const { id: earlier, value } of batches.inHand()) {
    // Files are no part of a draft, so what was read with some is never done over.
    if (value.way === read.way && !value.hasFiles) batches.end(earlier);
  }
  batches.put(id, read);
  const [tab, screen = ""] = route.value;
  if (tab !== "check") leaveAt("check", read.screen, id);
  else if (screen === read.way) go("check", read.screen, id);
}
