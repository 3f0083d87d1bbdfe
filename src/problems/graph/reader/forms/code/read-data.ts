// What each variable means is decided by its name, and failing that by its shape.
import { listed, quote } from "../../../../../text/words.ts";
import { addDescribedNode } from "../../attributes.ts";
import type { Draft, Role } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import { columnOf, type Label, labelOf, readSwitch } from "../../labels.ts";
import { addGraph, isGraphShaped } from "./graph-data.ts";
import { fieldOf, hasVariable, type Literal, partsOf } from "./literal.ts";
import {
  attributesOf,
  isEdgeRecord,
  isNothing,
  isNumeric,
  isScalar,
  nameIn,
  nameOf,
  partsIn,
  recordOf,
} from "./parts.ts";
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

function addValue(name: string, value: Literal, role: Role, draft: Draft): void {
  if (role === "estimates") {
    if (!isScalar(value)) throw new GraphError(value.line, "There is a list or a dict where an estimate should be.");
    return void draft.estimate(name, nameOf(value), value.line);
  }
  const [x, y, extra] = value.items ?? ["x", "y"].map((axis) => fieldOf(value, (key) => key === axis));
  if (!x || !y || extra) throw new GraphError(value.line, "A position is a pair of numbers.");
  draft.position(name, nameOf(x), nameOf(y), value.line);
}

function addValues({ line, entries, items }: Literal, role: Role, draft: Draft): void {
  for (const [key, value] of entries ?? []) addValue(nameOf(key), value, role, draft);
  for (const [i, item] of items?.entries() ?? []) {
    if (item.items?.length === 2 && (role === "estimates" || item.items[1].items))
      addValue(nameOf(item.items[0]), item.items[1], role, draft);
    // A bare list is in the order of the nodes' numbers, or else of the names that were listed.
    else if (draft.indexOf.has("0")) addValue(String(i), item, role, draft);
    else if (draft.inListedOrder && i < draft.names.length) addValue(draft.names[i], item, role, draft);
    else throw new GraphError(line, "A list does not say which node each value is for. Use a dict.");
  }
}

