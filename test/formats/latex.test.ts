import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { latexTable } from "../../src/figures/table/table-text.ts";
import { fromTable } from "../../src/problems/graph/check/pasted-table.ts";
import graph from "../../src/problems/graph/domain.ts";
import { searchOf, specOf } from "../../src/scene/spec.ts";
import { fromLatex, inLatex } from "../../src/text/latex.ts";
import { record } from "../../src/trace/recorder.ts";

async function copied(input) {
  const instance = await graph.read(graph.input(input));
  const spec = specOf(graph, { algorithm: "ucs" });
  const trace = record(searchOf(graph, instance, spec));
  return latexTable({ trace, spec, words: { ...graph.words(instance), state: String } }, trace.length);
}

const range = (from, to) => Array.from({ length: to - from }, (_, i) => String.fromCodePoint(from + i));
const SIGNS = [...range(0x21, 0x7f), ...range(0xa1, 0x460), ...range(0x2010, 0x2090), "中", "🙂"].join("");
const GREEK = { graph: "α -> β 1; β -> Ω 2; α -> 中 5", from: "α", to: "Ω" };
const star = (count) => Array.from({ length: count }, (_, i) => `Start -> Somewhere_with_a_long_name_${i} ${i + 1}`);

test("what is written for LaTeX is read back", async () => {
  expect(fromLatex(inLatex(SIGNS))).toBe(SIGNS);
  expect(fromTable(await copied(GREEK), "path")).toBe("α→β→Ω");
});

test("copied tables compile in a plain article, and stay within its pages", async () => {
  const tables = await Promise.all(
    [
      {},
      { to: "none" },
      GREEK,
      { ...GREEK, to: "none" },
      { graph: [...star(60), "Start -> G 3"].join("\n"), from: "Start", to: "G" },
    ].map(copied),
  );
  expect(tables[0]).toMatch(/Found Arad.*Bucharest, cost 418/);
  const folder = mkdtempSync(join(tmpdir(), "latex-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const body = [...tables, `\\raggedright ${inLatex(SIGNS)}`].join("\n");
  writeFileSync(join(folder, "a.tex"), `\\documentclass{article}\\begin{document}\n${body}\n\\end{document}\n`);
  execFileSync("pdflatex", ["-halt-on-error", "-interaction=batchmode", "a.tex"], { cwd: folder });
  const log = readFileSync(join(folder, "a.log"), "latin1");
  expect(log).toContain("Output written");
  expect(log.match(/^(Overfull|Missing character).*/gm)).toBeNull();
}, 60_000);
