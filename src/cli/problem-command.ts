import type { Command } from "commander";
import type { Domain, Searchable } from "../scene/domain.ts";
import type { SearchSpec } from "../search/spec.ts";

export interface SolveRequest<Flags> {
  readonly files: readonly string[];
  readonly flags: Flags & { readonly json?: boolean };
  /** The search that the flags name, or null if they name none. */
  readonly spec: SearchSpec | null;
}

/** What `solve` and `trace` need of a problem. */
export interface ProblemCommand<Instance = unknown, Flags = object> {
  readonly domain: Searchable<Instance>;
  /** What follows each command's flags in its help. */
  readonly help: { readonly solve: string; readonly trace: string };
  /** Adds the ways to give an instance, with files as the command's argument, and any flags that only `solve` has. */
  addFlags(command: Command): void;
  readOne(files: readonly string[], flags: Flags): Promise<Instance>;
  solve(request: SolveRequest<Flags>): Promise<void>;
  /** What is known about an instance whose search was cut short. */
  hint?(instance: Instance): string;
}

/** A problem whose rules have to be loaded first, and which therefore records its own traces. */
export interface LoadedCommand<Flags = object>
  extends Pick<ProblemCommand<unknown, Flags>, "help" | "addFlags" | "solve"> {
  readonly domain: Domain;
  trace(request: SolveRequest<Flags> & { readonly spec: SearchSpec; readonly budget: number }): Promise<void>;
}

export type AnyCommand = ProblemCommand | LoadedCommand;
