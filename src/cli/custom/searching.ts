import { loaderInNode } from "../../problems/custom/runtime/load-in-node.ts";
import { OwnSearch } from "../../problems/custom/runtime/own-search.ts";
import { ownTraceText, pathFields, plainCost } from "../../problems/custom/runtime/own-trace.ts";
import type { Space } from "../../problems/custom/runtime/space.ts";
import { CappedPrinter } from "../../sandbox/output.ts";
import { describeCrash } from "../../sandbox/program.ts";
import { startPythonInNode } from "../../sandbox/python-in-node.ts";
import type { Mapped, Outcome } from "../../search/step.ts";
import { InputError } from "../../text/input-error.ts";
import { counted } from "../../text/words.ts";
import { printChunks } from "../io/line-writer.ts";
import { note } from "../io/terminal.ts";
import type { LoadedCommand } from "../problem-command.ts";
import { gaveUp, mappedIn, remarksOn, whyUnfinished } from "../solving.ts";
import { type OwnFlags, PATIENCE } from "./flags.ts";
import { readProgram } from "./read-program.ts";

type Request = Parameters<LoadedCommand<OwnFlags>["trace"]>[0];

const PYTHON_MEGABYTES = 1024;
const MOST_PRINTED = { characters: 1_000_000, writes: 20_000 };

async function searched({ files, flags, spec, budget }: Request): Promise<[Space, OwnSearch]> {
  const seconds = PATIENCE.read(flags.patience ?? String(PATIENCE.initial));
  const written = await readProgram(files, flags.input);
  const printer = new CappedPrinter((text) => process.stderr.write(text), MOST_PRINTED);
  try {
    const space = await loaderInNode(() => startPythonInNode(PYTHON_MEGABYTES))(written, { printer, seconds });
    return [space, new OwnSearch(space, spec, budget).advance()];
  } catch (error) {
    throw Object(error).pyodide_fatal_error ? new InputError(describeCrash(error)) : error;
  }
}

/** How it ended, having said why if that proves nothing. It throws the program's error, if there was one. */
function ending(search: OwnSearch, { spec, budget }: Request): Outcome {
  const { outcome, length } = search.trace();
  if (!outcome) throw new InputError(`${search.error?.message} The search had taken ${counted(length, "step")}.`);
  const unfinished = whyUnfinished(outcome, spec, budget);
  if (unfinished) note(`${unfinished} There may still be a path.`);
  return outcome;
}

/** States may be any values, so each is listed beside its distance. */
function printDistances(space: Space, search: OwnSearch, mapped: Mapped, { flags }: Request): void {
  const [trace, doubt] = [search.trace(), search.doubt()];
  note(
    `The program has no is_goal or goal, so this is the greatest distance among its ${counted(mapped.reached, "state")}.`,
  );
  for (const remark of remarksOn(mapped, mapped.reached, "state", doubt)) note(remark);
  const cost = plainCost(mapped.farthest);
  if (!flags.json) return void console.log(String(cost));
  const least = new Map<number, number>();
  for (const [id, g] of trace.data.nodes.g.entries())
    least.set(trace.state(id), Math.min(g, least.get(trace.state(id)) ?? g));
  const distances = Array.from(least, ([state, g]) => ({ state: space.plain(state), distance: plainCost(g) }));
  const { expanded, generated } = trace.counts(trace.length);
  console.log(JSON.stringify({ cost, distances, optimal: !doubt, expanded, generated, outcome: "exhausted" }));
}

export async function solve(request: Request): Promise<void> {
  const [space, search] = await searched(request);
  const outcome = ending(search, request);
  const mapped = mappedIn(outcome);
  if (mapped) return printDistances(space, search, mapped, request);
  const found = outcome.kind === "found" ? outcome : null;
  const doubt = found && search.doubt();
  if (doubt) note(`This cost is not proved the cheapest: ${doubt}.`);
  if (gaveUp(outcome, request.spec)) process.exitCode = 1;
  const trace = search.trace();
  const { expanded, generated } = trace.counts(trace.length);
  const { cost, ...path } = pathFields(space, search, found);
  const fields = {
    cost: cost ?? -1,
    ...path,
    optimal: found !== null && !doubt,
    expanded,
    generated,
    outcome: outcome.kind,
  };
  console.log(request.flags.json ? JSON.stringify(fields) : String(fields.cost));
}

export async function trace(request: Request): Promise<void> {
  const [space, search] = await searched(request);
  await printChunks(ownTraceText(request.flags.json ? "json" : "csv", space, search));
  ending(search, request);
}
