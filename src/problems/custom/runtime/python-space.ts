import type { PyodideAPI } from "pyodide";
import type { Fault } from "../../../sandbox/program.ts";
import { memoryOf } from "../../../sandbox/python-memory.ts";
import { installPython } from "../../../sandbox/python-runtime.ts";
import type { Successor } from "../../../search/problem.ts";
import type { Sink } from "../../../search/successors.ts";
import { Table } from "../../../search/table.ts";
import { programOf } from "../program.ts";
import absent from "./absent.py?raw";
import { Patience } from "./patience.ts";
import rules from "./rules.py?raw";
import space from "./space.py?raw";
import {
  type Load,
  type LoadOptions,
  type Look,
  type Outline,
  type ProgramError,
  programError,
  type Space,
} from "./space.ts";
import { CLOSELY, HEURISTIC, HEURISTIC_METHOD, MOST_SUCCESSORS, NAMES, SAY, say } from "./terms.ts";
import values from "./values.py?raw";

/** `space.py` answers this signal. */
const SIGUSR2 = 12;
/** How many numbers come first in what `expand` writes. */
const HEAD = 6;
const MOST_AT_ONCE = 256;
const MILLISECONDS_AT_ONCE = 20;

/** An object of `Space` in space.py. */
interface Inside {
  ask(name: string, ...values: unknown[]): string | undefined;
  expand(first: number, count: number, heuristic: number): number | undefined;
  fault(): string;
  destroy(): void;
}

class PythonSpace implements Space {
  readonly outline: Outline;
  readonly goal?: number;
  private readonly edges = new Table({ to: Int32Array, action: Int32Array, cost: Float64Array }, 1024);
  /** By state: where its edges begin and end, once it is expanded. */
  private readonly spans = new Table({ from: Int32Array, to: Int32Array, expanded: Uint8Array }, 1024);
  private readonly goals: boolean[] = [];
  private readonly estimates: number[][];
  private readonly actions: string[] = [];
  private readonly expand: Inside["expand"];
  private heap = { wholes: new Uint32Array(0), doubles: new Float64Array(0) };
  /** How many states in a row have been asked for in the order in which they were met, and which would be next. */
  private readonly streak = { length: 0, next: 0, most: MOST_AT_ONCE };

  constructor(
    private readonly inside: Inside,
    private readonly memory: WebAssembly.Memory,
    private readonly patience: Patience,
    opening: unknown[],
  ) {
    this.expand = inside.expand;
    [this.outline, this.goal] = this.ask<[Outline, number?]>("open", ...opening);
    this.estimates = this.outline.heuristics.map(() => []);
  }

  size = (): number => this.ask("size");
  hasUnitCosts = (): boolean => this.ask("unit");
  checkGoalTest = (): void => this.ask("check_goal_test");
  predecessors = (state: number): Successor<number>[] => this.ask("predecessors", state);
  look = (state: number): Look => this.ask("look", state);
  text = (state: number): string => this.ask("text", state);
  plain = (state: number): unknown => this.ask("plain", state);
  keyOf = (state: number): { number: number; text: string } => this.ask("key_of", state);

  end(): void {
    this.ask("end");
    this.inside.destroy();
  }

  isGoal(state: number): boolean {
    this.goals[state] ??= this.ask("goal", state);
    return this.goals[state];
  }

  estimate(state: number, heuristic: number): number {
    this.estimates[heuristic][state] ??= Number(this.ask("estimate", state, heuristic));
    return this.estimates[heuristic][state];
  }

  afresh(state: number): { successors: Successor<number>[]; changed: boolean } {
    const before = this.ask("fingerprint", state);
    return { successors: this.ask("afresh", state), changed: this.ask("fingerprint", state) !== before };
  }

  pour(state: number, sink: Sink<number>, heuristic: number): void {
    const { streak, spans } = this;
    streak.length = state === streak.next ? streak.length + 1 : 0;
    streak.next = state + 1;
    if (!spans.columns.expanded[state]) this.learn(state, heuristic);
    const { to, action, cost } = this.edges.columns;
    for (let i = spans.columns.from[state], end = spans.columns.to[state]; i < end; i++)
      sink.add(to[i], this.actions[action[i]], cost[i]);
  }

