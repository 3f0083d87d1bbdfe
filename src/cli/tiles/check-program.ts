import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import spawn from "cross-spawn";
import { type Board, formatBoard } from "../../problems/tiles/rules/board.ts";
import { InputError } from "../../text/input-error.ts";
import { counted } from "../../text/words.ts";
import type { NoAnswer, Reply } from "../../tools/judge/replies.ts";

export interface Program {
  readonly command: readonly string[];
  /** For each run. */
  readonly seconds: number;
}

export interface ProgramRun {
  /** One for each board, or why there are none. */
  readonly replies: readonly Reply[] | NoAnswer;
  /** Its standard error, and its standard output too if that could not be read as answers. */
  readonly printed: string;
}

const MOST_OUTPUT = 1_000_000;
/** Of what a program prints, little enough is shown that the verdict stays on the screen. */
const SHOWN = { first: 7, last: 3, width: 200 };
const ON_WINDOWS = process.platform === "win32";
const CANNOT_START: Record<string, string> = {
  ENOENT: "there is no such program",
  ENOTDIR: "there is no such program",
  EACCES: "it is not executable",
};
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const fault = (message: string): NoAnswer => ({ kind: "error", message, line: null });

/** Keeps both ends, since some languages begin a stack trace with its message and others end with it. */
function cut(text: string): string {
  if (!text.trim()) return "";
  const lines = stripVTControlCharacters(text)
    .trimEnd()
    .split(/\r?\n|[\v\f\r]/);
  const left = lines.length - SHOWN.first - SHOWN.last;
  if (left > 1) lines.splice(SHOWN.first, left, "… some lines are left out");
  return lines.map((line) => `${line.length > SHOWN.width ? `${line.slice(0, SHOWN.width)}…` : line}\n`).join("");
}

function readAnswers(output: string, boards: number): Reply[] | NoAnswer {
  const lines = output.split("\n").flatMap((line) => line.trim() || []);
  if (lines.length !== boards) {
    const rule = "Print one answer a line, and anything else to standard error.";
    return fault(`It printed ${counted(lines.length, "line")} for ${counted(boards, "board")}. ${rule}`);
  }
  return lines.map((line) =>
    /^[-+]?\d+$/.test(line) ? Number(line) + 0 : { kind: "not-a-number", got: JSON.stringify(line.slice(0, 80)) },
  );
}

function cannotStart(name: string, { code = "", message }: NodeJS.ErrnoException): InputError {
  return new InputError(`"${name}" could not be run: ${name ? (CANNOT_START[code] ?? message) : "its name is empty"}.`);
}

/** Stops a script's children with it. */
function kill({ pid, exitCode }: ChildProcessWithoutNullStreams): void {
  if (!pid) return;
  try {
    if (!ON_WINDOWS) process.kill(-pid, "SIGKILL");
    else if (exitCode === null) spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // It had already gone.
  }
}

/** Runs the program once, with these boards on its standard input in the judge format. */
export async function runProgram({ command, seconds }: Program, boards: readonly Board[]): Promise<ProgramRun> {
  const [name, ...args] = command;
  let child: ChildProcessWithoutNullStreams;
  try {
    // A process group of its own, for `kill`.
    child = spawn(name, args, { detached: !ON_WINDOWS }) as ChildProcessWithoutNullStreams;
  } catch (error) {
    throw cannotStart(name, error as Error);
  }
  let [output, errors] = ["", ""];
  let stopped = null as NoAnswer | null;

  function stop(why: NoAnswer): void {
    stopped ??= why;
    kill(child);
    child.stdout.destroy();
    child.stderr.destroy();
  }
  function interrupt(signal: NodeJS.Signals): void {
    kill(child);
    process.kill(process.pid, signal);
  }

  const timer = setTimeout(() => stop({ kind: "timeout", seconds }), seconds * 1000);
  for (const signal of ENDING_SIGNALS) process.prependOnceListener(signal, interrupt);
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    output += text;
    if (output.length > MOST_OUTPUT) stop(fault("It printed more than 1 MB, and was stopped."));
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors += text;
    if (errors.length > MOST_OUTPUT) errors = errors.slice(0, MOST_OUTPUT / 4) + errors.slice(-MOST_OUTPUT / 4);
  });
  child.on("exit", () => kill(child));
  // A program that reads nothing closes the pipe, and is judged on what it printed.
  child.stdin.on("error", () => {});
  child.stdin.end(`${boards.length}\n${boards.map((board) => `${formatBoard(board).replace("/", "\n")}\n`).join("")}`);

  const [status, signal] = await once(child, "close")
    .catch((error) => Promise.reject(cannotStart(name, error)))
    .finally(() => {
      clearTimeout(timer);
      for (const ending of ENDING_SIGNALS) process.off(ending, interrupt);
    });
  const crash = status === 0 ? null : fault(`It ended with ${signal ? `signal ${signal}` : `exit status ${status}`}.`);
  const replies = stopped ?? crash ?? readAnswers(output, boards.length);
  return { replies, printed: (Array.isArray(replies) ? "" : cut(output)) + cut(errors) };
}
