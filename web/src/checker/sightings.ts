// What the camera has seen, and what Python made of it. Only what Python gives back is saved.

import { signal } from "@preact/signals";
import type { CodeSeen, Frame, Identified, Sighting } from "../../generated/views";
import { buzz } from "../device";
import { call } from "../python";
import { drafts } from "./batch";

// While Python is not up, only so many frames that bring no new text wait for it.
const BACKLOG = 100;

/** By each code's text, which may have a serial: Python's answer, once it has come. */
export const answers = signal(new Map<string, Identified | null>());
/** The line about codes that could not be read. */
export const unread = signal("");
let frames: Frame[] = [];
let following: Promise<void> | undefined;
/** The saved sightings, and the same with their latest places, which are not worth saving. */
let held: { saved?: Sighting[]; moved: Sighting[] } = { moved: [] };

/** Take up the saved list if it was kept, cleared or changed elsewhere, and say whether it was. */
export function followDraft() {
  const saved = drafts.camera.latest();
  if (saved === held.saved) return false;
  held = { saved, moved: saved };
  answers.value = new Map(saved.flatMap(({ code }) => (code.text ? [[code.text, null]] : [])));
  unread.value = "";
  frames = [];
  return true;
}

/** Each code once, though it was both saved and seen again. */
export const listed = () => [
  ...new Map([...answers.value].map(([text, each]) => [each?.text ?? text, each?.scanned])),
];

export async function identify(texts: string[]) {
  const found = await call("camera.identify", texts);
  const known = new Map(answers.value);
  texts.forEach((text, at) => {
    if (known.has(text)) known.set(text, found[at] ?? null);
  });
  answers.value = known;
}

/** Note a frame's codes, and return the texts that are new. */
export function note(codes: CodeSeen[]) {
  const texts = new Set(codes.flatMap((code) => code.text ?? []));
  const fresh = [...texts].filter((text) => !answers.value.has(text));
  if (fresh.length || (codes.length && frames.length < BACKLOG)) {
    frames.push({ seconds: Date.now() / 1000, codes });
  }
  if (!fresh.length) return fresh;
  answers.value = new Map([...answers.value, ...fresh.map((text) => [text, null] as const)]);
  buzz(fresh.flatMap(() => [40, 70]));
  return fresh;
}

async function follow() {
  const [given, before] = [[...frames], held];
  const view = await call("camera.follow", before.moved, given);
  if (before.saved !== drafts.camera.latest()) return;
  frames = frames.slice(given.length);
  if (view.has_changed) drafts.camera.set(view.sightings);
  held = { saved: drafts.camera.get(), moved: view.sightings };
  unread.value = view.unread;
}

export const hasFrames = () => frames.length > 0;

/** Hand Python the frames that were noted, unless it is at some already. */
export function catchUp() {
  following ??= follow().finally(() => {
    following = undefined;
  });
  return following;
}

/** Have Python take in every frame up to now. */
export async function catchUpWholly() {
  await following;
  await catchUp();
}
