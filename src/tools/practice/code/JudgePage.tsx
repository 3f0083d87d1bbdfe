import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { fromQuery, toQuery } from "../../../scene/query.ts";
import { beginEntry, onReturn, placeQuery, setQuery } from "../../../state/place.ts";
import { oneOf } from "../../../text/checks.ts";
import { type Options, Segmented } from "../../../ui/Choice.tsx";
import ui from "../../../ui/controls.module.css";
import { useJob } from "../../../ui/use-job.ts";
import { INTERVIEW_LABELS, type Interview, type InterviewName } from "../interview.ts";
import styles from "./Judge.module.css";
import { Judge } from "./Judge.tsx";

const OPTIONS = Object.entries(INTERVIEW_LABELS) as Options<InterviewName>;
const NAMES = OPTIONS.map(([name]) => name);

interface JudgePageProps {
  readonly first: Interview;
  loadInterview(name: InterviewName): Promise<Interview>;
}

/** The judge of the problem that the address names. `first` is in the HTML, and any other loads on demand. */
export function JudgePage({ first, loadInterview }: JudgePageProps): JSX.Element {
  const usual = first.domain.name;
  const [name, setName] = useState<string>(usual);
  useLayoutEffect(() => {
    const follow = (): void => setName(fromQuery(placeQuery()).problem ?? usual);
    follow();
    return onReturn(follow);
  }, []);
  const { result, error } = useJob(
    useMemo(() => (name === usual ? null : async () => loadInterview(oneOf("problem", name, NAMES))), [name]),
  );
  const interview = name === usual ? first : result;

  function choose(next: string): void {
    if (next === name) return;
    beginEntry();
    setQuery(toQuery({ problem: next === usual ? undefined : next }));
    setName(next);
  }

  return (
    <>
      <div class={`wide ${styles.problems}`}>
        <Segmented<string> label="Problem" quiet value={name} options={OPTIONS} onChange={choose} />
      </div>
      {interview ? (
        <Judge key={name} interview={interview} />
      ) : (
        <div class={`wide ${styles.loading}`}>
          {error && (
            <p class={ui.fault} role="alert">
              {error}
            </p>
          )}
        </div>
      )}
    </>
  );
}
