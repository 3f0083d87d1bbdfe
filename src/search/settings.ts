import type { Conventions } from "./conventions.ts";

/** All that an algorithm may be told. Each reads only those that it has a use for. */
export interface Settings extends Required<Conventions> {
  /** One of the problem's own, as is the order of successors. */
  readonly heuristic: string;
  readonly order: string;
  readonly weight: number;
  /** The depth at which a depth-limited search stops. */
  readonly limit: number;
  /** The most nodes that a beam search keeps waiting. */
  readonly width: number;
}

/** The settings that only some algorithms use. */
export type SearchOption = Exclude<keyof Settings, "order">;
