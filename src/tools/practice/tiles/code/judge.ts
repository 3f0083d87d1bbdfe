import type { Reply } from "../../../judge/replies.ts";
import { type Verdict, verdictOn } from "../../code/verdict.ts";
import { type Fault, findFaults } from "./faults.ts";
import type { JudgeCase } from "./judge-cases.ts";

export interface BoardVerdict extends Verdict {
  readonly failure: (Verdict["failure"] & JudgeCase) | null;
  readonly faults: readonly Fault[];
}

/** Judges the replies to the boards, in order. They may stop short only after a wrong one. */
export function judge(cases: readonly JudgeCase[], replies: readonly Reply[]): BoardVerdict {
  const { failure, ...counts } = verdictOn(cases, replies);
  if (failure)
    return { ...counts, failure: { ...cases[failure.index], ...failure }, faults: findFaults(cases, replies) };
  if (replies.length < cases.length)
    throw new RangeError(`There are ${replies.length} replies to ${cases.length} cases.`);
  return { ...counts, failure, faults: [] };
}
