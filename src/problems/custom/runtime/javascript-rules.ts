import { describe } from "./javascript-values.ts";
import { HEURISTIC, HEURISTIC_METHOD, MOST_SUCCESSORS, NAMES, say } from "./terms.ts";

// biome-ignore lint/suspicious/noExplicitAny: a learner's functions take and give anything
type Own = (...values: any[]) => any;
type Fields = Record<string, unknown>;
export type Add = (state: unknown, action: unknown, cost: unknown) => void;
/** The text of the learner's functions that give the edges, their states and their costs. */
export type Authors = Readonly<Record<"edges" | "state" | "cost", string>>;
export type Moves = ((state: unknown, add: Add) => void) & { readonly authors?: Authors };

/** A mistake in what a function gave. No line threw it, so it takes the first line of that function, where known. */
export class Mistake extends Error {
  constructor(
    message: string,
    public author?: string,
  ) {
    super(message);
  }
}

/** A bound function has no text of its own. */
const bound = (own: Own, holder: object): Own => Object.assign(own.bind(holder), { toString: () => String(own) });

const by = (moves: Moves, edges: Own, state = edges, cost = edges): Moves =>
  Object.assign(moves, { authors: { edges: String(edges), state: String(state), cost: String(cost) } });

/** A program's parts, whichever course it was written for. */
export interface Rules {
  readonly starts: readonly unknown[];
  readonly goal: unknown;
  readonly isGoal?: Own;
  readonly successors: Moves;
  readonly predecessors?: Moves;
  readonly heuristics: ReadonlyMap<string, Own>;
  readonly key?: Own;
  readonly show?: Own;
  unitCosts: boolean;
}

const folded = (name: string): string => name.replaceAll("_", "").toLowerCase();
const KNOWN = new Set(["problem", ...Object.values(NAMES).flat().map(folded)]);

/** The words of a text that may be top-level names of ours. */
export const namesIn = (code: string): string[] =>
  [...new Set(code.match(/[A-Za-z]\w*/g))].filter((name) => KNOWN.has(folded(name)) || name.match(HEURISTIC));

function membersOf(holder: object): string[] {
  const above = Object.getPrototypeOf(holder);
  return [...Object.getOwnPropertyNames(holder), ...(above && above !== Object.prototype ? membersOf(above) : [])];
}

/** Looks a part up by its names. The exact name wins, and a constant in capitals or a class comes last. */
function finder(holder: object): (part: keyof typeof NAMES) => unknown {
  const members = membersOf(holder).sort((a, b) => Number(/^[^a-z]/.test(a)) - Number(/^[^a-z]/.test(b)));
  return (part) => {
    const names = NAMES[part].flatMap((name) => members.filter((member) => folded(member) === folded(name)));
    const values = names.map((name) => (holder as Fields)[name]).filter((value) => value !== undefined);
    const value = ["start", "starts", "goal"].includes(part)
      ? values[0]
      : values.find((each) => typeof each === "function");
    return typeof value === "function" ? bound(value as Own, holder) : value;
  };
}

function listOf(given: unknown): unknown[] {
  if (Array.isArray(given)) return given;
  if (typeof given !== "object" || !given || !(Symbol.iterator in given))
    throw new Mistake(say("notList", describe(given)));
  const list: unknown[] = [];
  for (const item of given as unknown[]) if (list.push(item) > MOST_SUCCESSORS) throw new Mistake(say("tooMany"));
  return list;
}

const isTable = (given: unknown): given is object =>
  given instanceof Map ||
  (typeof given === "object" && given !== null && !(Symbol.iterator in given) && !(given instanceof Promise));

function judgeTable(from: unknown, [first]: Map<unknown, unknown>): void {
  if (first && typeof first[0] === typeof from && typeof first[1] === "string" && typeof from !== "string")
    throw new Mistake(say("wrongWayRound", ...first.map((part) => describe(part))));
}

