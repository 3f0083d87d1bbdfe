import { useMemo } from "preact/hooks";
import python from "../../../../content/interviews/network_delay_time.py?raw";
import javascript from "../../../../content/interviews/network-delay-time.js?raw";
import domain, { type GraphInstance } from "../../../problems/graph/domain.ts";
import type { WeightedGraph } from "../../../problems/graph/rules/graph.ts";
import { GraphPicture } from "../../../problems/graph/view/GraphPicture.tsx";
import { writeGraph } from "../../../problems/graph/writer/write-graph.ts";
import { counted } from "../../../text/words.ts";
import { Sketch } from "../code/Sketch.tsx";
import type { Interview } from "../interview.ts";
import { type DelayArgs, delayCases, lastReached, networkFrom } from "./cases.ts";
import styles from "./interview.module.css";

const MOST_NODES_SKETCHED = 8;

const instanceOf = (graph: WeightedGraph): GraphInstance => ({
  ...graph,
  input: writeGraph(graph),
  directionAssumed: false,
  directionMarked: true,
  notes: [],
});

const label = ([times, n, k]: DelayArgs): string => `${n} nodes, ${counted(times.length, "link")}, from ${k}`;

const interview: Interview<DelayArgs, GraphInstance> = {
  title: "Network delay",
  name: "networkDelayTime",
  parameters: ["times", "n", "k"],
  number: 743,
  noun: "network",
  statement: (
    <>
      A network has nodes 1 to n. Each entry <code>[from, to, time]</code> is a one-way link. A signal leaves node k and
      spreads down every link. Write <code>networkDelayTime(times, n, k)</code>, which returns the time by which every
      node has it, or -1 if some node never does.
    </>
  ),
  starters: {
    javascript: `// times is such as [[1, 3, 9], [1, 2, 2], [2, 3, 3]].
// MinPriorityQueue and PriorityQueue are there to use.
function networkDelayTime(times, n, k) {
  // Return the time at which the last node hears, or -1.
}
`,
    python: `# times is such as [[1, 3, 9], [1, 2, 2], [2, 3, 3]].
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        pass  # Return the time at which the last node hears, or -1.
`,
  },
  hints: [
    "A node hears the signal by its quickest route from k. The answer is the largest of those times.",
    "Links differ in time, so the route with the fewest links need not be the quickest. A plain queue will not do.",
    "Use Dijkstra's algorithm: keep a heap of (time, node), and always take the earliest. List each node's links first.",
    "A node's time is settled when it leaves the heap, not when it joins. Skip any later copy of it.",
    "There is no goal, so go on until the heap is empty. If fewer than n nodes were settled, return -1.",
  ],
  solutions: { javascript, python },

  cases: delayCases,
  examples: (cases) => [cases.findIndex(({ args: [times] }) => times.length === 3)],
  label,
  Picture({ args, expected, small }) {
    const graph = useMemo(() => networkFrom(args), [args]);
    return (
      <Sketch gives={small && expected}>
        {graph.nodes.length > MOST_NODES_SKETCHED ? (
          label(args)
        ) : (
          <div class={styles.network}>
            <GraphPicture graph={graph} />
          </div>
        )}
      </Sketch>
    );
  },

  domain,
  instance: (args) => instanceOf(networkFrom(args)),
  // Its goal is the node that decides the answer, so that a search of it shows why.
  searchable: (args) => instanceOf({ ...networkFrom(args), goals: [lastReached(args).node] }),
  algorithm: "ucs",
  loadProblem: () => import("../../../problems/graph/view/domain-view.tsx"),
  loadWatch: () => import("./watch.ts"),
};

export default interview;
