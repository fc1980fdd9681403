// Both ends of a worker whose calls always settle, even if it stalls on starting or dies later.

import { expose, proxy, type Remote, wrap } from "comlink";

const STALL_SECONDS = 30;

export interface Starts {
  start(onProgress: (share: number) => void): Promise<void>;
}

/** Hold a lock for as long as this worker lives, and return whether that worked. */
const holdForLife = (name: string) =>
  new Promise<boolean>((resolve, reject) => {
    navigator.locks.request(name, () => new Promise(() => resolve(true))).catch(reject);
  }).catch(() => false);

/** In the worker: answer the page's calls. */
export const serve = (api: Starts) => expose({ ...api, holdForLife });

/** In the page: start a worker. `onEnd` is called once, when it has failed or been stopped. */
export function launch<Api extends Starts>(
  worker: Worker,
  onEnd: () => void,
  onProgress: (share: number) => void = () => {},
) {
  const api = wrap<Starts & { holdForLife: typeof holdForLife }>(worker);
  const life = new AbortController();
  const stop = () => life.abort();
  life.signal.onabort = () => {
    worker.terminate();
    onEnd();
  };
  const whileAlive = <Value>(work: Promise<Value>) =>
    new Promise<Value>((resolve, reject) => {
      life.signal.throwIfAborted();
      life.signal.addEventListener("abort", reject);
      work.then(resolve, reject).finally(() => life.signal.removeEventListener("abort", reject));
    });
  worker.onerror = (event) => {
    event.preventDefault();
    stop();
  };

  // A worker that the browser ends sends no event, but its lock comes free.
  const name = `worker ${Math.random()}`;
  api.holdForLife(name).then(async (isHeld) => {
    if (isHeld) await navigator.locks.request(name, stop);
  });

  // Counted in ticks, which do not pass while the phone sleeps.
  let stalled = 0;
  const watch = setInterval(() => ++stalled > STALL_SECONDS && stop(), 1000);
  const onLife = proxy((share: number) => {
    stalled = 0;
    onProgress(share);
  });
  const started = whileAlive(api.start(onLife)).finally(() => clearInterval(watch));
  started.catch(stop);

  const ask = <Value>(work: (api: Remote<Api>) => Promise<Value>) =>
    whileAlive(work(api as unknown as Remote<Api>));
  return { started, ask, stop };
}
