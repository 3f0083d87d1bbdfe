import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { EditorParts } from "../../editing/editor.ts";
import type { DomainView } from "../../figures/domain-view.ts";
import { Figure } from "../../figures/frame/Figure.tsx";
import layout from "../../figures/frame/layout.module.css";
import type { FigureParts } from "../../figures/frame/views.ts";
import type { Scene } from "../../scene/scene.ts";
import ui from "../../ui/controls.module.css";
import { useJob } from "../../ui/use-job.ts";
import { writeAddress } from "./address.ts";
import styles from "./Playground.module.css";
import type { OpenDocument } from "./use-document.ts";

interface SearchFigureProps {
  readonly problem: DomainView;
  readonly FirstView: FigureParts["View"];
  readonly parts: EditorParts;
  readonly open: OpenDocument;
  onChange(change: Partial<Scene>): void;
}

const loadReadings = (): Promise<typeof import("./Readings.tsx")> => import("./Readings.tsx");

/** The search of what the document reads as, or the question that has to be answered first. */
export function SearchFigure({ problem, FirstView, parts, open, onChange }: SearchFigureProps): JSX.Element {
  const { reading, reader, hint } = parts;
  const { value, earlier, question, busy } = reading;
  const { input, settings, changed, actions, undo, redo } = open;
  const onShow = question ? undefined : (value ?? earlier);
  const scene = useMemo(() => (onShow === undefined ? null : { ...settings, instance: onShow }), [settings, onShow]);
  useLayoutEffect(() => {
    if (changed) writeAddress(problem.domain, input, settings, value);
  }, [input, settings, value, changed]);

  // The last view stays up while the next one loads.
  const view = useJob(useCallback(() => problem.views[settings.view].load(), [settings.view]));
  const shown = useRef(FirstView);
  if (view.result) shown.current = view.result.default as FigureParts["View"];
  const readings = useJob(question ? loadReadings : null);
  const error = view.error ?? readings.error;
  const outdated = value === undefined && onShow !== undefined;

  function content(): JSX.Element {
    if (scene && !error) return <shown.current problem={problem} scene={scene} onChange={onChange} tellsEnd />;
    if (question && reader && readings.result) {
      const Readings = readings.result.default;
      return <Readings {...{ problem, reader, input, question }} onChange={(to) => actions.onEdit("chosen", to)} />;
    }
    return (
      <div class={`${layout.view} ${layout.emptyView}`} data-part="view">
        <p>{error ?? (busy || question ? "Reading…" : "The search will appear here once the input can be read.")}</p>
        <p class={ui.note}>{hint}</p>
      </div>
    );
  }

  return (
    <>
      <div inert={outdated}>
        <Figure shows={scene ? { problem, scene } : undefined} solo>
          {content()}
        </Figure>
      </div>
      {outdated && (
        <p class={styles.outdated} data-part="outdated">
          {parts.outdated ?? (busy ? "Reading…" : <>This is the last input that could be read. {hint}</>)}
          {/* The picture's own are out of reach, and may be what led here. */}
          {!busy &&
            !parts.outdated &&
            Object.entries({ Undo: undo, Redo: redo }).map(
              ([label, go]) =>
                go && (
                  <button key={label} type="button" class={ui.linkButton} onClick={go}>
                    {label}
                  </button>
                ),
            )}
        </p>
      )}
    </>
  );
}
