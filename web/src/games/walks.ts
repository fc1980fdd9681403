// The saved bridge games. A finished one is kept, because only its first finish counts.

import { isSavedBridge, isWalk, type SavedBridge, type Walk } from "../../generated/views";
import { entryStore } from "../entries";
import { saved } from "../saved";
import { either, having, isString, listOf } from "../shapes";

const ENDED_KEPT = 500;

/** As version 2.0.0 saved it, with one friend's attempts. */
interface WithOneChallenge {
  walk: Walk;
  challenge: string;
}
type Stored = { value: SavedBridge | WithOneChallenge; hasEnded: boolean };

export const walks = entryStore<Stored["value"]>(
  "bridge",
  either(isSavedBridge, having({ walk: isWalk, challenge: isString })),
  ENDED_KEPT,
);

export const idOf = ({ length, seed }: Walk) => `${length}/${seed}`;
export const allWalks = () => walks.all.peek().map(({ value }) => value.walk);

export function upgraded({ value, hasEnded }: Stored): SavedBridge {
  if ("opened" in value) return value;
  const { walk, challenge } = value;
  return { walk, opened: challenge ? [challenge] : [], sent: hasEnded ? null : [] };
}

/** The saved game for the bridge that Python `found`, or a new one. Python decides its day. */
export function savedOf(found: Walk, stored?: Stored): SavedBridge {
  const bridge = stored ? upgraded(stored) : { walk: found, opened: [], sent: [] };
  return found.day && !bridge.walk.day ? { ...bridge, walk: found } : bridge;
}

const latest = (found: Walk) => savedOf(found, walks.latest(idOf(found)));

/** Change a bridge's latest saved state, even if another tab saved it. */
export function updateWalk(found: Walk, change: (walk: Walk) => Partial<Walk>) {
  const bridge = latest(found);
  walks.put(idOf(found), { ...bridge, walk: { ...bridge.walk, ...change(bridge.walk) } });
}

/** Remember the scores of a friend's link. An unfinished bridge is then listed as a challenge. */
export function saveOpened(found: Walk, scores: string, hasEnded: boolean) {
  const bridge = latest(found);
  const opened = [...new Set([...bridge.opened, scores])];
  (hasEnded ? walks.amend : walks.put)(idOf(found), { ...bridge, opened });
}

export function saveSent(found: Walk, scores: string) {
  const bridge = latest(found);
  const sent = bridge.sent && [...new Set([...bridge.sent, scores])];
  walks.amend(idOf(found), { ...bridge, sent });
}

/** Take an unfinished bridge off the list, and forget its challenges. */
export function discard(walk: Walk) {
  walks.amend(idOf(walk), { ...latest(walk), opened: [] });
  walks.end(idOf(walk));
}

// Versions 1.2.0 and 1.3.0 kept the days' moves in one list.
const listed = saved<Walk[]>("browser", "daily", [], listOf(isWalk));
for (const walk of [...listed.value].reverse()) {
  if (!walks.latest(idOf(walk))) walks.put(idOf(walk), { walk, opened: [], sent: null });
}
if (listed.value.length && listed.value.every((walk) => walks.isStored(idOf(walk)))) {
  listed.value = [];
}
