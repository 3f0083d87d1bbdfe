import { describe, expect, test } from "vitest";
import { solveByHand } from "../../../src/problems/tiles/by-hand/by-hand.ts";
import { goalBoard } from "../../../src/problems/tiles/rules/goals.ts";
import { packRoute } from "../../../src/problems/tiles/rules/packed-route.ts";
import { shuffle } from "../../../src/problems/tiles/rules/shuffle.ts";
import { solve } from "../../../src/problems/tiles/solver/solve.ts";
import { LONGEST_LINK } from "../../../src/scene/links.ts";
import { seededRandom } from "../../../src/search/random.ts";
import { blockOf, moveBlock } from "../../../src/tools/toy/model/block.ts";
import { movesToPush, readingOrder, slide, swapTiles } from "../../../src/tools/toy/model/frame.ts";
import { teachNext } from "../../../src/tools/toy/model/hand.ts";
import { queryOf, sessionFromQuery } from "../../../src/tools/toy/model/link.ts";
import { canBeSolved, plainPuzzle, sortTwins, tilesToPrise } from "../../../src/tools/toy/model/plain-puzzle.ts";
import { instruction, pushesOf } from "../../../src/tools/toy/model/pushes.ts";
import { followFrom, routeOf, unpackRoute } from "../../../src/tools/toy/model/route.ts";
import { labelsOf, lettersOf } from "../../../src/tools/toy/model/toy.ts";
import { allBoards, play } from "../../support/oracle.ts";

const toyOf = (rows, cols, more = {}) => ({
  rows,
  cols,
  goal: goalBoard({ rows, cols }).tiles,
  faces: "numbers",
  ...more,
});

/** The cell of a 2×3 frame that each parking cell opens on to. */
const GATES = {
  "above-left": 0,
  "above-right": 2,
  "left-top": 0,
  "right-top": 2,
  "left-bottom": 3,
  "right-bottom": 5,
  "below-left": 3,
  "below-right": 5,
};

