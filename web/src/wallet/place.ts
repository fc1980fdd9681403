// Back returns to the same place in a list. The place is kept in the screen's history entry.

import { useLayoutEffect, useState } from "preact/hooks";

export const PAGE = 12;

/** Each mark was `top` pixels down the window. If none of them is left, `scrolled` is used. */
interface Place {
  hash: string;
  shown: number;
  scrolled: number;
  marks: { id: string; top: number }[];
}

const screen = () => document.querySelector<HTMLElement>("main:not([hidden])");

function savedPlace(): Place | undefined {
  return history.state?.place?.hash === location.hash ? history.state.place : undefined;
}

/** The items in view mark the place, the tapped one first: any of them may be gone on return. */
function save(main: HTMLElement, shown: number, { target }: Event) {
  const items = [...main.querySelectorAll(".body [id]")];
  const tapped = items.filter((item) => item.contains(target as Node));
  const marks = [...tapped, ...items]
    .map((item) => ({ id: item.id, top: item.getBoundingClientRect().top }))
    .filter(({ top }) => Math.abs(top) < innerHeight);
  const place: Place = { hash: location.hash, shown, scrolled: main.scrollTop, marks };
  history.replaceState({ ...history.state, place }, "");
}

/** How many items a list shows, and when its screen was opened. */
export function useList() {
  const [opened] = useState(Date.now);
  const [shown, setShown] = useState(savedPlace()?.shown ?? PAGE);
  return { opened, shown, showMore: () => setShown(4 * shown) };
}

/** Scroll to the saved place once the list `isDrawn`, and keep saving it from then on. */
export function usePlace(isDrawn: boolean, shown: number) {
  useLayoutEffect(() => {
    const { scrolled, marks = [] } = savedPlace() ?? {};
    if (!isDrawn || !scrolled) return;
    const [shift = scrolled] = marks.flatMap(({ id, top }) => {
      const item = document.getElementById(id);
      return item ? item.getBoundingClientRect().top - top : [];
    });
    screen()?.scrollBy(0, shift);
  }, [isDrawn]);
  useLayoutEffect(() => {
    const main = document.querySelector("main");
    if (!isDrawn || !main) return;
    const remember = (event: Event) => main.hidden || save(main, shown, event);
    const listening = new AbortController();
    for (const kind of ["click", "scrollend"]) {
      addEventListener(kind, remember, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [isDrawn, shown]);
}
