// The scanner's worker, started when it is first needed.

import { transfer } from "comlink";
import settings from "../../generated/settings.json";
import type { CodeSeen, PhotoSeen } from "../../generated/views";
import { uploads } from "../device";
import { call, failure, notLoaded } from "../python";
import { launch } from "../workers";
import type { Api } from "./scanner.worker";

// A larger photo is scaled down to this as it is decoded. Its codes have pixels to spare.
const PIXELS_SCANNED = 16e6;
// Enough of a file for Python to name its format.
const START_BYTES = 40;

let scanner: ReturnType<typeof launch<Api>> | undefined;

export async function startScanner() {
  scanner ??= launch<Api>(
    new Worker(new URL("./scanner.worker.ts", import.meta.url), { type: "module" }),
    () => {
      scanner = undefined;
    },
  );
  const { started, ask } = scanner;
  await started.catch(notLoaded);
  return ask;
}

let context: OffscreenCanvasRenderingContext2D | null = null;

/** The codes in view. Its pixels are taken here, since a bitmap on the way would double the wait. */
export async function scanFrame(video: HTMLVideoElement): Promise<CodeSeen[]> {
  const ask = await startScanner();
  const { videoWidth: width, videoHeight: height } = video;
  if (context?.canvas.width !== width || context.canvas.height !== height) {
    context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  }
  if (!context) throw failure("FAILED");
  context.drawImage(video, 0, 0);
  const { data } = context.getImageData(0, 0, width, height); // An ImageData would be copied.
  return ask((api) => api.scanFrame(transfer(data, [data.buffer]), width));
}

async function scan(image: ImageBitmap, isCloser = false): Promise<CodeSeen[]> {
  return (await startScanner())((api) => api.scan(transfer(image, [image]), isCloser));
}

/** A picture's size, found without decoding it, or 0 if it cannot be opened. */
function sizeOf(file: File) {
  const image = new Image();
  return new Promise<{ width: number; pixels: number }>((resolve) => {
    image.onload = image.onerror = () =>
      resolve({ width: image.naturalWidth, pixels: image.naturalWidth * image.naturalHeight });
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** A photo's codes, after a closer scan if Python asks for one. */
export async function scanPhoto(file: File): Promise<PhotoSeen> {
  const [{ width, pixels }, [start]] = await Promise.all([
    sizeOf(file),
    uploads([file], START_BYTES),
  ]);
  const photo = { name: file.name, start: start?.base64 ?? "", pixels };
  if (pixels > settings.megapixels * 1e6) return { ...photo, codes: null };
  const resizeWidth = Math.round(width * Math.sqrt(PIXELS_SCANNED / pixels));
  const decode = () =>
    createImageBitmap(file, resizeWidth < width ? { resizeWidth, resizeQuality: "medium" } : {});
  const image = await decode().catch(() => null);
  if (!image) return { ...photo, codes: null };
  const codes = await scan(image);
  if (await call("tickets.needs_enlarging", codes))
    codes.push(...(await scan(await decode(), true)));
  return { ...photo, codes };
}
