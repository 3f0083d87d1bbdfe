import { loadJavaScript } from "../../../sandbox/javascript-runtime.ts";
import type { Fault, Program } from "../../../sandbox/program.ts";
import type { Successor } from "../../../search/problem.ts";
import type { Sink } from "../../../search/successors.ts";
import { programOf } from "../program.ts";
import { GUARD, guardLoops } from "./guard-loops.ts";
import {
  type Add,
  type Authors,
  checkGoalTest,
  Mistake,
  type Moves,
  namesIn,
  type Rules,
  rulesOf,
} from "./javascript-rules.ts";
import { describe, plainOf, textOf } from "./javascript-values.ts";
import { Patience } from "./patience.ts";
import { type Load, type Look, type Outline, type ProgramError, programError, type Space } from "./space.ts";
import { CLOSELY, say } from "./terms.ts";
import { ValueTable } from "./value-table.ts";

const MOST_BYTES = 600e6;

type Explain = (error: unknown, state?: string) => ProgramError;

/** Where a function begins, if its text is found just once. */
function placeOf(text: string | undefined, { files }: Program): Omit<Fault, "message"> {
  const places = Object.entries(files).flatMap(([file, source]) => {
    const before = text ? source.split(text).slice(0, -1) : [];
    return before.map((lines) => ({ file, line: lines.split("\n").length }));
  });
  return places.length === 1 ? places[0] : { file: null, line: null };
}

class JavaScriptSpace implements Space {
  readonly outline: Outline;
  readonly goal?: number;
  private readonly states: unknown[] = [];
  private readonly table = new ValueTable();
  private readonly keys = new ValueTable();
  private readonly heuristics: ((state: unknown) => unknown)[];
  private sink: Sink<number> = { add(): void {} };
  /** Of the moves that are being made. */
  private authors?: Authors;

  constructor(
    private readonly rules: Rules,
    private readonly key: Rules["key"],
    private readonly patience: Patience,
    private readonly explain: Explain,
  ) {
    const backwards = rules.goal !== undefined && rules.predecessors !== undefined;
    this.heuristics = [...rules.heuristics.values()];
    for (const start of rules.starts) this.numberOf(start);
    const ends = { starts: this.size(), goalless: !rules.isGoal && rules.goal === undefined };
    this.outline = { heuristics: [...rules.heuristics.keys()], backwards, keyed: Boolean(rules.key), ...ends };
    if (backwards || (!rules.isGoal && !ends.goalless)) this.goal = this.numberOf(rules.goal);
  }

  size = (): number => this.states.length;
  hasUnitCosts = (): boolean => this.rules.unitCosts;
  text = (state: number): string => this.ask(state, textOf);
  plain = (state: number): unknown => this.ask(state, plainOf);
  predecessors = (state: number): Successor<number>[] => this.list(state, this.rules.predecessors as Moves);
  end = (): void => void this.states.splice(0);

  isGoal(state: number): boolean {
    return this.rules.isGoal ? Boolean(this.ask(state, this.rules.isGoal)) : state === this.goal;
  }

  checkGoalTest(): void {
    try {
      checkGoalTest(this.rules);
    } catch (error) {
      throw this.explain(error);
    }
  }

  pour(state: number, sink: Sink<number>): void {
    if (this.table.bytes > MOST_BYTES) throw this.explain(new Mistake(say("full")));
    if (state >= CLOSELY) return void this.move(state, this.rules.successors, sink);
    const before = this.text(state);
    const { successors, changed } = this.afresh(state);
    if (changed) throw this.explain(new Mistake(say("changed")), before);
    for (const each of successors) sink.add(each.state, each.action, each.cost);
  }

  afresh(state: number): { successors: Successor<number>[]; changed: boolean } {
    const hash = (): number | null => this.ask(state, (value) => this.table.hashOf(this.key ? this.key(value) : value));
    const before = hash();
    return { successors: this.list(state, this.rules.successors), changed: hash() !== before };
  }

  estimate(state: number, heuristic: number): number {
    const h = this.ask(state, this.heuristics[heuristic]);
    if (typeof h === "number" && !Number.isNaN(h)) return h;
    throw this.explain(new Mistake(say("badEstimate", describe(h))), this.text(state));
  }

  look(state: number): Look {
    return this.ask(state, (value) => [plainOf(this.rules.show?.(value) ?? value), textOf(value)]);
  }

  keyOf(state: number): { number: number; text: string } {
    const key = this.ask(state, this.rules.key ?? ((value): unknown => value));
    return { number: this.keys.numberOf(key), text: textOf(key) };
  }

  private numberOf(state: unknown): number {
    const key = this.key ? this.key(state) : state;
    if (key === undefined && this.key) throw new Mistake(say("noKey", key), String(this.key));
    const number = this.table.numberOf(key);
    if (number === this.states.length) this.states.push(state);
    return number;
  }

  private readonly add: Add = (state, action = "", cost) => {
    if (state === undefined) throw new Mistake(say("noState", state), this.authors?.state);
    if (typeof cost !== "number" || !(cost >= 0 && cost < Infinity))
      throw new Mistake(say("badCost", describe(action), describe(cost)), this.authors?.cost);
    this.sink.add(this.numberOf(state), typeof action === "string" ? action : textOf(action), cost);
  };

  private move(state: number, moves: Moves, sink: Sink<number>): void {
    this.sink = sink;
    this.authors = moves.authors;
    this.ask(state, moves as (value: unknown, add?: Add) => void, this.add);
  }

  private list(from: number, moves: Moves): Successor<number>[] {
    const list: Successor<number>[] = [];
    this.move(from, moves, { add: (state, action, cost) => list.push({ state, action, cost }) });
    return list;
  }

  private ask<Answer>(state: number, own: (value: unknown, add?: Add) => Answer, add?: Add): Answer {
    this.patience.calls++;
    try {
      return add ? own(this.states[state], add) : own(this.states[state]);
    } catch (error) {
      if (add && error instanceof Mistake) error.author ??= this.authors?.edges;
      throw this.explain(error, own === textOf ? undefined : this.text(state));
    }
  }
}

export const loadJavaScriptSpace: Load = async (written, { printer, seconds, ignoreKey }) => {
  const patience = new Patience(seconds);
  const endless = say("endless", seconds);
  let turns = 0;
  function guard(): void {
    if ((++turns & 63) !== 0 || !patience.hasRunOut()) return;
    // The next turn must throw too, in case this is caught.
    turns--;
    throw new Error(endless);
  }
  const worded = (fault: Fault): Fault => (fault.message.endsWith(endless) ? { ...fault, message: endless } : fault);
  const program = await guardLoops(programOf(written));
  const loaded = await loadJavaScript(program, {
    printer,
    names: { INPUT: written.input, [GUARD]: guard },
    wanted: namesIn(written.code),
  });
  if ("fault" in loaded) throw programError(worded(loaded.fault));
  const explain: Explain = (error, state) =>
    programError(
      error instanceof Mistake
        ? { message: error.message, ...placeOf(error.author, program) }
        : worded(loaded.faultOf(error)),
      state,
    );
  try {
    patience.calls++;
    const exported = Object(loaded.exports);
    const declared = Object.entries(loaded.declared).filter(([, value]) => value !== undefined);
    const rules = rulesOf({ problem: exported.default, ...exported, ...Object.fromEntries(declared) });
    return new JavaScriptSpace(rules, ignoreKey ? undefined : rules.key, patience, explain);
  } catch (error) {
    throw explain(error);
  }
};