/** Looks for the two slips that make a goal test fail on every state. */
export function checkGoalTest({ isGoal, starts }: Rules): void {
  const source = String(isGoal ?? "").replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
  const hasBody = /^[^(){}=]*(\([^()]*\))?\s*(=>\s*)?\{/.test(source);
  if (hasBody && !/return|\[native code\]/.test(source)) throw new Mistake(say("noVerdict"));
  const compared = source.match(/===?\s*(\[[^[\]]*\]|\{[^{}]*\})(?!\s*[.[])/);
  if (compared && typeof starts[0] === "object") throw new Mistake(say("sameObject", compared[0]));
}

function triples(own: Own, actionFirst: boolean, shape: { unitCosts: boolean }): Moves {
  let judged = false;
  /** Bare states, or the other order, would pass for triples and give nonsense. */
  function judge(from: unknown, edge: unknown[]): void {
    judged = true;
    if (actionFirst || typeof edge[0] === typeof from) return;
    if (Array.isArray(from) && from.length === 3 && edge.every((part, i) => typeof part === typeof from[i]))
      throw new Mistake(say("notTriple", describe(edge)));
    if (typeof edge[0] === "string" && typeof edge[1] === typeof from)
      throw new Mistake(say("wrongOrder", describe(edge)));
  }
  return (from, add) => {
    const given = own(from);
    if (!Array.isArray(given) && isTable(given)) {
      if (!judged && given instanceof Map) judgeTable(from, given);
      shape.unitCosts ||= !judged;
      judged = true;
      for (const [action, state] of given instanceof Map ? given : Object.entries(given)) add(state, action, 1);
      return;
    }
    const edges = listOf(given) as (unknown[] | Fields)[];
    for (let i = 0; i < edges.length; i++) {
      const edge = edges[i];
      if (shape.unitCosts) throw new Mistake(say("twoShapes"));
      if (Array.isArray(edge) && edge.length === 3) {
        if (!judged) judge(from, edge);
        add(edge[actionFirst ? 1 : 0], edge[actionFirst ? 0 : 1], edge[2]);
      } else if (typeof edge === "object" && edge !== null && "state" in edge) {
        judged = true;
        add(edge.state, edge.action, edge.cost);
      } else throw new Mistake(say("notTriple", describe(edge)));
    }
  };
}

function movesOf(find: ReturnType<typeof finder>, shape: { unitCosts: boolean }): Moves | undefined {
  const parts = ["successors", "actionsFirst", "neighbours", "actions", "result", "actionCost", "pathCost"] as const;
  const [successors, actionsFirst, neighbours, actions, result, actionCost, pathCost] = parts.map(find) as (
    | Own
    | undefined
  )[];
  const own = successors ?? actionsFirst;
  if (own) return by(triples(own, !successors, shape), own);
  if (actions && result) {
    shape.unitCosts = !actionCost && !pathCost;
    const costOf: Own = actionCost ?? (pathCost ? (...step): unknown => pathCost(0, ...step) : (): number => 1);
    const moves: Moves = (from, add) => {
      for (const action of listOf(actions(from))) {
        const to = result(from, action);
        add(to, action, costOf(from, action, to));
      }
    };
    return by(moves, actions, result, actionCost ?? pathCost);
  }
  if (!neighbours) return undefined;
  shape.unitCosts = true;
  return by((from, add) => {
    for (const to of listOf(neighbours(from))) add(to, "", 1);
  }, neighbours);
}

function heuristicsOf(top: Fields, problem: Fields | undefined, goal: unknown): Map<string, Own> {
  const found: [string, Own][] = [];
  for (const holder of problem ? [top, problem] : [top]) {
    for (const member of membersOf(holder)) {
      const short = holder === problem ? member.match(HEURISTIC_METHOD) : null;
      const name = (member.match(HEURISTIC) ?? short)?.[1];
      const own = name === undefined ? undefined : holder[member];
      if (name === undefined || typeof own !== "function") continue;
      const takesNode = short && /^[^(]*\(\s*(node|n)\b/.test(String(own));
      const second = /^[^(]*\([^,)]*,\s*problem\b/.test(String(own)) ? problem : (goal ?? problem);
      const rest = own.length > 1 ? [second] : [];
      found.push([
        name.replace(/^./, (first) => first.toLowerCase()),
        (state) => own.call(holder, takesNode ? { state } : state, ...rest),
      ]);
    }
  }
  const inOrder = [...found.filter(([name]) => name === ""), ...found];
  return new Map(inOrder.filter(([name], at) => inOrder.findIndex(([other]) => other === name) === at));
}

const called = (value: unknown): unknown => (typeof value === "function" ? value() : value);

function startsOf(given: unknown): unknown[] {
  if (given === undefined) throw new Mistake(say("noStart"));
  const starts = typeof given === "object" && given && Symbol.iterator in given ? listOf(given) : [];
  if (starts.length === 0) throw new Mistake(say("badStarts", describe(given)));
  return starts;
}

/** `top` holds the program's top-level names. */
export function rulesOf(top: Fields): Rules {
  const findAtTop = finder(top);
  const rules = { unitCosts: false };
  const held = /^class\b/.test(String(typeof top.problem === "function" && top.problem))
    ? new (top.problem as new () => object)()
    : top.problem;
  const findHeld = finder(typeof held === "object" && held ? held : {});
  const hasStart = findHeld("start") !== undefined || findHeld("starts") !== undefined;
  // A `problem` with no start may be only a helper of the top-level functions.
  const fromProblem = hasStart || !movesOf(findAtTop, { ...rules }) ? movesOf(findHeld, rules) : undefined;
  const successors = fromProblem ?? movesOf(findAtTop, rules);
  if (!successors) throw new Mistake(say(held === undefined ? "noMoves" : "notProblem"));
  const problem = fromProblem && (held as Fields);
  const find = problem ? findHeld : findAtTop;
  const [start, goal] = [(hasStart ? find : findAtTop)("start"), find("goal")];
  const [isGoal, predecessors] = [find("isGoal"), find("predecessors")] as (Own | undefined)[];
  if (!isGoal && typeof goal === "function") throw new Mistake(say("noGoal", "isGoal"));
  return Object.assign(rules, {
    starts: start === undefined ? startsOf(called(find("starts"))) : [called(start)],
    goal,
    isGoal,
    successors,
    predecessors:
      predecessors &&
      movesOf(
        (part) =>
          part === (find("successors") || !find("neighbours") ? "successors" : "neighbours") ? predecessors : undefined,
        { unitCosts: false },
      ),
    heuristics: heuristicsOf(top, problem, goal),
    key: (findAtTop("key") ?? find("key")) as Own | undefined,
    show: (findAtTop("show") ?? find("show")) as Own | undefined,
  });
}
