// What each variable means is decided by its name, and failing that by its shape.
import { listed, quote } from "../../../../../text/words.ts";
import type { Draft, Role } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import { type Label, labelOf, readSwitch } from "../../labels.ts";
import { addGraph, isGraphShaped } from "./graph-data.ts";
import { hasVariable, type Literal, partsOf } from "./literal.ts";
import { addNodes, addValues } from "./node-data.ts";
import { isEdgeRecord, isNothing, isNumeric, isScalar, nameIn, nameOf, partsIn } from "./parts.ts";
import type { Variable } from "./variables.ts";

export interface Setting {
  readonly role: Role;
  /** Whether there is code around the data, whose own variables are no part of the graph. */
  readonly isProgram: boolean;
  readonly quoted: ReadonlySet<Literal>;
  /** Reads any plain lines among the data, which may be the graph itself. */
  readRest(): void;
}

const SIZE = /^(n|v|(num|n|no|number)_?(of_?)?(nodes|vertices)|vertices|nodes)$/i;
/** A search's own variables, and settings for drawing. */
const WORKING =
  /dir(ection)?s$|^dirs?$|move|delta|queue|stack|heap|^pq|^q$|visit|seen|path|parent|prev|frontier|fringe|open|closed|result|expect|^ans|^dp$|colou?r|style|option|config|layout/i;
const DECORATION =
  /^(multigraph|graph|data|format_version|generated_by|target_cytoscapejs_version|style|layout|zoom|pan|container)$/;
const MOST_GRAPHS = 4;

function labelFor({ name, value }: Variable): Label | undefined {
  const label =
    labelOf(name) ??
    (/heuristic|^h_|_h$/i.test(name)
      ? "estimates"
      : /_(pos|positions|coords|coordinates|locations)$/i.test(name)
        ? "positions"
        : undefined);
  // `locations = ["Arad", …]` names the nodes.
  return label === "positions" && value.items?.every(({ kind }) => kind === "string") ? "nodes" : label;
}

function chooseGraph(graphs: readonly Variable[], draft: Draft): Variable | undefined {
  if (graphs.length < 2) return graphs[0];
  const [, second] = graphs;
  if (graphs.length > MOST_GRAPHS || new Set(graphs.map(({ line }) => line)).size < graphs.length) {
    throw new GraphError(second.line, `${second.name || "This"} looks like a second graph. Give one at a time.`);
  }
  const labels = Object.fromEntries(
    graphs.map(({ name, line }) => [`line-${line}`, `the graph ${name && `${quote(name)} `}on line ${line}`]),
  );
  const word = draft.choose("The text has more than one graph.", labels);
  return graphs.find(({ line }) => word === `line-${line}`);
}

/** What the text says of direction: the graph's class, or that of the only other graph that the program makes. */
function settleMeaning(graph: Variable, all: readonly Variable[], isProgram: boolean, draft: Draft): void {
  const classes = all.flatMap(({ value }) => value.graphClass ?? []);
  const { directed } = graph.value.graphClass ?? (classes.length === 1 && draft.meaning === "edges" ? classes[0] : {});
  if (directed) draft.directed ??= true;
  else if (directed === false) draft.meaning = draft.meaning === "successors" ? "two-way successors" : "two-way";
  else if (draft.meaning === "edges" && (isProgram || graph.added.length > 0)) draft.meaning = "unsaid";
}

/** The variables that have yet to be accounted for. */
type Left = Set<Variable>;

const take = (left: Left, holds: (each: Variable) => boolean): Variable[] =>
  [...left].filter((each) => holds(each) && left.delete(each));

const isAboutNodes = (each: Variable): boolean =>
  each.added.length === 0 && /^(start|goal|estimates|positions)$/.test(labelFor(each) ?? "");

const isWorking = ({ name, value, added }: Variable): boolean =>
  added.length === 0 &&
  !isScalar(value) &&
  !labelOf(name) &&
  (name === "" || WORKING.test(name) || value.items?.length === 1 || hasVariable(value));

function takeNodes(left: Left, draft: Draft): void {
  // With no edges beside it, a dict called `nodes` is the graph itself.
  const hasEdges = [...left].some((each) => labelFor(each) === "edges" || each.added.length > 0);
  const isGraphBuilt = ({ added }: Variable): boolean => added.some(({ ends }) => ends.length === 2);
  const listsNodes = ({ items, entries }: Literal): boolean =>
    items
      ? !items.some(isEdgeRecord) && (hasEdges || items.every((item) => isScalar(item) || nameIn(item)))
      : hasEdges && entries !== undefined;
  for (const { value } of take(
    left,
    (each) =>
      labelFor(each) === "nodes" && each.value.kind !== "object" && !isGraphBuilt(each) && listsNodes(each.value),
  ))
    addNodes(value, draft);
}

