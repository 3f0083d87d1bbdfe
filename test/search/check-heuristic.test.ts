import { expect, test } from "vitest";
import { checkHeuristic } from "../../src/search/check/check-heuristic.ts";
import { explore } from "../../src/search/check/explore.ts";

function randomProblem(seed) {
  let state = seed;
  const below = (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  const size = 2 + below(8);
  const all = [...Array(size).keys()];
  const edges = all.map(() =>
    Array.from({ length: below(4) }, (_, i) => ({ state: below(size), action: `${i}`, cost: below(5) })),
  );
  const [goals, most] = [all.map(() => below(4) === 0), 1 + below(5)];
  const h = all.map((n) => (goals[n] && below(5) ? 0 : below(most)));
  // Bellman and Ford.
  const costs = goals.map((goal) => (goal ? 0 : Infinity));
  for (const _ of all)
    for (const n of all) for (const { state, cost } of edges[n]) costs[n] = Math.min(costs[n], cost + costs[state]);
  const reached = new Set([0]);
  for (const n of reached) for (const { state } of edges[n]) reached.add(state);
  return { h, costs, reached, start: 0, key: (n) => n, isGoal: (n) => goals[n], successors: (n) => edges[n] };
}

const check = (problem, heuristic, states = Infinity) =>
  checkHeuristic(explore(problem, { states }), heuristic, (n) => n);

test("it finds every fault in a whole space, and only real ones in a part", () => {
  const seen = new Set();
  for (let seed = 1; seed <= 600; seed++) {
    const problem = randomProblem(seed * 7919);
    const { h, costs, reached, successors, isGoal } = problem;
    const whole = check(problem, (n) => h[n]);
    expect(whole).toMatchObject({
      whole: true,
      states: reached.size,
      overestimates: [...reached].filter((n) => h[n] > costs[n]).length,
      drops: [...reached].flatMap((n) => successors(n).filter(({ state, cost }) => h[n] > cost + h[state])).length,
    });
    for (const { overestimate, drop, states, whole: isWhole } of [whole, check(problem, (n) => h[n], 2)]) {
      seen.add(`${isWhole} ${Boolean(overestimate)} ${Boolean(drop)}`);
      if (isWhole) expect(states).toBe(reached.size);
      if (drop) expect(h[drop.from.state] - h[drop.to.state]).toBeGreaterThan(drop.cost);
      if (!overestimate) continue;
      let [at, paid] = [overestimate.state, 0];
      for (const { action, cost, to } of overestimate.path) {
        expect(successors(at)).toContainEqual({ state: to.state, action, cost });
        [at, paid] = [to.state, paid + cost];
      }
      expect([isGoal(at), paid, h[overestimate.state] > paid]).toEqual([true, overestimate.cost, true]);
    }
  }
  expect(seen.size).toBe(8);
});

const chain = (cost) => ({
  start: 0,
  key: (n) => n,
  isGoal: (n) => n === 30,
  successors: (n) => (n < 30 ? [{ state: n + 1, action: "", cost }] : []),
});

test.each([1e-12, 0.1, 1e12 / 3])("rounding is no fault at a cost of %d, but a hundredth too much is", (cost) => {
  expect(check(chain(cost), (n) => (30 - n) * cost)).toMatchObject({ overestimates: 0, drops: 0 });
  expect(check(chain(cost), (n) => (30 - n) * cost * 1.01)).toMatchObject({ overestimates: 30, drops: 30 });
});

test("an endless estimate is a fault only where a goal can be reached, and one below 0 is named", () => {
  expect(check({ ...chain(1), isGoal: () => false }, () => Infinity)).toMatchObject({ overestimates: 0, drops: 0 });
  expect(check(chain(1), (n) => (n ? 0 : Infinity)).overestimate).toMatchObject({ state: 0, cost: 30, length: 30 });
  expect(check(chain(1), () => -1).negative).toEqual({ state: 30, h: -1 });
});

test("it looks from every start", () => {
  const found = check({ ...chain(1), start: 20, starts: [20, 5] }, (n) => (n === 6 ? 99 : 0));
  expect(found).toMatchObject({ states: 26, depth: 14, overestimate: { state: 6 } });
});
