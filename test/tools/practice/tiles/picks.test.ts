import fc from "fast-check";
import { expect, test } from "vitest";
import { goalBoard } from "../../../../src/problems/tiles/rules/goals.ts";
import { ORDERS } from "../../../../src/problems/tiles/rules/moves.ts";
import { unpackBoard } from "../../../../src/problems/tiles/rules/packing.ts";
import { puzzleProblem } from "../../../../src/problems/tiles/rules/puzzle-problem.ts";
import { shuffle } from "../../../../src/problems/tiles/rules/shuffle.ts";
import { DEFAULT_SPEC, searchBoard } from "../../../../src/problems/tiles/search-spec.ts";
import tiles from "../../../../src/problems/tiles/view/domain-view.tsx";
import { TIES } from "../../../../src/search/conventions.ts";
import { seededRandom } from "../../../../src/search/random.ts";
import { freshInstance } from "../../../../src/tools/practice/algorithm/fresh-instance.ts";
import { allowedPicks, followPicks } from "../../../../src/tools/practice/algorithm/picks.ts";
import { checkOrder } from "../../../../src/tools/practice/tiles/count/expansion-order.ts";
import { matchOrder } from "../../../../src/tools/practice/tiles/count/order-match.ts";
import { board, text, trueDistances } from "../../../support/oracle.ts";

const goal = goalBoard({ rows: 2, cols: 3 });
const rulesFor = (start, algorithm) => ({ board: start, goal: "blank-last", algorithm, heuristic: "manhattan" });
const anyRules = fc
  .tuple(fc.integer(), fc.constantFrom("bfs", "ucs", "greedy", "astar"))
  .map(([seed, algorithm]) => rulesFor(shuffle(goal, seededRandom(seed)), algorithm));
const conventions = fc.record({
  order: fc.constantFrom(...ORDERS),
  ties: fc.constantFrom(...TIES),
  goalTest: fc.constantFrom("take", "generate"),
});
const orderOf = (rules, changes = {}) =>
  [...searchBoard(rules.board, rules.goal, { ...DEFAULT_SPEC, ...rules, ...changes })].map(({ node }) =>
    unpackBoard(rules.board, node.state),
  );

test("every tie is accepted, every other pick refused, and any way of playing finds the shortest path", () => {
  const distance = trueDistances(goal);
  fc.assert(
    fc.property(anyRules, fc.integer(), (rules, seed) => {
      const random = seededRandom(seed);
      const [picks, problem] = [[], puzzleProblem(rules.board)];
      let { steps, frontier } = followPicks(problem, rules, picks);
      while (!steps.at(-1)?.outcome) {
        const score = ({ g, h }) => ({ bfs: g, ucs: g, greedy: h, astar: g + h })[rules.algorithm];
        const node = frontier[Math.floor(random() * frontier.length)];
        const fair = frontier.every((other) => score(other) >= score(node));
        expect(allowedPicks(frontier).includes(node)).toBe(fair);
        const next = followPicks(problem, rules, [...picks, node.state]);
        expect(next.steps.length).toBe(picks.length + Number(fair));
        if (!fair) continue;
        picks.push(node.state);
        ({ steps, frontier } = next);
      }
      if (rules.algorithm !== "greedy") expect(steps.at(-1).outcome.cost).toBe(distance(rules.board));
    }),
    { numRuns: 20 },
  );
});

test("the order of any correct graph search is explained, with or without its start", () => {
  fc.assert(
    fc.property(anyRules, conventions, fc.boolean(), (rules, changes, keepsFirst) => {
      const repeats = keepsFirst && rules.algorithm !== "astar" ? "first" : "reached";
      const order = orderOf(rules, { ...changes, repeats });
      expect(checkOrder(rules, order)).toEqual({ kind: "explained", steps: order.length, reachesGoal: true });
      if (order.length > 1) expect(checkOrder(rules, order.slice(1)).kind).toBe("explained");
      if (changes.goalTest === "generate" && order.length > 1) {
        expect(checkOrder(rules, [...order, goal]).kind).toBe("explained");
      }
    }),
  );
});

const rules = rulesFor(board("2 1 3/5 4 0"), "astar");
const right = orderOf(rules);

test("the first step that no tie-break explains is found, with its reason", () => {
  const objection = (order) => checkOrder(rules, order);
  expect(objection([...right.slice(0, 3), goal])).toMatchObject({ step: 4, objection: { kind: "unreached" } });
  expect(objection([...right, right[3]])).toMatchObject({ step: 46, objection: { kind: "after-goal" } });
  expect(objection([...right.slice(0, 5), right[1], ...right.slice(5)])).toMatchObject({
    step: 6,
    objection: { kind: "repeat", earlier: 2 },
    mistake: "lists-repeats",
  });
  const { picked, lowest } = objection(orderOf(rules, { algorithm: "bfs" })).objection;
  expect(picked.score).toBe(picked.g + picked.h);
  expect(picked.score).toBeGreaterThan(lowest.score);
  expect(objection(right.slice(0, 5))).toEqual({ kind: "explained", steps: 5, reachesGoal: false });
});

test("an order that known conventions give is matched to a run that gives it, with or without its ends", () => {
  fc.assert(
    fc.property(anyRules, conventions, (given, changes) => {
      const order = orderOf(given, changes);
      const { spec, step } = matchOrder(given, order);
      expect(orderOf(given, spec).slice(0, step)).toEqual(order);
      fc.pre(order.length > 1);
      expect(matchOrder(given, order.slice(1))).toEqual({ spec, step });
      if (changes.goalTest === "generate") expect(matchOrder(given, [...order, goal])).not.toBeNull();
    }),
    { numRuns: 30 },
  );
  expect(matchOrder(rules, right)).toEqual({ spec: DEFAULT_SPEC, step: 45 });
});

test("a valid order that no known convention gives is matched to none", () => {
  // A queue takes the second layer in the order of its parents.
  const blind = { ...rules, algorithm: "bfs" };
  const [start, first, second, ...rest] = orderOf(blind);
  const swapped = [start, second, first, ...rest];
  expect([checkOrder(blind, swapped).kind, matchOrder(blind, swapped)]).toEqual(["explained", null]);
});

test("a mistake is named only if it explains the whole order", () => {
  expect(checkOrder(rules, orderOf(rules, { heuristic: "manhattan-blank" })).mistake).toBe("flawed-heuristic");
  expect(checkOrder(rules, orderOf(rules, { algorithm: "dfs" })).mistake).toBeNull();
  const trap = rulesFor(board("1 6 2/4 8 0/7 3 5"), "astar");
  expect(checkOrder(trap, orderOf(trap, { repeats: "first" })).mistake).toBe("drops-cheaper-routes");
});

test("an empty order, or a board of another shape, is refused", () => {
  expect(() => checkOrder(rules, [])).toThrow(/one a line/);
  expect(() => checkOrder(rules, [right[0], board("1 2/3 0")])).toThrow("Board 2 is 2×2, but the start is 2×3.");
});

test("a fresh board is new, unsolved and short enough to do by hand", () => {
  fc.assert(
    fc.property(anyRules, fc.integer(), (given, seed) => {
      const [instance, random] = [{ board: given.board, goal: given.goal }, seededRandom(seed)];
      const fresh = freshInstance(tiles, { ...given, instance }, () => tiles.another(instance, random)).board;
      expect([text(given.board), text(goal)]).not.toContain(text(fresh));
      expect(orderOf({ ...given, board: fresh }).length).toBeLessThanOrEqual(13);
    }),
  );
});
