import { describe, expect, test } from "vitest";
import { madeUpPhoto } from "../../../../bench/photos/made-up-photo.ts";
import { painting } from "../../../../bench/photos/pictures.ts";
import { makeTrial } from "../../../../bench/photos/trial.ts";
import { goalBoard } from "../../../../src/problems/tiles/rules/goals.ts";
import { shuffle } from "../../../../src/problems/tiles/rules/shuffle.ts";
import { seededRandom } from "../../../../src/search/random.ts";
import { withParking } from "../../../../src/tools/toy/model/plain-puzzle.ts";
import { cutPieces } from "../../../../src/tools/toy/photo/cutting/cut.ts";
import { clockwise, isFrame, perspective, SQUARE } from "../../../../src/tools/toy/photo/cutting/perspective.ts";
import { boardsOf, canBeSlid } from "../../../../src/tools/toy/photo/matching/boards.ts";
import { lookAlikes } from "../../../../src/tools/toy/photo/matching/likeness.ts";
import { propose } from "../../../../src/tools/toy/photo/matching/propose.ts";

const THREE = { rows: 3, cols: 3 };
const KEYSTONE = [
  [0.3, 0.2],
  [0.7, 0.2],
  [0.9, 0.8],
  [0.1, 0.8],
];
const near = (point) => point.map((value) => expect.closeTo(value));

describe("corners", () => {
  test("the square's corners land on them, and its middle where their diagonals cross", () => {
    const project = perspective(KEYSTONE);
    expect(SQUARE.map(([u, v]) => project(u, v))).toEqual(KEYSTONE.map(near));
    expect(project(0.5, 0.5)).toEqual(near([0.5, 0.4]));
  });

  test("crossed ones are put in order, and a dent or a heap is no frame", () => {
    const [a, b, c, d] = KEYSTONE;
    expect(clockwise([c, a, d, b])).toEqual(KEYSTONE);
    expect([KEYSTONE, [a, b, [0.45, 0.3], d], [a, a, a, a]].map((each) => isFrame(clockwise(each)))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("cutting", () => {
  test("leaves at most a sliver of gap in the pieces, though the corners are off", () => {
    const random = seededRandom(1);
    const goal = goalBoard({ rows: 4, cols: 4 });
    const { photo, corners } = madeUpPhoto(() => [250, 250, 250], goal, goal, random);
    const { pixels } = cutPieces(photo, corners, goal);
    const topRows = pixels.data.subarray(0, (pixels.data.length * 3) / 4);
    expect(topRows.filter((value) => value < 100).length / topRows.length).toBeLessThan(0.001);
  });
});

describe("the proposal", () => {
  test("finds most pictures from their edges", () => {
    const shapes = [
      [2, 3],
      [4, 3],
      [3, 4],
      [4, 4],
    ];
    const found = shapes.filter(([rows, cols]) => {
      const random = seededRandom(rows * 10 + cols);
      const { toy, blank, truth } = makeTrial(painting(random), { rows, cols }, random);
      return String(propose(cutPieces(toy.photo, toy.corners, { rows, cols }), blank)) === String(truth);
    });
    expect(found.length).toBeGreaterThanOrEqual(3);
  });

  test("needs the second photo when no edge says anything", () => {
    const random = seededRandom(3);
    const paint = painting(random);
    const inMiddle = (share) => Math.abs(((share * 3) % 1) - 0.5) < 0.3;
    const framed = (x, y) => (inMiddle(x) && inMiddle(y) ? paint(x, y) : [230, 230, 230]);
    const { toy, box, blank, truth } = makeTrial(framed, THREE, random);
    const sheet = cutPieces(toy.photo, toy.corners, THREE);
    expect(propose(sheet, blank)).not.toEqual(truth);
    expect(propose(sheet, blank, box)).toEqual(truth);
  });

  test("follows a confirmed picture, even against the seams", () => {
    const random = seededRandom(5);
    const [paint, goal] = [painting(random), goalBoard(THREE)];
    // The toy as it was first photographed stands for a picture whose edges do not meet.
    const [confirmed, now] = [shuffle(goal, random), shuffle(goal, random)];
    const [before, after] = [confirmed, now].map((board) => {
      const { photo, corners } = madeUpPhoto(paint, goal, board, random);
      return cutPieces(photo, corners, THREE);
    });
    const known = { photo: before.pixels, corners: SQUARE, home: confirmed.tiles.indexOf(0) };
    expect(propose(after, now.tiles.indexOf(0), known)).toEqual(
      [...confirmed.tiles].map((tile) => now.tiles.indexOf(tile)),
    );
  });

  test("of two plain pieces, picks the way round that can be solved, and names them as alike", () => {
    const random = seededRandom(4);
    const paint = painting(random);
    const goal = goalBoard(THREE);
    const board = shuffle(goal, random);
    const plainCorners = (x, y) => (y < 0.38 && Math.abs(x - 0.5) > 0.12 ? [90, 160, 230] : paint(x, y));
    const { photo, corners } = madeUpPhoto(plainCorners, goal, board, random);
    const [sheet, blank] = [cutPieces(photo, corners, THREE), board.tiles.indexOf(0)];
    expect(boardsOf(THREE, propose(sheet, blank), blank)).toEqual({ board, goal });
    expect(
      lookAlikes(sheet, blank)[0]
        .map((piece) => board.tiles[piece])
        .sort(),
    ).toEqual([1, 3]);
  });
});

test("tiles are numbered in the order of the finished picture, wherever its blank is", () => {
  const shape = { rows: 2, cols: 2 };
  const { board, goal } = boardsOf(shape, [1, 0, 2, 3], 0);
  expect([board.tiles, goal.tiles]).toEqual([
    [0, 1, 2, 3],
    [1, 0, 2, 3],
  ]);
  expect([canBeSlid(shape, [1, 0, 2, 3], 0), canBeSlid(shape, [1, 0, 3, 2], 0)]).toEqual([true, false]);
});

test("a parked piece goes back into the picture only if the gap finishes beside the parking cell", () => {
  const toy = { rows: 2, cols: 2, parking: "below-right" };
  const tiles = [1, 0, 3, 2];
  expect(withParking(toy, { tiles, goal: [1, 2, 3, 0] })).toEqual({ tiles: [...tiles, 4], goal: [1, 2, 3, 4, 0] });
  expect(withParking(toy, { tiles, goal: [1, 0, 2, 3] }).goal).toEqual([1, 0, 2, 3, 4]);
});
