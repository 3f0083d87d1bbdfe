// Each example in the table has to show what its cell says, by the plain searches in test/support.
import { expect, it } from "vitest";
import { run, tooHigh, trueCosts } from "./graph-facts.ts";
import { lesson } from "./lesson.ts";

const { tags, says } = lesson("choosing-a-search")("Four questions");
const examples = tags.filter(({ tag }) => tag === "Example");
const NAMES = {
  bfs: "Breadth-first",
  bidirectional: "Bidirectional BFS",
  dfs: "Depth-first",
  iddfs: "Iterative deepening",
  ucs: "Uniform-cost",
  greedy: "Greedy",
  astar: "A\\*",
  idastar: "IDA\\*",
};

it.each(Object.entries(NAMES))("the row for %s says what its examples do", (algorithm, name) => {
  const [endless, priced, ...others] = examples.filter((example) => example.algorithm === algorithm);
  expect(others.map(({ view }) => view)).toEqual(["race", "charts"]);
  const complete = run(endless).ending === "found" ? "Yes" : "No";
  const { cost } = run(priced);
  const unitCosts = { ...priced, graph: priced.graph.replace(/ \d+/g, " 1") };
  const excuse = tooHigh(priced).length > 0 ? "If h is admissible" : complete === "Yes" && "If costs are equal";
  if (excuse === "If costs are equal") expect(run(unitCosts).cost).toBe(trueCosts(unitCosts).S);
  if (excuse === "If h is admissible") expect(run({ ...priced, estimates: "" }).cost).toBe(trueCosts(priced).S);
  says`| ${name} | ${complete} | ${cost === trueCosts(priced).S ? "Yes" : excuse || "No"} |`;
});
