// Only the build runs this. A lesson's program is its author's own, and needs no sandbox.

import { loadPyodide } from "pyodide";
import { SILENCE } from "../../../sandbox/output.ts";
import { PYTHON_ENV } from "../../../sandbox/python-runtime.ts";
import { rivalOf, type Settings } from "../../../scene/scene.ts";
import { specOf } from "../../../scene/spec.ts";
import { domain, type OwnInstance } from "../domain.ts";
import { excerptOf, mapOf, nameOf } from "../runtime/excerpt.ts";
import { loaderInNode } from "../runtime/load-in-node.ts";
import { problemOf } from "../runtime/own-problem.ts";
import { OwnSearch } from "../runtime/own-search.ts";
import type { Space } from "../runtime/space.ts";
import { builtProblems } from "./searcher.ts";

/** Each takes a few hundred bytes of the lesson's HTML. */
const MOST_STATES = 400;
const MOST_STEPS = 20_000;

const load = loaderInNode(() => loadPyodide({ env: PYTHON_ENV }));

/** The states that a search expands before it has met too many. */
function expandedBy(space: Space, settings: Settings): number[] {
  const search = new OwnSearch(space, specOf(domain, settings), settings.budget).advance(Infinity, MOST_STEPS);
  if (search.error) throw search.error;
  const trace = search.trace();
  const [met, expanded] = [new Set<number>(), new Set<number>()];
  for (let t = 1; t <= trace.length && met.size < MOST_STATES; t++) {
    const { taken, kind, children = [] } = trace.step(t) ?? {};
    if (kind === "expanded") expanded.add(trace.state(taken as number));
    for (const { id } of children) if (id >= 0) met.add(trace.state(id));
  }
  return [...expanded];
}

export async function prepare(instance: OwnInstance, settings: Settings): Promise<OwnInstance> {
  const space = await load(instance, { printer: SILENCE, seconds: 60 });
  const searches = settings.view === "race" ? [settings, rivalOf(settings)] : [settings];
  const expanded = new Set([
    ...searches.flatMap((each) => expandedBy(space, each)),
    ...(mapOf(space, MOST_STATES)?.states ?? []),
  ]);
  const prepared = { ...instance, excerpt: JSON.stringify(excerptOf(space, expanded)) };
  builtProblems.set(prepared, ({ heuristic }) => ({
    ...problemOf(space, heuristic),
    key: (state) => nameOf(space, state),
  }));
  return prepared;
}