function addNodes({ items, entries }: Literal, draft: Draft): void {
  for (const [key, value] of entries ?? []) {
    if (value.entries) addDescribedNode(nameOf(key), attributesOf(value), key.line, draft);
    else if (isScalar(value) && !isNumeric(value)) draft.alias(nameOf(value), draft.node(nameOf(key), key.line));
    else
      addValue(draft.names[draft.node(nameOf(key), key.line)], value, value.items ? "positions" : "estimates", draft);
  }
  for (const item of items ?? []) {
    const record = recordOf(item.items?.[1]?.entries ? item.items[1] : item);
    const id = item.items?.[1]?.entries ? item.items[0] : (nameIn(record) ?? item);
    addDescribedNode(nameOf(id), attributesOf(record, [id]), item.line, draft);
  }
  draft.inListedOrder = true;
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

/** Gives the graph's variable, and those that were not used. */
export function readData(
  given: readonly Variable[],
  setting: Setting,
  draft: Draft,
): { graph?: Variable; unused: Variable[] } {
  const { role, isProgram, quoted } = setting;
  const isEmpty = ({ value, added }: Variable): boolean =>
    !isScalar(value) && partsOf(value).length + added.length === 0;
  const isElsewhere = ({ value, added }: Variable): boolean =>
    !isScalar(value) && quoted.has(value) && added.length === 0;
  const isWorking = ({ name, value, added }: Variable): boolean =>
    isProgram &&
    added.length === 0 &&
    !isScalar(value) &&
    !labelOf(name) &&
    (name === "" || WORKING.test(name) || value.items?.length === 1 || hasVariable(value));
  const left = new Set(
    given
      .filter((each) => !isWorking(each) && !isElsewhere(each))
      .flatMap(partsIn)
      .filter((each) => !isEmpty(each)),
  );
  const take = (holds: (each: Variable) => boolean): Variable[] =>
    [...left].filter((each) => holds(each) && left.delete(each));

  const hasEdges = [...left].some((each) => labelFor(each) === "edges" || each.added.length > 0);
  const isNodes = ({ items }: Literal): boolean =>
    items ? items.every((item) => isScalar(item) || hasEdges || nameIn(item)) && !items.some(isEdgeRecord) : hasEdges;
  for (const { value } of take((each) => labelFor(each) === "nodes" && !isScalar(each.value) && isNodes(each.value)))
    addNodes(value, draft);

  const isOther = (each: Variable): boolean =>
    each.added.length === 0 && /^(start|goal|estimates|positions)$/.test(labelFor(each) ?? "");
  const graphs =
    role === "graph"
      ? [...left].filter(
          (each) => isGraphShaped(each) && !isOther(each) && !(each.isPart && /^(style|layout|data)$/.test(each.name)),
        )
      : [];
  const graph = chooseGraph(graphs, draft);
  for (const { value } of take(({ name, value }) => labelOf(name) === "directed" && value.kind !== "word"))
    draft.directed = readSwitch(nameOf(value), value.line);
  if (graph) {
    left.delete(graph);
    const sizes = [...left].filter(({ name, value }) => SIZE.test(name) && value.kind === "number");
    const lists = new Set([...left].filter((each) => !isOther(each)));
    const before = [...lists];
    addGraph(graph, { size: isProgram && sizes.length > 1 ? undefined : sizes[0]?.value, lists }, draft);
    for (const each of before)
      if (!lists.has(each) || (each === sizes[0] && Number(each.value.text) === draft.names.length)) left.delete(each);
    settleMeaning(graph, given, isProgram, draft);
  }
  setting.readRest();
  if (draft.names.length === 0) return { unused: [] };

  const isNode = (value: Literal): boolean =>
    (isScalar(value) || partsOf(value).every(isScalar)) &&
    partsOf(value).length + Number(isScalar(value)) > 0 &&
    !value.entries &&
    draft.indexOf.has(nameOf(value));
  for (const which of ["start", "goal"] as const) {
    // In LeetCode's "Network Delay Time" the start is k.
    const isEnd = (each: Variable): boolean =>
      labelFor(each) === which || (which === "start" && each.name === "k" && graph?.name === "times");
    const endsOf = ({ value }: Variable): readonly Literal[] =>
      isNode(value) || isScalar(value) ? [value] : partsOf(value);
    const found = take((each) => isEnd(each) && !isNothing(each.value) && (!isProgram || endsOf(each).every(isNode)));
    for (const each of isProgram ? found.slice(-1) : found) {
      for (const end of endsOf(each)) draft.end(`${which}s`, nameOf(end), end.line);
      if (isProgram && !draft.asked[which === "start" ? "from" : "to"])
        draft.notes.push(`The ${which} was taken from line ${each.line}.`);
    }
  }
  for (const each of [...left]) {
    const { name, line, value, isPart } = each;
    const label = labelFor(each);
    const numbers =
      !isProgram &&
      !isPart &&
      !isScalar(value) &&
      !graphs.includes(each) &&
      partsOf(value).every((part) => isNumeric(part.items?.[1] ?? part));
    if (isScalar(value)) {
      if (!isProgram && !isPart && isNumeric(value) && draft.indexOf.has(name) && !quoted.has(value))
        draft.estimate(name, nameOf(value), line);
      else if (value.text !== "inf" && !quoted.has(value)) continue;
    } else if (label === "estimates" || label === "positions") addValues(value, label, draft);
    else if (role !== "graph") addValues(value, role, draft);
    else if (columnOf(name) === "cost" && !isProgram) {
      if (draft.links.some(({ cost }) => cost !== 1)) continue;
      throw new GraphError(
        line,
        `${quote(name)} does not say which edge each number is for. Put the costs in the graph.`,
      );
    } else if (numbers && (value.entries || value.items?.[0].items || value.items?.length === draft.names.length)) {
      draft.notes.push(`${name ? quote(name) : "The data"} on line ${line} was read as estimates.`);
      addValues(value, "estimates", draft);
    } else continue;
    left.delete(each);
  }
  const unused = [...left].filter(({ name, isPart }) => !(isPart && DECORATION.test(name)));
  const names = unused
    .filter(({ value }) => !isProgram || !isScalar(value))
    .map(({ name, line }) => `${name ? quote(name) : "the data"} on line ${line}`);
  if (names.length > 0)
    draft.notes.push(
      `Not used: ${listed(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names)}.`,
    );
  return { graph, unused: [...unused, ...given.filter(isWorking)] };
}
