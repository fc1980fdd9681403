// The page's side of the offline copy: keeping it whole, and offering a new version.

import { signal } from "@preact/signals";

/** The function that switches to a new version, while one is ready. */
export const update = signal<(() => void) | null>(null);

const reload = () => location.reload();

/** Make the offline copy or fill it again, and look for a new version. */
export async function updateOfflineCopy() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("./sw.js");
  const offer = () => {
    const { waiting, active, installing } = registration;
    if (installing) installing.onstatechange = offer;
    if (!waiting || !active) return;
    update.value = () => waiting.postMessage({ type: "SKIP_WAITING" });
  };
  workers.oncontrollerchange = async () => {
    // Every tab follows an update, since the files of its own version are gone.
    if (update.value) reload();
    // The first copy can already be of a later version than this page.
    else if (!(await caches.match(import.meta.url, { ignoreSearch: true }))) update.value = reload;
  };
  registration.onupdatefound = offer;
  offer();
  registration.active?.postMessage({ type: "FILL" });
  await registration.update();
}
