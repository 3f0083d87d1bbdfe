import type { Size } from "../../../figures/drawing/geometry.ts";
import type { Graph, GraphEdge, GraphNode } from "../../../figures/drawing/graph.ts";
import { layOutRows, type Slot } from "../../../figures/drawing/layered-layout.ts";
import { captionFor } from "../../../scene/naming.ts";
import { goesDeep } from "./picks.ts";
import type { Game, GameNode } from "./use-game.ts";

const GAP = 14;
const ROW_GAP = 34;

export type Dress = (node: GameNode) => Pick<GraphNode, "role" | "caption" | "tag">;

/** How each node looks, in the tree and in the list. Nothing marks the lowest until the reader has missed it. */
export function dressFor({
  setting: { spec, words, searched, exercise },
  steps,
  frontier,
  outcome,
  slip,
}: Game): Dress {
  const [waiting, taken] = [new Set(frontier), new Set(steps.map(({ node }) => node))];
  const [last, path] = [steps.at(-1)?.node, outcome?.kind === "found" ? outcome.path : []];
  const isDeep = goesDeep(exercise.algorithm);
  return (node) => {
    const [caption, isGoal] = [captionFor(spec, node, words.amount), searched.isGoal(node.state)];
    const news = node.parent === last && node.fate !== "new" ? (isDeep ? "deeper" : node.fate) : undefined;
    const tag = isGoal ? "goal" : node.parent ? news : "start";
    if (path.includes(node.id)) return { role: isGoal ? "goal" : "path", caption, tag };
    if (node === slip?.lowest) return { role: "next", caption, tag: isDeep ? "deepest" : "lowest" };
    if (waiting.has(node)) return { role: "frontier", caption, tag: node === slip?.picked ? "not yet" : tag };
    if (!taken.has(node)) return { role: "ghost", caption, tag: "replaced" };
    return { role: node === last ? "current" : "explored", caption, tag };
  };
}

/** The tree that the reader has grown. It cannot be laid out ahead, because their ties decide its shape. */
export function picksGraph({ setting, steps, frontier }: Game, card: Size, dress: Dress): Graph {
  const { words } = setting;
  const last = steps.at(-1);
  const childrenOf = new Map(steps.map(({ node, children }) => [node, children.filter(({ id }) => id >= 0)]));
  const slots = new Map<GameNode, Slot>();
  const rows: Slot[][] = [];
  for (
    let row = steps[0]?.opening?.roots ?? frontier;
    row.length;
    row = row.flatMap((node) => childrenOf.get(node) ?? [])
  ) {
    rows.push([]);
    for (const node of row) {
      const slot: Slot = {
        parent: (node.parent && slots.get(node.parent)) ?? null,
        children: [],
        width: card.width,
        x: 0,
      };
      slot.parent?.children.push(slot);
      slots.set(node, slot);
      rows[rows.length - 1].push(slot);
    }
  }
  layOutRows(rows, GAP);

  const drawn = new Map<GameNode, GraphNode>();
  const edges: GraphEdge[] = [];
  for (const [node, { x }] of slots) {
    const fresh = node.parent === last?.node;
    const to: GraphNode = {
      key: node.id,
      state: node.key,
      parent: node.parent?.key,
      x,
      y: node.depth * (card.height + ROW_GAP),
      fresh,
      ...dress(node),
    };
    drawn.set(node, to);
    const from = node.parent && drawn.get(node.parent);
    const onPath = to.role === "path" || to.role === "goal";
    const label =
      node.parent && !words.unitCosts && (fresh || onPath)
        ? words.edge(node.action, node.g - node.parent.g, false)
        : undefined;
    if (from) edges.push({ from, to, label, kind: onPath ? "path" : fresh ? "route" : "plain" });
  }
  const nodes = [...drawn.values()];
  const roles = nodes.some(({ role }) => role === "next") ? ["next"] : ["current", "path", "goal"];
  return {
    layout: setting,
    nodes,
    edges,
    wide: nodes.some(({ role }) => role === "goal"),
    focus: nodes.filter(({ role, fresh }) => roles.includes(role) || (fresh && roles.length > 1)),
  };
}
