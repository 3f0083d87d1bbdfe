// The DOT language, from the grammar in Graphviz's documentation, with its defaults and its merging of strict edges.
import { GraphError } from "../fault.ts";
import { Scanner } from "../scanner.ts";

export interface DotNode {
  readonly line: number;
  readonly attributes: Map<string, string>;
}

export interface DotEdge extends DotNode {
  readonly from: string;
  readonly to: string;
}

export interface Dot {
  readonly directed: boolean;
  readonly nodes: ReadonlyMap<string, DotNode>;
  readonly edges: readonly DotEdge[];
}

/** A graph or a subgraph: its nodes, and the attributes that new nodes and edges in it take. */
interface Scope {
  readonly members: Set<string>;
  readonly node: Map<string, string>;
  readonly edge: Map<string, string>;
  readonly subgraphs: Map<string, Scope>;
  readonly parent?: Scope;
}

const MAX_EDGES = 1_500_000;
const LETTER = String.raw`\w\u0080-\uFFFF`;
const keyword = (words: string): RegExp => new RegExp(`(?:${words})(?![${LETTER}])`, "iy");
const [STRICT, GRAPH, SUBGRAPH, DEFAULTS] = ["strict", "(?:di)?graph", "subgraph", "graph|node|edge"].map(keyword);
const KEYWORD = keyword("strict|(?:di|sub)?graph|node|edge");
const PLAIN = new RegExp(String.raw`-?(?:\.\d+|\d+(?:\.\d*)?)|(?!\d)[${LETTER}]+`, "y");
const QUOTED = /"([^"\\]*(?:\\[\s\S][^"\\]*)*)"/y;

export const dotScanner = (text: string): Scanner => new Scanner(text, "DOT", /\s+|(?:\/\/|#).*|\/\*[\s\S]*?\*\//y);

function readHtml(scanner: Scanner): string {
  const start = scanner.at;
  for (let depth = 1; depth > 0; ) {
    const [passed] = scanner.here(/[^<>]*[<>]/y) ?? scanner.fail("a closing >");
    scanner.at += passed.length;
    depth += passed.endsWith("<") ? 1 : -1;
  }
  return scanner.text.slice(start, scanner.at - 1).replace(/<[^<>]*>/g, " ");
}

function readId(scanner: Scanner, what: string): string {
  if (scanner.take(/</y)) return readHtml(scanner);
  let quoted = scanner.take(QUOTED)?.[1];
  if (quoted !== undefined) {
    while (scanner.take(/\+/y)) quoted += scanner.expect(QUOTED, "a quoted text")[1];
    return quoted.replace(/\\([\s\S])/g, (both, next) => (next === '"' ? next : next === "\n" ? "" : both));
  }
  if (scanner.sees(KEYWORD)) scanner.fail(`${what}, which needs quotes if it is a keyword,`);
  const [id] = scanner.expect(PLAIN, what);
  // Graphviz warns of these, and makes two names of them.
  if (/^[-.\d]/.test(id) && scanner.here(/[\w.]/y)) {
    throw new GraphError(scanner.line, "In DOT, a name that begins with a number and goes on needs quotes.");
  }
  return id;
}

function readAttributes(scanner: Scanner): [string, string][] {
  const pairs: [string, string][] = [];
  while (scanner.take(/\[/y)) {
    while (!scanner.take(/]/y)) {
      const name = readId(scanner, "an attribute or ]");
      scanner.expect(/=/y, "=");
      pairs.push([name, readId(scanner, "a value")]);
      scanner.take(/[,;]/y);
    }
  }
  return pairs;
}

const newScope = (parent?: Scope): Scope => ({
  members: new Set(),
  node: new Map(),
  edge: new Map(),
  subgraphs: new Map(),
  parent,
});
const usual = (scope: Scope | undefined, kind: "node" | "edge"): [string, string][] =>
  scope ? [...usual(scope.parent, kind), ...scope[kind]] : [];

export function parseDot(scanner: Scanner): Dot {
  const strict = scanner.take(STRICT) !== null;
  const directed = scanner.expect(GRAPH, "graph or digraph")[0].length > "graph".length;
  const [nodes, edges, merged] = [new Map<string, DotNode>(), [] as DotEdge[], new Map<string, DotEdge>()];

  function addEdge(from: string, to: string, own: [string, string][], line: number, scope: Scope): void {
    // A strict graph has one edge between two nodes, and any graph has one for each key.
    const key = strict ? "" : own.findLast(([name]) => name === "key")?.[1];
    const id = key === undefined ? key : JSON.stringify([key, directed ? [from, to] : [from, to].sort()]);
    const edge = (id && merged.get(id)) || { from, to, line, attributes: new Map(usual(scope, "edge")) };
    for (const [name, value] of own) edge.attributes.set(name, value);
    if (id && merged.has(id)) return;
    if (id) merged.set(id, edge);
    if (edges.push(edge) > MAX_EDGES) throw new GraphError(line, "The graph is over the limit of 1,500,000 edges.");
  }

  /** One end of an edge: a subgraph, or nodes with commas between. */
  function readEnd(scope: Scope): Set<string> | string[] {
    const named = scanner.take(SUBGRAPH) && !scanner.sees(/\{/y) ? readId(scanner, "a name or {") : undefined;
    if (named !== undefined || scanner.sees(/\{/y)) {
      const inner = scope.subgraphs.get(named as string) ?? newScope(scope);
      if (named !== undefined) scope.subgraphs.set(named, inner);
      scanner.nested(() => readBody(inner));
      return inner.members;
    }
    const names: string[] = [];
    do {
      const [line, name] = [scanner.line, readId(scanner, "a node's name")];
      for (let parts = 0; parts < 2 && scanner.take(/:/y); parts++) readId(scanner, "a port");
      if (!nodes.has(name)) nodes.set(name, { line, attributes: new Map(usual(scope, "node")) });
      for (let each: Scope | undefined = scope; each; each = each.parent) each.members.add(name);
      names.push(name);
    } while (scanner.take(/,/y));
    return names;
  }

  function readStatement(scope: Scope): void {
    const [line, start] = [scanner.line, scanner.at];
    const kind = scanner.take(DEFAULTS)?.[0].toLowerCase();
    if (kind) {
      if (!scanner.sees(/\[/y)) scanner.fail(`[, after the keyword ${kind},`);
      for (const pair of readAttributes(scanner)) if (kind === "node" || kind === "edge") scope[kind].set(...pair);
      return;
    }
    if (!scanner.sees(SUBGRAPH) && !scanner.sees(/\{/y)) {
      readId(scanner, "a node's name or }");
      if (scanner.take(/=/y)) return void readId(scanner, "a value");
      scanner.at = start;
    }
    const ends = [readEnd(scope)];
    while (scanner.take(directed ? /->/y : /--/y)) ends.push(readEnd(scope));
    if (scanner.sees(/-[->]/y)) {
      throw new GraphError(scanner.line, "This is not valid DOT: a digraph's edges are ->, and a graph's are --.");
    }
    const own = readAttributes(scanner);
    if (ends.length === 1 && Array.isArray(ends[0])) {
      for (const name of ends[0]) for (const pair of own) nodes.get(name)?.attributes.set(...pair);
    }
    for (let i = 1; i < ends.length; i++) {
      for (const from of ends[i - 1]) for (const to of ends[i]) addEdge(from, to, own, line, scope);
    }
  }

  function readBody(scope: Scope): void {
    scanner.expect(/\{/y, "{");
    while (!scanner.take(/}/y)) {
      readStatement(scope);
      scanner.take(/;/y);
    }
  }

  if (!scanner.sees(/\{/y)) readId(scanner, "a name or {");
  readBody(newScope());
  return { directed, nodes, edges };
}
