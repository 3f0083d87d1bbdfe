// Compiles and runs each helper in content/log-helpers, and reads the log that it prints.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readLog } from "../../src/tools/watch/logs/read-log.ts";
import { execute, inProject } from "./execute.ts";

// Of each entry, only its node: s is a start, + a put and - a take.
const BREADTH = "s0 -0 +1 +2 -1 +3 -2 +4 -3 -4";
const DEPTH = "s0 -0 +1 +2 -2 +4 -4 -1 +3 -3";

const HELPERS = [
  {
    file: "shapes.cpp",
    build: ["g++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-include", "tilepath.hpp", "shapes.cpp"],
    run: ["./a.out"],
    needs: "g++",
    searches: ["s0", BREADTH, BREADTH, BREADTH, BREADTH, BREADTH, DEPTH],
    output: "0 1 1 1 0 0 1 1 1 0 done\n",
  },
  {
    file: "Shapes.java",
    build: ["javac", "-Xlint:all", "-Werror", "Watch.java", "Shapes.java"],
    run: ["java", "-cp", ".", "Shapes"],
    needs: "a Java development kit, 17 or newer",
    searches: [BREADTH, DEPTH],
    output: "0 1 2 3 4 done\n",
  },
  {
    file: "shapes.rs",
    build: ["rustc", "--edition", "2021", "-D", "warnings", "shapes.rs"],
    run: ["./shapes"],
    needs: "rustc",
    searches: [BREADTH, BREADTH],
    output: "0 1 2 3 4 done\n",
  },
];

const nodeOf = (value) => (typeof value === "number" ? value : Object.values(value).find(Number.isInteger));

function check({ file, build, run, needs, searches, output }, folder) {
  execute(build, folder, needs);
  const log = readLog(execute(run, folder, needs));
  const told = log.events.map(({ kind, value }) => `${{ start: "s", put: "+", take: "-" }[kind]}${nodeOf(value)}`);
  assert.deepEqual(told.join(" ").split(/ (?=s)/), searches);
  assert.equal(log.output, output);
  const source = readFileSync(join(folder, file), "utf8").split("\n");
  for (const { line, file: named } of log.events.filter(({ kind }) => kind === "take")) {
    assert.equal(named, file);
    assert.match(source[line - 1], /take|pop|front/);
  }
}

const folder = mkdtempSync(join(tmpdir(), "tilepath-logs-"));
for (const source of ["content/log-helpers", "test/solutions/logs"])
  cpSync(inProject(source), folder, { recursive: true });
for (const helper of HELPERS) {
  try {
    check(helper, folder);
    console.log(`ok    the log of ${helper.file}: ${helper.searches.length} searches`);
  } catch (error) {
    console.error(`FAIL  the log of ${helper.file}: ${error.message}`);
    process.exitCode = 1;
  }
}
rmSync(folder, { recursive: true });
