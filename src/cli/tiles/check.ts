import { type Command, InvalidArgumentError } from "commander";

const HELP = `
The program reads a line with the number of cases, then two lines of three
integers for each case. It prints one integer a line: the fewest moves, or -1.
It gets all 720 boards, 50 a run. The exit status is 0 for a pass, 1 for a
failure, and 2 if the program cannot be started.

Examples:
  tilepath check -- python3 solution.py
  tilepath check --time-limit 1 -- ./solution`;

const LONGEST = 3600;

function parseLimit(text: string): number {
  if (Number(text) > 0 && Number(text) <= LONGEST) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds, above 0 and at most ${LONGEST}.`);
}

export function addCommand(program: Command): void {
  program
    .command("check")
    .description("judge your own solution to the 2x3 problem, in any language")
    .usage("[options] -- <command...>")
    .argument("<command...>", "your program and its arguments")
    .option("--time-limit <seconds>", "for each run of 50 cases", parseLimit, 5)
    .addHelpText("after", HELP)
    .action(async (command: string[], { timeLimit }: { timeLimit: number }) => {
      const { checkProgram } = await import("./check-judge.ts");
      const { passed, lines } = await checkProgram({ command, seconds: timeLimit });
      process.exitCode = passed ? 0 : 1;
      console.log(lines.join("\n"));
    });
}
