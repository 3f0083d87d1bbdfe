// Installs the package outside the checkout, from `npm pack` or (with --git) from a git URL, and uses it there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const project = mkdtempSync(join(tmpdir(), "tilepath-package-"));
const tilepath = join(project, "node_modules/.bin/tilepath");

// `npm run` describes this checkout in the environment, and a user's shell would not.
const fromNpmRun = /^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD)/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !fromNpmRun.test(name))),
  XDG_CACHE_HOME: join(project, "cache"),
};

const run = (command, args, options = {}) =>
  execFileSync(command, args, { cwd: project, env, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"], ...options });

function source() {
  if (process.argv.includes("--git"))
    return `git+${pathToFileURL(".")}#${run("git", ["rev-parse", "HEAD"], { cwd: "." }).trim()}`;
  run("npm", ["pack", "--loglevel=warn", "--pack-destination", project], { cwd: "." });
  return `./${readdirSync(project).find((name) => name.endsWith(".tgz"))}`;
}

function bringsNoBuildTool() {
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const installed = Object.keys(JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8")).packages);
  const names = installed.map((path) => path.split("node_modules/").at(-1));
  assert.ok(names.includes("tilepath"));
  assert.deepEqual(
    names.filter((name) => name in devDependencies || name === "vite"),
    [],
  );
}

function solvesBoards() {
  assert.equal(run(tilepath, ["solve"], { input: "2\n1 2 0\n4 5 3\n1 2 3\n5 4 0\n" }), "1\n-1\n");
  assert.equal(run(tilepath, ["solve"], { input: "2\n2 1 3\n4 5 0\n2 1 3\n5 4 0\n" }), "-1\n14\n");
  // Korf (1985), number 1: hard enough to need whatever threads and tables the solver ships with.
  const input = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";
  assert.equal(run(tilepath, ["solve", "--goal", "blank-first"], { input }), "57\n");
}

function watchesPrograms() {
  writeFileSync(join(project, "halve.py"), "def halve(n):\n    return n and halve(n // 2)\n");
  writeFileSync(join(project, "halve.ts"), "const halve = (n: number): number => n && halve(n >> 1);\n");
  for (const file of ["halve.py", "halve.ts"])
    assert.deepEqual(JSON.parse(run(tilepath, ["watch", file, "--call", "5", "--json"])).searches[0].taken, [
      "5",
      "2",
      "1",
      "0",
    ]);
}

function solvesOwnProblems() {
  // The TypeScript needs the packages that strip types and find loops, and the Python needs the Pyodide that ships.
  writeFileSync(join(project, "ten.txt"), "10\n");
  writeFileSync(join(project, "moves.py"), "def neighbours(n): return [n + 1, n * 2]\n");
  writeFileSync(join(project, "own.py"), "from moves import neighbours\nstart, goal = 1, int(INPUT)\n");
  writeFileSync(
    join(project, "own.ts"),
    "const start = 1, goal = Number(INPUT);\nfunction* neighbours(n: number) { for (const m of [n + 1, n * 2]) yield m; }\n",
  );
  for (const file of ["own.py", "own.ts"])
    assert.equal(run(tilepath, ["solve", "--problem", "custom", file, "--input", "ten.txt"]), "4\n");
}

function exportsATypedLibrary() {
  const code = `import { slidingPuzzle } from "tilepath";\nconsole.log(slidingPuzzle([[2, 1, 3], [5, 4, 0]]));\n`;
  assert.equal(run(process.execPath, ["--input-type=module"], { input: code }), "14\n");
  writeFileSync(join(project, "use.mts"), `${code}// @ts-expect-error\nslidingPuzzle("213540");\n`);
  run(resolve("node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "use.mts"], {
    stdio: "inherit",
  });
}

async function servesTheLessons() {
  const server = spawn(tilepath, ["serve", "--port", "0"], { cwd: project, env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const { value: greeting } = await server.stdout[Symbol.asyncIterator]().next();
    const address = /http:\S+/.exec(String(greeting))?.[0];
    assert.ok(address, "tilepath serve printed no address");
    const found = new Set(["/"]);
    for (const path of found) {
      const response = await fetch(new URL(path, address));
      assert.equal(response.status, 200, path);
      const body = await response.text();
      if (!response.headers.get("content-type")?.includes("html")) continue;
      for (const [, link] of body.matchAll(/(?:href|src|-url)="(\/[^"#?]*)/g)) found.add(link);
    }
    const lessons = [...found].filter((path) => /^\/lessons\/./.test(path));
    assert.equal(lessons.length, readdirSync("content/lessons").filter((name) => name.endsWith(".mdx")).length);
    assert.ok(
      [...found].some((path) => path.endsWith(".js")),
      "no page loads a script",
    );
    assert.equal((await fetch(new URL("/no-such-page/", address))).status, 404);
  } finally {
    server.kill();
  }
}

try {
  writeFileSync(join(project, "package.json"), '{ "private": true }');
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source()]);
  for (const check of [
    bringsNoBuildTool,
    solvesBoards,
    solvesOwnProblems,
    watchesPrograms,
    exportsATypedLibrary,
    servesTheLessons,
  ]) {
    await check();
    console.log(`ok ${check.name}`);
  }
} finally {
  rmSync(project, { recursive: true, force: true });
}
