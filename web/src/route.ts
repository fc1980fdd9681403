// Routes are in the hash, so that the site works from any folder.

import { batch, signal } from "@preact/signals";
import { saved } from "./saved";
import { isString, listOf } from "./shapes";

type Parts = (string | number)[];

function decoded(part: string) {
  try {
    return decodeURIComponent(part);
  } catch {
    return "";
  }
}

const COVER = "?what-if=";

/** The tab, then the screen within it, then anything that the screen takes. */
export const route = signal<string[]>([]);
/** The game whose what-if is open over the route's screen. That screen keeps its state. */
export const cover = signal("");
/** The route at which each tab was left. */
const places = saved<string[][]>("tab", "places", [], listOf(listOf(isString)));

export const hashOf = (...parts: Parts) => `#/${parts.map(encodeURIComponent).join("/")}`;
export const placeOf = (tab: string) => places.value.find(([name]) => name === tab) ?? [tab];

/** Have a tab open at this route when the person next comes to it. */
export function leaveAt(...parts: string[]) {
  places.value = [parts, ...places.peek().filter(([name]) => name !== parts[0])];
}

function follow() {
  const [path = "", game = ""] = location.hash.replace(/^#\/?/, "").split(COVER);
  const parts = path.split("/").map(decoded);
  batch(() => {
    if (hashOf(...parts) !== hashOf(...route.peek())) route.value = parts;
    cover.value = game;
    leaveAt(...parts);
  });
}
follow();
addEventListener("hashchange", follow);

function push(hash: string) {
  history.pushState({ isInner: true }, "", hash);
  follow();
}

export const go = (...parts: Parts) => push(hashOf(...parts));
export const coverWith = (game: string) => push(hashOf(...route.value) + COVER + game);

/** Go on to a screen that takes this one's place, so that Back does not return here. */
export function replace(...parts: Parts) {
  history.replaceState(history.state, "", hashOf(...parts));
  follow();
}

/** Go back; from a screen that was opened by its link, to `otherwise` within its tab. */
export function back(...otherwise: string[]) {
  if (history.state?.isInner) history.back();
  else if (cover.value) replace(...route.value);
  else replace(route.value[0] ?? "", ...otherwise);
}
