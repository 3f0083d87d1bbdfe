import { isCheaper } from "../../../search/costs.ts";
import { InputError } from "../../../text/input-error.ts";
import { type Answer, Question } from "../../../text/question.ts";
import { cheapestPath } from "../rules/explain.ts";
import { type Grid, NO_GOAL } from "../rules/grid.ts";
import { hasPath } from "../rules/moves.ts";

/** One way to read a map. An `unusual` one is fair only if it has a path, or if nothing else can be read. */
export interface Rival extends Answer {
  readonly unusual?: boolean;
}

/** A question that is put only if its answers give different costs. The first answer is the usual one. */
export class Doubt extends Question {
  constructor(
    doubt: string,
    readonly rivals: readonly Rival[],
  ) {
    super(doubt, rivals);
  }
}

type Options = Readonly<Record<string, string | undefined>>;

function attempt<Read>(read: () => Read): Read | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function costTheSame(grids: readonly Grid[]): boolean {
  // With no goal the answer is a whole map, which two readings will not share.
  if (grids[0].goal === NO_GOAL) return false;
  const routes = grids.map(cheapestPath).map((found) => ({ g: found?.cost ?? -1, depth: found?.actions.length ?? 0 }));
  return routes.every((route) => !isCheaper(route, routes[0]) && !isCheaper(routes[0], route));
}

/** Reads a map. Each answer to a question is tried, so that one is asked only if it matters, and none is a dead end. */
export function settle<Read extends Grid>(read: (options: Options) => Read, options: Options): Read {
  const first = attempt(() => read(options));
  if (!(first instanceof InputError)) return first;
  if (!(first instanceof Question)) throw first;
  const tried = (first.answers as readonly Rival[]).map(({ label, options: own, unusual }) => {
    // An answer is laid over the options, so it must carry the earlier answers with it.
    const all = own.reading && options.reading ? { ...own, reading: `${options.reading},${own.reading}` } : own;
    return { answer: { label, options: all }, unusual, result: attempt(() => settle(read, { ...options, ...all })) };
  });
  const readable = tried.filter(({ result }) => result instanceof Question || !(result instanceof InputError));
  if (readable.length === 0) throw first instanceof Doubt ? tried[0].result : new InputError(first.doubt);
  const likely = readable.filter(
    ({ unusual, result }) =>
      !unusual || result instanceof Question || (result as Read).goal === NO_GOAL || hasPath(result as Read),
  );
  const fair = likely.length > 0 ? likely : readable;
  const results = fair.map(({ result }) => result);
  // Where ends were given, it may be they that are at fault, and not the usual reading.
  if (first instanceof Doubt && (fair[0] === tried[0] || (fair[0].unusual && !options.from && !options.to))) {
    if (results.length === 1 && results[0] instanceof Question) throw results[0];
    const grids = results.filter((result): result is Read => !(result instanceof InputError));
    if (grids.length === results.length && (grids.length === 1 || costTheSame(grids))) return grids[0];
  }
  throw new Question(
    first.doubt,
    fair.map(({ answer }) => answer),
  );
}
