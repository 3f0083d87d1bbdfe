// Holds the graph reader to other programs: `npm run test:formats`. It needs Debian's graphviz, python3-networkx and
// python3-pandas, and fails without them.
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { readGraph } from "../../src/index.ts";
import { checkGraphviz } from "./graphviz.ts";

const DOT_GRAPHS = 1000;
checkGraphviz(DOT_GRAPHS);
console.log(`${DOT_GRAPHS} DOT graphs are read as Graphviz reads them.`);

const cases = JSON.parse(execFileSync("/usr/bin/python3", ["test/formats/write.py"], { encoding: "utf8" }));
let count = 0;
for (const { directed, arcs, texts } of cases) {
  for (const text of Object.values<string>(texts)) {
    const { nodes, edges } = readGraph(text, { directed });
    const read = edges.flatMap(({ from, to, cost, directed }) =>
      (directed
        ? [[from, to]]
        : [
            [from, to],
            [to, from],
          ]
      ).map(([tail, head]) => `${nodes[tail].name}>${nodes[head].name} ${cost}`),
    );
    deepStrictEqual({ text, arcs: read.sort() }, { text, arcs: arcs.sort() });
    count++;
  }
}
console.log(`${count} texts that NetworkX and pandas wrote are read back equal.`);