  /** A search that takes states in the order in which they were met will want the next ones too. */
  private learn(state: number, heuristic: number): void {
    const { streak } = this;
    if (state < CLOSELY) {
      const [before, text] = [this.ask("fingerprint", state), this.text(state)];
      if (!this.fetch(state, 1, heuristic)) throw this.failure();
      if (this.ask("fingerprint", state) === before) return;
      this.spans.columns.expanded[state] = 0;
      throw programError({ message: say("changed"), file: null, line: null }, text);
    }
    const count = Math.min(streak.length >> 4, streak.most, this.goals.length - state);
    if (count > 1) {
      const began = Date.now();
      const fetched = this.fetch(state, count, heuristic);
      // A fault in a state that the search may never reach is not its concern.
      if (!fetched) streak.most = 1;
      else if (Date.now() - began > MILLISECONDS_AT_ONCE) streak.most = Math.max(8, count >> 1);
      else streak.most = Math.min(MOST_AT_ONCE, 2 * streak.most);
      if (fetched) return;
    }
    if (!this.fetch(state, 1, heuristic)) throw this.failure();
  }

  private fetch(first: number, count: number, heuristic: number): boolean {
    this.patience.calls++;
    const address = this.expand(first, count, heuristic);
    if (address === undefined) return false;
    // Memory that grows leaves its old buffer empty.
    if (this.heap.wholes.length === 0)
      this.heap = { wholes: new Uint32Array(this.memory.buffer), doubles: new Float64Array(this.memory.buffer) };
    const { spans, edges, goals } = this;
    const { wholes, doubles } = this.heap;
    const head = address >>> 2;
    const [known, met, actions, goalsMet, costs, doublesAddress] = wholes.subarray(head, head + HEAD);
    const [endsAt, statesAt, costsAt] = [head + HEAD, head + HEAD + count, doublesAddress >>> 3];
    const all = wholes[statesAt - 1];
    while (spans.length < known + met) spans.addRow();
    for (let i = 0; i < count; i++) {
      spans.columns.expanded[first + i] = 1;
      spans.columns.from[first + i] = edges.length + (i > 0 ? wholes[endsAt + i - 1] : 0);
      spans.columns.to[first + i] = edges.length + wholes[endsAt + i];
    }
    for (let i = 0; i < all; i++) {
      const row = edges.addRow();
      edges.columns.to[row] = wholes[statesAt + i];
      edges.columns.action[row] = wholes[statesAt + all + i];
      edges.columns.cost[row] = doubles[costs > 1 ? costsAt + i : costsAt];
    }
    for (let i = 0; i < met; i++) goals[known + i] = false;
    for (let i = 0; i < goalsMet; i++) goals[wholes[statesAt + 2 * all + i]] = true;
    if (heuristic >= 0)
      for (let i = 0; i < met; i++) this.estimates[heuristic][known + i] = doubles[costsAt + costs + i];
    if (actions > this.actions.length) for (const name of this.ask<string[]>("new_actions")) this.actions.push(name);
    return true;
  }

  private ask<Answer>(name: string, ...given: unknown[]): Answer {
    this.patience.calls++;
    const answer = this.inside.ask(name, ...given);
    if (answer === undefined) throw this.failure();
    return JSON.parse(answer);
  }

  private failure(): ProgramError {
    this.patience.calls++;
    const [fault, state]: [Fault & { endless: boolean }, string | null] = JSON.parse(this.inside.fault());
    return programError(fault.endless ? { ...fault, message: say("endless", this.patience.seconds) } : fault, state);
  }
}

/** Gives the loader of programs for one Python. */
export function pythonSpaces(pyodide: PyodideAPI): Load {
  type Package = { space: { Space(terms: string, printer: LoadOptions["printer"]): Inside } };
  const own = installPython<Package>(pyodide, "tilepath_custom", { absent, values, rules, space });
  const terms = JSON.stringify({ NAMES, SAY, HEURISTIC, HEURISTIC_METHOD, MOST_SUCCESSORS, CLOSELY });
  const patience = new Patience(0);
  let polls = 0;
  // Python reads this as it runs, to see whether a signal has come.
  const signals = {
    get 0(): number {
      return (++polls & 7) === 0 && patience.hasRunOut() ? SIGUSR2 : 0;
    },
    set 0(_: number) {},
  };
  return async (written, { printer, seconds, ignoreKey = false }) => {
    patience.seconds = seconds;
    patience.calls++;
    pyodide.setInterruptBuffer(signals as unknown as Int32Array);
    const opening = [JSON.stringify(programOf(written)), written.input, ignoreKey];
    return new PythonSpace(own.space.Space(terms, printer), memoryOf(pyodide), patience, opening);
  };
}
