/** The words by which headers, headings, variables and attributes say what they hold. */
const LABELS = {
  start: "start(?:ing)?(?:node|state|vertex|city)?|initial(?:node|state)?|source|src|origin",
  goal: "(?:goal|target|destination)s?(?:nodes?|states?|vertex|city)?|dest|end(?:node|state)?",
  estimates: "h(?:n|sld|vals?|values?|table|dist|costs?)?|heuristics?(?:values?|table|dict|costs?)?|estimates?|sld",
  positions: "pos|positions?|coords?|coordinates|locations?",
  nodes: "nodes?|states?|vertex|vertices|names?|labels?|city|cities",
  edges: "edges?|edgelist|links|arcs|roads|graph|matrix|adj(?:acency)?(?:list|matrix)?",
  directed: "directed",
} as const;
export type Label = keyof typeof LABELS;

const COLUMNS = {
  from: "from|source|src|start|origin|u|node1|city1|tail|parent",
  to: "to|target|dst|dest|destination|end|goal|v|node2|city2|head|child|neighbou?r",
  cost: "cost|weight|distance|dist|length|len|km|miles|time|minutes|value|w",
} as const;
export type Column = keyof typeof COLUMNS;

/** Case, spaces, underscores and brackets make no difference: `Start_state` and `h(n)` are known. */
function finder<Name extends string>(table: Record<Name, string>, suffix = ""): (word: string) => Name | undefined {
  const patterns = Object.entries(table).map(([name, words]) => [name, new RegExp(`^(?:${words})${suffix}$`)] as const);
  return (word) => {
    const plain = word.toLowerCase().replace(/[\s_()-]/g, "");
    return patterns.find(([, pattern]) => pattern.test(plain))?.[0] as Name | undefined;
  };
}

export const labelOf = finder(LABELS);
export const columnOf = finder(COLUMNS, "(?:node|city|id|km|miles)?");

/** Only a plain word goes without quotes in edge lines, and not one that could begin a line of another kind. */
export const needsQuotes = (name: string): boolean =>
  !/^[\p{L}\p{N}_]+$/u.test(name) ||
  labelOf(name) !== undefined ||
  /^(undirected|digraph|strict|flowchart)$/i.test(name);
