import type { Key } from "../../../search/problem.ts";
import type { Part, Recording } from "../../../sources/recording.ts";
import { recordingOf } from "../../../sources/source.ts";
import { keyAt } from "../../../trace/packed-keys.ts";
import { type PackedTrace, packTrace } from "../../../trace/packed-trace.ts";
import { Recorder } from "../../../trace/recorder.ts";
import { Trace } from "../../../trace/trace.ts";
import { steeredSearch } from "./picks.ts";
import type { Game } from "./use-game.ts";

/** The order of its frontier is the answer, so it tells only as much of that as it is given. */
class DiscreetTrace extends Trace<Key> {
  constructor(
    { data, keys }: PackedTrace,
    private readonly told: number[],
  ) {
    super(data, { state: (id) => keyAt(keys, id), key: (id) => id });
  }

  override frontier(): number[] {
    return this.told;
  }

  override next(): number | undefined {
    return this.told.at(0);
  }
}

/** The reader's picks as a recorded search, which is what a problem's overview draws. */
export function picksRecording({ setting, picks, steps, slip }: Game): Recording {
  const { problem, exercise, spec, searched } = setting;
  const picked = new Recorder(steeredSearch(searched, exercise, picks), Infinity).advance(steps.length).trace();
  const packed = packTrace(picked, searched);
  const states = Array.from({ length: picked.size }, (_, id) => picked.state(id));
  const goals = states.filter((state) => searched.isGoal(state)).map((state) => searched.key(state));
  const part: Part = {
    trace: new DiscreetTrace(packed, slip ? [slip.lowest.id] : []),
    summary: packed.summary,
    doubt: "it was made by hand",
    ends: { start: searched.key(searched.start), goals },
    isGoal: (state) => goals.includes(state),
  };
  return { ...recordingOf(problem, { instance: exercise.instance, spec, budget: Infinity }, part), byHand: true };
}
