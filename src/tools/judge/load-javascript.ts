import { showValue } from "../../sandbox/show-value.ts";
import type { Callable, OffTheClock, Printer, Program } from "./code-job.ts";
import { judgeNames } from "./judge-library.ts";
import { mendSyntax } from "./mend-syntax.ts";
import type { NoAnswer, Reply } from "./replies.ts";

const FILE = "your-code.js";
const PRINTING = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"];

/** WebKit leaves evaluated code out of the stack. It puts the line on the error, with no address beside it. */
function lineOf({ stack, line, sourceURL }: Error & { line?: unknown; sourceURL?: unknown }): number | null {
  const inStack = String(stack).split(`${FILE}:`)[1];
  if (inStack) return parseInt(inStack, 10);
  return typeof line === "number" && (!sourceURL || sourceURL === FILE) ? line : null;
}

function caught(error: unknown): NoAnswer {
  if (!(error instanceof Error)) return { kind: "error", message: `It threw ${showValue(error)}.`, line: null };
  return { kind: "error", message: String(error), line: lineOf(error) };
}

/** Given the names in scope, it runs the code, and gives what that declared under the function's name and as `Solution`. */
type Compiled = (names: object) => () => unknown[];

/** Parses the code without running it. */
function compile(source: string, name: string): Compiled | NoAnswer {
  const declared = [name, "Solution"].map((each) => `typeof ${each} === "function" && ${each}`);
  // The code starts on line 1 of what is evaluated, so that line numbers need no mending.
  const wrapped = `({ console, ${Object.keys(judgeNames())} }) => function () {${source}
    ;return [${declared}];
  }\n//# sourceURL=${FILE}`;
  try {
    // biome-ignore lint/security/noGlobalEval: running the learner's own code is this worker's one job
    return globalThis.eval(wrapped);
  } catch (error) {
    return caught(error);
  }
}

type Solver = (...args: unknown[]) => unknown;

/** The function may be declared in any way, be a method of `Solution`, or be exported with no name. */
function solverOf(name: string, [plain, solution]: unknown[], exported: unknown): Solver | null {
  if (typeof plain === "function") return plain as Solver;
  const { [name]: named, default: usual } = Object(exported);
  for (const Class of [solution, usual, exported]) {
    if (typeof Class === "function" && Class.prototype?.[name])
      return (...args) => new (Class as new () => Record<string, Solver>)()[name](...args);
  }
  return [named, usual, exported].find((each) => typeof each === "function") ?? null;
}

async function compileEither({ source, name }: Program, offTheClock: OffTheClock): Promise<Compiled | NoAnswer> {
  const plain = compile(source, name);
  if (typeof plain === "function") return plain;
  const mended = await offTheClock(mendSyntax(source));
  if (mended !== null) return typeof mended === "string" ? compile(mended, name) : mended;
  const message =
    "This is not plain JavaScript, and the parser that removes types and finds errors could not be loaded.";
  return { kind: "error", message: `${message} Check the connection, and run again.`, line: null };
}

function asReply(value: unknown): Reply {
  if (Number.isFinite(value)) return (value as number) + 0;
  const got = typeof value === "string" ? `the string ${showValue(value)}` : showValue(value);
  return { kind: "not-a-number", got };
}

/** Evaluates JavaScript, or TypeScript with its types unchecked. */
export async function loadJavaScript(
  job: Program,
  printer: Printer,
  offTheClock: OffTheClock,
): Promise<Callable | NoAnswer> {
  const log = (...values: unknown[]): void => {
    if (printer.open) printer.print(`${values.map((v) => (typeof v === "string" ? v : showValue(v))).join(" ")}\n`);
  };
  const printing = { ...console, ...Object.fromEntries(PRINTING.map((method) => [method, log])) };
  const program = await compileEither(job, offTheClock);
  if (typeof program !== "function") return program;

  const names = judgeNames();
  let found: Solver | null;
  try {
    found = solverOf(job.name, program({ ...names, console: printing })(), names.module.exports);
  } catch (error) {
    return caught(error);
  }
  if (!found) return { kind: "error", message: `There is no function named ${job.name}.`, line: null };
  return (...args) => {
    try {
      return asReply(found(...args));
    } catch (error) {
      return caught(error);
    }
  };
}
