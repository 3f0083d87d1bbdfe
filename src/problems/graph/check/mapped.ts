import { searchOf } from "../../../scene/spec.ts";
import { ALGORITHMS } from "../../../search/algorithms.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import { counted } from "../../../text/words.ts";
import domain, { amount, type GraphInstance } from "../domain.ts";
import { answerOf } from "../rules/answer.ts";

/** The true answer where no path is asked for, and a gloss on it. Null where one is. */
export function mappedAnswer(graph: GraphInstance, spec: SearchSpec): [answer: string, gloss: string] | null {
  const { sweeps } = ALGORITHMS[spec.algorithm];
  if (graph.goals.length > 0 && !sweeps) return null;
  const exact: SearchSpec = sweeps ? spec : { ...spec, algorithm: "ucs", repeats: "reached" };
  const { outcome } = answerOf(searchOf(domain, graph, exact), graph, Infinity);
  if (outcome.kind !== "exhausted" || !outcome.mapped) return null;
  const { regions, reached, farthest } = outcome.mapped;
  if (regions) return [counted(regions, "region"), "whichever way the edges run"];
  return [
    `Greatest distance ${amount(farthest)}`,
    `${reached} of ${counted(graph.nodes.length, "node")} can be reached`,
  ];
}
