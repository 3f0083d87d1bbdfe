import type { FieldText } from "../../../scene/field.ts";
import { InputError } from "../../../text/input-error.ts";
import { type GraphInstance, optionsOf } from "../domain.ts";
import { GraphError, type GraphField } from "../reader/fault.ts";
import { loadParsers, readIfLoaded } from "../reader/load-graph.ts";
import { unquote } from "../reader/words.ts";

export interface Reading {
  readonly instance?: GraphInstance;
  readonly fault?: { readonly field: GraphField; readonly text: string };
}

function faultOf(error: unknown): Reading {
  if (!(error instanceof InputError)) throw error;
  if (!(error instanceof GraphError)) return { fault: { field: "graph", text: error.message } };
  return { fault: { field: error.field, text: (error.line ? `Line ${error.line}: ` : "") + error.reason } };
}

/** Null if the text needs a parser that has not been loaded. */
export function readAtOnce(input: FieldText): Reading | null {
  try {
    const graph = readIfLoaded(input.graph ?? "", optionsOf(input));
    return graph && { instance: { ...graph, input } };
  } catch (error) {
    return error instanceof GraphError && error.field === "positions" ? withoutStrays(input) : faultOf(error);
  }
}

/** Positions have no field of their own, so those of nodes that have gone from the text are dropped, not refused. */
function withoutStrays(input: FieldText): Reading | null {
  const bare = readAtOnce({ ...input, positions: undefined });
  if (!bare?.instance) return bare;
  const names = new Set(bare.instance.nodes.map(({ name }) => name));
  const lines = input.positions?.split("\n") ?? [];
  const kept = lines.filter((line) => names.has(unquote(line.split(" ").slice(0, -2).join(" "))));
  return kept.length > 0 && kept.length < lines.length ? readAtOnce({ ...input, positions: kept.join("\n") }) : bare;
}

export async function readInput(input: FieldText): Promise<Reading> {
  const reading = readAtOnce(input);
  if (reading) return reading;
  await loadParsers(input.graph ?? "", optionsOf(input));
  return readAtOnce(input) as Reading;
}