function takeGraph(left: Left, isProgram: boolean, draft: Draft): Variable | undefined {
  const isStyle = ({ isPart, name }: Variable): boolean => Boolean(isPart) && /^(style|layout|data)$/.test(name);
  const others = [...left].filter((each) => !isAboutNodes(each) && !isStyle(each));
  const graph = chooseGraph(
    others.filter((each) => isGraphShaped(each) && !/^quer(y|ies)$/i.test(each.name)),
    draft,
  );
  for (const { value } of take(left, ({ name, value }) => labelOf(name) === "directed" && value.kind !== "word")) {
    draft.directed = readSwitch(nameOf(value), value.line);
  }
  if (!graph) return undefined;
  const sizes = others.filter(({ name, value }) => SIZE.test(name) && value.kind === "number");
  const size = isProgram && sizes.length > 1 ? undefined : sizes[0];
  const lists = new Set(others.filter((each) => each !== graph));
  addGraph(graph, { size: size?.value, lists }, draft);
  for (const each of others) if (!lists.has(each)) left.delete(each);
  if (size && Number(size.value.text) === draft.names.length) left.delete(size);
  return graph;
}

/** A program may use such names for other things, so there only the last that names a node counts. */
function takeEnds(
  which: "start" | "goal",
  left: Left,
  isProgram: boolean,
  graph: Variable | undefined,
  draft: Draft,
): void {
  const isName = ({ text, items = [] }: Literal): boolean =>
    text !== undefined || (items.length > 0 && items.every(isScalar));
  const isNode = (value: Literal): boolean => isName(value) && draft.indexOf.has(nameOf(value));
  const endsOf = ({ value }: Variable): readonly Literal[] =>
    isScalar(value) || isNode(value) ? [value] : partsOf(value);
  // In LeetCode's "Network Delay Time" the start is k.
  const isEnd = (each: Variable): boolean =>
    labelFor(each) === which || (which === "start" && each.name === "k" && graph?.name === "times");
  const found = take(
    left,
    (each) => isEnd(each) && !isNothing(each.value) && (!isProgram || endsOf(each).every(isNode)),
  );
  for (const each of isProgram ? found.slice(-1) : found) {
    for (const end of endsOf(each)) draft.end(`${which}s`, nameOf(end), end.line);
    if (isProgram && !draft.asked[which === "start" ? "from" : "to"])
      draft.notes.push(`The ${which} was taken from line ${each.line}.`);
  }
}

/** Reads a variable as estimates or positions, if it can be either. */
function readsAsValues(each: Variable, { role, isProgram, quoted }: Setting, draft: Draft): boolean {
  const [{ name, line, value, isPart }, label] = [each, labelFor(each)];
  const standsAlone = !isProgram && !isPart;
  if (isScalar(value)) {
    if (quoted.has(value) || value.text === "inf") return true;
    if (!standsAlone || !isNumeric(value) || !draft.indexOf.has(name)) return false;
    draft.estimate(name, nameOf(value), line);
    return true;
  }
  const known = label === "estimates" || label === "positions" ? label : role;
  if (known === "graph") {
    if (isGraphShaped(each) || !partsOf(value).every((part) => isNumeric(part.items?.[1] ?? part))) return false;
    if (/cost|weight/i.test(name) && partsOf(value).length > 1) {
      if (draft.links.some(({ cost }) => cost !== 1)) return false;
      throw new GraphError(
        line,
        `${quote(name)} does not say which edge each number is for. Put the costs in the graph.`,
      );
    }
    if (!standsAlone || (value.items?.every(isScalar) && value.items.length !== draft.names.length)) return false;
    draft.notes.push(`${name ? quote(name) : "The data"} on line ${line} was read as estimates.`);
  }
  addValues(value, known === "graph" ? "estimates" : known, draft);
  return true;
}

function noteUnused(unused: readonly Variable[], draft: Draft): void {
  const names = unused.map(({ name, line }) => `${name ? quote(name) : "the data"} on line ${line}`);
  if (names.length > 6) names.splice(5, Infinity, `${names.length - 5} more`);
  if (names.length > 0) draft.notes.push(`Not used: ${listed(names)}.`);
}

/** Gives the graph's variable, and those that were not used. */
export function readData(
  given: readonly Variable[],
  setting: Setting,
  draft: Draft,
): { graph?: Variable; unused: Variable[] } {
  const { role, isProgram, quoted } = setting;
  const saysSomething = ({ value, added }: Variable): boolean =>
    isScalar(value) || added.length > 0 || (partsOf(value).length > 0 && !quoted.has(value));
  const left = new Set(given.filter(saysSomething));
  const working = isProgram ? take(left, isWorking) : [];
  for (const part of take(left, () => true).flatMap(partsIn))
    if (isScalar(part.value) || part.added.length + partsOf(part.value).length > 0) left.add(part);
  takeNodes(left, draft);
  const graph = role === "graph" ? takeGraph(left, isProgram, draft) : undefined;
  if (graph) settleMeaning(graph, given, isProgram, draft);
  setting.readRest();
  if (draft.names.length === 0) return { unused: [] };
  for (const which of ["start", "goal"] as const) takeEnds(which, left, isProgram, graph, draft);
  take(left, (each) => readsAsValues(each, setting, draft) || (Boolean(each.isPart) && DECORATION.test(each.name)));
  noteUnused(
    [...left].filter(({ value }) => !isProgram || !isScalar(value)),
    draft,
  );
  return { graph, unused: [...left, ...working] };
}
