import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { useCli } from "../../support/cli.ts";
import { allBoards, board, trueDistances } from "../../support/oracle.ts";

const cli = useCli();
const distance = trueDistances(board("1 2 3/4 5 0"));
const TRUTH = Object.fromEntries(allBoards({ rows: 2, cols: 3 }).map((each) => [each.tiles.join(""), distance(each)]));

/** Judges a program that runs this code for each case, knowing the `right` answer. */
function check(body, ...flags) {
  const source = `const [count, ...tiles] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
    const truth = ${JSON.stringify(TRUTH)};
    for (let i = 0; i < count; i++) { const right = truth[tiles.splice(0, 6).join("")]; ${body} }`;
  writeFileSync(join(cli.root, "program.cjs"), source);
  return cli.run(["check", "--time-limit", "60", ...flags, "--", process.execPath, "program.cjs", "--its-own-flag"]);
}

test("a right program passes, and is given at most 50 cases a run", () => {
  const result = check("console.log(count > 50 ? 'too many' : right + '\\r')");
  expect(result).toEqual({ status: 0, stdout: "PASS: right on all 720 boards.\n", stderr: "" });
});

test("a wrong program gets the simplest failing board, what it printed, the fault and a link", () => {
  const { status, stdout } = check("console.error('thinking'); console.log(right > 0 ? right - 1 : right)");
  expect(status).toBe(1);
  expect(stdout).toContain("right on 361 of 720 boards");
  expect(stdout).toContain("1 2 0/4 5 3\n  expected 1\n  got      0\n\nIt printed:\n  thinking\n\nOff by one.");
  expect(stdout).toContain("/playground/?board=1,2,0/4,5,3");
});

test("a crash is pinned on the board that causes it", () => {
  const { status, stdout } = check("if (right < 0) throw new Error('empty queue'); console.log(right)");
  expect(status).toBe(1);
  expect(stdout).toMatch(/1 2 3\/5 4 0.*exit status 1.*empty queue.*does not return -1/s);
});

test("an endless program is stopped", () => {
  const result = check("for (;;);", "--time-limit", "0.5");
  expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining("still running after 0.5 s") });
});

test.each([
  ["", "0 lines for 1 board"],
  ["console.log('debug'); console.log(right)", "2 lines for 1 board"],
  ["console.log('None')", '"None", which is not a number'],
  ["console.log('x'.repeat(2e6))", "more than 1 MB"],
  ["console.log(i ? 99 : right)", "kept from one case to the next"],
  ["console.log(right); break", "not in one run of 50 cases"],
])("the program %j fails with a reason", (body, reason) => {
  expect(check(body)).toMatchObject({ status: 1, stdout: expect.stringContaining(reason) });
});

test.each([
  ["hello", '"hello", which is not a number'],
  ["3", "expected 0\n  got      3"],
])("a program that only echoes %j is not told that it answers the boards", (word, reason) => {
  const { status, stdout } = cli.run(["check", "--", "echo", word]);
  expect([status, stdout]).toEqual([1, expect.stringContaining(reason)]);
  expect(stdout).not.toContain("one a run");
});

test.each([
  [["yes"], "more than 1 MB"],
  [["yes", "\x1b[2J\f\f\f"], "more than 1 MB"],
  [["sh", "-c", "seq 300000 >&2; echo the cause >&2; exit 1"], "  300000\n  the cause"],
])("the verdict on %j stays on a screen of 24 lines", (command, reason) => {
  const { stdout } = cli.run(["check", "--", ...command]);
  expect(stdout).toContain(reason);
  expect(stdout).not.toContain("\x1b");
  expect(stdout.split(/[\n\f]/).length).toBeLessThanOrEqual(24);
});

test("on Windows a .cmd program is started through the command interpreter", () => {
  writeFileSync(join(cli.root, "as-windows.cjs"), 'Object.defineProperty(process, "platform", { value: "win32" });');
  writeFileSync(join(cli.root, "interpreter"), '#!/bin/sh\necho "interpreting $*" >&2', { mode: 0o755 });
  writeFileSync(join(cli.root, "solve.cmd"), "@echo off");
  vi.stubEnv("NODE_OPTIONS", "--require ./as-windows.cjs").stubEnv("comspec", "./interpreter");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(cli.run(["check", "--", "./solve.cmd"]).stdout).toMatch(/interpreting .*\/c .*solve\.cmd/);
});

test.each([
  ["./absent", "there is no such program"],
  ["./package.json/inside", "there is no such program"],
  ["./package.json", "it is not executable"],
  ["", "its name is empty"],
])("the program %j cannot be started, and that is all that is said", (name, reason) => {
  const { status, stderr } = cli.run(["check", "--", name]);
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(`could not be run: ${reason}.`)]]);
});

test("no program, or a bad limit, is bad input", () => {
  expect([cli.run(["check"]).status, check("", "--time-limit", "0").status]).toEqual([2, 2]);
});
