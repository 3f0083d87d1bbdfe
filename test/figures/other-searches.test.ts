// What the figures say and draw of the textbook's other searches, and of a search with no goal.
import { expect, test } from "vitest";
import { narrate } from "../../src/figures/panels/narrate.ts";
import { recursionAt, wholeRecursion } from "../../src/figures/stepper/recursion-tree.ts";
import { treeGraph } from "../../src/figures/stepper/tree-graph.ts";
import { markdownTable } from "../../src/figures/table/table-text.ts";
import domain from "../../src/problems/graph/domain.ts";
import { initialSettings } from "../../src/scene/read-scene.ts";
import { specOf } from "../../src/scene/spec.ts";
import { builtIn } from "../../src/sources/built-in.ts";
import { recordingOf } from "../../src/sources/source.ts";

const source = { domain, searcher: builtIn(domain, { startWorker: () => null }), cards: () => null };

async function recorded(input, chosen) {
  const [instance, spec] = [
    await domain.read(domain.input(input)),
    specOf(domain, { ...initialSettings(domain), ...chosen }),
  ];
  const request = { instance, spec, budget: 1000 };
  return recordingOf(source, request, source.searcher.begin(request, false).first);
}
const story = (recording) => Array.from({ length: recording.trace.length + 1 }, (_, t) => narrate(recording, t));

test("recursive best-first search has the limits and backed-up values of the book's figure", async () => {
  const recording = await recorded({}, { algorithm: "rbfs" });
  const { trace, words } = recording;
  const slots = wholeRecursion(trace, { width: 60, height: 40 }, Infinity);
  function drawn(t) {
    const { nodes } = treeGraph(recursionAt(slots, trace, t), trace, t, { ...recording, forgets: true });
    return nodes
      .filter(({ tag }) => /limit|back|forg/.test(tag))
      .map(({ state, tag, caption }) => `${words.state(state).slice(0, 3)} ${tag} ${caption}`);
  }
  const above = ["Ara limit ∞ 0+366=366", "Sib limit 447 140+253=393"];
  expect(drawn(3)).toEqual([
    ...above,
    "Rim backed up 413 → 417",
    "Cra forgotten 366+160=526",
    "Pit forgotten 317+100=417",
  ]);
  expect(drawn(4)).toEqual([...above, "Fag backed up 415 → 450", "Buc forgotten 450+0=450"]);
  expect(drawn(5)).toEqual([...above, "Rim limit 447 413 → 417"]);
  expect(story(recording)[3]).toContain("under a limit of 415");
  expect([trace.length, trace.outcome.cost]).toEqual([7, 418]);
});

test("a search from both ends says why its first touch is not enough", async () => {
  const told = story(
    await recorded({ graph: "S A 6\nA G 6\nS B 4\nB C 3\nC G 4" }, { algorithm: "bidirectional-ucs" }),
  );
  expect(told[2]).toContain(
    "The sides touch at A, on a path of 12. The two sides’ lowest g add up to 4 + 4, so a path may still beat 12.",
  );
  expect(told.at(-1)).toContain("so nothing can beat 11. The path has cost 11 in 3 edges, guaranteed cheapest.");
});

test("a beam names what it throws away, and never says that there is no path", async () => {
  const recording = await recorded({ graph: "S -> A 1; S -> B 2; B -> G 1" }, { algorithm: "beam", width: 1 });
  expect(story(recording)[1]).toContain("so B is thrown away");
  expect(story(recording).join() + markdownTable(recording, 2)).not.toMatch(/no path|-1/i);
});

test("with no goal, the table has each node's distance and predecessor, a row a step", async () => {
  const recording = await recorded(
    { graph: "S -> A 4; S -> B 1; B -> A 2; Z -> S 1", to: "none" },
    { algorithm: "astar" },
  );
  expect(markdownTable(recording, 3).trim().split("\n").toSpliced(1, 1)).toEqual([
    "| Step | Taken | A | B | S | Z |",
    "| 0 |  | ∞ | ∞ | 0 | ∞ |",
    "| 1 | S | 4, S | 1, S | 0 | ∞ |",
    "| 2 | B | 3, B | 1, S | 0 | ∞ |",
    "| 3 | A | 3, B | 1, S | 0 | ∞ |",
  ]);
  expect(story(recording).at(-1)).toContain("it has reached 3 nodes, the farthest at a cost of 3.");
});
