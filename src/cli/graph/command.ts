import domain, { amount, type GraphInstance } from "../../problems/graph/domain.ts";
import { answerOf, hasPath } from "../../problems/graph/rules/answer.ts";
import { BUDGET } from "../../scene/fields.ts";
import { doubtOf, searchOf } from "../../scene/spec.ts";
import { note } from "../io/terminal.ts";
import type { ProblemCommand } from "../problem-command.ts";
import { specFromFlags } from "../search-flags.ts";
import { addBudgetFlag, budgetFor, gaveUp, whyUnfinished } from "../solving.ts";
import { addGraphFlags, type GraphFlags, readGraphFlags } from "./graph-flags.ts";

const SOLVE_HELP = `
Prints the cost of the path found, or -1 if none was. Standard error says
what was assumed, and why a cost is not proved the cheapest. Bad input exits
with status 2, and a search that runs out of its budget with status 1.

Examples:
  tilepath solve --problem graph roads.csv --from Arad --to Bucharest
  tilepath solve --problem graph --directed --estimates h.txt --json < edges.txt
  tilepath solve --problem graph q1.test --rules cs188 --algorithm dfs`;

const TRACE_HELP = `
Examples:
  tilepath trace --problem graph edges.txt --algorithm ucs > ucs.csv
  tilepath trace --problem graph map.dot --rules aima --json > astar.json`;

const hint = (graph: GraphInstance): string =>
  hasPath(graph) ? "The graph does have a path." : "The graph has no path from the start to a goal.";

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
    const graph = await readGraphFlags(files, flags);
    const start = graph.nodes[graph.start].name;
    const budget = asked ?? budgetFor(spec, graph.edges.length, () => hasPath(graph));
    const { outcome, taken, expanded, generated } = answerOf(searchOf(domain, graph, spec), start, budget);
    const found = outcome.kind === "found" ? outcome : null;
    const doubt = found && doubtOf(domain, graph, spec);
    if (doubt) note(`This cost is not proved the cheapest: ${doubt}.`);
    const unfinished = whyUnfinished(outcome, spec, budget);
    if (unfinished) note(`${unfinished} ${hint(graph)}`);
    if (gaveUp(outcome, spec) && hasPath(graph)) process.exitCode = 1;
    const [cost, path] = found ? [amount(found.cost), [start, ...found.actions]] : ["-1", null];
    const optimal = found !== null && doubt === null;
    const fields = { cost: Number(cost), path, taken, optimal, expanded, generated, outcome: outcome.kind };
    console.log(flags.json ? JSON.stringify(fields) : cost);
  },
  hint,
};

export default command;
