// A form that meets a doubt throws a Fork. The text is then read each way, and the user is asked only if it matters.
import { uniformCost } from "../../../search/best-first.ts";
import { Question } from "../../../text/question.ts";
import { answerOf } from "../rules/answer.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { graphProblem } from "../rules/graph-problem.ts";
import { GraphError } from "./fault.ts";

export class Fork {
  constructor(
    readonly doubt: string,
    /** By the word that picks it, each reading's label, to follow "read it as". The likeliest comes first. */
    readonly labels: Readonly<Record<string, string>>,
  ) {}
}

interface Noted extends WeightedGraph {
  readonly notes: readonly string[];
}

/** The cheapest path and its cost, or null if there is none. With no goal: the greatest distance, and all of them. */
export function cheapest(graph: WeightedGraph): { cost: number; way: unknown } | null {
  const { outcome, path, reached } = answerOf(uniformCost(graphProblem(graph)), graph, Infinity);
  if (outcome.kind === "exhausted" && outcome.mapped) return { cost: outcome.mapped.farthest, way: [...reached] };
  return outcome.kind === "found" ? { cost: outcome.cost, way: path } : null;
}

const allAlike = (texts: readonly string[]): boolean => texts.every((text) => text === texts[0]);

/** The graph, if all the fair readings agree, and otherwise the fork at which they part. */
function explore<Graph extends Noted>(read: (given: string[]) => Graph, given: string[]): Graph | Fork {
  let fork: Fork;
  try {
    return read(given);
  } catch (error) {
    if (!(error instanceof Fork)) throw error;
    fork = error;
  }
  const faults: GraphError[] = [];
  const fair = Object.entries(fork.labels).flatMap(([word, label], i) => {
    try {
      return [{ word, label, result: explore(read, [...given, word]) }];
    } catch (error) {
      // A reading is unfair if it lacks the start, say. A slip in the likeliest one is no reason to take another.
      if (!(error instanceof GraphError) || (i === 0 && error.field === "graph")) throw error;
      faults.push(error);
      return [];
    }
  });
  if (fair.length === 0) throw faults[0];
  const answers = fair.map(({ result }) => (result instanceof Fork ? result.doubt : JSON.stringify(cheapest(result))));
  if (!allAlike(answers)) return new Fork(fork.doubt, Object.fromEntries(fair.map(({ word, label }) => [word, label])));
  const [{ label, result }] = fair;
  if (result instanceof Fork) return result;
  const why = fair.length > 1 ? "The answer is the same either way" : "Nothing else fits";
  return { ...result, notes: [...result.notes, `${fork.doubt} ${why}, so it was read as ${label}.`] };
}

/** `reading` holds the answers that have been given so far, with commas between. */
export function readOrAsk<Graph extends Noted>(read: (given: string[]) => Graph, reading = ""): Graph {
  const given = reading.split(/[\s,]+/).filter(Boolean);
  const result = explore(read, given);
  if (!(result instanceof Fork)) return result;
  const answers = Object.entries(result.labels).map(([word, label]) => ({
    label,
    options: { reading: [...given, word].join(",") },
  }));
  throw new Question(result.doubt, answers);
}
