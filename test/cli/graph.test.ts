import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useCli } from "../support/cli.ts";

const cli = useCli();
const solve = (flags, input) => cli.run(["solve", "--problem", "graph", ...flags.split(" ").filter(Boolean)], input);
const SHORT_CUT = "S -> G 10\nS -> A 1\nA -> G 1\n";
const RING = "S -> A\nA -> B\nB -> S\n";

test.each([
  ["", SHORT_CUT, "2", /^$/],
  ["", "S -> G 9876543210987.5", "9876543210987.5", /^$/],
  ["--algorithm bfs", SHORT_CUT, "10", /not proved the cheapest: this search counts edges/],
  ["", "G S 0.1", "0.1", /undirected.*--directed/],
  ["--undirected", "G S 0.1", "0.1", /^$/],
  ["--directed", "G S 0.1", "-1", /^$/],
  ["--from A --to S,G", SHORT_CUT, "1", /^$/],
  ["", "digraph { S -> G [label=4] }", "4", /^$/],
  ["--from S,A", SHORT_CUT, "1", /^$/],
  ["--from A --to none", SHORT_CUT, "1", /1 node cannot be reached/],
  ["--to none --algorithm bfs", SHORT_CUT, "10", /not proved the least/],
  ["--algorithm sweep", `${RING}C -> B\nD -> E`, "2", /^$/],
  ["--algorithm bidirectional", SHORT_CUT, "10", /bidirectional-ucs goes by cost/],
  ["--algorithm bidirectional-ucs", SHORT_CUT, "2", /^$/],
  ["--algorithm dls --limit 0", SHORT_CUT, "-1", /--limit of 0\. The graph does have a path/],
  ["--algorithm iddfs --repeats none", `${RING}G`, "-1", /has no path/],
])("solve %s on %j prints %s", (flags, input, cost, stderr) => {
  expect(solve(flags, input)).toEqual({ status: 0, stdout: `${cost}\n`, stderr: expect.stringMatching(stderr) });
});

test("a tree search that circles past a path blames its budget, and fails", () => {
  expect(solve("--algorithm dfs --repeats none --budget 50", `${RING}S -> G`)).toEqual({
    status: 1,
    stdout: "-1\n",
    stderr: expect.stringMatching(/--budget of 50 nodes\. The graph does have a path/),
  });
});

test("--json gives the path and the order taken, from files", () => {
  writeFileSync(join(cli.root, "edges.txt"), "S A 2\nS B 1\nA C 1\nB C 4\nC G 6\n");
  writeFileSync(join(cli.root, "h.txt"), "A 7\n");
  const answer = (flags) => JSON.parse(solve(`edges.txt --directed --estimates h.txt --json ${flags}`).stdout);
  const [path, taken] = [[..."SACG"], [..."SBCACG"]];
  expect(answer("")).toEqual({ cost: 9, path, taken, optimal: true, expanded: 5, generated: 6, outcome: "found" });
  expect(answer("--rules cs188")).toMatchObject({ cost: 11, optimal: false });
  expect(answer("--from G --to S")).toMatchObject({ cost: -1, path: null, taken: ["G"], optimal: false });
});

test("a question names a flag for each answer, and the flag settles it", () => {
  const text = "1 2 6\n2 3 2\n1 3\n";
  expect(solve("", text)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/add --reading query\..*add --reading edge\./),
  });
  expect([solve("--reading query", text).stdout, solve("--reading edge", text).stdout]).toEqual(["8\n", "1\n"]);
});

test("trace takes the graph as a flag", () => {
  const { stdout } = cli.run(["trace", "--problem", "graph", "--graph", SHORT_CUT, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ cost: 2, path: [..."SAG"], optimal: true });
});

test.each([
  ["--estimates bad.txt", 'bad.txt, line 2: There is an estimate for "X"'],
  ["--estimates absent.txt", "absent.txt: There is no such file"],
  ["photo.png", "photo.png: This is an image"],
  ["--from X", '--from: The start is "X"'],
  ["--directed --undirected", "cannot be used with"],
  ["--rules mit", "exam, aima, cs188"],
  ["a.txt b.txt", "Give one graph"],
])("solve %s is refused", (flags, message) => {
  writeFileSync(join(cli.root, "bad.txt"), "S 1\nX 2\n");
  expect(solve(flags, SHORT_CUT)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("with no goal, JSON has every distance and predecessor", () => {
  expect(JSON.parse(solve("--to none --json", `${SHORT_CUT}Z -> S 1`).stdout)).toMatchObject({
    cost: 2,
    distances: { S: 0, A: 1, G: 2, Z: null },
    predecessors: { S: null, A: "S", G: "A", Z: null },
  });
  expect(solve("--to none --algorithm rbfs", SHORT_CUT)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("needs a goal"),
  });
});

test("a beam that runs dry has not answered", () => {
  const { status, stderr } = solve("--algorithm beam --width 1", "S -> A 1\nS -> B 2\nB -> G 1");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/ran dry.*does have a path/)]);
});
