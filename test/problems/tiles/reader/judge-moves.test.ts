import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solveByHand } from "../../../../src/problems/tiles/by-hand/by-hand.ts";
import { judgeMoves } from "../../../../src/problems/tiles/reader/judge-moves.ts";
import { InputError } from "../../../../src/text/input-error.ts";
import { instruction, pushesOf } from "../../../../src/tools/toy/model/pushes.ts";
import { board, play, text } from "../../../support/oracle.ts";

const START = board("0 1 2/4 5 3");
const judge = (moves) => judgeMoves(START, "blank-last", moves);

describe("a list of moves", () => {
  it.each([
    "RRD",
    "r r d",
    "R2D",
    "3 RRD\n",
    "Right, Right, Down",
    "['Right', 'Right', 'Down']",
    "right -> right → down",
    "→→↓",
    "moves: RRD",
    "1. Right\n2. Right\n3. Down",
    "ＲＲＤ",
    "path_to_goal: ['Right', 'Right', 'Down']",
    "path_to_goal: ['Right', 'Right', 'Down']\ncost_of_path: 3\nrunning_time: 0.01",
    "3\nright\nright\ndown",
    "3 moves: RRD",
    "Solved in 3 steps: R R D",
    "Blank goes RRD",
    "Move 1: Right\nMove 2: Right\nMove 3: Down",
  ])("is read from %j", (moves) =>
    expect(judge(moves)).toMatchObject({ readAs: "blank-directions", moves: "RRD", illegal: null, solves: true }),
  );

  it.each(["1 2 3", "[1, 2, 3]", "123", "1-2-3"])("can name the tiles, as in %j", (moves) => {
    expect(judge(moves)).toMatchObject({ readAs: "tile-numbers", moves: "RRD", solves: true });
  });

  it("keeps two-digit tiles whole on a larger board", () => {
    expect(judgeMoves(board("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"), "blank-last", "12").moves).toBe("D");
  });

  it("is marked when it works only as the tiles' directions", () => {
    expect(judge("LLU")).toMatchObject({ readAs: "tile-directions", moves: "RRD", solves: true });
  });

  it("can name each tile and the way that it goes", () => {
    const sentences = (moves) => judgeMoves(board("1 2 3/0 4 5"), "blank-last", moves);
    expect(sentences("Move 4 Left\nMove 5 Left")).toMatchObject({
      readAs: "tile-directions",
      moves: "RR",
      solves: true,
    });
    expect(sentences("Move 4 Left\nMove 5 Up").illegal.message).toBe(
      "Move 2 (U) is not the way that tile 5 can slide.",
    );
    expect(sentences("Move 5 Left").illegal.message).toBe("Move 1 slides tile 5, which is not beside the blank.");
  });

  it("is blamed as it was meant, and the other reading is told if it gets further", () => {
    const blame = (naming) => judgeMoves(board("4 1 3/7 2 6/5 8 0"), "blank-last", "RRDDD", naming).illegal.message;
    expect(blame("blank")).toBe(
      "Move 1 (R) takes the blank off the board. Read as the way each tile goes, they fail at move 5.",
    );
    expect(blame("tile")).toBe("Move 5 (D) has no tile to slide that way.");
  });

  it("is not reversed if it says whose directions it gives", () => {
    expect(judge("Blank goes LLU")).toMatchObject({ readAs: "blank-directions", illegal: { move: 1 } });
    expect(judge("Tiles go RRD")).toMatchObject({ readAs: "tile-directions", illegal: { move: 1 } });
  });

  it("is read from the list that the toy's page copies, in numbers, letters or pieces", () => {
    const start = board("0 14 13 12 11/10 9 8 7 6/5 4 3 1 2");
    const { stages, moves } = solveByHand(start, board("1 2 3 4 5/6 7 8 9 10/11 12 13 14 0"));
    const numbers = Array.from(start.tiles, (_, tile) => String(tile));
    for (const labels of [numbers, [..."_ABCDEFGHIJKLMN"], undefined]) {
      const lines = pushesOf(start, start.tiles, moves).map((push, i) => `${i + 1}. ${instruction(push, labels)}`);
      const copied = [...stages.map(({ name }) => name), "", ...lines].join("\n");
      expect(judgeMoves(start, "blank-last", copied)).toMatchObject({ moves, solves: true });
      expect(() => judgeMoves(start, "blank-last", lines.toSpliced(3, 1).join("\n"))).toThrow("Is a line missing?");
    }
  });

  it("follows the chosen naming where both get as far", () => {
    expect(judgeMoves(board("1 0 2/4 5 3"), "blank-last", "L").moves).toBe("L");
    expect(judgeMoves(board("1 0 2/4 5 3"), "blank-last", "L", "tile").moves).toBe("R");
  });

  it("can be legal without solving, and passing through the goal is not enough", () => {
    expect(judge("RRDU")).toMatchObject({ illegal: null, solves: false });
    expect(judge("")).toMatchObject({ moves: "", boards: [START], solves: false });
  });

  it("is judged against the goal given", () => expect(judgeMoves(START, board("1 0 2/4 5 3"), "R").solves).toBe(true));

  it("stops at the first illegal move, and says which", () => {
    expect(judge("RRR")).toMatchObject({ moves: "RR", solves: false, illegal: { move: 3 } });
    expect(judge("1 3").illegal.message).toBe("Move 2 slides tile 3, which is not beside the blank.");
    expect(judge("9").illegal.message).toContain("no such tile");
  });

  it.each(["RXD", "R 2", "2 R", "sideways", "R!", "R999999999999"])("is refused if it is %j", (moves) => {
    expect(() => judge(moves)).toThrow(InputError);
  });

  it("gives the boards that its moves lead through", () => {
    const property = fc.property(fc.string({ unit: fc.constantFrom(..."UDLR") }), (written) => {
      const { moves, boards } = judge(written);
      const expected = Array.from({ length: moves.length + 1 }, (_, made) => text(play(START, moves.slice(0, made))));
      expect(boards.map(text)).toEqual(expected);
    });
    fc.assert(property);
  });
});