/** Breadth-first search over the real seven cells. */
function distancesWithParking(goal, gate) {
  const edges = [
    [0, 1],
    [1, 2],
    [3, 4],
    [4, 5],
    [0, 3],
    [1, 4],
    [2, 5],
    [gate, 6],
  ];
  const distances = new Map([[goal.join(""), 0]]);
  for (const [key, distance] of distances) {
    for (const [a, b] of edges.filter((edge) => edge.includes(key.indexOf("0")))) {
      const next = Object.assign([...key], { [a]: key[b], [b]: key[a] }).join("");
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

describe("a parking cell", () => {
  const arrangements = allBoards({ rows: 1, cols: 7 }).map(({ tiles }) => tiles);
  const cases = Object.keys(GATES).map((parking, i) => [
    parking,
    i % 2 ? [1, 2, 3, 4, 5, 6, 0] : [4, 0, 6, 1, 5, 3, 2],
  ]);

  test.each(cases)("%s, to %j: every arrangement agrees with brute force", (parking, goal) => {
    const toy = toyOf(2, 3, { parking, goal });
    const distances = distancesWithParking(goal, GATES[parking]);
    expect(arrangements.filter((tiles) => canBeSolved(toy, tiles) !== distances.has(tiles.join("")))).toEqual([]);
    for (const [key, distance] of distances) {
      const start = [...key].map(Number);
      const { board, goal: plainGoal, before, after } = plainPuzzle(toy, start);
      const moves = before + solve(board, { goal: plainGoal }).moves + after;
      expect([moves.length, slide(toy, start, moves)]).toEqual([distance, goal]);
      const { boards, pushes } = routeOf(toy, "hand", { start });
      expect(boards.at(-1)).toEqual(goal);
      expect(teachNext(toy, start)?.moves[0]).toBe(pushes[0]?.moves[0]);
    }
  });

  test("at most two swaps mend any toy", () => {
    const toy = toyOf(2, 3, { parking: "left-top", goal: [1, 2, 3, 4, 5, 6, 0] });
    const distances = distancesWithParking(toy.goal, 0);
    const mend = (tiles) =>
      distances.has(tiles.join("")) ? tiles : swapTiles(tiles, ...tilesToPrise(toy, tiles).pair);
    expect(arrangements.map((tiles) => mend(mend(tiles))).filter((tiles) => !distances.has(tiles.join("")))).toEqual(
      [],
    );
  });

  test("is entered where the eye meets it", () => {
    expect(readingOrder({ rows: 2, cols: 2, parking: "above-right" })).toEqual([4, 0, 1, 2, 3]);
    expect(readingOrder({ rows: 2, cols: 2, parking: "right-top" })).toEqual([0, 1, 4, 2, 3]);
  });
});

describe("pushes", () => {
  const toy = toyOf(2, 5);

  test("are named for the way that the tiles go, from the one under the thumb", () => {
    const words = (labels) => pushesOf(toy, toy.goal, "LLLLURRD").map((push) => instruction(push, labels));
    expect(words(labelsOf(toy))).toEqual([
      "Slide 4 tiles right",
      "Slide the 1 down",
      "Slide the 3 and 2 left",
      "Slide the 7 up",
    ]);
    expect(words()).toEqual([
      "Slide 4 pieces right",
      "Slide one piece down",
      "Slide 2 pieces left",
      "Slide one piece up",
    ]);
    expect([5, 4, 0, 9].map((cell) => movesToPush(toy, toy.goal, cell))).toEqual(["LLLL", "U", "", ""]);
  });

  test("by hand are the method's own moves, and leave locked tiles alone", () => {
    const random = seededRandom(4);
    for (const [rows, cols] of [
      [2, 2],
      [3, 3],
      [4, 4],
      [2, 6],
      [7, 3],
      [10, 10],
    ]) {
      const goal = goalBoard({ rows, cols });
      const board = shuffle(goal, random);
      const { pushes, teachings } = routeOf(toyOf(rows, cols), "hand", { start: board.tiles });
      const moves = pushes.map((push) => push.moves).join("");
      expect(moves).toBe(solveByHand(board, goal).moves);
      expect(play(board, moves)).toEqual(goal);
      expect(
        pushes.filter(({ after }, i) => teachings[i].locked.some((cell) => after[cell] !== goal.tiles[cell])),
      ).toEqual([]);
    }
  });
});

describe("letters", () => {
  test("a word with a letter twice can be finished from every arrangement", () => {
    const toy = toyOf(2, 3, { faces: "letters", letters: "APP LE" });
    const read = (tiles) => tiles.map((tile) => labelsOf(toy)[tile] || " ").join("");
    for (const { tiles } of allBoards(toy)) {
      const sorted = sortTwins(toy, tiles);
      expect(read(sorted)).toBe(read(tiles));
      expect(read(play({ ...toy, tiles: sorted }, solve({ ...toy, tiles: sorted }).moves).tiles)).toBe("APPLE ");
    }
  });

  test("an accent stays on its letter", () => expect(lettersOf({ letters: "E\u0301T / É" })).toEqual(["É", "T", "É"]));
});

describe("links", () => {
  test("a route comes back whole at every length, and the largest fits in a link", () => {
    const random = seededRandom(2);
    for (const side of [...Array(30).fill(3), 16]) {
      const goal = goalBoard({ rows: side, cols: side });
      const board = shuffle(goal, random);
      const { moves } = solveByHand(board, goal);
      expect(unpackRoute(packRoute(moves), board, board.tiles, goal.tiles)).toBe(moves);
      expect(packRoute(moves).length).toBeLessThan(LONGEST_LINK - 2000);
    }
  });

  test.each([
    "?board=1,2,3/0,4,5&route=1.P",
    "?board=1,2,3/5,4,0",
    "?board=1,2,3/4,5,0&goal=1,0,2/4,5,3&letters=A%26B%20CD&way=hand&move=2",
    "?board=5,1,3/4,2,6/7,8,9/0&parking=below-right&picture=abc&way=hand&move=3",
  ])("%s is written as it was read", (query) => expect(queryOf(sessionFromQuery(query))).toBe(query));

  test("a link cannot claim a proof, or a place past the end", () => {
    expect(sessionFromQuery("?board=1,2,3/0,4,5&route=1.P&move=99&proved=true").legs).toEqual({
      short: { start: [1, 2, 3, 0, 4, 5], moves: "RR", at: 1 },
    });
  });

  test.each([
    ["?board=1,2,3/4,4,0", /4 appears twice/],
    ["?board=1,2/3,0&goal=sideways", /no goal "sideways"/],
    ["?board=1,2/3,0&letters=AB", /needs 3 letters, not 2/],
    ["?board=1,2/3,0&parking=below-left", /last row/],
    ["?board=1,2/3,4/0&parking=roof", /roof/],
    ["?board=1,2,3/0,4,5&route=1.AAAA", /does not solve/],
    ["?board=1,2,3/0,4,5&route=2.P", /does not solve/],
  ])("%s is refused with its cause", (query, cause) => expect(sessionFromQuery(query).fault).toMatch(cause));
});

test("someone lost on a board of their route keeps that route, and elsewhere gets a new one", () => {
  const session = sessionFromQuery(`?board=0,1,2/4,5,3&route=${packRoute("RRD")}`);
  expect(followFrom(session, "short", [1, 2, 0, 4, 5, 3]).legs.short).toMatchObject({ moves: "RRD", at: 1 });
  expect(followFrom(session, "short", [4, 1, 2, 0, 5, 3]).legs.short).toEqual({ start: [4, 1, 2, 0, 5, 3], at: 0 });
});

test("a block moves whole, and the tiles in its way take its cells in their own order", () => {
  const frame = { rows: 4, cols: 3 };
  const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0];
  const moved = (corner, opposite, to) => moveBlock(frame, tiles, blockOf(frame, corner, opposite), corner, to);
  expect(moved(0, 8, 3)).toEqual([10, 11, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(moved(11, 7, 2)).toBeNull();
  expect(moved(11, 7, 5)).toEqual([1, 8, 9, 4, 11, 0, 7, 2, 3, 10, 5, 6]);
  expect(moved(0, 4, 2)).toBeNull();
});
