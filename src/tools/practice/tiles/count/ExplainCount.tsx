import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { finishPart } from "../../../../state/progress.ts";
import { counted, number } from "../../../../text/words.ts";
import { Findings, type Headline, RunButton } from "../../Findings.tsx";
import toolFrameStyles from "../../ToolFrame.module.css";
import { ToolFrame } from "../../ToolFrame.tsx";
import { type Check, useCheck } from "../../use-check.ts";
import { CountForm } from "./CountForm.tsx";
import { CountReport, OpenChoices } from "./CountReport.tsx";
import { type CountFindings, explains, investigate } from "./count-findings.ts";
import { useCountText } from "./count-form.ts";
import styles from "./ExplainCount.module.css";
import { OrderReport } from "./OrderReport.tsx";

function headline({ phase, found, error }: Check<CountFindings>): Headline {
  if (error) return ["bad", error];
  if (phase === "idle") return ["plain", "Two correct programs rarely agree"];
  if (!found) return ["plain", phase === "stopped" ? "Stopped" : "Working…"];
  if ("verdict" in found) {
    const { verdict } = found;
    return verdict.kind === "explained"
      ? ["good", `Your order is explained, for all ${counted(verdict.steps, "step")}`]
      : ["bad", `No tie-break explains step ${number(verdict.step)}`];
  }
  const count = number(found.question.count);
  if (found.matches.length) return ["good", `There is a search that counts ${count}`];
  if (phase === "running") return ["plain", "Working…"];
  const which = found.tried < found.total ? "so far " : found.givenUp ? "that finished " : "";
  return ["plain", `No combination ${which}gives ${count}`];
}

/** Finds the conventions under which a search gives someone's count, or the step at which their order goes wrong. */
export default function ExplainCount(): JSX.Element {
  const { text, ready, change } = useCountText();
  const check = useCheck("count", text, investigate);
  const { found, phase } = check;

  const explained = found !== undefined && explains(found);
  useEffect(() => {
    if (explained) finishPart("practice/count");
  }, [explained]);

  return (
    <ToolFrame title="Your search, against every convention">
      <div class={`${toolFrameStyles.toolColumns} ${styles.countColumns}`}>
        <CountForm text={text} readOnly={!ready} onEdit={change} onRun={check.start}>
          <RunButton label="Explain" check={check} />
        </CountForm>
        <Findings check={check} headline={headline(check)} ready={found !== undefined}>
          {phase === "idle" && <OpenChoices />}
          {found &&
            ("verdict" in found ? (
              <OrderReport {...found} />
            ) : (
              <CountReport {...found} running={phase === "running"} />
            ))}
        </Findings>
      </div>
    </ToolFrame>
  );
}
