import type { Tip } from "../../judge/advice.ts";
import type { CodeRun, CodeRunner } from "../../judge/code-runner.ts";
import type { NoAnswer, Reply } from "../../judge/replies.ts";
import type { Case, Interview } from "../interview.ts";
import type { Checker } from "../use-check.ts";
import type { Code } from "../Workbench.tsx";
import { type Verdict, verdictOn } from "./verdict.ts";

export interface Judged extends Verdict {
  /** Why the function could not be called. No case was then tried. */
  readonly broken: NoAnswer | null;
  readonly replies: readonly Reply[];
  readonly tips: readonly Tip[];
  readonly printed: { readonly loading?: string; readonly onCase?: string };
}

const LEFT_OVER: Tip = {
  name: "It is right on this case alone",
  advice:
    "It goes wrong only after the earlier cases, so look for something that lasts from one call to the next: a global, a class attribute, a default argument or a cache.",
};

function judged(cases: readonly Case[], { broken, replies, printed }: CodeRun): Judged {
  const verdict = verdictOn(cases, replies);
  const onCase = printed.get(verdict.failure?.index ?? 0);
  return { ...verdict, broken, replies: [...replies], tips: [], printed: { loading: printed.get(-1), onCase } };
}

/** Runs the code on every case. What is reported on the way is a verdict on the cases so far. */
export const codeChecker =
  (interview: Interview, cases: readonly Case[], runner: CodeRunner): Checker<Code, Judged> =>
  async ({ language, source }, signal, report) => {
    const run = (some: readonly Case[], onProgress = (_: CodeRun): void => {}): Promise<CodeRun> => {
      const job = { source, name: interview.name, calls: some.map(({ args }) => args), stopAtNoAnswer: false };
      return runner.run(language, job, { signal, onProgress });
    };
    const whole = await run(cases, (soFar) => report(judged(cases, soFar)));
    const found = judged(cases, whole);
    const { failure, replies } = found;
    if (!failure) return found;
    // A run that had to be ended took its interpreter with it, and a second would be as long again.
    const last = replies.at(-1);
    const ended = whole.crashed || (typeof last === "object" && last.kind === "timeout");
    if (failure.index > 0 && !ended) {
      report(found);
      const failed = cases[failure.index];
      if ((await run([failed])).replies[0] === failed.expected) return { ...found, tips: [LEFT_OVER] };
    }
    return { ...found, tips: interview.advise?.(replies) ?? [] };
  };
