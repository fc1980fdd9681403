// What the camera has seen, and what Python made of it. It holds serials: never store it.

import { signal } from "@preact/signals";
import type { CameraView, CodeSeen, Frame, Scanned } from "../../generated/views";
import { buzz } from "../device";
import { call } from "../python";

// While Python is not up, only so many frames that bring no new text wait for it.
const BACKLOG = 100;
const NOTHING: CameraView = { sightings: [], unread: "" };

/** Each code's text, with Python's answer once it has come. */
export const answers = signal(new Map<string, Scanned | null>());
export const followed = signal(NOTHING);
let frames: Frame[] = [];
let following: Promise<void> | undefined;
let session = 0;

export function forgetSightings() {
  answers.value = new Map();
  followed.value = NOTHING;
  frames = [];
  session++;
}

export async function identify(texts: string[]) {
  const found = await call("checker.scan", texts);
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
    frames.push({ seconds: performance.now() / 1000, codes });
  }
  if (!fresh.length) return fresh;
  answers.value = new Map([...answers.value, ...fresh.map((text) => [text, null] as const)]);
  buzz(fresh.flatMap(() => [40, 70]));
  return fresh;
}

async function follow() {
  const [given, during] = [[...frames], session];
  const view = await call("camera.follow", followed.value.sightings, given);
  if (during !== session) return;
  frames = frames.slice(given.length);
  followed.value = view;
}

/** Hand Python the frames that were noted, unless it is at some already. */
export function catchUp() {
  if (frames.length) {
    following ??= follow().finally(() => {
      following = undefined;
    });
  }
  return following;
}

/** The sightings, with every frame up to now. */
export async function sightingsSoFar() {
  await following;
  await catchUp();
  return followed.value.sightings;
}
