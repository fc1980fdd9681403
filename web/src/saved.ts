// Small things that outlive a reload. Where the browser forbids that, they last as long as the page.

import { type Signal, signal } from "@preact/signals";

/** A signal that is kept for this tab, or for the browser, where other tabs follow it. */
export function saved<Value>(
  where: "tab" | "browser",
  name: string,
  initial: Value,
): Signal<Value> {
  const key = `bokbulbok:${name}`;
  const storage = () => (where === "tab" ? sessionStorage : localStorage);
  let text: string | null = null;
  const value = signal(initial);
  const read = () => {
    try {
      const stored = storage().getItem(key);
      if (stored === null || stored === text) return;
      text = stored;
      value.value = JSON.parse(stored);
    } catch {}
  };
  read();
  value.subscribe((now) => {
    // What another tab wrote is not written back, which could undo its next change.
    if (JSON.stringify(now) === text || (text === null && now === initial)) return;
    text = JSON.stringify(now);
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
