// Reading a screen's draft and files into a batch, with the progress or the error.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Batch, PhotoSeen, Upload } from "../../generated/views";
import { mayGoOnHere, uploads } from "../device";
import { freshId } from "../entries";
import { language, t } from "../labels";
import { NoticeBox, Working } from "../parts";
import { call, noticeOf } from "../python";
import { go, leaveAt, route } from "../route";
import { toast } from "../toast";
import { settle } from "../wallet/changes";
import { batches, draftOf, matchesDraft, type SavedBatch } from "./batch";
import { scanPhoto } from "./scanner";

export interface Reader {
  /** Bring the draft up to date. */
  prepare?(): Promise<unknown>;
  read(photos: PhotoSeen[], others: Upload[]): Promise<Batch>;
  isPhoto?(file: File): boolean;
}

/** For each screen, the files that wait while it reads, or why its last reading failed. */
export const readings = signal<Record<string, { files?: File[]; error?: unknown }>>({});

function setReading(input: string, state: (typeof readings.value)[string]) {
  readings.value = { ...readings.value, [input]: state };
}

/** The name of the current input screen, or "" for the checker's first screen. */
const currentInput = () => (draftOf(route.value[1]) && route.value[1]) ?? "";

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
    const read = await readAll(input, reader, files);
    setReading(input, {});
    if (isBackup(read.batch)) await offerRestore(read);
    else saveAndOpen(read);
  } catch (error) {
    setReading(input, { error });
  }
}

async function readAll(input: string, reader: Reader, files: File[]): Promise<SavedBatch> {
  const { isPhoto = (file: File) => file.type.startsWith("image/") } = reader;
  const [photos, others]: [PhotoSeen[], Upload[]] = [[], []];
  for (;;) {
    for (let file = files.shift(); file; file = files.shift()) {
      if (isPhoto(file)) photos.push(await scanPhoto(file));
      else others.push(...(await uploads([file])));
    }
    await reader.prepare?.();
    const drafted = draftOf(input)?.entry()?.time ?? 0;
    const reading = reader.read(photos, others).then((batch) => carryOver(input, batch));
    await reading.catch(() => {}); // A file that came meanwhile may have what these lacked.
    if (files.length) continue;
    const [batch, hasFiles] = [await reading, photos.length + others.length > 0];
    // Marks, the camera's list and photos whose codes were all read leave nothing to ask about.
    const isClear = (input !== "paste" && !hasFiles) || (batch.is_scanned && !batch.left_out);
    const screen = isClear ? "result" : "preview";
    return { batch, way: input, drafted, hasFiles, screen, people: "" };
  }
}

/** The results of this screen's draft that were not kept, the latest first. */
const earlierReadings = (input: string) =>
  batches.unfinished().filter(({ value }) => value.way === input && value.drafted);

function carryOver(input: string, batch: Batch) {
  const [earlier] = earlierReadings(input);
  return earlier ? call("batches.carry_over", batch, earlier.value.batch) : batch;
}

const isBackup = (batch: Batch) => !batch.left_out && batch.slips.every((slip) => slip.backup);

async function offerRestore(read: SavedBatch) {
  if (!(await mayGoOnHere("KAKAO_KEEPS_APART"))) return;
  const { steps, isWhole } = await settle(await call("keeping.keep", read.batch));
  if (!isWhole) return;
  if (matchesDraft(read)) draftOf(read.way)?.end();
  go("wallet");
  toast(steps.at(-1)?.said?.[language.value].title ?? "");
}

function saveAndOpen(read: SavedBatch) {
  const id = freshId();
  for (const earlier of earlierReadings(read.way)) {
    // A batch with files is never replaced, since its draft could not recreate it.
    if (!earlier.value.hasFiles) batches.end(earlier.id);
  }
  batches.put(id, read);
  const [tab, screen = ""] = route.value;
  if (tab !== "check") leaveAt("check", read.screen, id);
  else if (screen === read.way) go("check", read.screen, id);
}

export const isReading = () => Boolean(readings.value[currentInput()]?.files);

/** The progress bar. It goes among a screen's actions, where it is always in view. */
export const Reading = () => (isReading() ? <Working label={t("READING")} /> : null);

/** The error, which is cleared once the user has seen it and left the screen. */
export function ReadingError() {
  const input = currentInput();
  const error = readings.value[input]?.error;
  useEffect(
    () => () => {
      if (error && readings.value[input]?.error === error) setReading(input, {});
    },
    [error],
  );
  return error ? <NoticeBox notice={noticeOf(error)} kind="error" /> : null;
}
