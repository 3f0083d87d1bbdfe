import { AllPaths, type Ancestors, CurrentPath } from "./ancestors.ts";
import type { Child } from "./child.ts";
import type { Repeats } from "./conventions.ts";
import { isCheaper } from "./costs.ts";
import { KeyTable } from "./key-table.ts";
import type { Key } from "./problem.ts";
import { NO_NODE, type Node } from "./rows.ts";
import type { Run } from "./run.ts";

export const keepsTable = (repeats?: Repeats): boolean =>
  repeats !== "path" && repeats !== "parent" && repeats !== "none";

/** What a search remembers of the states it has met, under one convention for repeats. */
export class Reached<State> {
  private readonly table: KeyTable;
  private readonly onArrival: boolean;
  private readonly onExpansion: boolean;
  private readonly takesCheaper: boolean;
  private ancestors: Ancestors | null = null;

  /** `byCost` says that the search has a use for a cheaper route to a state. */
  constructor(
    private readonly run: Run<State>,
    private readonly repeats: Repeats = "reached",
    byCost = false,
    roots = run.roots,
  ) {
    this.onArrival = repeats === "reached" || repeats === "first";
    this.onExpansion = repeats === "explored" || repeats === "copies";
    this.takesCheaper = byCost && repeats === "reached";
    this.table = new KeyTable(run.problem.keyLimit);
    for (const root of roots) this.add(root);
  }

  /** Whether the child is a repeat to turn away. Any earlier node that counts against it is noted as its rival. */
  has(child: Child<State>): boolean {
    const rival = this.onArrival || this.onExpansion ? this.table.get(child.key) : this.above(child);
    child.setRival(rival);
    if (rival === NO_NODE) return false;
    const { g, depth } = this.run.nodes;
    return !(this.takesCheaper && child.g < g[rival] && isCheaper(child, { g: g[rival], depth: depth[rival] }));
  }

  /** Whether the child returns along a cycle of free edges, which no bound on f would ever cut off. */
  circles(child: Child<State>): boolean {
    const { g } = this.run.nodes;
    const rival = g[child.parent] === child.g ? this.onPath(child) : NO_NODE;
    if (rival === NO_NODE || g[rival] !== child.g) return false;
    child.setRival(rival);
    return true;
  }

  /** The node that the table holds for a state, or NO_NODE. */
  get(key: Key): Node {
    return this.table.get(key);
  }

  add(node: Node): void {
    if (this.onArrival) this.table.set(this.run.rows.keys[node], node);
  }

  /** Marks a taken node as explored. False if it is a copy that should be dropped instead. */
  close(node: Node): boolean {
    if (!this.onExpansion) return true;
    const key = this.run.rows.keys[node];
    if (this.table.get(key) !== NO_NODE) return this.repeats === "copies";
    this.table.set(key, node);
    return true;
  }

  private above(child: Child<State>): Node {
    if (this.repeats === "path") return this.onPath(child);
    const before = this.repeats === "parent" ? this.run.nodes.parent[child.parent] : NO_NODE;
    return before !== NO_NODE && this.run.rows.keys[before] === child.key ? before : NO_NODE;
  }

  private onPath({ key, parent }: Child<State>): Node {
    const { rows, options } = this.run;
    this.ancestors ??= options.backtracks ? new CurrentPath(rows) : new AllPaths(rows);
    return this.ancestors.find(key, parent);
  }
}
