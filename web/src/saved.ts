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
  const read = (): Value => {
    try {
      return JSON.parse(storage().getItem(key) ?? "") as Value;
    } catch {
      return initial;
    }
  };
  const value = signal(read());
  value.subscribe((now) => {
    try {
      // First, so that a value too large to keep does not leave an older one standing in for it.
      if (where === "tab") storage().removeItem(key);
      storage().setItem(key, JSON.stringify(now));
    } catch {}
  });
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read();
  });
  return value;
}
