// Small things that outlive a reload. Where the browser forbids that, they last as long as the page.

import { type Signal, signal } from "@preact/signals";
import type { Fits } from "./shapes";

const VERSION = 1;

/** The value in a saved text, or undefined. Version 1.2.0 saved it bare, with no version. */
function valueIn(text: string, fits: Fits) {
  try {
    const found = JSON.parse(text);
    const { version, value } = found?.version ? found : { version: VERSION, value: found };
    return version === VERSION && fits(value) ? value : undefined;
  } catch {}
}

/** A signal that is kept for this tab, or for the browser, where other tabs follow it. */
export function saved<Value>(
  where: "tab" | "browser",
  name: string,
  initial: Value,
  fits: Fits,
): Signal<Value> {
  const key = `bokbulbok:${name}`;
  const storage = () => (where === "tab" ? sessionStorage : localStorage);
  const value = signal(initial);
  let text: string | null = null;
  // What another tab wrote is not written back, which could undo its next change.
  let asStored = initial;
  const read = () => {
    try {
      const stored = storage().getItem(key);
      if (stored === null || stored === text) return;
      text = stored;
      const found = valueIn(stored, fits);
      if (found === undefined) storage().setItem(`${key}:aside`, stored);
      else value.value = asStored = found;
    } catch {}
  };
  read();
  value.subscribe((now) => {
    if (now === asStored) return;
    asStored = now;
    text = JSON.stringify({ version: VERSION, value: now });
    try {
      // First, so that a value too large to keep does not leave an older one standing in for it.
      if (where === "tab") storage().removeItem(key);
      storage().setItem(key, text);
    } catch {}
  });
  addEventListener("storage", read);
  addEventListener("pageshow", read); // A page that was put aside heard of no change.
  return value;
}
