import type { StringInstance, StringPuzzle } from "../../problems/strings/puzzle.ts";
import { shortestPath } from "../../problems/strings/string-domain.ts";
import type { Searchable } from "../../scene/domain.ts";
import type { FieldText } from "../../scene/field.ts";
import { BUDGET } from "../../scene/fields.ts";
import { doubtOf, searchOf } from "../../scene/spec.ts";
import { InputError } from "../../text/input-error.ts";
import { record } from "../../trace/recorder.ts";
import { readText } from "../io/read-text.ts";
import { note } from "../io/terminal.ts";
import type { ProblemCommand } from "../problem-command.ts";
import { flagFor, specFromFlags } from "../search-flags.ts";
import { gaveUp, whyUnfinished } from "../solving.ts";

/** `example` is the flags of a command for its help. */
export function stringCommand(
  puzzle: StringPuzzle,
  domain: Searchable<StringInstance>,
  example: string,
): ProblemCommand<StringInstance, FieldText> {
  const [[listName, list], ...ends] = Object.entries(puzzle.inputs);
  const what = `the ${list.label.toLowerCase()}`;
  const usage = (command: string): string => `\nExample:\n  tilepath ${command} --problem ${puzzle.name} ${example}`;
  const hint = (instance: StringInstance): string =>
    shortestPath(puzzle, instance) ? "There is a path." : "There is no path.";

  async function readOne(files: readonly string[], flags: FieldText): Promise<StringInstance> {
    if (files.length + Number(flags[listName] !== undefined) > 1) throw new InputError(`Give ${what} once.`);
    const text = files.length > 0 ? await readText(files[0], what) : flags[listName];
    const instance = puzzle.read({ ...flags, [listName]: text });
    if (instance.note) note(instance.note);
    return instance;
  }

  return {
    domain,
    help: {
      solve: `\nPrints the number of ${puzzle.nouns.action}s, or -1 if no path was found.\n${usage("solve")}`,
      trace: usage("trace"),
    },
    addFlags(command) {
      command.argument("[file...]", `one file that holds ${what}; - reads standard input`);
      command.option(`--${listName} <text>`, `${what}, in place of a file`);
      for (const [name, { label, example }] of ends) {
        command.requiredOption(`--${name} <text>`, `the ${label.toLowerCase()}, such as ${example}`);
      }
      const help = ["nodes", "give up after this many nodes"] as const;
      if (command.name() === "solve") command.addOption(flagFor("budget", { ...BUDGET, help }));
    },
    readOne,
    async solve({ files, flags, spec: given }) {
      const spec = given ?? specFromFlags(domain, {});
      const budget = flags.budget === undefined ? (BUDGET.initial as number) : BUDGET.read(flags.budget);
      const instance = await readOne(files, flags);
      const trace = record(searchOf(domain, instance, spec), budget);
      const { outcome } = trace;
      const found = outcome?.kind === "found" ? outcome : null;
      const doubt = found && doubtOf(domain, instance, spec);
      if (doubt) note(`This is not proved the shortest: ${doubt}.`);
      const unfinished = outcome && whyUnfinished(outcome, spec, budget);
      if (unfinished) note(`${unfinished} ${hint(instance)}`);
      if (outcome && gaveUp(outcome, spec)) process.exitCode = 1;
      const { expanded, generated } = trace.counts(trace.length);
      const [length, path] = found ? [found.cost, [instance.start, ...found.actions]] : [-1, null];
      const fields = { length, path, optimal: found !== null && !doubt, expanded, generated, outcome: outcome?.kind };
      console.log(flags.json ? JSON.stringify(fields) : String(length));
    },
    hint,
  };
}
