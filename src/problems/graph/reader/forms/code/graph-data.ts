// The shapes that a graph takes in data: successors by node, a list of edges, a matrix, or calls.
import { counted, quote } from "../../../../../text/words.ts";
import { addDescribed, addDescribedNode } from "../../attributes.ts";
import type { Draft } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import { columnOf } from "../../labels.ts";
import { addMatrix, isCell, shapesOf, squared, UNNAMED } from "../../matrix.ts";
import { EdgeList } from "./edge-list.ts";
import { type Entry, type Literal, partsOf } from "./literal.ts";
import {
  attributesOf,
  columnIn,
  entriesOf,
  isEdgeRecord,
  isNothing,
  isNumeric,
  isScalar,
  nameIn,
  nameOf,
  recordOf,
} from "./parts.ts";
import { addSuccessors } from "./successors.ts";
import type { Variable } from "./variables.ts";

export interface Beside {
  /** A number of nodes, such as `n = 5`. */
  readonly size?: Literal;
  /** Lists of numbers, any of which may hold the edges' costs. One that does is taken out. */
  readonly lists: Set<Variable>;
}

/** Whether it could be a graph. Flat lists and dicts of numbers could not, unless their keys are pairs. */
export function isGraphShaped({ value, added }: Variable): boolean {
  if (added.some(({ ends }) => ends.length === 2)) return true;
  const isValue = ({ items }: Literal): boolean =>
    items?.length === 2 && items[0].kind === "string" && items[1].kind === "number";
  if (value.entries?.some(([key]) => key.items)) return true;
  return partsOf(value).some((part) => !isScalar(part)) && !value.items?.every(isValue);
}

/** pandas writes a table as a dict of columns. */
function rowsOf({ line, entries = [] }: Literal): Literal[] | undefined {
  const [keys, columns] = [entries.map(([key]) => key), entries.map(([, column]) => partsOf(column))];
  const isColumn = ([, { entries }]: Entry, i: number): boolean =>
    columns[i].length === columns[0].length &&
    columns[i].every((cell) => isScalar(cell) && !keys.some(({ text }) => text === cell.text)) &&
    (entries ?? []).every(([key], row) => key.text === String(row));
  if (keys.length > 20 || !isEdgeRecord({ line, entries }) || !entries.every(isColumn)) return undefined;
  return columns[0].map((cell, row) => ({
    line: cell.line,
    entries: keys.map((key, i): Entry => [key, columns[i][row]]),
  }));
}

/** Rows of plain values are a matrix, edges or each node's neighbours. The variable's name may say which. */
function shapeOf(
  name: string,
  rows: readonly Literal[],
  table: string[][],
  draft: Draft,
): "matrix" | "edges" | "neighbours" {
  const [{ matrix, edges }, isTriangle] = [shapesOf(table), squared(table) !== table];
  const square = table.every((cells) => cells.length === table.length && cells.every(isCell));
  const isNode = (cell: string): boolean => /^\d+$/.test(cell) && Number(cell) < table.length;
  const lists = table.every((cells) => cells.every(isNode) && new Set(cells).size === cells.length);
  const loopless = table.every((cells, i) => !cells.includes(String(i)));
  if (
    /edge|link|arc|flight|road|^times$|connections/i.test(name) &&
    !/mat/i.test(name) &&
    (table[0].length <= 3 || !square)
  )
    return "edges";
  if (/mat(rix)?$|matrix/i.test(name) || (square && columnOf(name) === "cost" && matrix)) return "matrix";
  const labels = {
    matrix: (matrix || (isTriangle && !lists)) && "a matrix of costs",
    neighbours: lists && (loopless || !(matrix || edges)) && "each node's neighbours",
    edges:
      edges && !(matrix && rows.some((row) => partsOf(row).some(({ text }) => text === "inf"))) && "one edge a row",
  };
  if (Object.values(labels).some(Boolean))
    return draft.choose("The rows of numbers can be read in more than one way.", labels);
  return table.filter((cells) => cells.length > 3).length * 2 > table.length ? "matrix" : "edges";
}

