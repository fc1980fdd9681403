// Small things that outlive a reload. Where the browser forbids that, they last as long as the page.

import { type Signal, signal } from "@preact/signals";
import type { Fits } from "./shapes";

const VERSION = 1;
export const ASIDE = ":aside";

export const textOf = (value: unknown) => JSON.stringify({ version: VERSION, value });

/** The value in a stored text. One of an unknown version or shape is set aside, and is undefined. */
export function opened(storage: Storage, key: string, text: string, fits: Fits) {
  try {
    const found = JSON.parse(text);
    // Version 1.2.0 saved its values bare.
    const { version, value } = found?.version ? found : { version: VERSION, value: found };
    if (version === VERSION && fits(value)) return value;
  } catch {}
  try {
    storage.setItem(key + ASIDE, text);
  } catch {} // With no room for the copy, the other values must still load.
}

/** Call `read` now, and whenever another tab may have written. */
export function followStorage(read: () => void) {
  read();
  addEventListener("storage", read);
  addEventListener("pageshow", read); // A page in the back/forward cache gets no storage events.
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
  followStorage(() => {
    try {
      const stored = storage().getItem(key);
      if (stored === null || stored === text) return;
      text = stored;
      const found = opened(storage(), key, stored, fits);
      if (found !== undefined) value.value = asStored = found;
    } catch {}
  });
  value.subscribe((now) => {
    if (now === asStored) return;
    asStored = now;
    try {
      storage().setItem(key, textOf(now));
      text = textOf(now);
    } catch {}
  });
  return value;
}
