// The slow steps of entering a photo. Each gives the part of the draft that it makes.

import { workerCaller } from "../../../workers/call.ts";
import type { Tiles } from "../model/frame.ts";
import type { Picture } from "../pictures.ts";
import { blobOf, fromPixels, openPhoto, pixelsOf, rearranged, turned } from "./canvas.ts";
import type { Sheet } from "./cutting/cut.ts";
import { clockwise, SQUARE } from "./cutting/perspective.ts";
import type { Draft, Shot } from "./draft.ts";
import type { Order } from "./matching/arrange.ts";
import { boardsOf } from "./matching/boards.ts";
import type { Finished } from "./matching/propose.ts";
import type { PhotoWorker } from "./photo.worker.ts";

export interface PhotoResult {
  /** In reading order, with 0 for the blank. */
  readonly tiles: number[];
  readonly goal: number[];
  /** The finished picture, cut evenly: a tile shows the cell where the goal has it. */
  readonly picture: Blob;
  /** Pairs of tiles, the most alike first. */
  readonly lookAlikes: [number, number][];
}

const MOST_LOOK_ALIKES = 6;
/** The share of a photo that a toy is first taken to fill. */
const FILL = 0.7;

const callWorker = workerCaller<PhotoWorker>(
  () => new Worker(new URL("./photo.worker.ts", import.meta.url), { type: "module" }),
);

export async function shotOf(file: File, { rows, cols }: Draft): Promise<Shot> {
  const jpeg = await openPhoto(file);
  const cell = FILL * Math.min(jpeg.width / cols, jpeg.height / rows);
  const [wide, tall] = [(cell * cols) / jpeg.width, (cell * rows) / jpeg.height];
  return { jpeg, corners: SQUARE.map(([u, v]) => [0.5 + (u - 0.5) * wide, 0.5 + (v - 0.5) * tall]) };
}

export const turnedShot = async ({ jpeg, corners }: Shot): Promise<Shot> => ({
  jpeg: await turned(jpeg),
  corners: clockwise(corners.map(([x, y]) => [1 - y, x])),
});

export async function cut({ rows, cols }: Draft, toy: Shot, signal: AbortSignal): Promise<Draft["sheet"]> {
  const photo = await pixelsOf(toy.jpeg);
  const { pixels, trim } = await callWorker(signal, (worker) => worker.cutPieces(photo, toy.corners, { rows, cols }));
  return { jpeg: await fromPixels(pixels), trim };
}

/** A draft that has got as far as its blank. */
export type CutDraft = Draft & Required<Pick<Draft, "sheet" | "blank">>;

async function sheetOf({ rows, cols, sheet }: CutDraft): Promise<Sheet> {
  return { rows, cols, trim: sheet.trim, pixels: await pixelsOf(sheet.jpeg) };
}

/** The picture that a toy is already being solved towards. Its goal may have been put right since it was cut. */
export interface Confirmed {
  readonly pieces: Picture;
  readonly goal: Tiles;
}

async function pictureOf({ pieces, goal }: Confirmed): Promise<Finished> {
  const { blob } = pieces;
  const { width, height } = await createImageBitmap(blob);
  // A parked piece was not in the photo, which had the gap in its place.
  const tiles = goal.slice(0, pieces.goal.length).map((tile) => (pieces.goal.includes(tile) ? tile : 0));
  const order = tiles.map((tile) => pieces.goal.indexOf(tile));
  const jpeg = await rearranged({ bytes: await blob.arrayBuffer(), width, height }, pieces.cols, order);
  return { photo: await pixelsOf(jpeg), corners: SQUARE, home: tiles.indexOf(0) };
}

export async function proposal(draft: CutDraft, signal: AbortSignal, like?: Shot | Confirmed): Promise<Order> {
  const sheet = await sheetOf(draft);
  const finished =
    like && ("pieces" in like ? await pictureOf(like) : { photo: await pixelsOf(like.jpeg), corners: like.corners });
  return callWorker(signal, (worker) => worker.propose(sheet, draft.blank, finished));
}

export async function resultOf(draft: CutDraft, order: Order, signal: AbortSignal): Promise<PhotoResult> {
  const { board, goal } = boardsOf(draft, order, draft.blank);
  const sheet = await sheetOf(draft);
  const pairs = await callWorker(signal, (worker) => worker.lookAlikes(sheet, draft.blank));
  return {
    tiles: [...board.tiles],
    goal: [...goal.tiles],
    picture: blobOf(await rearranged(draft.sheet.jpeg, draft.cols, order)),
    lookAlikes: pairs.slice(0, MOST_LOOK_ALIKES).map(([a, b]) => [board.tiles[a], board.tiles[b]]),
  };
}
