// What the sandbox does for the page. To add a call, give it a line in `ownCalls` and a check in view/checks.ts.

import type { Outlet } from "../../../sandbox/messages.ts";
import { CappedPrinter, type Printer } from "../../../sandbox/output.ts";
import type { Fault } from "../../../sandbox/program.ts";
import { type TraceFormat, traceBlob } from "../../../scene/trace-file.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import { InputError } from "../../../text/input-error.ts";
import type { PackedTrace } from "../../../trace/packed-trace.ts";
import type { Evidence } from "../guarantees.ts";
import type { Written } from "../program.ts";
import { checkProgram, type Open } from "./check-program.ts";
import { type Excerpt, excerptOf, mapOf, type StateMap } from "./excerpt.ts";
import { problemOf } from "./own-problem.ts";
import { OwnSearch } from "./own-search.ts";
import { ownTraceText } from "./own-trace.ts";
import { playProgram } from "./play-program.ts";
import { type Load, type Look, type Outline, ProgramError, type Space, START } from "./space.ts";
import { LOST, SECONDS } from "./terms.ts";

/** A program that the worker holds. */
export interface Held {
  readonly space: Space;
  readonly written: Written;
  readonly searches: Map<number, OwnSearch>;
  /** Loads another copy, which its caller has to end. */
  loadAgain(options?: { readonly ignoreKey?: boolean }): Promise<Space>;
}

export type Reply<Value> = { readonly value: Value } | { readonly fault: Fault };

export interface Asked {
  readonly spec: SearchSpec;
  readonly budget: number;
}

export interface Looks {
  readonly looks: readonly (readonly [state: number, look: Look])[];
  /** What went wrong in `show`. The states that it failed on are shown as they print. */
  readonly fault?: Fault;
}

/** A search so far, with the looks of its first states and of its path. */
export interface Sent extends Looks {
  readonly packed: PackedTrace;
  readonly evidence: Evidence;
  readonly goals: readonly number[];
  readonly error?: Fault;
}

interface Slice extends Asked {
  /** The page's number for it, and for all that it still wants. */
  readonly search: number;
  readonly live: readonly number[];
  readonly milliseconds: number;
  /** Whether to send the steps so far. They are sent anyway once it has ended. */
  readonly send: boolean;
}

const MOST_PRINTED = { characters: 20_000, writes: 500 };
const LOOKS_SENT = { first: 100, ofPath: 400 };
const MAP = { states: 5000, milliseconds: 1500 };

function looksOf(space: Space, states: Iterable<number>): Looks {
  let fault: Fault | undefined;
  function look(state: number): Look {
    try {
      if (!fault) return space.look(state);
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      fault = error.fault;
    }
    return [null, space.text(state)];
  }
  const size = space.size();
  return {
    looks: [...new Set(states)].flatMap((state) => (state < size ? [[state, look(state)] as const] : [])),
    fault,
  };
}

function sentOf(space: Space, search: OwnSearch): Sent {
  const trace = search.trace();
  const goals = new Set<number>();
  try {
    for (let id = 0; id < trace.size; id++) if (space.isGoal(trace.state(id))) goals.add(trace.state(id));
  } catch (error) {
    // The search will say so if it gets as far as that state.
    if (!(error instanceof ProgramError)) throw error;
  }
  const path = trace.path(trace.length).slice(-LOOKS_SENT.ofPath);
  const first = Array.from({ length: Math.min(trace.size, LOOKS_SENT.first) }, (_, id) => id);
  const looks = looksOf(
    space,
    [...first, ...path].map((id) => trace.state(id)),
  );
  return {
    packed: search.packed(),
    evidence: search.evidence(),
    goals: [...goals],
    error: search.error?.fault,
    ...looks,
  };
}

function advance({ space, searches }: Held, slice: Slice): { nodes: number; ended: boolean; sent?: Sent } {
  for (const each of searches.keys()) if (!slice.live.includes(each)) searches.delete(each);
  const search = searches.get(slice.search) ?? new OwnSearch(space, slice.spec, slice.budget);
  const { ended, nodes } = search.advance(slice.milliseconds);
  if (ended) searches.delete(slice.search);
  else searches.set(slice.search, search);
  return { nodes, ended, sent: ended || slice.send ? sentOf(space, search) : undefined };
}

