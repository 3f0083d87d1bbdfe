// Between files, pixels and the JPEG bytes that are kept. All of it happens on the device.

import { InputError } from "../../../text/input-error.ts";
import type { Pixels } from "./cutting/pixels.ts";

/** Bytes, since Safari's private windows cannot store a Blob. */
export interface Jpeg {
  readonly bytes: ArrayBuffer;
  readonly width: number;
  readonly height: number;
}

const MOST_MEGABYTES = 100;
const LEAST_SIDE = 64;
/** Enough for the pieces, and far below the largest canvas that a phone allows. */
const KEPT_SIDE = 1600;

export const blobOf = ({ bytes }: Jpeg): Blob => new Blob([bytes], { type: "image/jpeg" });

type Pen = OffscreenCanvasRenderingContext2D;

function penFor(width: number, height: number): Pen {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }) as Pen;
  if ("imageSmoothingQuality" in pen) pen.imageSmoothingQuality = "high";
  return pen;
}

async function jpegOf({ canvas }: Pen): Promise<Jpeg> {
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
  return { bytes: await blob.arrayBuffer(), width: canvas.width, height: canvas.height };
}

/** A small copy of a photo, the way up that the camera recorded. */
export async function openPhoto(file: File): Promise<Jpeg> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new InputError(`“${file.name}” is over ${MOST_MEGABYTES} MB. Choose a smaller photo, or take a new one.`);
  }
  const image = await createImageBitmap(file).catch(() => {
    throw new InputError(
      `“${file.name}” could not be opened. It is damaged, or not a kind of picture that this browser reads. ` +
        "Choose a JPEG or PNG, or take a new photo.",
    );
  });
  try {
    const scale = Math.min(1, KEPT_SIDE / Math.max(image.width, image.height));
    const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
    if (Math.min(width, height) < LEAST_SIDE) {
      throw new InputError(`“${file.name}” is ${image.width}×${image.height} pixels, too narrow to cut into pieces.`);
    }
    const pen = penFor(width, height);
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    return await jpegOf(pen);
  } finally {
    image.close();
  }
}

/** A quarter turn clockwise. */
export async function turned(jpeg: Jpeg): Promise<Jpeg> {
  const pen = penFor(jpeg.height, jpeg.width);
  pen.setTransform(0, 1, -1, 0, jpeg.height, 0);
  pen.drawImage(await createImageBitmap(blobOf(jpeg)), 0, 0);
  return jpegOf(pen);
}

export async function pixelsOf(jpeg: Jpeg): Promise<Pixels> {
  const { width, height } = jpeg;
  const pen = penFor(width, height);
  pen.drawImage(await createImageBitmap(blobOf(jpeg)), 0, 0);
  return { width, height, data: pen.getImageData(0, 0, width, height).data };
}

export function fromPixels({ width, height, data }: Pixels): Promise<Jpeg> {
  const pen = penFor(width, height);
  pen.putImageData(new ImageData(data, width, height), 0, 0);
  return jpegOf(pen);
}

/** The square pieces of a sheet, put in another order. */
export async function rearranged(sheet: Jpeg, cols: number, order: readonly number[]): Promise<Jpeg> {
  const [pen, image] = [penFor(sheet.width, sheet.height), await createImageBitmap(blobOf(sheet))];
  const side = sheet.width / cols;
  const square = (cell: number) => [(cell % cols) * side, Math.floor(cell / cols) * side, side, side] as const;
  for (const [cell, piece] of order.entries()) pen.drawImage(image, ...square(piece), ...square(cell));
  return jpegOf(pen);
}
