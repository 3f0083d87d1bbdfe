import { expect, test } from "vitest";
import { readMoves } from "../../../../src/problems/tiles/reader/read-moves.ts";

const lettersOf = (text) =>
  readMoves(text, 9)
    .map(({ direction }) => direction)
    .join("");

test.each(["U L D R (4 moves)", "ULDR, 4 steps.", "North, West, South, East", "path: NWSE [4 moves]", "n w s e"])(
  "%j is read",
  (text) => expect(lettersOf(text)).toBe("ULDR"),
);

test.each([
  ["U L D (4 moves)", "but it has 3 moves"],
  ["W S W", "is not a move"],
  ["WASD", "is not a move"],
])("%j is refused", (text, message) => expect(() => lettersOf(text)).toThrow(message));
