// Writes a directed graph in each form, with no help from the product. An edge is [from, to, cost], by place.
const json = JSON.stringify;
const csv = (name) => (/[,"']/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);
const quoted = (name) => `"${name.replaceAll('"', '""')}"`;
const xml = (name) => name.replace(/[<&"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

const each =
  (write, between = "\n") =>
  (names, edges) =>
    edges.map(([from, to, cost]) => write(names[from], names[to], cost)).join(between);
const byNode =
  (head, write, between, rowEnd = "\n") =>
  (names, edges) =>
    names
      .map((name, i) =>
        head(
          name,
          each((_, to, cost) => write(to, cost), between)(
            names,
            edges.filter(([from]) => from === i),
          ),
        ),
      )
      .join(rowEnd);
const around =
  (before, write, after = "") =>
  (names, edges) =>
    (before.call ? before(names, edges) : before) + write(names, edges) + after;
const square = (none) => (names, edges) =>
  names.map((_, i) =>
    names.map((_, j) => edges.find(([from, to]) => from === i && to === j)?.[2] ?? (i === j ? 0 : none)),
  );

export const NAMED = {
  arrows: each((a, b, cost) => `${quoted(a)} -> ${quoted(b)} ${cost}`),
  csv: around(
    "from,to,cost\n",
    each((a, b, cost) => `${csv(a)},${csv(b)},${cost}`),
  ),
  "adjacency lines": byNode(
    (name, list) => `${quoted(name)}: ${list}`,
    (to, cost) => `${quoted(to)}(${cost})`,
    ", ",
  ),
  "dict of dicts": around(
    "graph = {\n",
    byNode(
      (name, list) => `${json(name)}: {${list}},`,
      (to, cost) => `${json(to)}: ${cost}`,
      ", ",
    ),
    "\n}",
  ),
  "dict of pairs": around(
    "{",
    byNode(
      (name, list) => `${json(name)}: [${list}]`,
      (to, cost) => `(${json(to)}, ${cost})`,
      ", ",
      ",\n",
    ),
    "}",
  ),
  triples: around(
    "edges = [",
    each((a, b, cost) => `(${json(a)}, ${json(b)}, ${cost})`, ", "),
    "]",
  ),
  records: around(
    '{"edges": [',
    each((source, target, toll) => json({ source, target, toll }), ",\n"),
    "]}",
  ),
  calls: around(
    "G = nx.DiGraph()\n",
    each((a, b, cost) => `G.add_edge(${json(a)}, ${json(b)}, weight=${cost})`),
  ),
  appends: around(
    "g = defaultdict(list)\n",
    each((a, b, cost) => `g[${json(a)}].append((${json(b)}, ${cost}))`),
  ),
  indented: byNode(
    (name, list) => `${json(name)}:${list}`,
    (to, cost) => `\n  ${json(to)}: ${cost}`,
    "",
  ),
  dot: around(
    "digraph {\n",
    each((a, b, cost) => `${json(a)} -> ${json(b)} [label=${cost}];`),
    "\n}",
  ),
  graphml: around(
    '<graphml><key id="w" for="edge" attr.name="weight"/><graph edgedefault="directed">\n',
    each((a, b, cost) => `<edge source="${xml(a)}" target="${xml(b)}"><data key="w">${cost}</data></edge>`),
    "</graph></graphml>",
  ),
  "named matrix": (names, edges) =>
    [["", ...names.map(csv)], ...square(0)(names, edges).map((row, i) => [csv(names[i]), ...row])].join("\n"),
  "matrix and names": (names, edges) => `names = ${json(names)}\nmatrix = ${json(square(null)(names, edges))}`,
};

export const WORDS = {
  "edge lines": each((a, b, cost) => `${a} ${b} ${cost}`),
  mermaid: around(
    "graph LR\n",
    each((a, b, cost) => `${a}((x)) -->|${cost}| ${b}`),
  ),
  networkx: each((a, b, cost) => `${a} ${b} {'weight': ${cost}}`),
};

const counts = (names, edges) => `${names.length} ${edges.length}\n`;
export const FROM_ONE = {
  judge: around(counts, WORDS["edge lines"]),
  "judge with a query": around(counts, WORDS["edge lines"], "\n1 2"),
  dimacs: around(
    (names, edges) => `p sp ${counts(names, edges)}`,
    each((a, b, cost) => `a ${a} ${b} ${cost}`),
  ),
  pajek: around((names) => `*Vertices ${names.length}\n*Arcs\n`, WORDS["edge lines"]),
  "rows of pairs": byNode(
    (name, list) => name + list,
    (to, cost) => `\t${to},${cost}`,
    "",
  ),
  leetcode: around(
    (names) => `Input: n = ${names.length}, edges = [`,
    each((a, b, cost) => `[${a},${b},${cost}]`, ","),
    "]",
  ),
};

export const FROM_ZERO = {
  "C matrix": (names, edges) =>
    `#define INF 9999\nint g[][N] = {\n${square("INF")(names, edges)
      .map((row) => `{${row}},`)
      .join("\n")}\n};`,
  "bare matrix": (names, edges) =>
    square(0)(names, edges)
      .map((row) => row.join(" "))
      .join("\n"),
  "lists of pairs": around(
    "adj = [",
    byNode(
      (_, list) => `[${list}]`,
      (to, cost) => `(${to}, ${cost})`,
      ", ",
      ",\n",
    ),
    "]",
  ),
};
