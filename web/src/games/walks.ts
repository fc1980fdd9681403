// The bridges that were begun on this phone. A finished one stays, so its first finish counts.

import { type Begun, isBegun, isWalk, type Walk } from "../../generated/views";
import { saved } from "../saved";
import { listOf } from "../shapes";
import { work } from "../work";

const ENDED_KEPT = 500;
const DAYS_LOOKED_AT = 10;

export const walks = work<Begun>("bridge", isBegun, ENDED_KEPT);

export const idOf = ({ length, seed }: Walk) => `${length}/${seed}`;

/** The latest days' bridges, which stay those days' after midnight. */
export const dailyWalks = () =>
  walks.all
    .peek()
    .flatMap(({ value: { walk } }) => (walk.day ? [walk] : []))
    .slice(0, DAYS_LOOKED_AT);

/** Go on with a bridge from where it stands, in whichever tab it was last played. */
export function goOn(opened: Walk, change: (begun: Begun) => Partial<Begun>) {
  const begun = walks.latest(idOf(opened))?.value ?? { walk: opened, challenge: "" };
  walks.put(idOf(opened), { ...begun, ...change(begun) });
}

// Versions 1.2.0 and 1.3.0 kept the days' moves in one list.
const listed = saved<Walk[]>("browser", "daily", [], listOf(isWalk));
for (const walk of [...listed.value].reverse()) {
  if (!walks.latest(idOf(walk))) goOn(walk, () => ({}));
}
if (listed.value.length && listed.value.every((walk) => walks.isStored(idOf(walk)))) {
  listed.value = [];
}
