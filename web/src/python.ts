// The only interface to Python: typed calls, and views that follow the data.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { CALLS, type Calls, type InBoth, type Notice } from "../generated/views";
import { inBoth, type Label, language } from "./labels";
import type { Answer, Api } from "./python.worker";
import { launch } from "./workers";

/** A call that failed, in words for the person who made it. It has a `kind` if Python refused. */
export class Failure extends Error {
  constructor(
    readonly said: InBoth,
    readonly kind?: "refused" | "damaged",
  ) {
    super(said.en.title);
  }
}

export const failure = (title: Label, ...lines: Label[]) => new Failure(inBoth(title, ...lines));

export function notLoaded(): never {
  throw failure("NOT_STARTED", "CHECK_NETWORK");
}

export const noticeOf = (error: unknown) =>
  (error instanceof Failure ? error : failure("FAILED")).said[language.value];

/** How much of Python has arrived, from 0 to 1. */
export const progress = signal(0);
export const isReady = signal(false);
/** Whether Python has started once, or has failed to. */
export const hasTried = signal(false);
/** Goes up whenever views may be out of date. */
export const revision = signal(0);

const otherTabs = new BroadcastChannel("bokbulbok");
otherTabs.onmessage = () => revision.value++;

let running: (ReturnType<typeof launch<Api>> & { draws?: string }) | undefined;

/** Start Python, unless it is running. After a failure the next call starts it afresh. */
export function start() {
  if (running) return running;
  const worker = new Worker(new URL("./python.worker.ts", import.meta.url), {
    type: "module",
    name: `${navigator.maxTouchPoints}`, // See touch-points.ts.
  });
  const onEnd = () => {
    running = undefined;
    isReady.value = false;
    hasTried.value = true;
  };
  running = launch<Api>(worker, onEnd, (share) => {
    progress.value = share;
  });
  const ready = () => {
    isReady.value = hasTried.value = true;
  };
  running.started.then(ready, () => {}); // Each call reports the failure.
  return running;
}

/** The site's draws, once they have come or have been waited for long enough. */
let siteDraws: () => Promise<string | undefined> = async () => undefined;

/** Have Python store these draws before any call that opens the data file. */
export function supplyDraws(supply: typeof siteDraws) {
  siteDraws = supply;
}

async function ask(name: keyof Calls, values: unknown[]) {
  const python = start();
  await python.started.catch(notLoaded);
  return python
    .ask<Answer>((api) => api.call(name, JSON.stringify(values), language.value, Date.now()))
    .catch((error) => {
      console.error(error);
      python.stop(); // It may have been left in any state.
      throw failure("FAILED");
    });
}

async function takeDraws() {
  const [python, draws] = [start(), await siteDraws()];
  if (draws === undefined || draws === python.draws) return;
  const answer = await ask("draws.take", [draws]);
  // Those that a slow clock or a damaged file held back are offered again.
  if ("view" in answer && answer.view) python.draws = draws;
}

let lastCall: Promise<unknown> = Promise.resolve();

/** Call Python. Calls run one at a time, in the order in which they were made. */
export function call<Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  const { needs, changes } = CALLS[name];
  const { started } = start();
  const result = lastCall.then(async () => {
    // Calls that waited for one start fail together, and do not each begin another.
    await started.catch(notLoaded);
    if (needs !== "nothing") await takeDraws();
    const answer = await ask(name, values);
    if ("error" in answer) throw new Failure(answer.error, answer.kind);
    if ("trouble" in answer) {
      if (answer.trouble === "network") notLoaded();
      throw failure("NO_STORAGE", "NO_STORAGE_WHY");
    }
    if (changes) {
      if (running) running.draws = undefined; // A file that was started afresh lacks them.
      revision.value++;
      otherTabs.postMessage(null);
    }
    if (changes && needs === "storage") {
      navigator.storage?.persist?.().catch(() => {}); // There is now something to lose.
    }
    return answer.view as ReturnType<Calls[Name]>;
  });
  lastCall = result.catch(() => {});
  return result;
}

export interface Asked<View> {
  view?: View;
  error?: Notice;
  kind?: Failure["kind"];
}

/** A call's view, asked for again when its arguments, the language or the data change. */
export function useView<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>) {
  const [asked, setAsked] = useState<Asked<ReturnType<Calls[Name]>>>({});
  useEffect(() => {
    let isWanted = true;
    setAsked(({ view }) => ({ view }));
    call(name, ...values).then(
      (view) => isWanted && setAsked({ view }),
      (error) => isWanted && setAsked({ error: noticeOf(error), kind: error.kind }),
    );
    return () => {
      isWanted = false;
    };
  }, [name, ...values, language.value, revision.value]);
  return asked;
}
