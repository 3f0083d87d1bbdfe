import { domain } from "../../problems/custom/domain.ts";
import { BUDGET } from "../../scene/fields.ts";
import type { LoadedCommand } from "../problem-command.ts";
import { flagFor, specFromFlags } from "../search-flags.ts";
import { type OwnFlags, PATIENCE } from "./flags.ts";

const ABOUT = `
The file defines start, is_goal and successors, or sets problem to an object of a course's class. It may import the
files beside it, and what it prints goes to standard error. It runs with all your rights, so read it first.
See docs/own-problem.md.`;

const example = (command: string): string =>
  `${ABOUT}\n\nExample:\n  tilepath ${command} --problem custom jugs.py --input sizes.txt`;

const command: LoadedCommand<OwnFlags> = {
  domain,
  help: {
    solve: `\nPrints the cost of the path, or -1 if none was found.${example("solve")}`,
    trace: example("trace"),
  },
  addFlags(to) {
    to.argument("[file...]", "one program, in a file that ends in .py, .js or .ts");
    to.option("--input <file>", "the text that the program reads as INPUT; - reads standard input");
    to.addOption(flagFor("patience", PATIENCE));
    if (to.name() === "solve") to.addOption(flagFor("budget", BUDGET));
  },
  async solve({ files, flags, spec }) {
    const budget = BUDGET.read(flags.budget ?? String(BUDGET.initial));
    await (await import("./searching.ts")).solve({ files, flags, budget, spec: spec ?? specFromFlags(domain, {}) });
  },
  trace: async (request) => (await import("./searching.ts")).trace(request),
};

export default command;
