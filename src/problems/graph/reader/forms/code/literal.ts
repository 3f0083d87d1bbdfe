// Data as Python, JavaScript, JSON, C, C++ and Java write it. One grammar serves them all, and nothing is evaluated.
import { quote } from "../../../../../text/words.ts";
import { GraphError } from "../../fault.ts";
import { Scanner } from "../../scanner.ts";
import { asName } from "../../words.ts";

export type Entry = readonly [key: Literal, value: Literal];

/** What the call that made a graph says of it. */
export interface GraphClass {
  readonly directed?: boolean;
  /** Whether an edge that is added again replaces the first, as in NetworkX. */
  readonly simple?: boolean;
  readonly size?: number;
}

export interface Literal {
  readonly line: number;
  /** A string, a number or a bare word. */
  readonly text?: string;
  readonly kind?: "string" | "number" | "word" | "object";
  /** A list, a tuple, a set, or the arguments of an object such as `Edge(0, 1, 4)`. */
  readonly items?: readonly Literal[];
  /** A dict, in the order written. */
  readonly entries?: readonly Entry[];
  readonly graphClass?: GraphClass;
  /** Whether `Node(…)` or the like made it. */
  readonly isNode?: boolean;
}

/** The value of a name that was given one further up. */
export type LookUp = (name: string, isKey: boolean) => Literal | undefined;

