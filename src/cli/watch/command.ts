import type { Command } from "commander";
import type { Flags } from "./watch-file.ts";

const HELP = `
FILE is Python, JavaScript or TypeScript. The files that it imports are read
with it. It runs here with your own rights, as it would under python or node.
Any other file is read as a log of start, put and take lines.
The exit status is 1 if it fails or does not give the expected answer.

Examples:
  tilepath watch day12.py --input sample.txt --expect 31
  tilepath watch search.log --input maze.txt
  tilepath watch maze.py --input maze1.txt --arg maze1.txt
  tilepath watch islands.js --call 'grid = [["1","0"],["0","1"]]' --json`;

export function addCommand(program: Command): void {
  program
    .command("watch")
    .description("run your own program, and report on the search that it makes")
    .argument("<file>", "your program, or a log that it printed")
    .option("--input <file>", "its standard input, and any file that it opens; - reads it from here")
    .option("--expect <text>", "the right answer, so that a cause can be proved")
    .option("--arg <text>", "an argument for it; repeat for more", (arg, args: string[] = []) => [...args, arg])
    .option("--call <line>", "call its function, as LeetCode does: 'grid = [[0,1]], k = 2'")
    .option("--problem <name>", "hold a log to the rules of tiles, lock, words, grid or graph; needs --call")
    .option("--frontier <id>", "read another frontier; --json lists the ids")
    .option("--state <id>", "read other fields as the state")
    .option("--cost <id>", "read another field as the cost")
    .option("--json", "print the whole report as JSON")
    .addHelpText("after", HELP)
    .action(async (file: string, flags: Flags) => (await import("./watch-file.ts")).watchFile(file, flags));
}
