import { headingsOf } from "../../../figures/table/distances.ts";
import { type Row, rowsUpTo } from "../../../figures/table/rows.ts";
import { explain } from "../../../problems/graph/check/explain.ts";
import { mappedAnswer } from "../../../problems/graph/check/mapped.ts";
import { routeText } from "../../../problems/graph/check/routes.ts";
import domain, { amount, type GraphInstance } from "../../../problems/graph/domain.ts";
import type { WeightedGraph } from "../../../problems/graph/rules/graph.ts";
import { checkFields, type FieldText } from "../../../scene/field.ts";
import { searchFields } from "../../../scene/fields.ts";
import { specAsRun } from "../../../scene/naming.ts";
import type { SearchChoice } from "../../../scene/scene.ts";
import { searchOf, specOf } from "../../../scene/spec.ts";
import { ALGORITHMS } from "../../../search/algorithms.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import { oneOf, readWhole } from "../../../text/checks.ts";
import { InputError } from "../../../text/input-error.ts";
import { Question } from "../../../text/question.ts";
import { counted, listed } from "../../../text/words.ts";
import { packTrace, unpackTrace } from "../../../trace/packed-trace.ts";
import { record } from "../../../trace/recorder.ts";
import { GRAPH_SIZES, seededGraphs } from "./seeded-graphs.ts";

export interface Exercise {
  readonly graph: WeightedGraph;
  /** As far as the table goes. */
  readonly rows: readonly Row[];
  /** The states that head a table of distances. */
  readonly headings?: readonly string[];
  readonly unfinished: boolean;
  readonly questions: readonly (readonly [question: string, answer: string])[];
  /** The cheapest path, why this search misses it, and what the others return. */
  readonly summary: string;
}

export interface Worksheet {
  readonly spec: SearchSpec;
  readonly rows: number;
  /** What gives the same graphs, if they are seeded. */
  readonly seed?: string;
  /** What was assumed in reading the lecturer's graph. */
  readonly notes: readonly string[];
  readonly exercises: readonly Exercise[];
}

const MOST_GRAPHS = 60;
const MOST_ROWS = 60;
const MOST_NODES = 30;
const MOST_EDGES = 80;
const MOST_LISTED = 30;
const BUDGET = 5000;
const COMPARED = ["bfs", "dfs", "ucs", "greedy", "astar"] as const;

function summaryOf(graph: GraphInstance, chosen: SearchChoice): string {
  const mapped = mappedAnswer(graph, specOf(domain, chosen));
  if (mapped) return `${mapped.join(": ")}.`;
  const { cheapest, path, sentence } = explain(graph, specOf(domain, chosen));
  if (cheapest === null) return "There is no path.";
  const others = COMPARED.filter((algorithm) => algorithm !== chosen.algorithm).flatMap((algorithm) => {
    const { outcome } = record(searchOf(domain, graph, specOf(domain, { ...chosen, algorithm })), BUDGET);
    return outcome?.kind === "found" ? `${ALGORITHMS[algorithm].label} ${amount(outcome.cost)}` : [];
  });
  const compared = others.length > 0 ? ` Other searches return: ${listed(others)}.` : "";
  return `The cheapest cost is ${amount(cheapest)}, by ${routeText(path)}. ${sentence}${compared}`;
}

function workThrough(graph: GraphInstance, chosen: SearchChoice, rows: number): Exercise {
  const spec = specOf(domain, chosen);
  const trace = unpackTrace(packTrace(record(searchOf(domain, graph, spec), BUDGET), domain.problem(graph, spec)));
  const words = domain.words(graph);
  const name = (id: number): string => words.state(trace.state(id));
  const [{ outcome }, unfinished] = [trace, trace.length > rows];
  const last = Math.min(rows, trace.length);
  const found = outcome?.kind === "found" ? outcome : null;
  const mapped = outcome?.kind === "exhausted" ? outcome.mapped : undefined;
  return {
    graph,
    rows: rowsUpTo({ trace, spec: specAsRun(spec, trace), words }, last, MOST_LISTED),
    headings: headingsOf({ trace, spec, words }),
    unfinished,
    questions: unfinished
      ? [
          ["Nodes expanded in the table", String(trace.counts(last).expanded)],
          ["Node that the next step takes", name(trace.data.steps.taken[last + 1])],
        ]
      : mapped
        ? [
            ["Nodes reached", String(mapped.reached)],
            mapped.regions ? ["Regions", String(mapped.regions)] : ["Greatest distance", amount(mapped.farthest)],
          ]
        : [
            ["Cost of the path found", found ? amount(found.cost) : "none"],
            ["Path found", found ? found.path.map(name).join(" → ") : "none"],
          ],
    summary: summaryOf(graph, chosen),
  };
}

async function ownGraph(fields: FieldText): Promise<GraphInstance> {
  // A field that was emptied is one that was never given.
  const given = Object.fromEntries(domain.inputNames.map((name) => [name, fields[name] || undefined]));
  const graph = await domain.read(given).catch((error) => {
    throw error instanceof Question
      ? new InputError("The text can be read in more than one way. Choose one in the form.")
      : error;
  });
  if (graph.nodes.length <= MOST_NODES && graph.edges.length <= MOST_EDGES) return graph;
  const size = `${counted(graph.nodes.length, "node")} and ${counted(graph.edges.length, "edge")}`;
  throw new InputError(`This graph has ${size}, but a page holds ${MOST_NODES} nodes and ${MOST_EDGES} edges at most.`);
}

/** Throws an InputError that names the field at fault. */
export async function makeWorksheet(fields: FieldText): Promise<Worksheet> {
  const chosen = checkFields(searchFields(domain), fields) as unknown as SearchChoice;
  const rows = readWhole("number of table rows", fields.rows ?? "", 1, MOST_ROWS);
  const sheet = { spec: specOf(domain, chosen), rows };
  if (fields.own) {
    const graph = await ownGraph(fields);
    const direction = graph.directionAssumed ? ["The text gives no direction, so edges run both ways."] : [];
    return { ...sheet, notes: [...direction, ...graph.notes], exercises: [workThrough(graph, chosen, rows)] };
  }
  const size = Number(oneOf("number of nodes", fields.nodes, GRAPH_SIZES));
  const count = readWhole("number of graphs", fields.count ?? "", 1, MOST_GRAPHS);
  const seed = readWhole("seed", fields.seed ?? "", 0, 2 ** 32 - 1);
  const exercises = seededGraphs(size, count, seed).map((graph) => workThrough(graph as GraphInstance, chosen, rows));
  return { ...sheet, seed: `seed ${seed}, with ${size} nodes`, notes: [], exercises };
}
