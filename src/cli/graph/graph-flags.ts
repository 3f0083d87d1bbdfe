import { type Command, Option } from "commander";
import domain, { type GraphInstance } from "../../problems/graph/domain.ts";
import { GraphError } from "../../problems/graph/reader/fault.ts";
import { refuseForeignFile } from "../../text/foreign-file.ts";
import { InputError } from "../../text/input-error.ts";
import { readText, STANDARD_INPUT } from "../io/read-text.ts";
import { note } from "../io/terminal.ts";

export interface GraphFlags {
  readonly graph?: string;
  readonly from?: string;
  readonly to?: string;
  readonly directed?: boolean;
  readonly undirected?: boolean;
  readonly estimates?: string;
  readonly reading?: string;
}

export function addGraphFlags(command: Command): void {
  command
    .argument("[file...]", "one file that holds the graph; - or none at all reads standard input")
    .option("--graph <text>", "the graph itself, in place of a file")
    .option(
      "--from <nodes>",
      "the start, or several as S,T (default: the text's, else S or Start, else the first node)",
    )
    .option(
      "--to <nodes>",
      "the goal, or several as G,H, or none (default: the text's, else G or Goal, else the last node)",
    )
    .addOption(new Option("--directed", "edges with no arrow run one way").conflicts("undirected"))
    .option("--undirected", "edges with no arrow run both ways")
    .option("--estimates <file>", "a file of estimates, such as A 5 on each line")
    .option("--reading <answers>", "how to read a text that has two fair readings; the question names the answers");
}

async function readFile(file: string): Promise<string> {
  try {
    refuseForeignFile(file);
    return await readText(file, "the graph");
  } catch (error) {
    if (!(error instanceof InputError) || file === STANDARD_INPUT) throw error;
    throw new InputError(`${file}: ${error instanceof GraphError ? error.reason : error.message}`);
  }
}

/** Reads the graph, and says on standard error what was assumed. */
export async function readGraphFlags(files: readonly string[], flags: GraphFlags): Promise<GraphInstance> {
  if (files.length + Number(flags.graph !== undefined) > 1) {
    throw new InputError("Give one graph. A second file of estimates goes after --estimates.");
  }
  const file = flags.graph === undefined ? (files[0] ?? STANDARD_INPUT) : undefined;
  if (file === STANDARD_INPUT && flags.estimates === STANDARD_INPUT) {
    throw new InputError("The graph and the estimates cannot both come from standard input.");
  }
  const input = {
    graph: file === undefined ? flags.graph : await readFile(file),
    estimates: flags.estimates === undefined ? undefined : await readFile(flags.estimates),
    from: flags.from,
    to: flags.to,
    reading: flags.reading,
    directed: flags.directed ? "yes" : flags.undirected ? "no" : undefined,
  };
  const graph = await domain.read(input).catch((error) => {
    if (!(error instanceof GraphError)) throw error;
    const source = { graph: file, estimates: flags.estimates, from: "--from", to: "--to", positions: "" }[error.field];
    if (!source || source === STANDARD_INPUT) throw error;
    throw new InputError(`${source}${error.line ? `, line ${error.line}` : ""}: ${error.reason}`);
  });
  if (graph.directionAssumed) {
    note("The text does not give direction, so edges were read as undirected. Add --directed to make them one-way.");
  }
  for (const sentence of graph.notes) note(sentence);
  return graph;
}
