import type { Recording } from "../../../figures/player/use-recording.ts";
import { captionFor, nameSearch } from "../../../scene/naming.ts";
import type { Key } from "../../../search/problem.ts";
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
  const { problem, exercise, spec, searched, words, cards } = setting;
  const [{ domain }, { instance }] = [problem, exercise];
  const recorder = new Recorder(steeredSearch(searched, exercise, picks), Infinity).advance(steps.length);
  const packed = packTrace(recorder.trace(), searched);
  const trace = new DiscreetTrace(packed, slip ? [slip.lowest.id] : []);
  return {
    ...{ problem, instance, spec, words, cards, trace },
    request: { instance, spec, budget: Infinity },
    summary: packed.summary,
    usual: spec,
    name: nameSearch(domain, spec),
    progress: null,
    byHand: true,
    isGoal: (state) => searched.isGoal(domain.stateOf(instance, state)),
    caption: (id) => captionFor(spec, trace.node(id), words.amount),
    cancel() {},
  };
}
