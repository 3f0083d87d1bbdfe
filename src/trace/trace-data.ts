import type { TieOrder } from "../search/conventions.ts";
import type { Outcome, Round } from "../search/step.ts";
import type { Numbers } from "./narrowest.ts";

export type { Round };

/** One value for each node that was ever on the frontier, indexed by id. */
export interface NodeColumns<Column = Numbers> {
  readonly parent: Column;
  readonly action: Column;
  readonly depth: Column;
  readonly g: Column;
  readonly h: Column;
  readonly priority: Column;
  readonly backward: Column;
  /** The step at which it joined the frontier. */
  readonly came: Column;
  /** The step at which it was taken, replaced or discarded, or 0 if it never was. */
  readonly went: Column;
}

/** One value for each step, indexed by step. Step 0 is the state before any node is taken. */
export interface StepColumns<Column = Numbers> {
  readonly taken: Column;
  readonly kind: Column;
  /** How many children, and how many nodes, there are by the end of this step. */
  readonly children: Column;
  readonly nodes: Column;
  readonly expanded: Column;
  readonly generated: Column;
  readonly frontier: Column;
}

/** One value for each successor, in the order produced. Those that joined the frontier have consecutive ids. */
export interface ChildColumns<Column = Numbers> {
  readonly fate: Column;
  readonly action: Column;
  readonly rival: Column;
  /** It may be shorter than the rest, and is then for the last children. The others go by their actions' `costs`. */
  readonly g: Column;
}

/** One value for each event, in order. step.ts says what the kinds mean. */
export interface EventColumns<Column = Numbers> {
  readonly step: Column;
  readonly kind: Column;
  readonly node: Column;
  /** The node as which a backed-up one waits again, or the other side's at a touch. Otherwise -1. */
  readonly other: Column;
  readonly value: Column;
}

/** A recorded search without its states: plain data that can move between threads. */
export interface TraceData {
  readonly nodes: NodeColumns;
  readonly steps: StepColumns;
  readonly children: ChildColumns;
  readonly events?: EventColumns;
  readonly actions: readonly string[];
  /** By action, for the children that have no g of their own. Sums are rounded to multiples of 1 / `scale`. */
  readonly costs?: { readonly usual: readonly number[]; readonly scale: number };
  readonly rounds: readonly Round[];
  readonly ties: TieOrder;
  /** Whether the search has no goal, and so maps all that it can reach. */
  readonly goalless?: boolean;
  /** Null while the search is still going. */
  readonly outcome: Outcome | null;
}

export const columnsOf = ({ nodes, steps, children, events }: TraceData): Numbers[] =>
  [nodes, steps, children, events ?? {}].flatMap((table) => Object.values(table));
