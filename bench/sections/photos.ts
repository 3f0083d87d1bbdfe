// How often the arrangement proposed for a made-up photo is right. The matching was tuned on seeds below 10,000.
import { shapeName } from "../../src/problems/tiles/rules/board.ts";
import { type Random, seededRandom } from "../../src/search/random.ts";
import { cutPieces } from "../../src/tools/toy/photo/cutting/cut.ts";
import { propose } from "../../src/tools/toy/photo/matching/propose.ts";
import { figure, mean, median, printTable, timed } from "../measure.ts";
import { cartoon, type Picture, painting } from "../photos/pictures.ts";
import { makeTrial } from "../photos/trial.ts";

const SHAPES = [{ rows: 2, cols: 3 }, ...[3, 4, 5].map((side) => ({ rows: side, cols: side }))];
const FIRST_SEED = 100_000;

/** A row for each shape and kind of picture. */
export async function measure(
  kinds: Record<string, (random: Random, i: number) => Picture>,
  count: number,
): Promise<void> {
  const rows = [];
  let seed = FIRST_SEED;
  for (const [kind, draw] of Object.entries(kinds)) {
    for (const shape of SHAPES) {
      const [byEdges, byBox, times]: number[][] = [[], [], []];
      for (let i = 0; i < count; i++) {
        const random = seededRandom(seed++);
        const { toy, box, blank, truth } = makeTrial(draw(random, i), shape, random);
        const inPlace = (order: readonly number[]): number =>
          mean(order.map((piece, cell) => Number(piece === truth[cell])));
        const cut = await timed(() => cutPieces(toy.photo, toy.corners, shape));
        const edges = await timed(() => propose(cut.result, blank));
        byEdges.push(inPlace(edges.result));
        byBox.push(inPlace(propose(cut.result, blank, box)));
        times.push(cut.cpuMs + edges.cpuMs);
      }
      const scores = [byEdges, byBox].flatMap((shares) => [
        `${shares.filter((share) => share === 1).length} of ${count}`,
        `${figure(100 * mean(shares))}%`,
      ]);
      rows.push([kind, shapeName(shape), ...scores, `${figure(median(times) / 1000, 1)} s`]);
    }
  }
  printTable(["Picture", "Shape", "Edges: all right", "In place", "Second photo: all right", "In place", "Time"], rows);
}

export const run = (): Promise<void> => measure({ Painting: painting, Cartoon: cartoon }, 30);
