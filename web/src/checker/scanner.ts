// The scanner's worker, started when it is first needed.

import { type Remote, transfer, wrap } from "comlink";
import { call, failure } from "../python";
import type { CodeSeen, PhotoSeen } from "../views";
import type { Api } from "./scanner.worker";

let scanner: Promise<{ api: Remote<Api> }> | undefined;

export function startScanner() {
  scanner ??= new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./scanner.worker.ts", import.meta.url), { type: "module" });
    const api = wrap<Api>(worker);
    const fail = () => {
      worker.terminate();
      scanner = undefined;
      reject(failure("NOT_STARTED", "CHECK_NETWORK"));
    };
    worker.onerror = fail;
    api.prepare().then(() => resolve({ api }), fail);
  });
  return scanner;
}

export async function scan(image: ImageBitmap, isCloser = false): Promise<CodeSeen[]> {
  return (await startScanner()).api.scan(transfer(image, [image]), isCloser);
}

/** A photo's codes, after a closer scan if Python asks for one. */
export async function scanPhoto(file: File): Promise<PhotoSeen> {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return { name: file.name, codes: null };
  const codes = await scan(image);
  if (await call("tickets.needs_enlarging", codes)) {
    codes.push(...(await scan(await createImageBitmap(file), true)));
  }
  return { name: file.name, codes };
}