function addRows({ name, value: { line, items: rows = [] } }: Variable, list: EdgeList, draft: Draft): void {
  const listed = draft.names.length > 0;
  const names = (): string[] => {
    if (!listed || draft.names.length === rows.length) return rows.map((_, i) => draft.names[i] ?? String(i));
    throw new GraphError(
      line,
      `There are ${counted(rows.length, "row")} here, but ${counted(draft.names.length, "name")}.`,
    );
  };
  const flat = rows.every(({ items, kind }) => items?.every(isScalar) && kind !== "object");
  const table = flat ? rows.map((row) => partsOf(row).map(nameOf)) : [];
  // An edge begins with a name, which may be a tuple. A list of successors is empty, or has only pairs or records.
  const isEdge = ({ items, entries }: Literal): boolean =>
    entries?.length ? true : items !== undefined && items.length > 0 && (items.some(isScalar) || /edge/i.test(name));
  const shape = flat ? shapeOf(name, rows, table, draft) : rows.every(isEdge) ? "edges" : "neighbours";
  if (shape === "matrix") {
    const [all, cells] = [names(), squared(table)];
    addMatrix(
      all,
      rows.map((row, i) => ({ line: row.line, name: all[i], cells: cells[i] })),
      line,
      draft,
    );
    if (!listed) draft.notes.push(UNNAMED);
  } else if (
    shape === "neighbours" &&
    !rows.some(({ entries }) => entries?.length && isEdgeRecord({ line, entries }))
  ) {
    const heads = names().map((text, i): Entry => [{ line: rows[i].line, text, kind: "string" }, rows[i]]);
    for (const [key] of heads) draft.node(nameOf(key), key.line);
    addSuccessors(heads, list, draft);
  } else addItems(rows, list, draft);
}

/** Edges, among which Cytoscape has its nodes. */
function addItems(items: readonly Literal[], list: EdgeList, draft: Draft): void {
  for (const item of items) {
    const record = recordOf(item);
    const [from, to, id] = [columnIn(record, "from"), columnIn(record, "to"), nameIn(record)];
    if (from && to) list.add(from, to, [record]);
    else if (id && record !== item && !from && !to)
      addDescribedNode(nameOf(id), attributesOf(record, [id]), item.line, draft);
    else if (item.items && item.items.length >= 2 && item.items.length <= 3) {
      // Code that feeds a heap has the cost first.
      const [first, ...rest] = item.items;
      const turned =
        rest.length === 2 && first.kind === "number" && rest.every((each) => isScalar(each) && !isNumeric(each));
      const [tail, head, ...cost] = turned ? [...rest, first] : item.items;
      list.add(tail, head, cost);
    } else throw new GraphError(item.line, 'An edge is like ("S", "A", 3).');
  }
}

export function addGraph(graph: Variable, beside: Beside, draft: Draft): void {
  const { value, added, name } = graph;
  const [list, entries, rows] = [new EdgeList(draft), entriesOf(value), rowsOf(value)];
  const isCost = (cost: Literal): boolean =>
    (isScalar(cost) && !isNothing(cost)) || columnIn(cost, "cost") !== undefined;
  if (rows) addItems(rows, list, draft);
  else if (entries?.length && entries.every(([key, cost]) => key.items && isCost(cost))) {
    addItems(
      entries.map(([{ line, items = [] }, cost]) => ({ line, items: [...items, cost] })),
      list,
      draft,
    );
  } else if (entries?.length && entries.every(([key, edge]) => key.kind === "number" && edge.kind === "object")) {
    addItems(partsOf({ line: value.line, entries }), list, draft);
  } else if (entries?.length) addSuccessors(entries, list, draft);
  else if (value.items?.length) addRows(graph, list, draft);
  for (const { line, ends, values, directed } of added) {
    if (ends.length === 2) list.add(ends[0], ends[1], values, directed);
    else {
      const attributes = values.flatMap((each) => [
        ...(isScalar(each) ? [[isNumeric(each) ? "h" : "label", nameOf(each)] as const] : attributesOf(each)),
      ]);
      addDescribedNode(nameOf(ends[0]), new Map(attributes), line, draft);
    }
  }
  if (value.graphClass?.simple) list.keepLatest();
  list.takeCosts(beside.lists);
  if (draft.meaning === "edges") list.number(beside.size, value.graphClass?.size);
  addDescribed(list.edges, draft);
  if (draft.meaning === "edges" && /^(times|flights|arcs)$/.test(name) && draft.directed === undefined) {
    draft.notes.push(`The edges were read as directed, as those called ${quote(name)} are.`);
    draft.directed = true;
  }
}