export const codeScanner = (text: string, firstLine?: number): Scanner =>
  new Scanner(text, "data", /\s+|(?:#(?!define\b)|\/\/|```).*|\/\*[\s\S]*?\*\//y, firstLine);

const STRING = /[rubL]?(?:"([^"\\\n]*(?:\\.[^"\\\n]*)*)"|'([^'\\\n]*(?:\\.[^'\\\n]*)*)'|[`“‘]([^`”’\n]*)[`”’])/y;
const NUMBER = /([-+−]?)(0x[\da-f]+|(?:\d[\d_]*\.?\d*|\.\d+)(?:e[-+]?\d+)?)[fludn]{0,3}(?![\p{L}\p{N}])/iuy;
const WORD =
  /(new\s+)?([\p{L}_$∞][\p{L}\p{N}_$]*(?:(?:\.|(?:<[\w ]+>)?::)\w+)*)!?(?:<[\w\s,<>:[\]]{0,200}>(?=\s*[({[]))?((?:\[[\w,]*\])+(?=\s*\{))?/uy;
const INFINITE =
  /^(?:(?:\w+\.)?_*(?:[il]?inf|infty|infinit[ye]|∞|no_?(?:edge|path|link))_*|(?:U?INT|L?LONG|DBL|FLT)_MAX|\w+\.(?:MAX_(?:VALUE|SAFE_INTEGER)|MaxValue|POSITIVE_INFINITY|maxsize|maxint)|.*numeric_limits.*::(?:max|infinity))$/i;
/** Calls that only wrap their one argument, and those that make a list or a record of their arguments. */
const WRAPPER =
  /^(dict|list|(frozen)?set|tuple|OrderedDict|array|matrix|DataFrame|\w*(Map|Set|List|View)|vector|(float|int)\d*|Node|Vertex|cytoscape)$/;
const NODE = /^(Graph)?(Node|Vertex|City)$/;
const LIST = /(asList|(List|Set)\.of|[lL]istOf|[aA]rrayOf|make_(pair|tuple)|Map\.(entry|ofEntries))$/;
const RECORD = /(^|[.:])(\w*(Edge|Node|Pair|Arc|Neighbou?r)|pair|edge|Tuple|Vertex)$/;

export const notData = (line: number, code: string): GraphError =>
  new GraphError(line, `${quote(code)} is not plain data. Code is never run here, so write out its value.`);

/** Of the escapes, only those that a name may need mean anything. */
const unescaped = (text: string): string =>
  text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long, short, letter) =>
    letter ? letter.replace(/[nrt]/, " ") : String.fromCharCode(Number.parseInt(long ?? short, 16)),
  );

export const fieldOf = ({ entries }: Literal, wanted: (key: string) => boolean): Literal | undefined =>
  entries?.find(([{ text }]) => text !== undefined && wanted(text))?.[1];

export const partsOf = ({ items, entries }: Literal): readonly Literal[] =>
  entries?.length ? entries.map(([, value]) => value) : (items ?? []);

/** Whether it holds a word that is no constant. One with a capital is taken for a node's name. */
export const hasVariable = ({ kind, text = "", items = [], entries = [] }: Literal): boolean =>
  (kind === "word" && !/^\p{Lu}[\p{L}\p{N}_]*$/u.test(text)) ||
  items.some(hasVariable) ||
  entries.some(([, value]) => hasVariable(value));

const empty = (line: number): Literal => ({ line, items: [], entries: [] });

function graphOf(name: string, { line, items = [], entries = [] }: Literal): Literal {
  const said = fieldOf({ line, entries }, (key) => /directed/i.test(key))?.text;
  const simple = /^(nx|networkx)\.(Di)?Graph$/.test(name);
  const twoWay = /undirected|^(nx|networkx|graphviz)\./i.test(name) ? false : undefined;
  const directed = said ? /^true$/i.test(said) : /(?<!un)di(rected\w*)?graph$/i.test(name) || twoWay;
  const size = items[0]?.kind === "number" ? Number(items[0].text) : undefined;
  const data = [...items, ...partsOf({ line, entries })].findLast(({ text }) => text === undefined);
  return { ...(data ?? empty(line)), graphClass: { directed, simple, size } };
}

/** What a call with these arguments stands for, if it is one that only builds data. */
export function called(name: string, given: Literal): Literal | undefined {
  const { line, items = [], entries = [] } = given;
  const last = name.split(/\.|::/).at(-1) as string;
  if (/graph$/i.test(last) && /^[A-Z]|^create/.test(last)) return graphOf(name, given);
  if (INFINITE.test(name) || (last === "float" && INFINITE.test(items[0]?.text ?? ""))) return { line, text: "inf" };
  if (name === "Map.of" && items.length % 2 === 0) {
    return { line, entries: items.flatMap((key, i) => (i % 2 ? [] : [[key, items[i + 1]] as const])) };
  }
  if (/^document\.(getElementById|querySelector)$/.test(name)) return items[0];
  if (NODE.test(last) && /string|number/.test(items[0]?.kind ?? "") && entries.length === 0)
    return items.length === 1 ? { ...items[0], isNode: true } : { line, items, kind: "object", isNode: true };
  if (LIST.test(name)) return { line, items };
  if (WRAPPER.test(last) && items.length === 0) return entries.length > 0 ? { line, entries } : empty(line);
  if (WRAPPER.test(last) && items.length === 1 && entries.every(([key]) => key.text === "dtype")) {
    // `new ArrayList<>(5)` is a capacity.
    return items[0].kind === "number" && /List|Map|Set|vector/.test(last) ? empty(line) : items[0];
  }
  if (RECORD.test(name) && entries.length === 0) return { line, items, kind: "object" };
  return RECORD.test(name) && items.length === 0 ? { line, entries } : undefined;
}

/** Up to and including the closing bracket. `=` gives keyword arguments, and `:` the entries of a dict. */
export function readParts(scanner: Scanner, close: ")" | "]" | "}", lookUp: LookUp, line: number): Literal {
  const [items, entries]: [Literal[], Entry[]] = [[], []];
  const [end, keyed] = {
    ")": [/\)/y, /([\p{L}_][\p{L}\p{N}_]*)\s*=(?!=)/uy],
    "]": [/]/y],
    "}": [/}/y, /\.(\w+)\s*=/y],
  }[close];
  scanner.nested(() => {
    while (!scanner.take(end)) {
      if (scanner.done) throw new GraphError(line, "A bracket that opens here is never closed.");
      const [keyLine, keyword] = [scanner.line, keyed && scanner.take(keyed)?.[1]];
      const isKey = close === "}" && scanner.sees(/[\p{L}\p{N}_$]+\s*:(?!:)/uy);
      const first: Literal = keyword ? { line: keyLine, text: keyword } : readLiteral(scanner, lookUp, isKey);
      if (keyword || (close === "}" && scanner.take(/:/y))) entries.push([first, readLiteral(scanner, lookUp)]);
      else items.push(first);
      if (close === "}" && items.length > 0 && entries.length > 0)
        throw new GraphError(keyLine, "A key and its colon are missing here.");
      if (scanner.take(/,/y) || scanner.sees(end) || scanner.done) continue;
      const sum = scanner.take(/(?:[-+*/]|<<|for\b)[^\n,)\]}]*/y)?.[0];
      if (sum) throw notData(keyLine, `${partsOf({ line, entries }).at(-1)?.text ?? first.text ?? "…"} ${sum}`);
      scanner.fail(`a comma or ${close}`);
    }
  });
  if (close === ")" || (close === "}" && items.length + entries.length === 0)) return { line, items, entries };
  return entries.length > 0 ? { line, entries } : { line, items };
}

function readNamed(scanner: Scanner, lookUp: LookUp, isKey: boolean): Literal {
  const [line, start] = [scanner.line, scanner.at];
  if (scanner.take(/(?:collections\.)?defaultdict\((?:[^(),]|\((?:[^()]|\([^()]*\))*\))*/y)) {
    const value = scanner.take(/,/y) ? readLiteral(scanner, lookUp) : empty(line);
    scanner.expect(/\)/y, ")");
    return value;
  }
  const [whole, created, name, dimensions] = scanner.expect(WORD, "a name, a number or a bracket");
  if (isKey) return lookUp(name, true) ?? { line, text: name };
  if (
    (created || dimensions || /[>!]$/.test(whole) || RECORD.test(name)) &&
    scanner.sees(whole.endsWith("!") ? /\[/y : /[ \t]*\{/y)
  ) {
    return readLiteral(scanner, lookUp);
  }
  if (scanner.here(/ ?\(/y) && scanner.take(/\(/y)) {
    const value = called(name, readParts(scanner, ")", lookUp, line));
    if (value) return value;
    throw notData(line, scanner.text.slice(start, scanner.at).trim());
  }
  if (INFINITE.test(name)) return { line, text: "inf" };
  if (/^(None|null|NULL|nullptr|nil|true|false|True|False|(np\.)?nan|NaN)$/.test(name))
    return { line, text: name.replace(/^np\.|ptr$/, "") };
  const value = lookUp(name, false);
  return value?.text === undefined ? (value ?? { line, text: name, kind: "word" }) : { ...value, line };
}

export function readLiteral(scanner: Scanner, lookUp: LookUp, isKey = false): Literal {
  const line = scanner.line;
  // A cast, or the type of one of Go's slices
  scanner.take(/\((?:int|long)\)|(?:\[\w*\])+[a-z]\w*(?=\{)/y);
  const power = scanner.take(/(10) ?\*\* ?(\d+)|1 ?<< ?(\d+)/y);
  if (power) return { line, text: String(power[1] ? 10 ** Number(power[2]) : 2 ** Number(power[3])), kind: "number" };
  const number = scanner.take(NUMBER);
  if (number) {
    const digits = number[2].replaceAll("_", "");
    return { line, text: number[1] + (/^0x/i.test(digits) ? Number(digits) : digits), kind: "number" };
  }
  const string = scanner.take(STRING);
  if (string) return { line, text: asName(unescaped(string[1] ?? string[2] ?? string[3])), kind: "string" };
  // NumPy prints a matrix without commas.
  const printed = scanner.take(/\[(\[[^,[\]]*\d\.?\s+[-\w][^,[\]]*\](?:\s*\[[^,[\]]*\])+)\]/y)?.[1];
  if (printed) {
    const rowOf = (row: string): Literal => ({
      line,
      items: row
        .trim()
        .split(/\s+/)
        .map((text) => ({ line, text, kind: "number" })),
    });
    return {
      line,
      items: printed
        .slice(1, -1)
        .split(/\]\s*\[/)
        .map(rowOf),
    };
  }
  const open = scanner.take(/[[{(]/y)?.[0];
  if (!open) return readNamed(scanner, lookUp, isKey);
  const parts = readParts(scanner, open === "(" ? ")" : open === "[" ? "]" : "}", lookUp, line);
  if (open !== "(") return parts;
  if (parts.entries?.length) throw new GraphError(line, "A name is missing before this bracket.");
  // `('A')` is a slip for `('A',)` far more often than a name in brackets, but `(3)` is a number.
  return parts.items?.length === 1 &&
    parts.items[0].kind !== "string" &&
    !/,\s*\)$/.test(scanner.text.slice(Math.max(0, scanner.at - 20), scanner.at))
    ? parts.items[0]
    : { line, items: parts.items };
}
