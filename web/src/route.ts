// Routes are in the hash, so that the site works from any folder.

import { signal } from "@preact/signals";

function decoded(part: string) {
  try {
    return decodeURIComponent(part);
  } catch {
    return "";
  }
}

const current = () => location.hash.replace(/^#\/?/, "").split("/").map(decoded);

/** The tab, then the screen within it, then anything that the screen takes. */
export const route = signal(current());
addEventListener("hashchange", () => {
  route.value = current();
});

export const hashOf = (...parts: (string | number)[]) =>
  `#/${parts.map(encodeURIComponent).join("/")}`;

export function go(...parts: (string | number)[]) {
  history.pushState({ isInner: true }, "", hashOf(...parts));
  route.value = current();
}

/** Go on to a screen that takes this one's place, so that Back does not return here. */
export function replace(...parts: (string | number)[]) {
  history.replaceState(history.state, "", hashOf(...parts));
  route.value = current();
}

/** Go back; from a screen that was opened by its link, to `otherwise` within its tab. */
export function back(...otherwise: string[]) {
  if (history.state?.isInner) history.back();
  else replace(route.value[0] ?? "", ...otherwise);
}
