export interface Vertex {
  readonly name: string;
  /** A guess at the cost from here to a goal. Without one, a search guesses 0. */
  readonly estimate?: number;
  /** Where to draw it, with y upwards, in any unit. */
  readonly position?: readonly [x: number, y: number];
  /** The names of its successors as they were listed, where the order of two-way edges cannot show it. */
  readonly order?: readonly string[];
}

/** Its ends are places in the graph's list of nodes. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
  readonly directed: boolean;
}

/** Nodes and edges are in the order in which they were first given. Edges may be parallel, or loops. */
export interface WeightedGraph {
  readonly nodes: readonly Vertex[];
  readonly edges: readonly Edge[];
  readonly start: number;
  /** Where a search begins at several nodes at once: the rest of them. */
  readonly otherStarts?: readonly number[];
  /** With none, a search maps the distances. */
  readonly goals: readonly number[];
}

export const startsIn = ({ start, otherStarts = [] }: WeightedGraph): number[] => [...new Set([start, ...otherStarts])];

/** The fields of a graph that has these starts. */
export const startingAt = ([start, ...others]: readonly number[]): Pick<WeightedGraph, "start" | "otherStarts"> => ({
  start,
  otherStarts: others.length > 0 ? others : undefined,
});
