// What both languages look for in a program, and what both say of its mistakes.

/** The names that each part has in the courses and the library. Case and underscores make no difference. */
export const NAMES = {
  start: ["start", "getStartState", "startState", "initial", "initialState"],
  /** It counts only where there is no `start`. */
  starts: ["starts"],
  isGoal: ["isGoal", "isGoalState", "goalTest", "isEnd"],
  goal: ["goal"],
  /** These give (state, action, cost). */
  successors: ["successors", "getSuccessors"],
  /** These give (action, state, cost). */
  actionsFirst: ["successorsAndCosts", "succAndCost"],
  neighbours: ["neighbours", "neighbors"],
  actions: ["actions", "getActions"],
  result: ["result", "getResult", "getNextState"],
  /** These take (state, action, next state). */
  actionCost: ["actionCost", "getActionCost", "stepCost", "cost"],
  /** This takes the cost so far too, and gives the sum. */
  pathCost: ["pathCost"],
  predecessors: ["predecessors"],
  key: ["key"],
  show: ["show"],
};

/** `heuristic`, `heuristic_far` or `heuristicFar`. The group is its own name. */
export const HEURISTIC = "^heuristic(?:_+|(?=[A-Z0-9])|$)(\\w*)$";
/** A class may also have `h`, `h1` or `h_far`. */
export const HEURISTIC_METHOD = "^h(?:_+|(?=[0-9])|$)(\\w*)$";

export const MOST_SUCCESSORS = 100_000;
/** The first so many states are looked at closely, since a mistake nearly always shows among them. */
export const CLOSELY = 200;

/** `{}` stands for a value, or for a name in the language's own case. */
export const SAY = {
  noStart: "There is no start. Set `start` to the first state, or set `problem` to an object of your problem's class.",
  badStarts: "`starts` must be a list of one state or more, but it was {}.",
  noGoal: "There is no goal test. Define `{}(state)`.",
  noMoves:
    "There is nothing to search. Define `successors(state)` or `neighbours(state)`, or set `problem` to an object of your problem's class.",
  notProblem:
    "`problem` has none of the methods that give successors, such as `successors`, `getSuccessors`, `successorsAndCosts`, or `actions` with `result`.",
  notList: "The successors must come as a list, or as a table from action to state, but they were {}.",
  notTriple:
    "Each successor must be a state, an action and a cost, but one was {}. To give bare states, name the function `neighbours`.",
  wrongOrder: "Each successor must have its state first, then its action and its cost, but one was {}.",
  wrongWayRound: "A table of successors must go from action to state, but it went from {} to {}. Swap the two.",
  noVerdict: "The goal test has no `return`, so no state can pass it.",
  otherKind:
    "The search reached {}, which is not a goal, though {} is. A list never equals a tuple: keep to one of them.",
  sameObject:
    "No state passed the goal test, which has `{}`. A new array or object is never equal to another in that way. Compare the parts, or set `goal` in place of `isGoal`.",
  twoShapes: "The successors came as a table from action to state before, and now as a list. Keep to one shape.",
  noState: "A successor's state is {}. Is a `return` missing?",
  tooMany: "One state has more than 100,000 successors.",
  badCost: "The cost of {} is {}, but it must be a finite number, 0 or more.",
  badEstimate: "The heuristic gave {}, but it must give a number.",
  noKey: "`key` gave {}. Is a `return` missing?",
  notSum: "The path's cost must be the cost so far plus the cost of the action.",
  changed: "Finding the successors changed the state that was given. Make a copy, and change that.",
  endless: "This was still running after {} s, and was stopped. Look for a loop that never ends.",
  full: "The states have filled the memory that they may use. The space may have no end.",
};

export const say = (what: keyof typeof SAY, ...values: unknown[]): string =>
  SAY[what].replaceAll("{}", () => String(values.shift()));

/** In a page, how long the top level or one call of a learner's function may run. */
export const SECONDS = 5;
export const LOST = "The code is no longer running. Run it again.";
