// What the phone itself can do: buzz, share, save a file, hand one over, and install the page.

import { signal } from "@preact/signals";
import type { Upload } from "../generated/views";
import { t } from "./labels";
import { toast } from "./toast";

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function buzz(pattern: number | number[]) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** Share text, or copy it where there is nothing to share with. */
export async function share(text: string) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    try {
      await navigator.clipboard.writeText(text);
      toast(t("COPIED"));
    } catch {
      toast(t("NOT_SHARED"));
    }
  }
}

export function download(name: string, type: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Just past the largest file that Python takes, which is enough for it to say so.
const MOST_BYTES = 201 * 2 ** 20;

export function uploads(files: File[]): Promise<Upload[]> {
  const upload = (file: File) =>
    new Promise<Upload>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () =>
        resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
      reader.onerror = reject;
      reader.readAsDataURL(file.slice(0, MOST_BYTES));
    });
  return Promise.all(files.map(upload));
}

export const isOnline = signal(navigator.onLine);
for (const event of ["online", "offline"]) {
  addEventListener(event, () => {
    isOnline.value = navigator.onLine;
  });
}

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Set while the browser offers to install the page. */
export const installer = signal<{ prompt(): void } | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installer.value = event as Event & { prompt(): void };
});
