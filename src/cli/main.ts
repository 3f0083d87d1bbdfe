#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Command, CommanderError } from "commander";
import { DEFAULT_PROBLEM, PROBLEM_NAMES, readProblemName } from "../scene/problem-names.ts";
import { InputError } from "../text/input-error.ts";
import { Question } from "../text/question.ts";
import { addServeCommand } from "./commands/serve.ts";
import { defineSolve } from "./commands/solve.ts";
import { defineTrace } from "./commands/trace.ts";
import { packageFile } from "./package-file.ts";
import { OWN_COMMANDS, PROBLEM_COMMANDS } from "./registry.ts";

const BAD_INPUT = 2;

// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") console.error(`tilepath: Cannot write the output: ${error.message}`);
    process.exit(error.code === "EPIPE" ? 0 : 1);
  });
}

const program = new Command("tilepath")
  .description("Solve sliding puzzles and search graphs, and serve the lessons that teach how.")
  .version(JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version)
  .showHelpAfterError("(add --help to see the options)")
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "tilepath:")) })
  .exitOverride();

/** The problem decides which flags there are, so it is read ahead of them. */
function problemAsked(): string | undefined {
  const { problem } = parseArgs({ options: { problem: { type: "string" } }, strict: false }).values;
  return typeof problem === "string" ? problem : undefined;
}

// Each file declares its flags, and imports anything heavy only once its command runs, so that start-up stays short.
async function run(): Promise<void> {
  const loading = PROBLEM_COMMANDS[readProblemName(problemAsked())]();
  const [{ default: problem }, ...own] = await Promise.all([loading, ...OWN_COMMANDS.map((load) => load())]);
  const help = `${PROBLEM_NAMES.join(", ")}; add it to --help for that problem's flags (default: ${DEFAULT_PROBLEM})`;
  defineSolve(program.command("solve").option("--problem <name>", help), problem);
  defineTrace(program.command("trace").option("--problem <name>", help), problem);
  for (const { addCommand } of own) addCommand(program);
  addServeCommand(program);
  await program.parseAsync();
}

const asFlags = (options: [string, string][]): string =>
  `add ${options.map(([name, value]) => `--${name} ${value}`).join(" ")}`;

run().catch((error: unknown) => {
  if (error instanceof Question) console.error(`tilepath: ${error.worded(asFlags)}`);
  else if (error instanceof InputError) console.error(`tilepath: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
});