function writeFile(
  { space }: Held,
  asked: Asked & { format: TraceFormat; steps: number },
  { send }: Outlet<null>,
): Blob {
  const search = new OwnSearch(space, asked.spec, asked.budget);
  while (!search.advance(500, asked.steps).ended && search.trace().length < asked.steps) send(null);
  function* chunks(): Iterable<string> {
    for (const chunk of ownTraceText(asked.format, space, search)) {
      send(null);
      yield chunk;
    }
  }
  return traceBlob(asked.format, chunks());
}

/** A route is a start, and then the place of each successor that was taken. */
function visit({ space }: Held, routes: readonly (readonly number[])[]): Excerpt {
  const { successors } = problemOf(space);
  const endOf = ([start = START, ...route]: readonly number[]): number =>
    route.reduce((at, way) => successors(at)[way]?.state ?? at, start);
  return excerptOf(space, routes.map(endOf));
}

function mapWithin({ space }: Held): StateMap | null {
  try {
    return space.size() > MAP.states ? null : mapOf(space, MAP.states, Date.now() + MAP.milliseconds);
  } catch (error) {
    // A fault in a state that no search has reached only means that there is no map.
    if (error instanceof ProgramError) return null;
    throw error;
  }
}

const openerOf =
  ({ loadAgain }: Held, { send }: Outlet<null>): Open =>
  (ignoreKey) => {
    send(null);
    return loadAgain({ ignoreKey });
  };

async function replyOf<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error instanceof ProgramError ? error.fault : { message: error.message, file: null, line: null } };
  }
}

export function ownCalls(load: Load) {
  const programs = new Map<number, Held>();
  let print: Outlet["print"] | null = null;
  const capped = new CappedPrinter((text) => print?.(text), MOST_PRINTED);
  const printer: Printer = {
    get open(): boolean {
      return print !== null && capped.open;
    },
    print: (text) => void (print && capped.print(text)),
  };

  /** A call on a loaded program. It may throw an InputError, and has to `send(null)` every few seconds while it works. */
  const onProgram =
    <Input, Value>(
      work: (held: Held, input: Input, outlet: Outlet<null>) => Value | Promise<Value>,
      printing = false,
    ) =>
    ({ id, input }: { id: number; input: Input }, outlet: Outlet<null>): Promise<Reply<Value>> =>
      replyOf(() => {
        print = printing ? outlet.print : null;
        const held = programs.get(id);
        if (!held) throw new InputError(LOST);
        return work(held, input, outlet);
      });

  return {
    load: (
      { id, input: written }: { id: number; input: Written },
      outlet: Outlet<null>,
    ): Promise<Reply<Looks & { outline: Outline }>> =>
      replyOf(async () => {
        print = outlet.print;
        capped.reopen();
        const loadAgain: Held["loadAgain"] = (options) => load(written, { printer, seconds: SECONDS, ...options });
        const space = await loadAgain();
        programs.set(id, { space, written, searches: new Map(), loadAgain });
        return { outline: space.outline, ...looksOf(space, [START]) };
      }),
    forget: ({ id }: { id: number }): Promise<Reply<boolean>> =>
      replyOf(() => {
        programs.get(id)?.space.end();
        return programs.delete(id);
      }),
    advance: onProgram(advance, true),
    looks: onProgram(({ space }, states: readonly number[]) => looksOf(space, states)),
    map: onProgram<null, StateMap | null>(mapWithin),
    visit: onProgram(visit),
    writeFile: onProgram(writeFile),
    check: onProgram((held, heuristic: string, outlet) => checkProgram(openerOf(held, outlet), heuristic)),
    play: onProgram((held, picks: readonly number[], outlet) => playProgram(openerOf(held, outlet), picks)),
  };
}

export type OwnCalls = ReturnType<typeof ownCalls>;
