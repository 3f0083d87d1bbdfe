import { Fragment, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GateProps } from "../../../figures/domain-view.ts";
import layout from "../../../figures/frame/layout.module.css";
import { useArrivals } from "../../../sources/use-recording.ts";
import ui from "../../../ui/controls.module.css";
import type { OwnInstance } from "../domain.ts";
import { LANGUAGES } from "../program.ts";
import styles from "./Gate.module.css";
import { searcher } from "./searcher.ts";
import type { Session } from "./session.ts";
import { runsUnasked, useSession } from "./use-session.ts";

export const waitingFor = ({ phase, written }: Session): string =>
  phase === "fetching" && written.language === "python" ? "Loading Python…" : "Running…";

/** Shows the code until the reader runs it, and the figure once it has loaded. */
export function Gate({ instance, byHand, children }: GateProps<OwnInstance>): JSX.Element {
  const [session] = useSession(instance);
  const { phase, run, fault, starts } = session;
  const { excerpt, code, language } = instance;
  useArrivals(searcher, instance);
  useEffect(() => {
    if (session.phase === "idle" && !excerpt && runsUnasked(instance)) session.start();
    if (run && byHand && !excerpt) session.visit([]);
  }, [session, run]);

  const runButton = (
    <button type="button" class={`${ui.button} ${ui.primary}`} onClick={() => session.start()}>
      {phase === "idle" ? "Run" : "Run again"}
    </button>
  );
  const trouble = fault && (
    <p class={`${ui.fault} ${styles.fault}`} role="alert">
      {fault.message}
    </p>
  );
  if (excerpt || (run && (!byHand || session.atlas()))) {
    const stuck = phase === "failed" || session.lost || (byHand && fault);
    return (
      <>
        <Fragment key={run && !byHand ? starts : "opening"}>{children}</Fragment>
        {(stuck || (session.busy && !run)) && (
          <div class={styles.news} role="status">
            {stuck ? (
              <>
                {trouble}
                {runButton}
              </>
            ) : (
              waitingFor(session)
            )}
          </div>
        )}
      </>
    );
  }
  const waits = phase === "idle" && !runsUnasked(instance);
  return (
    <div class={`${layout.view} ${layout.emptyView}`} data-part="view">
      {waits && (
        <>
          <p>This problem is written in {LANGUAGES[language]}. Nothing runs until you say so.</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys have to be able to scroll it */}
          <pre class={styles.code} tabIndex={0}>
            {code}
          </pre>
        </>
      )}
      {trouble}
      {waits || fault ? runButton : <p role="status">{waitingFor(session)}</p>}
      {waits && (
        <p class={ui.note}>It runs in a sandbox, and can reach neither the network nor what this site stores.</p>
      )}
    </div>
  );
}
