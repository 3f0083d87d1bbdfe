// A learner's problem beside a plain loop over the same functions, beside aima-python, and in the page.
// Run `npm run build` first.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { rawTextPlugin } from "../../scripts/raw-text-plugin.ts";
import type { Written } from "../../src/problems/custom/program.ts";
import type { loaderInNode } from "../../src/problems/custom/runtime/load-in-node.ts";
import type { OwnSearch } from "../../src/problems/custom/runtime/own-search.ts";
import type { Space } from "../../src/problems/custom/runtime/space.ts";
import { SILENCE } from "../../src/sandbox/output.ts";
import type { SearchSpec } from "../../src/search/spec.ts";
import { figure, median, printTable, timed } from "../measure.ts";
import type { BenchOptions } from "../options.ts";
import { A_STAR, PLAIN_LOOPS, SPACES } from "../own-programs.ts";
import { withSite } from "../site.ts";

const ROUNDS = 5;
const SPEC = { heuristic: "own", ties: "low-h", goalTest: "take", repeats: "reached" };

/** Bundled as the sandbox's worker is, since tsx reads no `?raw`. */
async function runtime(): Promise<{ loaderInNode: typeof loaderInNode; OwnSearch: typeof OwnSearch }> {
  const contents = 'export * from "./load-in-node.ts"; export * from "./own-search.ts";';
  const stdin = { contents, resolveDir: "src/problems/custom/runtime" };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false, plugins: [rawTextPlugin] });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}

/** The median processor time of each, taken in turns. All must give the same answer. */
async function compare(name: string, sides: readonly (() => unknown)[]): Promise<string[]> {
  const times = sides.map((): number[] => []);
  const answers = new Set<unknown>();
  for (let turn = 0; turn < sides.length * ROUNDS; turn++) {
    const { cpuMs, result } = await timed(sides[turn % sides.length]);
    times[turn % sides.length].push(cpuMs);
    if (answers.add(result).size > 1) throw new Error(`${name} gave both ${[...answers].join(" and ")}.`);
  }
  const [ours, theirs] = times.map(median);
  return [name, `${figure(ours)} ms`, `${figure(theirs)} ms`, figure(ours / theirs, 2)];
}

async function searches({ aima }: BenchOptions): Promise<void> {
  const own = await runtime();
  const pyodide = await loadPyodide();
  const load = own.loaderInNode(async () => pyodide);
  const open = (written: Written): Promise<Space> => load(written, { printer: SILENCE, seconds: 600 });
  /** Searches, and packs the rows for the page. */
  function ours(space: Space, algorithm: string): number {
    const { data } = new own.OwnSearch(space, { ...SPEC, algorithm } as SearchSpec, Infinity).advance().packed();
    space.end();
    return data.outcome?.kind === "found" ? data.outcome.cost : data.nodes.parent.length;
  }
  /** The other side pays nothing for our watch on endless loops. */
  function plainPython(code: string): unknown {
    const watch = Reflect.get(pyodide, "_module").Py_EmscriptenSignalBuffer;
    pyodide.setInterruptBuffer(undefined as never);
    const answer = pyodide.runPython(code);
    pyodide.setInterruptBuffer(watch);
    return answer;
  }
  const rows: string[][] = [];
  for (const [name, { python, javascript }] of Object.entries(SPACES)) {
    const script = [
      async (): Promise<number> => ours(await open({ language: "javascript", code: javascript, input: "" }), "bfs"),
      (): unknown => Function(javascript + PLAIN_LOOPS.javascript)(),
    ];
    rows.push(await compare(`JavaScript, ${name}`, script));
    const snake = [
      async (): Promise<number> => ours(await open({ language: "python", code: python, input: "" }), "bfs"),
      (): unknown => plainPython(python + PLAIN_LOOPS.python),
    ];
    rows.push(await compare(`Python, ${name}`, snake));
  }
  printTable(["Processor time", "Recorded", "Plain breadth-first", "Ratio"], rows);
  if (!aima)
    return void console.log("\nGive --aima FOLDER, with aima-python's search.py and utils.py, to time its A*.");

  const [search, utils] = ["search.py", "utils.py"].map((name) => readFileSync(join(aima, name), "utf8"));
  const files = { "aima/search.py": search, "aima/utils.py": utils, "utils.py": utils };
  const astar: string[][] = [];
  for (const [name, code] of Object.entries(A_STAR)) {
    const written: Written = { language: "python", code, input: "", files };
    // Neither side's imports are timed.
    const spaces: Space[] = [];
    while (spaces.length < ROUNDS) spaces.push(await open(written));
    astar.push(
      await compare(name, [
        (): unknown => ours(spaces.pop() as Space, "astar"),
        (): unknown => plainPython(`${code}\nastar_search(problem).path_cost`),
      ]),
    );
  }
  console.log();
  printTable(["Processor time for A*", "Recorded", "aima-python", "Ratio"], astar);
}

/** Runs in the page: from a click on Run to the first frame that shows the new search. */
async function timeRun(): Promise<number> {
  const result = (): Element | null => document.querySelector("[data-part=run-result]");
  const [before, began] = [result(), performance.now()];
  [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Run")?.click();
  while (result() === before || !result()?.textContent?.includes("Found")) await new Promise(requestAnimationFrame);
  await painted();
  return performance.now() - began;
}

export async function run(options: BenchOptions): Promise<void> {
  await searches(options);
  console.log();
  await withSite(async (open) => {
    const rows: string[][] = [];
    for (const language of ["javascript", "python"]) {
      const page = await open(`playground/?problem=custom&program=river&language=${language}`);
      await page.getByRole("button", { name: "Run", exact: true }).first().click();
      await page.getByText("Found").waitFor({ timeout: 120_000 });
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        // A person takes at least this long to change anything.
        await page.waitForTimeout(1000);
        times.push(await page.evaluate(timeRun));
      }
      rows.push([language, `${figure(median(times))} ms`, `${figure(Math.max(...times))} ms`]);
    }
    printTable(["From Run to the picture, with the language loaded", "Median", "Slowest"], rows);
  });
}
