// Back returns to the same place in a list. The place is kept in the screen's history entry.

import { useLayoutEffect, useState } from "preact/hooks";

export const PAGE = 12;

/** The element with this `id` was `top` pixels down the window. Without it, `scrolled` is used. */
interface Place {
  hash: string;
  shown: number;
  scrolled: number;
  id?: string;
  top?: number;
}

const screen = () => document.querySelector<HTMLElement>("main:not([hidden])");

function savedPlace(): Place | undefined {
  return history.state?.place?.hash === location.hash ? history.state.place : undefined;
}

/** An element marks the place, since what is above it, such as the news, may be gone on return. */
function save(main: HTMLElement, shown: number, { target }: Event) {
  const items = [...main.querySelectorAll(".body [id]")];
  const mark =
    items.find((item) => item.contains(target as Node)) ??
    items.find((item) => item.getBoundingClientRect().top >= 0);
  const top = mark?.getBoundingClientRect().top;
  const place: Place = { hash: location.hash, shown, scrolled: main.scrollTop, id: mark?.id, top };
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
    const { scrolled, id = "", top = 0 } = savedPlace() ?? {};
    if (!isDrawn || !scrolled) return;
    const mark = document.getElementById(id);
    screen()?.scrollBy(0, mark ? mark.getBoundingClientRect().top - top : scrolled);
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
