import { ALGORITHMS, uses } from "../../../search/algorithms.ts";
import { sortsStates, type Ties } from "../../../search/conventions.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import { InputError } from "../../../text/input-error.ts";
import { type PackedTrace, packTrace } from "../../../trace/packed-trace.ts";
import { Recorder } from "../../../trace/recorder.ts";
import type { Trace } from "../../../trace/trace.ts";
import { doubtOfOwn, type Evidence, refusalOf } from "../guarantees.ts";
import { type OwnProblem, problemOf } from "./own-problem.ts";
import { ProgramError, type Searched } from "./space.ts";

/** One recorded search of a loaded program. An error in the program ends it, and the steps before that are kept. */
export class OwnSearch {
  error: ProgramError | null = null;
  private problem!: OwnProblem;
  private recorder: Recorder<number>;
  private steps = 0;

  /** Throws an InputError if this program cannot be searched in this way. */
  constructor(
    readonly space: Searched,
    readonly spec: SearchSpec,
    private readonly budget: number,
  ) {
    const refusal = refusalOf(space.outline, spec);
    if (refusal) throw new InputError(refusal);
    this.recorder = this.begin();
  }

  get nodes(): number {
    return this.recorder.size;
  }

  get ended(): boolean {
    return Boolean(this.recorder.outcome ?? this.error);
  }

  /** Records until it ends, the time is up, or it has taken `steps` in all. It throws if not even one step can be taken. */
  advance(milliseconds = Infinity, steps = Infinity): this {
    const { recorder } = this;
    const until = Date.now() + milliseconds;
    try {
      // Looking at the clock costs as much as a quick step, so quick steps share a look.
      for (let stride = 1, before = Date.now(); !this.ended && this.steps < steps; ) {
        for (let i = 0; i < stride && !recorder.outcome && this.steps < steps; i++, this.steps++) recorder.advance(1);
        const now = Date.now();
        if (now >= until) break;
        [stride, before] = [now - before > 1 ? 1 : Math.min(64, 2 * stride), now];
      }
      if (recorder.outcome?.kind === "exhausted" && !this.error) this.checkNoPath();
    } catch (error) {
      if (!(error instanceof ProgramError) || this.steps === 0) throw error;
      this.error = error;
      // The step that failed has left its rows half written.
      this.recorder = this.begin().advance(this.steps);
    }
    return this;
  }

  trace(): Trace<number> {
    return this.recorder.trace();
  }

  evidence(): Evidence {
    return { ...this.problem.costs, unit: this.space.hasUnitCosts(), guided: Boolean(this.problem.heuristic) };
  }

  doubt(): string | null {
    return doubtOfOwn(this.spec, this.evidence());
  }

  packed(): PackedTrace {
    const trace = this.trace();
    const { h } = trace.data.nodes;
    let [most, id] = [0, 0];
    for (let i = 0; i < trace.size; i++) if (h[i] > most && h[i] < Infinity) most = h[i];
    // The estimates are in the rows already, in the order asked for. A chart has no place for an endless one.
    const heuristic = most > 0 ? (): number => Math.max(0, Math.min(most, h[id++])) : undefined;
    return packTrace(trace, { ...this.problem, heuristic });
  }

  private checkNoPath(): void {
    // If the goal test is at fault, the last step is not kept, since it says that there is no path.
    this.steps--;
    this.space.checkGoalTest?.();
    this.steps++;
  }

  private begin(): Recorder<number> {
    const { spec } = this;
    this.problem = problemOf(this.space, uses(spec.algorithm, "heuristic") ? spec.heuristic : undefined);
    // A state's number says only when it was met, so ties go by its value.
    const ties = sortsStates(spec.ties) ? (spec.ties.replace(/key$/, "other-key") as Ties) : spec.ties;
    return new Recorder(ALGORITHMS[spec.algorithm].search(this.problem, { ...spec, ties }), this.budget);
  }
}
