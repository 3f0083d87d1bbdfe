import domain, { amount, type GraphInstance } from "../../problems/graph/domain.ts";
import { type Answer, answerOf, hasPath } from "../../problems/graph/rules/answer.ts";
import { BUDGET } from "../../scene/fields.ts";
import { doubtOf, searchOf } from "../../scene/spec.ts";
import type { Mapped } from "../../search/step.ts";
import { note } from "../io/terminal.ts";
import type { ProblemCommand } from "../problem-command.ts";
import { specFromFlags } from "../search-flags.ts";
import {
  addBudgetFlag,
  budgetFor,
  gaveUp,
  mappedIn,
  remarksOn,
  WHAT_SOLVE_PRINTS,
  whyUnfinished,
  withGoalFor,
} from "../solving.ts";
import { addGraphFlags, type GraphFlags, readGraphFlags } from "./graph-flags.ts";

const SOLVE_HELP = `
${WHAT_SOLVE_PRINTS}

Examples:
  tilepath solve --problem graph roads.csv --from Arad --to Bucharest
  tilepath solve --problem graph --directed --estimates h.txt --json < edges.txt
  tilepath solve --problem graph roads.csv --from Arad,Iasi --to none --json
  tilepath solve --problem graph q1.test --rules cs188 --algorithm dfs`;

const TRACE_HELP = `
Examples:
  tilepath trace --problem graph edges.txt --algorithm ucs > ucs.csv
  tilepath trace --problem graph map.dot --rules aima --json > astar.json`;

const hint = (graph: GraphInstance): string =>
  graph.goals.length === 0
    ? "Some distances may be missing."
    : hasPath(graph)
      ? "The graph does have a path."
      : "The graph has no path from the start to a goal.";

/** Every node is listed, with null if it was not reached. */
function mappedFields(
  graph: GraphInstance,
  answer: Answer,
  { farthest, regions }: Mapped,
  doubt: string | null,
): object {
  const { reached, taken, expanded, generated, outcome } = answer;
  const byName = (part: 0 | 1): object =>
    Object.fromEntries(graph.nodes.map(({ name }) => [name, reached.get(name)?.[part] ?? null]));
  const found = regions ? { regions } : { cost: Number(amount(farthest)), distances: byName(0), optimal: !doubt };
  return { ...found, predecessors: byName(1), taken, expanded, generated, outcome: outcome.kind };
}

const command: ProblemCommand<GraphInstance, GraphFlags & { readonly budget?: string }> = {
  domain,
  help: { solve: SOLVE_HELP, trace: TRACE_HELP },
  addFlags(to) {
    addGraphFlags(to);
    addBudgetFlag(to);
  },
  readOne: readGraphFlags,
  async solve({ files, flags, spec: given }) {
    const spec = given ?? specFromFlags(domain, {});
    const asked = flags.budget === undefined ? undefined : BUDGET.read(flags.budget);
    const graph = await readGraphFlags(files, withGoalFor(spec, flags));
    const budget = asked ?? budgetFor(spec, graph.edges.length, () => hasPath(graph));
    const answer = answerOf(searchOf(domain, graph, spec), graph, budget);
    const { outcome, path, taken, expanded, generated } = answer;
    const mapped = mappedIn(outcome);
    if (mapped) {
      const doubt = doubtOf(domain, graph, spec);
      for (const remark of remarksOn(mapped, graph.nodes.length, "node", doubt)) note(remark);
      const line = flags.json
        ? JSON.stringify(mappedFields(graph, answer, mapped, doubt))
        : (mapped.regions ?? amount(mapped.farthest));
      return console.log(String(line));
    }
    const found = outcome.kind === "found" ? outcome : null;
    const doubt = found && doubtOf(domain, graph, spec);
    if (doubt) note(`This cost is not proved the cheapest: ${doubt}.`);
    const unfinished = whyUnfinished(outcome, spec, budget);
    if (unfinished) note(`${unfinished} ${hint(graph)}`);
    if (gaveUp(outcome, spec) && (hasPath(graph) || graph.goals.length === 0)) process.exitCode = 1;
    const cost = found ? amount(found.cost) : "-1";
    const optimal = found !== null && doubt === null;
    const fields = { cost: Number(cost), path, taken, optimal, expanded, generated, outcome: outcome.kind };
    console.log(flags.json ? JSON.stringify(fields) : cost);
  },
  hint,
};

export default command;
