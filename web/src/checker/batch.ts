// The tickets in hand, on their way from being read to being checked and kept.

import { type Batch, isBatch, type Sighting } from "../../generated/views";
import { uploads } from "../device";
import { call } from "../python";
import { go, route } from "../route";
import { saved } from "../saved";
import { either, isNull, isString } from "../shapes";
import { scanPhoto } from "./scanner";
import { WHAT_IF } from "./what-if";

export const batch = saved<Batch | null>("tab", "batch", null, either(isBatch, isNull));

/** The way in whose draft was last read. */
const used = saved("tab", "used", "", isString);
const clearers = new Map<string, () => void>();

/** Whether a screen is among those that the tickets in hand go on to. */
export const isOnward = (screen = "") => ["preview", "result", WHAT_IF].includes(screen);

/** Have a screen's draft cleared once it is used. Until then, Back from the result returns to it. */
export const whenUsed = (screen: string, clear: () => void) => clearers.set(screen, clear);

export function endDraft() {
  clearers.get(used.peek())?.();
  used.value = "";
}

export function followDrafts() {
  route.subscribe(([tab, screen]) => {
    if (tab !== "check" || !(screen === used.peek() || isOnward(screen))) endDraft();
  });
}

/** Take the tickets once they are read, and go on, unless the person has gone elsewhere by then. */
export async function take(reading: Promise<Batch>, screen: "preview" | "result") {
  const from = route.value;
  const read = await reading;
  if (route.value !== from) return;
  batch.value = read;
  used.value = from[1] ?? "";
  // Photos whose codes were all read leave nothing to ask about.
  go("check", read.is_scanned && !read.left_out ? "result" : screen);
}

async function readFiles(files: File[], sightings: Sighting[]) {
  const isPhoto = (file: File) => file.type.startsWith("image/") || sightings.length > 0;
  const photos = [];
  for (const file of files.filter(isPhoto)) photos.push(await scanPhoto(file));
  const others = await uploads(files.filter((file) => !isPhoto(file)));
  return others.length
    ? call("tickets.read_files", others, photos)
    : call("tickets.read_photos", photos, sightings);
}

/** Read photos and other files, with what the camera has seen if it is open. */
export const takeFiles = (files: File[], sightings: Sighting[] = []) =>
  take(readFiles(files, sightings), "preview");
