// The numbers in "Solving by hand", against a plain search that shares no code with the lesson's.
import { expect, it } from "vitest";
import { costsOf, everyPlan } from "../../src/components/tags/tiles/subgoal-costs.ts";
import { solveByHand } from "../../src/problems/tiles/by-hand/by-hand.ts";
import { board, neighbours, text } from "../support/oracle.ts";
import { distance, goalOf } from "./facts.ts";
import { lesson } from "./lesson.ts";

const section = lesson("solving-by-hand");
const stepsOf = (tag) =>
  solveByHand(board(tag.board), goalOf(tag))
    .stages.slice(0, Number(tag.stages))
    .flatMap((stage) => stage.steps);
const lengthsOf = (tag, name) => stepsOf(tag).flatMap(({ pattern, moves }) => (pattern === name ? moves.length : []));

/** Layers of whole boards, out from a start, with some tiles never moved. */
function* layers(start, locked) {
  const seen = new Set([text(start)]);
  const keeps = (next) => locked.every((tile) => next.tiles.indexOf(tile) === start.tiles.indexOf(tile));
  for (let layer = [start]; layer.length > 0; ) {
    yield layer;
    layer = layer.flatMap(neighbours).filter((next) => keeps(next) && !seen.has(text(next)) && seen.add(text(next)));
  }
}

it("the boards show the patterns that the words promise", () => {
  const carry = section("Carry a tile");
  const [zigzags, circles] = [lengthsOf(section().tag("ByHand"), "zigzag"), lengthsOf(carry.tag("ByHand"), "circle")];
  carry.says`the zigzag takes ${zigzags[1]} moves a cell`;
  carry.says`the circle takes ${circles[1]}.`;
  const end = section("The end of a row");
  end.says`run of ${lengthsOf(end.tag("ByHand", 1), "rescue")[0]} moves`;
});

it("the 3 cannot come in while the 1 and the 2 stay", () => {
  const reached = [...layers(board(section("The end of a row").tag("ByHand").board), [1, 2])].flat();
  expect(reached.length).toBeGreaterThan(50);
  expect(reached.filter(({ tiles }) => tiles[2] === 3)).toEqual([]);
});

it("what the cuts save and cost", () => {
  const { tag, says } = section("What subgoals save");
  const start = board(tag("Subgoals").board);
  const { tiles, plans } = everyPlan(start, goalOf(tag("Subgoals")));
  const cutAfter = (...after) => plans[after.reduce((cuts, tile) => cuts | (1 << tiles.indexOf(tile)), 0)];
  const total = (plan, column) => plan.reduce((sum, stage) => sum + stage[column], 0);
  const [fewest, method] = [distance(tag("Subgoals")), cutAfter(1, 3, 7)];
  expect(total(cutAfter(), 1)).toBe(fewest);
  let toTopRow = 0;
  for (const layer of layers(start, [])) {
    if (layer.some((each) => text(each).startsWith("1 2 3/"))) break;
    toTopRow++;
  }
  expect(cutAfter(3)[0][1]).toBe(toTopRow);
  expect(cutAfter(2).at(-1)[1]).toBeNull();
  says`expands ${total(cutAfter(), 0)} positions and finds a shortest route, of ${fewest} moves`;
  says`down to ${total(cutAfter(3), 0)} positions`;
  says`need only ${total(method, 0)}.`;
  section("What they cost").says`has ${total(method, 1)} moves, not ${fewest}.`;
  section("Check yourself").says`took ${total(method, 1)} moves where ${fewest} would do`;
});

it("the price on larger boards", async () => {
  const [four, five] = [await costsOf(4), await costsOf(5)];
  const { says } = section("What they cost");
  says`turn ${four.fewest} moves into ${four.inStages}, and the patterns make it ${four.byHand}.`;
  says`about ${Math.round(five.expanded / 1000) * 1000} positions`;
});
