// The scanner's worker, started when it is first needed.

import { type Remote, transfer, wrap } from "comlink";
import type { CodeSeen, PhotoSeen } from "../../generated/views";
import { call, failure } from "../python";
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

let context: OffscreenCanvasRenderingContext2D | null = null;

/** The codes in view. Its pixels are taken here, since a bitmap on the way would double the wait. */
export async function scanFrame(video: HTMLVideoElement): Promise<CodeSeen[]> {
  const { api } = await startScanner();
  const { videoWidth: width, videoHeight: height } = video;
  if (context?.canvas.width !== width || context.canvas.height !== height) {
    context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  }
  if (!context) throw failure("FAILED");
  context.drawImage(video, 0, 0);
  const { data } = context.getImageData(0, 0, width, height); // An ImageData would be copied.
  return api.scanFrame(transfer(data, [data.buffer]), width);
}

async function scan(image: ImageBitmap, isCloser = false): Promise<CodeSeen[]> {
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
