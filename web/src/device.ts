// What the phone itself can do: buzz, share, save a file, hand one over, and install the page.

import { signal } from "@preact/signals";
import type { Upload } from "../generated/views";
import { type Label, t } from "./labels";
import { choose } from "./question";
import { toast } from "./toast";

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function buzz(pattern: number | number[]) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** Copy the old way, which Android's older WebViews still allow. Return whether it worked. */
function copyByCommand(text: string) {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return isCopied;
}

export async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("COPIED"));
  } catch {
    toast(t(copyByCommand(text) ? "COPIED" : "NOT_SHARED"));
  }
}

/** Share text, or copy it where there is nothing to share with. */
export async function share(text: string) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(text);
  }
}

// It drops downloads in silence, so no feature test finds it.
export const isInKakao = /KAKAOTALK/i.test(navigator.userAgent);

/** Whether to go on. Inside KakaoTalk, the phone's own browser is offered first, for a reason. */
export async function mayGoOnHere(why: Label) {
  if (!isInKakao) return true;
  const [outside, here] = [t("OPEN_OUTSIDE"), t("STAY_HERE")];
  const choice = await choose({ title: t("IN_KAKAO"), lines: [t(why)], choices: [outside, here] });
  if (choice === outside) {
    location.href = `kakaotalk://web/openExternal?url=${encodeURIComponent(location.href)}`;
  }
  return choice === here;
}

/** Hand a file to the browser. Nothing tells whether it was saved, so nothing says that it was. */
export async function download(name: string, type: string, content: BlobPart) {
  if (!(await mayGoOnHere("KAKAO_DROPS_FILES"))) return;
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Just past the largest file that Python takes, which is enough for it to say so.
const MOST_BYTES = 201 * 2 ** 20;

export function uploads(files: File[], bytes = MOST_BYTES): Promise<Upload[]> {
  const upload = (file: File) =>
    new Promise<Upload>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () =>
        resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
      reader.onerror = reject;
      reader.readAsDataURL(file.slice(0, bytes));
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
