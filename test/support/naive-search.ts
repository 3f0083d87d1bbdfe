// All the searches as one loop over a plain list, sorted afresh and copied at every step. Nothing here imports the engine.

const PRIORITY = {
  astar: ({ g, h }) => g + h,
  "weighted-astar": ({ g, h }, weight) => g + weight * h,
  greedy: ({ h }) => h,
  ucs: ({ g }) => g,
};

/** The rest are held to their listings, and to answers of their own in other-searches.test.ts. */
export const isOneLoop = (algorithm) => !["bidirectional-ucs", "rbfs", "beam"].includes(algorithm);

const blankLast = ({ state }) => (state.includes("/") ? state.replace(/\b0\b/, "x") : state);

const TIE_BREAK = {
  "low-h": (node) => [node.h],
  "high-h": (node) => [-node.h],
  fifo: () => [0],
  lifo: (node) => [-node.id],
  key: (node) => [node.state],
  "low-h-key": (node) => [node.h, node.state],
  "low-g-key": (node) => [node.g, node.state],
  "other-key": (node) => [blankLast(node)],
  "low-h-other-key": (node) => [node.h, blankLast(node)],
  "low-g-other-key": (node) => [node.g, blankLast(node)],
};

const ids = (nodes) => nodes.map(({ id }) => id);
const lineage = (node) => (node ? [...lineage(node.parent), node] : []);
const ascending = (a, b) => Number(a > b) - Number(a < b);

function rulesOf({ algorithm, repeats, goalTest }) {
  const iterative = ["dls", "iddfs", "idastar"].includes(algorithm);
  const twoWay = algorithm === "bidirectional";
  const keepsNoTable = ["path", "parent", "none"].includes(repeats);
  return {
    iterative,
    twoWay,
    bestFirst: algorithm in PRIORITY,
    stack: iterative || algorithm === "dfs",
    informed: ["astar", "weighted-astar", "greedy", "idastar"].includes(algorithm),
    early: goalTest === "generate" && !iterative && !twoWay,
    repeats: twoWay ? "reached" : iterative && !keepsNoTable ? "parent" : repeats,
  };
}

function found(node, other) {
  const forward = lineage([node, other].find((end) => end && !end.backward));
  const backward = lineage([node, other].find((end) => end?.backward)).reverse();
  return {
    kind: "found",
    cost: node.g + (other?.g ?? 0),
    actions: [...forward, ...backward].filter(({ parent }) => parent).map(({ action }) => action),
    path: ids([...forward, ...backward]).filter((id) => id >= 0),
  };
}

/**
 * Searches a `{start, goal, successors, predecessors, heuristic}` whose states are strings, until it has made `budget`
 * nodes. Returns those nodes, and for each step the whole state of the search and the status of every node so far.
 */
export function naiveSearch(graph, spec, budget) {
  const { iterative, twoWay, bestFirst, stack, informed, early, repeats } = rulesOf(spec);
  const [nodes, statuses, snapshots] = [[], [], []];
  let [frontier, explored, cut] = [[], [], []];
  let [expanded, generated] = [0, 0];

  function admit(node) {
    Object.assign(node, { id: nodes.length, h: informed ? graph.heuristic(node.state) : 0 });
    nodes.push(node);
    statuses.push("frontier");
    return node;
  }
  const root = (state, backward) => admit({ state, parent: null, action: "", depth: 0, g: 0, backward });

  function rivalOf({ state, parent, g }) {
    const tables = { reached: nodes, first: nodes, explored, copies: explored, none: [] };
    const among = tables[repeats] ?? (repeats === "path" ? lineage(parent) : lineage(parent).slice(-2, -1));
    const matches = among.filter((node) => node.state === state);
    const circled = spec.algorithm === "idastar" ? lineage(parent).filter((node) => node.g === g) : [];
    return among === explored ? matches[0] : (matches.at(-1) ?? circled.findLast((node) => node.state === state));
  }

  function expand(parent, children, admitted) {
    for (const { state, action, cost } of (parent.backward ? graph.predecessors : graph.successors)(parent.state)) {
      const { depth, g, backward } = parent;
      const child = { id: -1, state, parent, action, depth: depth + 1, g: g + cost, backward };
      const rival = rivalOf(child);
      let fate = rival ? "seen" : "new";
      if (rival && bestFirst && repeats === "reached" && child.g < rival.g) {
        fate = statuses[rival.id] === "frontier" ? "cheaper" : "reopened";
        if (fate === "cheaper") statuses[rival.id] = "replaced";
      }
      if (fate !== "seen") admitted.push(admit(child));
      children.push({ fate, action, g: child.g, id: child.id, rival: rival?.id ?? -1 });
      if (!iterative) generated++;
      if (twoWay && rival && rival.backward !== backward) return found(child, rival);
      if (early && fate !== "seen" && state === graph.goal) return found(child);
    }
    return null;
  }

  function kindOf(node) {
    if (spec.algorithm === "idastar" && node.g + node.h > bound) return "cut";
    if (node.state === graph.goal && !node.backward) return "goal";
    if (iterative && !informed && node.depth === bound) return "cut";
    return repeats === "explored" && rivalOf(node) ? "dropped" : "expanded";
  }

  function byRank(a, b) {
    const [priority, tie] = [(node) => PRIORITY[spec.algorithm](node, spec.weight), TIE_BREAK[spec.ties]];
    const [first, second] = [a, b].map((node) => [priority(node), ...tie(node), node.id]);
    return first.reduce((order, part, i) => order || ascending(part, second[i]), 0);
  }

  function snapshot(step, path, outcome) {
    const counts = { expanded, generated, frontier: frontier.length };
    const state = { step, frontier: ids(frontier), explored: ids(explored), path, counts, bound, outcome };
    snapshots.push({ state, statuses: [...statuses] });
  }

  frontier = twoWay ? [root(graph.start, false), root(graph.goal, true)] : [root(graph.start, false)];
  let bound = spec.algorithm === "dls" ? spec.limit : iterative ? frontier[0].h : Infinity;
  snapshot(null, [], null);

  for (let outcome = null; !outcome; ) {
    const node = frontier.shift();
    const [kind, children, admitted] = [kindOf(node), [], []];
    statuses[node.id] = kind;
    if (iterative && (node.parent || node.id === 0)) generated++;
    if (kind === "goal") outcome = found(node);
    if (kind === "cut") cut.push(spec.algorithm === "iddfs" ? bound + 1 : node.g + node.h);
    if (kind === "expanded") {
      expanded++;
      explored.push(node);
      outcome = expand(node, children, admitted);
    }
    if (stack && spec.stack === "last") admitted.reverse();
    frontier = stack ? [...admitted, ...frontier] : [...frontier, ...admitted];
    frontier = frontier.filter(({ id }) => statuses[id] === "frontier");
    if (bestFirst) frontier.sort(byRank);

    const restarts = !outcome && frontier.length === 0 && cut.length > 0 && spec.algorithm !== "dls";
    if (restarts) frontier = [root(graph.start, false)];
    const sidesLeft = new Set(frontier.map(({ backward }) => backward)).size;
    if (sidesLeft < (twoWay ? 2 : 1)) outcome ??= { kind: cut.length > 0 ? "cutoff" : "exhausted" };
    if (nodes.length >= budget) outcome ??= { kind: "budget" };
    snapshot({ taken: node.id, kind, children }, outcome?.path ?? ids(lineage(node)), outcome);
    if (restarts) [bound, explored, cut] = [Math.min(...cut), [], []];
  }
  return { nodes: nodes.map(({ parent, ...node }) => ({ ...node, parent: parent?.id ?? -1 })), snapshots };
}
