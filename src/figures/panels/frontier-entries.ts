import { ALGORITHMS } from "../../search/algorithms.ts";
import type { Recording } from "../../sources/recording.ts";
import type { CardProps } from "../drawing/Card.tsx";

/** The end of a frontier that nodes leave from, and then the other. */
export type Ends = readonly [near: string, far: string];

export const ENDS = {
  queue: ["front", "back"],
  stack: ["top", "bottom"],
  heap: ["first", "last"],
} as const satisfies Record<string, Ends>;

export function endsOf({ spec, asking, entryText }: Recording): Ends {
  if (asking) return ["oldest", "newest"];
  const { frontier, twoSided } = ALGORITHMS[spec.algorithm];
  // Two queues, or whatever a learner's code holds, have an order but no front or top.
  return ENDS[twoSided || entryText ? "heap" : frontier];
}

/** How a waiting node is drawn after step `t`. */
export function entryCard(recording: Recording, t: number, id: number, isFirst: boolean): CardProps {
  const { trace, cards, asking, entryText } = recording;
  const { state, parent } = trace.node(id);
  const isNext = isFirst && !asking && !trace.outcomeAt(t);
  const tags = {
    goal: recording.isGoal(state),
    next: isNext,
    "start again": parent >= 0 && state === trace.state(0),
    new: t > 0 && trace.data.nodes.came[id] === t,
  };
  return {
    cards,
    state,
    parent: parent < 0 ? undefined : trace.state(parent),
    look: isNext ? "next" : "frontier",
    caption: entryText ? undefined : recording.caption(id),
    tag: Object.entries(tags).find(([, applies]) => applies)?.[0],
  };
}
