import type { FieldText } from "../../../scene/field.ts";
import { InputError } from "../../../text/input-error.ts";
import { type GraphInstance, optionsOf } from "../domain.ts";
import { GraphError } from "../reader/fault.ts";
import { loadParsers, readIfLoaded } from "../reader/load-graph.ts";
import { unquote } from "../reader/words.ts";

/** A node that is typed out of the text takes its position with it. */
function withoutStrays(input: FieldText): FieldText {
  const bare = readIfLoaded(input.graph ?? "", optionsOf({ ...input, positions: undefined }));
  const names = new Set(bare?.nodes.map(({ name }) => name));
  const isStray = (line: string): boolean => {
    const name = /^(.+) -?[\d.e-]+ -?[\d.e-]+$/.exec(line)?.[1];
    return name !== undefined && !names.has(unquote(name));
  };
  const kept = input.positions?.split("\n").filter((line) => !isStray(line));
  return { ...input, positions: kept?.join("\n") || undefined };
}

/** Reads at once, unless a parser has yet to be loaded. A fault names its field, and is worded to stand beside it. */
export function readInput(input: FieldText): GraphInstance | Promise<GraphInstance> {
  const [text, options] = [input.graph ?? "", optionsOf(input)];
  try {
    const graph = readIfLoaded(text, options);
    return graph ? { ...graph, input } : loadParsers(text, options).then(() => readInput(input));
  } catch (error) {
    if (!(error instanceof GraphError)) throw error;
    const { field, line, reason } = error;
    const tidied = field === "positions" ? withoutStrays(input) : input;
    if (tidied.positions !== input.positions) return readInput(tidied);
    throw Object.assign(new InputError((line ? `Line ${line}: ` : "") + reason), { field });
  }
}
