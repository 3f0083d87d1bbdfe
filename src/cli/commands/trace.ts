import type { Command } from "commander";
import type { FieldText } from "../../scene/field.ts";
import { BUDGET } from "../../scene/fields.ts";
import { searchOf } from "../../scene/spec.ts";
import { printChunks } from "../io/line-writer.ts";
import { note } from "../io/terminal.ts";
import { mostNodes } from "../memory.ts";
import type { AnyCommand } from "../problem-command.ts";
import { addSearchFlags, flagFor, specFromFlags } from "../search-flags.ts";

async function printTrace(problem: AnyCommand, files: string[], flags: FieldText): Promise<void> {
  const [{ record }, { traceText }] = await Promise.all([
    import("../../trace/recorder.ts"),
    import("../../scene/trace-file.ts"),
  ]);
  const spec = specFromFlags(problem.domain, flags);
  const asked = BUDGET.read(flags.budget ?? String(BUDGET.initial));
  if ("trace" in problem) return problem.trace({ files, flags, spec, budget: asked });
  const { domain } = problem;
  const instance = await problem.readOne(files, flags);
  const budget = Math.min(asked, mostNodes(domain.stateSize(instance)));
  const trace = record(searchOf(domain, instance, spec), budget);
  await printChunks(traceText(flags.json ? "json" : "csv", { domain, instance, spec, trace }));
  if (trace.outcome?.kind !== "budget") return;
  const limit =
    budget < asked ? `${budget} nodes, which is all that fits in memory` : `its --budget of ${budget} nodes`;
  note(`The search stopped unfinished at ${limit}. ${problem.hint?.(instance) ?? ""}`.trimEnd());
}

export function defineTrace(command: Command, problem: AnyCommand): void {
  command.description("print every step of one search");
  problem.addFlags(command);
  command.option("--json", "print JSON instead of CSV").addOption(flagFor("budget", BUDGET));
  addSearchFlags(command, problem.domain)
    .addHelpText("after", `\nPrints CSV, with a line for each node taken from the frontier.\n${problem.help.trace}`)
    .action((files: string[], flags: FieldText) => printTrace(problem, files, flags));
}
