import { ALGORITHM_NAMES } from "../search/algorithms.ts";
import type { Repeats } from "../search/conventions.ts";
import type { Facts } from "../search/guarantees.ts";
import { number } from "../text/words.ts";
import type { Domain, Rules, Searchable, Words } from "./domain.ts";
import { choice } from "./field.ts";

type Own<Whole, Needed extends keyof Whole> = Pick<Whole, Needed> & Partial<Whole>;

/** What a problem has to say of itself. Its words need only name its ends. */
export type Definition<Instance> = Omit<Own<Domain<Instance>, "name" | "inputNames" | "read" | "write">, "words"> & {
  words(...given: Parameters<Domain<Instance>["words"]>): Own<Words, "ends">;
};

type OwnRules<Instance, State> = Own<Omit<Searchable<Instance, State>, keyof Domain>, "problem">;

const NOTHING_PROVED: Facts = { equalCosts: false, admissible: false, consistent: false, exactBesideGoal: false };

/** `withoutTable` is for the searches that keep no table of states. */
export const usualRules = (order: string, withoutTable: Repeats = "path"): Rules => ({
  label: "Usual",
  conventions: ({ bound }) => ({
    order,
    ties: "low-h",
    goalTest: "take",
    repeats: bound ? withoutTable : "reached",
    stack: "first",
  }),
});

/** A problem without its rules, with a default for all that it leaves out. */
export function defineDomain<Instance>(own: Definition<Instance>): Domain<Instance> {
  const {
    inputNames,
    heuristics = { zero: { label: "h = 0" } },
    order = { label: "Successor order", ...choice("order of successors", { listed: "As listed" }) },
  } = own;
  return {
    nouns: { state: "state", action: "action", done: "taken" },
    input: (text) => Object.fromEntries(inputNames.map((name) => [name, text[name]])),
    settings: {},
    algorithms: ALGORITHM_NAMES,
    heuristics,
    defaultHeuristic: Object.keys(heuristics)[0],
    order,
    keyOrder: "Sorts first",
    rules: { usual: usualRules(order.choices[0][0]) },
    stateSize: () => 4,
    ...own,
    words(instance, settings) {
      const said = own.words(instance, settings);
      const title = said.ends.join(" to ");
      return { unitCosts: false, title, state: String, amount: number, edge: (action) => action, ...said };
    },
  };
}

/**
 * A problem with its rules. Unless it says otherwise, a state is its own key, an action is named after the state that
 * it leads to, and nothing is proved of the heuristic.
 */
export function defineProblem<Instance, State>(
  own: Definition<Instance> & OwnRules<Instance, State>,
): Searchable<Instance, State> {
  const domain = defineDomain(own);
  return {
    stateOf: (_, key) => key as State,
    facts: () => NOTHING_PROVED,
    traceFile(instance) {
      const { ends, state } = domain.words(instance);
      return {
        version: 2,
        instance: { problem: own.name, start: ends[0], goals: [ends[1]] },
        path: (found) => ({ cost: found?.cost ?? null, path: found && [ends[0], ...found.actions] }),
        json: state,
        // In brackets, a spreadsheet keeps the zeros in front of a number.
        cell: (key) => state(key).replace(/^\d.*/s, "[$&]"),
      };
    },
    ...own,
    ...domain,
  };
}
