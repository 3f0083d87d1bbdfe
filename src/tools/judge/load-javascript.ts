import { loadJavaScript as loadProgram } from "../../sandbox/javascript-runtime.ts";
import type { Printer } from "../../sandbox/output.ts";
import type { Fault } from "../../sandbox/program.ts";
import { showValue } from "../../sandbox/show-value.ts";
import type { Callable, Solution } from "./code-job.ts";
import { judgeModule, judgeNames } from "./judge-library.ts";
import type { NoAnswer, Reply } from "./replies.ts";

const FILE = "your-code.js";

const noAnswer = ({ message, line }: Fault): NoAnswer => ({ kind: "error", message, line });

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

function asReply(value: unknown): Reply {
  if (Number.isFinite(value)) return (value as number) + 0;
  const got = typeof value === "string" ? `the string ${showValue(value)}` : showValue(value);
  return { kind: "not-a-number", got };
}

/** Evaluates JavaScript, or TypeScript with its types unchecked. */
export async function loadJavaScript({ source, name }: Solution, printer: Printer): Promise<Callable | NoAnswer> {
  const loaded = await loadProgram(
    { files: { [FILE]: source }, main: FILE },
    { printer, names: judgeNames(), moduleNamed: judgeModule, wanted: [name, "Solution"] },
  );
  if ("fault" in loaded) return noAnswer(loaded.fault);
  const found = solverOf(name, [loaded.declared[name], loaded.declared.Solution], loaded.exports);
  if (!found) return { kind: "error", message: `There is no function named ${name}.`, line: null };
  return (...args) => {
    try {
      return asReply(found(...args));
    } catch (error) {
      return noAnswer(loaded.faultOf(error));
    }
  };
}
