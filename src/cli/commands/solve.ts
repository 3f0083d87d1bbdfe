import type { Command } from "commander";
import type { FieldText } from "../../scene/field.ts";
import type { AnyCommand } from "../problem-command.ts";
import { addSearchFlags, namesSearch, specFromFlags } from "../search-flags.ts";

export function defineSolve(command: Command, problem: AnyCommand): void {
  const { domain } = problem;
  command.description("print the fewest moves for each board, or the cost of a path");
  problem.addFlags(command);
  addSearchFlags(command.option("--json", "print one JSON object a line, with the path and node counts"), domain)
    .addHelpText("after", problem.help.solve)
    .action((files: string[], flags: FieldText) =>
      problem.solve({ files, flags, spec: namesSearch(domain, flags) ? specFromFlags(domain, flags) : null }),
    );
}
