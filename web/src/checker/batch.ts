// The tickets in hand, on their way from being read to being checked and kept.

import type { Batch } from "../../generated/views";
import { uploads } from "../device";
import { call } from "../python";
import { go, route } from "../route";
import { saved } from "../saved";
import { scanPhoto } from "./scanner";

export const batch = saved<Batch | null>("tab", "batch", null);

/** Take the tickets once they are read, and go on, unless the person has gone elsewhere by then. */
export async function take(reading: Promise<Batch>, screen: "preview" | "result") {
  const from = route.value;
  const read = await reading;
  if (route.value !== from) return;
  batch.value = read;
  go("check", screen);
}

async function readPhotos(files: File[]) {
  const photos = [];
  for (const file of files) photos.push(await scanPhoto(file));
  return call("tickets.read_photos", photos);
}

export const takePhotos = (files: File[]) => take(readPhotos(files), "preview");

export function takeFiles(files: File[]) {
  if (files.every((file) => file.type.startsWith("image/"))) return takePhotos(files);
  const reading = uploads(files).then((read) => call("tickets.read_files", read));
  return take(reading, "preview");
}
