// zxing-wasm: a frame or a photo in, the texts of its QR codes out.

import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import wasmUrl from "zxing-wasm/reader/zxing_reader.wasm?url";
import type { CodeSeen } from "../../generated/views";
import { serve } from "../workers";

// Phones refuse a larger canvas, so a larger picture is scanned in overlapping parts.
const MAX_SIDE = 4096;

const prepared = prepareZXingModule({
  overrides: { locateFile: () => wasmUrl },
  fireImmediately: true,
});
const canvas = new OffscreenCanvas(1, 1);
const context = canvas.getContext("2d", {
  willReadFrequently: true,
}) as OffscreenCanvasRenderingContext2D;

type Box = [left: number, top: number, width: number, height: number];

function pixelsOf(image: ImageBitmap, box: Box, scale: number): ImageData {
  canvas.width = Math.max(1, box[2] * scale);
  canvas.height = Math.max(1, box[3] * scale);
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, ...box, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** An unsharp mask in grey: each pixel moves away from the mean of four that are `reach` from it. */
function sharpened({ data, width, height }: ImageData, reach: number): ImageData {
  const sharp = new Uint8ClampedArray(data.length).fill(255);
  const [across, down] = [4 * reach, 4 * reach * width];
  for (let at = 0; at < data.length; at += 4) {
    const level = data[at + 1] ?? 0;
    const beside = (data[at + 1 - across] ?? level) + (data[at + 1 + across] ?? level);
    const around = beside + (data[at + 1 - down] ?? level) + (data[at + 1 + down] ?? level);
    sharp[at] = sharp[at + 1] = sharp[at + 2] = 3 * level - around / 2;
  }
  return new ImageData(sharp, width, height);
}

async function codesIn(
  pixels: ImageData,
  image: ImageBitmap | ImageData,
  box: Box,
): Promise<CodeSeen[]> {
  const found = await readBarcodes(pixels, { formats: ["QRCodeModel2"], returnErrors: true });
  return found.map(({ isValid, text, position: at }) => ({
    text: isValid ? text : null,
    corners: [at.topLeft, at.topRight, at.bottomRight, at.bottomLeft].map(({ x, y }) => [
      (box[0] + (x * box[2]) / pixels.width) / image.width,
      (box[1] + (y * box[3]) / pixels.height) / image.height,
    ]),
  }));
}

function* parts(image: ImageBitmap, side: number): Generator<Box> {
  const starts = (length: number) => {
    const count = Math.max(1, Math.ceil((length - side) / (0.7 * side)) + 1);
    return Array.from(
      { length: count },
      (_, at) => Math.round((at * (length - side)) / (count - 1)) || 0,
    );
  };
  for (const top of starts(image.height)) {
    for (const left of starts(image.width)) {
      yield [left, top, Math.min(side, image.width), Math.min(side, image.height)];
    }
  }
}

/** Scan every part at this scale. A code that a part's edge cuts is no error, so none is kept. */
async function inParts(image: ImageBitmap, scale: number, reaches: number[]): Promise<CodeSeen[]> {
  const codes: CodeSeen[] = [];
  for (const box of parts(image, MAX_SIDE / scale)) {
    const pixels = pixelsOf(image, box, scale);
    for (const reach of reaches) {
      codes.push(...(await codesIn(reach ? sharpened(pixels, reach) : pixels, image, box)));
    }
  }
  return codes.filter((code) => code.text !== null);
}

async function whole(image: ImageBitmap): Promise<CodeSeen[]> {
  const box: Box = [0, 0, image.width, image.height];
  const scale = Math.min(1, MAX_SIDE / Math.max(image.width, image.height));
  const codes = await codesIn(pixelsOf(image, box, scale), image, box);
  return scale < 1 ? [...codes, ...(await inParts(image, 1, [0]))] : codes;
}

const api = {
  async start() {
    await prepared;
  },

  scanFrame(data: ImageDataArray, width: number) {
    const frame = new ImageData(data, width);
    return codesIn(frame, frame, [0, 0, width, frame.height]);
  },

  /** The codes in a photo, which is used up. `isCloser` scans it sharpened and at twice its size. */
  async scan(image: ImageBitmap, isCloser = false): Promise<CodeSeen[]> {
    try {
      if (!isCloser) return await whole(image);
      return [...(await inParts(image, 1, [2])), ...(await inParts(image, 2, [0, 4]))];
    } finally {
      image.close();
    }
  },
};

export type Api = typeof api;
serve(api);
