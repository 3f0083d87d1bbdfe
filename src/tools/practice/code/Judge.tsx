import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { DEFAULT_PROBLEM } from "../../../scene/problem-names.ts";
import { finishPart } from "../../../state/progress.ts";
import { counted } from "../../../text/words.ts";
import ui from "../../../ui/controls.module.css";
import findingsStyles from "../Findings.module.css";
import { Findings, type Headline, Meter } from "../Findings.tsx";
import type { Interview } from "../interview.ts";
import toolFrameStyles from "../ToolFrame.module.css";
import { ToolFrame } from "../ToolFrame.tsx";
import { type Check, useCheck } from "../use-check.ts";
import { useBench, Workbench } from "../Workbench.tsx";
import { Details } from "./Details.tsx";
import { Hints } from "./Hints.tsx";
import styles from "./Judge.module.css";
import { codeChecker, type Judged } from "./judge-code.ts";
import { Listing } from "./Listing.tsx";
import { Marks } from "./Marks.tsx";
import { Statement } from "./Statement.tsx";
import { useWatching } from "./use-watching.tsx";

function headline({ phase, found, error }: Check<Judged>, total: number, noun: string): Headline {
  const all = counted(total, noun);
  if (error) return ["bad", error];
  if (phase === "idle") return ["plain", `${all} are waiting`];
  if (phase === "running") return ["plain", "Running…"];
  if (!found?.marks.length) return found?.broken ? ["bad", "It did not run"] : ["plain", "Stopped"];
  const { right, marks, failure } = found;
  if (phase === "stopped") return ["plain", `Stopped: right on ${right} of the ${counted(marks.length, noun)} tried`];
  const untried = marks.length < total ? `, ${total - marks.length} not tried` : "";
  return failure ? ["bad", `Right on ${right} of ${all}${untried}`] : ["good", `Right on all ${all}`];
}

/** One interview problem: its statement, an editor, the verdict and hints. Key it by problem. */
export function Judge({ interview }: { interview: Interview }): JSX.Element {
  const { noun, domain } = interview;
  const cases = useMemo(interview.cases, [interview]);
  // The sliding puzzle's drafts are stored under the tool's bare name.
  const own = domain.name === DEFAULT_PROBLEM ? "code" : `code:${domain.name}`;
  const bench = useBench("code", interview.starters, own);
  const { language, draft, runner } = bench;
  const code = { language, source: draft.text };
  const check = useCheck(`judge:${domain.name}`, code, codeChecker(interview, cases, runner));
  const { found, phase } = check;
  const judged = phase === "running" ? undefined : found;
  const passed = phase === "done" && found?.right === cases.length;
  useEffect(() => {
    if (passed) finishPart("practice/code");
  }, [passed]);

  const earlier = check.earlier?.input.language === language ? check.earlier : undefined;
  // What went wrong stays, marked, for the reader to mend their code by.
  const toMend = (earlier?.found?.failure || earlier?.found?.broken) && earlier.found;
  const watching = useWatching(
    judged?.replies.length ? { ...code, interview, cases, runner, replies: judged.replies } : null,
  );
  const about = { interview, cases, sightings: watching.sightings };
  const role = watching.region ? "watching" : earlier ? "edited" : phase;

  return (
    <ToolFrame title={interview.title}>
      <div class={`${toolFrameStyles.toolColumns} ${styles.codeColumns}`} data-role={role}>
        <Statement interview={interview} cases={cases} />
        <Workbench bench={bench} check={check} lit={watching.lines} />
        <Findings
          check={check}
          headline={earlier ? ["plain", "Edited since the last run"] : headline(check, cases.length, noun)}
          ready={phase === "done"}
        >
          <Marks marks={found?.marks ?? []} total={cases.length} parts={interview.parts} />
          {phase === "idle" && !toMend && (
            <p class={ui.note}>Press Run, and your function is tried on every one, here in your browser.</p>
          )}
          {phase === "running" &&
            (found ? (
              <Meter
                done={found.marks.length}
                total={cases.length}
                label={`${counted(found.marks.length, noun)} tried`}
              />
            ) : (
              <Meter total={1} label={language === "python" ? "Loading Python" : "Starting"} />
            ))}
          {judged && (
            <Details {...about} judged={judged} source={draft.text}>
              {watching.button}
            </Details>
          )}
          {earlier && toMend && (
            <div class={findingsStyles.earlier} data-part="earlier">
              <b>From your earlier code. Run to judge this one.</b>
              <Details {...about} judged={toMend} source={earlier.input.source} />
            </div>
          )}
        </Findings>
        {watching.region}
      </div>
      <Hints name={own} hints={interview.hints}>
        <Listing language={language} source={interview.solutions[language].trimEnd()} />
      </Hints>
    </ToolFrame>
  );
}
