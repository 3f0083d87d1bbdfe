import { graphProblem, readGraph, record, uniformCost } from "../../../../src/index.ts";
import { Question } from "../../../../src/text/question.ts";

export const edgesOf = ({ nodes, edges }) =>
  edges
    .map(({ from, to, cost, directed }) => `${nodes[from].name}${directed ? ">" : "-"}${nodes[to].name} ${cost}`)
    .join(", ");

/** The cheapest cost, or -1, or for a question what each of its answers leads to. */
export function answer(text, options = {}) {
  try {
    return record(uniformCost(graphProblem(readGraph(text, options)))).outcome.cost ?? -1;
  } catch (error) {
    if (!(error instanceof Question)) throw error;
    return Object.fromEntries(
      error.answers.map((each) => [each.options.reading, answer(text, { ...options, ...each.options })]),
    );
  }
}
