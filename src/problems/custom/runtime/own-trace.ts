import type { TraceFileShape } from "../../../scene/domain.ts";
import { stepsText, type TraceFormat } from "../../../scene/trace-file.ts";
import type { Found } from "../../../search/step.ts";
import type { OwnSearch } from "./own-search.ts";
import { type Space, START } from "./space.ts";

/** Without the error that binary fractions bring to a sum of decimal ones. */
export const plainCost = (cost: number): number => (Number.isInteger(cost) ? cost : Number(cost.toPrecision(14)));

/** A path as JSON has it. */
export function pathFields(
  space: Space,
  search: OwnSearch,
  found: Found | null,
): Record<"cost" | "path" | "actions", unknown> {
  if (!found) return { cost: null, path: null, actions: null };
  const { cost, path, actions } = found;
  const trace = search.trace();
  return {
    cost: plainCost(cost),
    path: path.map((id) => space.plain(trace.state(id))),
    actions,
  };
}

/** The search as `tilepath trace` prints it. */
export function ownTraceText(format: TraceFormat, space: Space, search: OwnSearch): Iterable<string> {
  const shape: TraceFileShape = {
    version: 2,
    instance: { problem: "custom", start: space.plain(START) },
    path: (found) => pathFields(space, search, found),
    json: (key) => space.plain(key as number),
    cell: (key) => space.text(key as number),
  };
  return stepsText(format, { shape, spec: search.spec, trace: search.trace(), key: Number, doubt: search.doubt() });
}
