import type { FieldText } from "../../../../scene/field.ts";
import type { GraphInstance } from "../../domain.ts";
import type { WeightedGraph } from "../../rules/graph.ts";
import { writeGraph } from "../../writer/write-graph.ts";

/** The instance after an edit. The graph's own text is kept as it was typed unless the edit cannot be laid over it. */
export function rewritten(instance: GraphInstance, edited: WeightedGraph): GraphInstance {
  const [before, after] = [writeGraph(instance), writeGraph(edited)];
  // The estimate that was taken away may be in the graph's own text.
  const losesEstimate = instance.nodes.some(
    ({ estimate }, node) => estimate !== undefined && edited.nodes[node]?.estimate === undefined,
  );
  const changed: FieldText = Object.fromEntries(Object.entries(after).filter(([name, text]) => text !== before[name]));
  const { nodes, edges, start, goals } = edited;
  const input = "graph" in changed || losesEstimate ? after : { ...instance.input, ...changed };
  return { ...instance, nodes, edges, start, goals, input };
}
