import { quote } from "../../../text/words.ts";
import { GraphError } from "./fault.ts";

/** The words by which headers, headings, variables and attributes say what they hold. */
const LABELS = {
  start: "start(?:ing)?(?:node|state|vertex|city)?|initial(?:node|state)?|(?:source|src|origin)(?:node|vertex|city)?",
  goal: "(?:goal|target|destination)s?(?:nodes?|states?|vertex|city)?|de?st|end(?:node|state|vertex|city)?|stopnode",
  estimates: "h(?:n|sld|vals?|values?|table|dist|costs?)?|heuristics?(?:values?|table|dict|costs?)?|estimates?|sld",
  positions: "pos|positions?|coords?|coordinates|locations?",
  nodes: "nodes?|states?|vertex|vertices|names?|labels?|city|cities",
  edges: "edges?|edgelist|links|arcs|roads|graph|matrix|adj(?:acency)?(?:list|matrix)?",
  directed: "directed",
} as const;
export type Label = keyof typeof LABELS;

const COLUMNS = {
  from: "from|source|src|start|origin|u|(?:node|city|vertex|station|town|id)[1a]|v1|tail|parent",
  to: "to|target|dst|dest|destination|end|goal|v|(?:node|city|vertex|station|town|id)[2b]|v2|head|child|neighbou?r",
  cost: "(?:edge|path|step)?(?:costs?|weights?|length)|distances?|dist|len|km|miles|time|minutes|value|wt?",
} as const;
export type Column = keyof typeof COLUMNS;

/** Case, spaces, underscores and brackets make no difference: `Start_state` and `h(n)` are known. */
function finder<Name extends string>(table: Record<Name, string>, suffix = ""): (word: string) => Name | undefined {
  const names = Object.keys(table) as Name[];
  const pattern = new RegExp(`^(?:${names.map((name) => `(${table[name]})`).join("|")})${suffix}$`);
  return (word) => {
    const found = pattern.exec(word.toLowerCase().replace(/[\s_()-]/g, ""));
    return found ? names.find((_, i) => found[i + 1]) : undefined;
  };
}

export const labelOf = finder(LABELS);
export const columnOf = finder(COLUMNS, "(?:node|city|vertex|station|name)?(?:id|km|miles)?");

/** Only a plain word goes without quotes in edge lines, and not one that could begin a line of another kind. */
export const needsQuotes = (name: string): boolean =>
  !/^[\p{L}\p{N}_]+$/u.test(name) ||
  labelOf(name) !== undefined ||
  /^(undirected|digraph|strict|flowchart)$/i.test(name);

/** What `directed:` is followed by. */
export function readSwitch(text: string, line: number): boolean {
  if (/^(true|yes|1|false|no|0)$/i.test(text)) return /^[ty1]/i.test(text);
  throw new GraphError(line, `A graph is directed or not, so ${quote(text)} must be true or false.`);
}
