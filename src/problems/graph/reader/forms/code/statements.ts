// Goes through a program for the statements that give data. All others are listed as unread, since none is run.
import { GraphError } from "../../fault.ts";
import { labelOf } from "../../labels.ts";
import {
  called,
  codeScanner,
  hasVariable,
  type Literal,
  type LookUp,
  notData,
  partsOf,
  readLiteral,
  readParts,
} from "./literal.ts";
import { LINK, NodeObjects } from "./node-objects.ts";
import { change, type Variable, variable } from "./variables.ts";

export interface Unread {
  readonly line: number;
  readonly start: number;
  readonly text: string;
  /** Why it could not be read, if it began like data. */
  readonly fault?: GraphError;
  /** Whether it began like the graph or its estimates, written out. */
  readonly matters: boolean;
}

export interface Program {
  readonly variables: readonly Variable[];
  /** Those whose values stand elsewhere under their names. */
  readonly quoted: ReadonlySet<Literal>;
  readonly unread: readonly Unread[];
}

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const OWNER = String.raw`(?:\w+(?:\.|->)){0,3}`;
/** `const`, `static final int[][]` or `vector<vector<int>>` */
const TYPE = String.raw`(?!(?:for|if|while|return|else|def|del|case)\b)[a-zA-Z][\w<>,:[\] ]{0,120}?[ >\]*&]+`;
const sticky = (source: string): RegExp => new RegExp(source, "uy");
const IDLE = sticky(
  String.raw`[;,]|\**Input:?\**:?(?=\s)|Example \d+:|(?:import|using|package) +[\w{*"'].*|from +[\w.]+ +import\b.*|"""[\s\S]*?"""|'''[\s\S]*?'''|export +default\b`,
);
/** Infinity is known by its name, whatever stands for it. */
const INFINITY = /(?:#define +|[\w ]{0,60}\b)(?:inf|infinity)\b(?: *=|(?<=#define +\w+))[^;,\n]*/iy;
const SEVERAL = sticky(`(${NAME}(?: *, *${NAME})+) *=(?!=)`);
const SIMPLE = sticky(
  String.raw`${OWNER}(${NAME})(?:\[\])* *(?::[^=\n(){}]{1,80})?:?=(?![=>])|(h|heuristics?|estimates|graph|positions): *(?=\{)|#define +(\w+)(?= +\S)`,
);
const DECLARED = sticky(
  String.raw`${TYPE}(${NAME})(?: *\[[\w +]*\])* *(?:(?::[^=\n]{1,80}|\n[ \t]*)?=(?![=>])|(?=\{\s*\{))`,
);
/** `int i, j,` before a name that is given a value */
const UNSET = sticky(String.raw`(?:int|long|float|double) +(?:\w+(?:\[\w*\])* *, *){1,20}(?=\w+(?:\[\w*\])* *=)`);
/** After a comma, `cost[5][5] =` declares a table, and sets no cell. */
const DECLARED_NEXT = sticky(String.raw`(?<=,\s{0,40})(${NAME})(?:\[\w*\])+ *=(?=\s*\{)`);
/** `graph.S = {…}`, `graph.S.A = 4` */
const DOTTED = sticky(String.raw`(${NAME})((?:\.${NAME})+)(?= *=(?!=))`);
const CONSTRUCTED = sticky(String.raw`(\w*Graph)(?:<[\w, ]*>)? +(\w+) *\(`);
const CALL = sticky(
  String.raw`${OWNER.replace("{0,3}", "{0,2}?")}(?:(\w+)(?:\.|->))?([aA]dd_?\w*|insert_?[eE]dge|connect|edges?|node) *\(`,
);
/** A first argument that is the graph: two ends follow it that are no bare words, or two ends and a cost. */
const HELD = /&?([a-z_]\w*) *,(?= *["'\d][^,\n]*, *["'\d]|[^,\n]+,[^,\n]+,)/iy;
const HOLDER = sticky(
  String.raw`${OWNER.replace("{0,3}", "{0,2}?")}(${NAME})(?=\[|\.(?:get|append|push|push_back|emplace_back|add|put|set)\()`,
);
const END = sticky(
  String.raw`[ \t]*(?:[;\n}]|$|#|\/[/*]|,[ \t]*(?:$|\n|#|\/\/|${NAME}(?:\[\w*\])* *=)|(?<= )(?=${NAME} *=|Output:))`,
);
const ANYTHING = /(?:"[^"\n]*"|'[^'\n]*'|[^\n])+?(?:;|\) *\{|(?=\n|$|\s#|\s\/[/*]))/y;

export function readProgram(text: string): Program {
  const scanner = codeScanner(text);
  const [variables, known, quoted, unread] = [
    [] as Variable[],
    new Map<string, Variable>(),
    new Set<Literal>(),
    [] as Unread[],
  ];
  const keysAreWords = /\b(const|let|var) /.test(text);
  const nodes = new NodeObjects();
  let mentioned: Literal[] = [];

  const lookUp: LookUp = (name, isKey) => {
    const value = isKey && keysAreWords ? undefined : known.get(name)?.value;
    // Of a node with more than a name, only the name is used.
    if (value && !(value.isNode && value.items)) mentioned.push(value);
    return value;
  };
  /** A number in `i` or `u` is no constant: a loop or the input changes it. */
  const lookUpSteady: LookUp = (name, isKey) =>
    /^[a-z]\d?$/.test(name) && known.get(name)?.value.kind === "number" && !known.get(name)?.value.isNode
      ? undefined
      : lookUp(name, isKey);

  function assign(name: string, value: Literal, line: number): Variable {
    const made = variable(name, value, line);
    variables.push(made);
    known.set(name, made);
    return made;
  }
  const holderOf = (name: string, line: number): Variable =>
    known.get(name) ?? assign(name, { line, items: [], entries: [] }, line);
  const ended = (): boolean => scanner.here(END) !== null;

  function readAssignment(line: number): boolean {
    const several = scanner.take(SEVERAL)?.[1].split(/ *, */);
    const names =
      several ??
      (scanner.take(DECLARED_NEXT) ?? scanner.take(SIMPLE) ?? scanner.take(DECLARED))?.slice(1).filter(Boolean);
    const made = names ? null : scanner.take(CONSTRUCTED);
    if (made) return Boolean(assign(made[2], called(made[1], readParts(scanner, ")", lookUp, line)) ?? { line }, line));
    if (!names && !scanner.sees(/[[{]|(?!create)[\w.]*(?:dict|Dict|View|Graph|array|matrix)\(/y)) return false;
    const isCopy = !scanner.sees(/(?:new +)?[\w.<>]+ ?\(/y);
    const values = (names ?? [""]).map(
      (_, i) => (i === 0 || scanner.expect(/,/y, "a comma")) && readLiteral(scanner, lookUp),
    );
    if (!ended() && (names || !scanner.here(/,/y))) return false;
    // `data = {nodes, edges}` and `mine = graph` say nothing new.
    const [first] = values;
    const isOld = (value: Literal): boolean => value.text === undefined && mentioned.includes(value);
    if (
      isOld(first) ||
      (!first.graphClass &&
        partsOf(first).length <= 2 &&
        partsOf(first).length > 0 &&
        partsOf(first).every(isOld) &&
        !labelOf(names?.[0] ?? ""))
    ) {
      mentioned = [];
      return true;
    }
    for (const [i, value] of values.entries()) {
      assign(names?.[i] ?? "", value, line);
      if (value.isNode && names && !isCopy) nodes.hold(names[i], value);
    }
    return true;
  }

  /** `a.addNeighbour(b, 4)` or `a.edges = [(b, 4), (c, 2)]`, where `a` is a node. */
  function readLink(line: number): boolean {
    const [, name = "", method] = scanner.take(LINK) ?? [];
    const owner = known.get(name)?.value;
    if (!owner?.isNode) return false;
    const given = method ? readParts(scanner, ")", lookUpSteady, line) : readLiteral(scanner, lookUpSteady);
    if (!ended() || given.text !== undefined || (method && (given.entries?.length || !given.items?.length)))
      return false;
    const isPlural = !method || /(s|children)$/i.test(method);
    const list = method && given.items?.length === 1 && !given.items[0].isNode ? given.items[0] : given;
    const rows = isPlural
      ? list.entries?.length
        ? list.entries
        : partsOf(list).map((each) => [each])
      : [partsOf(given)];
    const edges = rows.map((row) => nodes.edgeOf(row, owner));
    for (const edge of edges) holderOf("", line).added.push({ line, ends: edge.slice(0, 2), values: edge.slice(2) });
    return true;
  }

  /** Cytoscape's `cy.add([…])` */
  function readElements(line: number): boolean {
    if (!scanner.take(/cy\.add\(/y)) return false;
    const { items: [given] = [] } = readParts(scanner, ")", lookUp, line);
    if (!given || hasVariable(given) || !ended()) return false;
    for (const each of given.items ?? [given]) change(holderOf("elements", line).value, [], each, true);
    return true;
  }

  /** `g.add_edge("S", "A", 4)`, `addEdge(adj, 0, 1, 4)`, `G.add_nodes_from([…])` and their like. */
  function readCall(line: number, indented: boolean): boolean {
    const [, owner, method = ""] = scanner.take(CALL) ?? [];
    const ofNodes = /node|vert/i.test(method);
    if ((!ofNodes && !/edge|arc|connect|road|route|link/i.test(method)) || known.get(owner)?.value.isNode) return false;
    const passed = owner ? undefined : scanner.take(HELD)?.[1];
    const holds =
      passed !== undefined && known.get(passed)?.value.text === undefined && !known.get(passed)?.value.isNode;
    if (passed && !holds) scanner.at = text.lastIndexOf("(", scanner.at) + 1;
    const given = readParts(scanner, ")", lookUpSteady, line);
    if (!ended() || (indented && hasVariable(given))) return false;
    const { items = [], entries = [] } = given;
    const rest = entries.length > 0 ? [{ line, entries }] : [];
    const directed = /undirected|bi_?dir/i.test(method) ? false : /directed|arc/i.test(method) || undefined;
    const bulk = /(s|ices)(_?from)?$/i.test(method);
    if (bulk && (items.length !== 1 || !items[0].items)) return false;
    const count = ofNodes ? 1 : 2;
    const spread = (each: Literal): readonly Literal[] =>
      each.items && (!ofNodes || each.items[1]?.entries) ? each.items : [each];
    const rows = bulk
      ? (items[0].items ?? []).map(spread)
      : [items.length === 1 && items[0].kind === "object" ? spread(items[0]) : items];
    if (rows.some((row) => row.length < count))
      throw new GraphError(line, `${method} needs ${ofNodes ? "a node" : "both ends of an edge"}.`);
    const { added } = holderOf(owner ?? (holds ? passed : ""), line);
    for (const given of rows) {
      const row = !ofNodes && given.filter(nodes.has).length === 2 ? nodes.edgeOf(given) : given;
      added.push({ line: given[0].line, ends: row.slice(0, count), values: [...rest, ...row.slice(count)], directed });
    }
    return true;
  }

  /** `graph["S"]["A"] = 4`, `adj[0].push_back({1, 4})` and their like. */
  function readChange(line: number, indented: boolean): boolean {
    if (scanner.here(DECLARED_NEXT)) return false;
    const [, dict = "", path] = scanner.here(DOTTED) ?? [];
    const { entries, graphClass } = known.get(dict)?.value ?? {};
    const isDotted = entries !== undefined && !graphClass;
    const name = scanner.take(isDotted ? DOTTED : HOLDER)?.[1];
    if (!name) return false;
    const keys = (isDotted ? path.slice(1).split(".") : []).map((text): Literal => ({ line, text, kind: "string" }));
    for (let open = scanner.take(/\[|\.get\(/y); open; open = scanner.take(/\[|\.get\(/y)) {
      const { items = [] } = readParts(scanner, open[0] === "[" ? "]" : ")", lookUpSteady, line);
      if (items.length === 0) return false;
      keys.push(items.length === 1 ? items[0] : { line, items });
    }
    const method = scanner.take(/\.(append|push|push_back|emplace_back|add|put|set)\(/y)?.[1];
    if (!method && !scanner.take(/=(?!=)/y)) return false;
    const given = method
      ? [...(readParts(scanner, ")", lookUpSteady, line).items ?? [])]
      : [readLiteral(scanner, lookUpSteady)];
    const appends = method !== undefined && method !== "put" && method !== "set";
    if (method && !appends) keys.push(...given.splice(0, 1));
    if (!ended() || given.length === 0 || (indented && [...keys, ...given].some(hasVariable))) return false;
    const holder = holderOf(name, line);
    for (const value of method === "emplace_back" && given.length > 1 ? [{ line, items: given }] : given)
      change(holder.value, keys, value, appends);
    return true;
  }

  while (!scanner.done) {
    if (scanner.take(IDLE) ?? scanner.take(INFINITY) ?? scanner.take(UNSET)) continue;
    const [line, start] = [scanner.line, scanner.at];
    const indented = /[ \t]/.test(text[start - 1] ?? "");
    let [fault, reached]: [GraphError | undefined, number] = [undefined, start];
    const isRead = [readLink, readElements, readCall, readChange, readAssignment].some((read) => {
      [scanner.at, mentioned] = [start, []];
      try {
        return read(line, indented);
      } catch (error) {
        if (!(error instanceof GraphError) || error.reason.includes("limit")) throw error;
        fault ??= error;
        return false;
      } finally {
        reached = Math.max(reached, scanner.at);
      }
    });
    if (isRead) {
      for (const value of mentioned) quoted.add(value);
      continue;
    }
    // What a failed reading passed over is no statement, and going through it again would take quadratic time.
    scanner.at = start;
    const passed = reached - start > 500 ? reached : start + text.slice(start, reached).trimEnd().lastIndexOf("\n");
    scanner.at = Math.max(passed, start + (scanner.here(ANYTHING)?.[0].length ?? 1));
    const code = text.slice(start, scanner.at);
    const name = /(\w+)[^\w=]*(?:\[\w*\])* *=\s*[[{]/.exec(code.slice(0, 300))?.[1] ?? "";
    const isLink = Boolean(known.get(Object.assign(LINK, { lastIndex: 0 }).exec(code)?.[1] ?? "")?.value.isNode);
    if (isLink) throw fault ?? notData(line, code);
    const matters =
      /^(edges|estimates)$/.test(labelOf(name) ?? "") && /["'\d].*,/s.test(code) && !/\bfor\b|\*/.test(code);
    unread.push({ line, start, text: code, fault, matters });
  }
  return { variables, quoted, unread };
}
