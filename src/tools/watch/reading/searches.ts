import type { ProgramRun } from "../job.ts";
import type { Value } from "../log.ts";
import type { Tree } from "../rebuild/tree.ts";
import type { Entry, Line, Place, Search } from "../report.ts";
import { valueAt } from "../spelling.ts";
import type { Reading } from "./choose.ts";
import { numbersIn } from "./fields.ts";
import { graphFinder } from "./graph.ts";
import { glyphAt, gridFinder } from "./grid.ts";
import { type Given, gridsIn } from "./input-grids.ts";
import { namer, stateIn } from "./state.ts";

export const lineAt = ({ sites }: ProgramRun, site: number): Line => ({
  file: sites[site].file,
  line: sites[site].line,
});

/** Gives how much had been printed before an event. Times must not fall. */
export function printedBy({ prints }: ProgramRun): (time: number) => number {
  let next = 0;
  return (time) => {
    while (prints[next]?.[0] <= time) next++;
    return prints[next - 1]?.[1] ?? 0;
  };
}

function remembering<Result>(work: (entry: Value) => Result): (entry: Value) => Result {
  const known = new Map<Value, Result>();
  return (entry) => known.get(entry) ?? (known.set(entry, work(entry)).get(entry) as Result);
}

/** The searches as they are reported, each on its grid or graph if it has one. */
export function searchesOf(run: ProgramRun, reading: Reading, given: Given): { searches: Search[]; places: Place[] } {
  const { log } = run;
  const { state, sample, cost } = reading;
  const nameOf = state && remembering(namer(state.paths));
  const numbers = remembering((entry) => numbersIn(state ? stateIn(entry, state.paths) : entry));
  // A cell may be one number, counted along the rows.
  const width = state && sample.values.every((entry) => numbers(entry).length === 1) && gridsIn(given)[0]?.[0].length;
  const cellNumbers = (entry: Value): number[] =>
    width ? [Math.floor(numbers(entry)[0] / width), numbers(entry)[0] % width] : numbers(entry);
  const gridOf = gridFinder(log, sample, given, cellNumbers, state !== null && !width);
  let graphOf: ReturnType<typeof graphFinder> | undefined;
  const places = new Map<object, [index: number, place: Place]>();
  const indexOf = (key: object, place: Place): number =>
    (places.get(key) ?? (places.set(key, [places.size, place]).get(key) as [number, Place]))[0];
  const movesOf = ({ nodes }: Tree): [Value, Value][] =>
    nodes.flatMap(({ parent, value }) =>
      parent === null ? [] : [[log.values[nodes[parent].value][1], log.values[value][1]]],
    );

  function placeOf(tree: Tree): [place: number, spotOf: (entry: Value) => number | null] | null {
    const moves = movesOf(tree);
    const laid = gridOf(tree.takes[0].time, Number(tree.takes.at(-1)?.until));
    // A negative index is a bug that belongs in the picture. A search that is mostly off the grid is on another.
    if (laid && moves.filter(([from]) => glyphAt(laid, from) === undefined).length * 2 <= moves.length) {
      const { rows, cellOf } = laid;
      return [
        indexOf(rows, { kind: "grid", rows }),
        (entry) => (glyphAt(laid, entry) === undefined ? null : cellOf(entry)[0] * rows[0].length + cellOf(entry)[1]),
      ];
    }
    if (!nameOf || sample.moves.length === 0) return null;
    graphOf ??= graphFinder(log, sample, given);
    const graph = graphOf((moves.length > 0 ? moves : sample.moves).map(([from, to]) => [nameOf(from), nameOf(to)]));
    return (
      graph && [
        indexOf(graph, graph),
        (entry) => (graph.nodes.includes(nameOf(entry)) ? graph.nodes.indexOf(nameOf(entry)) : null),
      ]
    );
  }

  const printed = printedBy(run);
  const searches = reading.searches.map((tree, index): Search => {
    const [place = null, spotOf] = placeOf(tree) ?? [];
    const entries: Entry[] = [];
    const puts = tree.takes.map((): number[] => []);
    for (const { value, site, parent, putAt, takenAt, droppedAt } of tree.nodes) {
      const [text, entry] = log.values[value];
      if (parent !== null) puts[putAt - 1].push(entries.length);
      const depth = parent === null ? 0 : entries[parent].depth + 1;
      const read = {
        state: nameOf?.(entry) ?? null,
        cost: cost && Number(valueAt(entry, cost)),
        spot: spotOf?.(entry) ?? null,
      };
      entries.push({ text, ...read, parent, depth, putAt, takenAt, droppedAt, ...lineAt(run, site) });
    }
    const before = printed(tree.takes[0].time);
    const next = reading.searches[index + 1]?.takes[0].time ?? Infinity;
    const steps = tree.takes.map(({ node, site }, i) => ({
      entry: node,
      put: puts[i],
      printed: printed(tree.takes[i + 1]?.time ?? next),
      ...lineAt(run, site),
    }));
    const roots = [...entries.keys()].filter((id) => entries[id].parent === null);
    const taken = steps.map(({ entry }) => entries[entry].state ?? entries[entry].text);
    return { frontier: tree.frontier, roots, entries, steps, taken, printed: before, place };
  });
  return { searches, places: [...places.values()].map(([, place]) => place) };
}
