// A tap does what the person saw: no control takes one until it has stood still for a moment.
//
// A control settles after it appears, changes its words, moves, or lies under a tap. Meanwhile it
// is marked, and the style sheet lets no tap reach it. Keys are never held back.
// `data-pace` makes the exceptions. A "slow" control settles for twice as long. A "quick" one is for
// tapping again and again, and settles only when it is new or lay under another control's tap.

const SETTLE_MS = 400;
// Pressing and short entrances shift a control by less.
const MOVED_PIXELS = 16;
const CONTROLS = "button, a, summary, select, label:has(input)";

interface Seen {
  words: string;
  box: DOMRect;
  timer?: number;
}

const seen = new WeakMap<HTMLElement, Seen>();
const controls = () => [...document.querySelectorAll<HTMLElement>(CONTROLS)];
const isQuick = ({ dataset }: HTMLElement) => dataset.pace === "quick";

function settle(control: HTMLElement) {
  const known = seen.get(control);
  if (!known) return;
  clearTimeout(known.timer);
  control.toggleAttribute("data-settling", true);
  const lasting = control.dataset.pace === "slow" ? 2 * SETTLE_MS : SETTLE_MS;
  known.timer = window.setTimeout(() => control.removeAttribute("data-settling"), lasting);
}

/** Record each control's place and words. `changed` is false after scrolling or resizing. */
function survey(changed: boolean) {
  const unsettled = controls().filter((control) => {
    const { ariaLabel, textContent, localName } = control;
    const words = localName === "select" ? "" : (ariaLabel ?? textContent ?? "");
    const [before, box] = [seen.get(control), control.getBoundingClientRect()];
    seen.set(control, { ...before, words, box });
    if (!before) return true;
    if (isQuick(control)) return false;
    const distance = Math.hypot(box.x - before.box.x, box.y - before.box.y);
    return before.words !== words || (changed && distance > MOVED_PIXELS);
  });
  unsettled.forEach(settle); // Only now, since each would have the page laid out again.
}

function afterTap({ target, clientX: x, clientY: y, detail }: MouseEvent) {
  const pressed = (target as Element).closest<HTMLElement>(CONTROLS);
  if (!detail || !pressed || isQuick(pressed)) return;
  // Also those that the tap may uncover, as when it closes a sheet.
  const isUnder = (box?: DOMRect) =>
    box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const under = controls().filter((each) => isUnder(seen.get(each)?.box));
  [pressed, ...under].forEach(settle);
}

export function guardTaps() {
  new MutationObserver(() => survey(true)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "open", "hidden"],
  });
  addEventListener("scroll", () => survey(false), { capture: true, passive: true });
  addEventListener("resize", () => survey(false));
  addEventListener("click", afterTap, { capture: true });
}
