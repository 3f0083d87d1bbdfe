import { useContext, useRef } from "preact/hooks";
import { EditingContext } from "../../../../editing/undo.ts";
import { useLatest } from "../../../../ui/use-latest.ts";
import type { GraphInstance } from "../../domain.ts";
import type { WeightedGraph } from "../../rules/graph.ts";
import { oncePerGraph } from "../../rules/network.ts";
import type { OnDemand } from "./use-on-demand.ts";

/** Edits in a row with the same `stretch` are undone together. `then` is given the graph as its new text reads. */
export type Commit = (edited: WeightedGraph, stretch?: string, then?: (graph: WeightedGraph) => void) => void;

interface Edits {
  /** Whether an edit made here led to the graph, or from it. */
  readonly drawn: boolean;
  readonly commit: Commit;
}

/** The same for two graphs that are alike, though one has been written out and read again. */
export const textOf = oncePerGraph(({ nodes, edges, start, otherStarts, goals }) =>
  JSON.stringify([
    nodes.map(({ name, estimate, position }) => [name, estimate, position]),
    edges.map(({ from, to, cost, directed }) => [from, to, cost, directed]),
    start,
    otherStarts,
    goals,
  ]),
);

/** Turns edits to a graph into edits to its text. The reader is left at `step`, and so sees what has changed. */
export function useEdits(graph: GraphInstance, step: number, { withParts }: OnDemand): Edits {
  const editing = useLatest(useContext(EditingContext));
  const touched = useRef(new Set<string>()).current;
  return {
    drawn: touched.has(textOf(graph)),
    commit(edited, stretch, then) {
      if (textOf(edited) === textOf(graph)) return;
      withParts(({ editGraph }) => {
        const instance = editGraph(graph, edited);
        touched.add(textOf(graph)).add(textOf(instance));
        editing.current?.edit({ instance, step }, stretch);
        then?.(instance);
      });
    },
  };
}
