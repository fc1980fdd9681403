// The codes that the camera has seen. They are saved only after Python has hidden their serials.

import { signal } from "@preact/signals";
import type { CodeSeen, Scanned, Sighting } from "../../generated/views";
import { buzz } from "../device";
import { call } from "../python";
import { drafts } from "./batch";

// The most frames with an unreadable code that wait for Python to start.
const BACKLOG = 100;

/** By each code's text, which may have a serial: Python's answer, once it has come. */
export const answers = signal(new Map<string, Scanned | null>());
/** The frames that Python has yet to see. */
let frames: CodeSeen[][] = [];
let saving: Promise<void> | undefined;
/** The saved list as this page last knew it. */
let known: Sighting[] | undefined;

/** Whether any frame had a code that could not be read. */
export const hasUnread = () => drafts.camera.get().some(({ code }) => code.text === null);

/** Reload the saved list if it was kept, cleared or changed elsewhere, and return whether it was. */
export function reloadDraft() {
  const saved = drafts.camera.latest();
  if (saved === known) return false;
  known = saved;
  answers.value = new Map(saved.flatMap(({ code }) => (code.text ? [[code.text, null]] : [])));
  frames = [];
  return true;
}

/** The codes without duplicates: one that was saved and then seen again is listed once. */
export const listed = () => [
  ...new Map([...answers.value].map(([text, each]) => [each?.text ?? text, each])),
];

export async function identify(texts: string[]) {
  const found = await call("checker.scan", texts);
  const all = new Map(answers.value);
  texts.forEach((text, at) => {
    if (all.has(text)) all.set(text, found[at] ?? null);
  });
  answers.value = all;
}

/** Queue a frame's codes, and return the texts that are new. */
export function addFrame(codes: CodeSeen[]) {
  const texts = new Set(codes.flatMap((code) => code.text ?? []));
  const fresh = [...texts].filter((text) => !answers.value.has(text));
  const isFirstUnread = codes.some((code) => code.text === null) && !hasUnread();
  if (fresh.length || (isFirstUnread && frames.length < BACKLOG)) frames.push(codes);
  if (!fresh.length) return fresh;
  answers.value = new Map([...answers.value, ...fresh.map((text) => [text, null] as const)]);
  buzz(fresh.flatMap(() => [40, 70]));
  return fresh;
}

async function saveFrames() {
  const [given, before] = [[...frames], known ?? []];
  const added = await call("tickets.new_sightings", before, given);
  if (before !== drafts.camera.latest()) return;
  frames = frames.slice(given.length);
  if (added.length) drafts.camera.set([...before, ...added]);
  known = drafts.camera.get();
}

export const hasFrames = () => frames.length > 0;

/** Save the queued frames, unless Python is still busy with earlier ones. */
export function saveFramesIfIdle() {
  saving ??= saveFrames().finally(() => {
    saving = undefined;
  });
  return saving;
}

/** Save every frame that is queued now. */
export async function saveAllFrames() {
  await saving;
  await saveFramesIfIdle();
}
