import type { FunctionComponent, JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { EditorParts, EditorProps } from "../../editing/editor.ts";
import { type Entry, editBetween } from "../../editing/entry.ts";
import { openFile } from "../../editing/InputField.tsx";
import type { DomainView } from "../../figures/domain-view.ts";
import { Figure } from "../../figures/frame/Figure.tsx";
import layout from "../../figures/frame/layout.module.css";
import { type FigureParts, fieldsOf } from "../../figures/frame/views.ts";
import type { ProblemName } from "../../scene/problem-names.ts";
import type { Scene } from "../../scene/scene.ts";
import { Segmented } from "../../ui/Choice.tsx";
import ui from "../../ui/controls.module.css";
import { reveal } from "../../ui/reveal.ts";
import { singleClick } from "../../ui/single-click.ts";
import { useDrawn } from "../../ui/use-drawn.tsx";
import { useJob } from "../../ui/use-job.ts";
import { useStable } from "../../ui/use-stable.ts";
import { ExerciseLink } from "../practice/algorithm/ExerciseLink.tsx";
import { WorksheetLink } from "../worksheet/WorksheetLink.tsx";
import { keepEntry } from "./address.ts";
import styles from "./Playground.module.css";
import { SearchChoices } from "./SearchChoices.tsx";
import { type EntryActions, useEntry } from "./use-entry.ts";
import { PROBLEM_OPTIONS } from "./use-problem-name.ts";

export interface ProblemPlaygroundProps {
  readonly problem: DomainView;
  readonly Editor: FunctionComponent<EditorProps>;
  readonly FirstView: FigureParts["View"];
  onProblem(name: ProblemName): void;
}

interface SearchFigureProps extends Pick<ProblemPlaygroundProps, "problem" | "FirstView"> {
  readonly parts: EditorParts;
  readonly entry: Entry;
  readonly changed: boolean;
  readonly actions: EntryActions;
}

const isOutdated = ({ instance, earlier }: EditorParts): boolean => instance === undefined && earlier !== undefined;

function SearchFigure({ problem, FirstView, parts, entry, changed, actions }: SearchFigureProps): JSX.Element {
  const { domain } = problem;
  const { instance, earlier, reading, hint } = parts;
  const onShow = instance ?? earlier;
  const { settings } = entry;
  const scene = useMemo(() => (onShow === undefined ? null : { ...settings, instance: onShow }), [settings, onShow]);
  useLayoutEffect(() => {
    if (changed) keepEntry(domain, entry, instance);
  }, [entry, instance]);

  // The last view stays up while the next one loads.
  const { result, error } = useJob(useCallback(() => problem.views[settings.view].load(), [settings.view]));
  const shown = useRef(FirstView);
  if (result) shown.current = result.default as FigureParts["View"];

  function onChange({ instance: next, ...change }: Partial<Scene>): void {
    if (next === undefined) actions.onSettings(change);
    else actions.onEdit("drawn", editBetween(domain, onShow, next, entry.input), change);
  }

  return (
    <Figure shows={scene ? { problem, scene } : undefined} solo>
      {scene && !error ? (
        <shown.current problem={problem} scene={scene} onChange={onChange} tellsEnd />
      ) : (
        <div class={`${layout.view} ${layout.emptyView}`} data-part="view">
          <p>{error ?? (reading ? "Reading…" : "The search will appear here once the input can be read.")}</p>
          <p class={ui.note}>{hint}</p>
        </div>
      )}
    </Figure>
  );
}

/** A problem's editor beside a figure, with the choice of view and search above it. */
export function ProblemPlayground({ problem, Editor, FirstView, onProblem }: ProblemPlaygroundProps): JSX.Element {
  const { domain } = problem;
  const fields = useMemo(() => fieldsOf(problem), [problem]);
  const [entry, changed, actions] = useEntry(domain, fields);
  const figure = useRef<HTMLDivElement>(null);
  // A frame later, once the controls above it have changed.
  const revealFigure = useCallback(() => void requestAnimationFrame(() => reveal(figure.current)), []);
  // The controls do not change with the step, so play and scrubbing leave them alone.
  const settings = useStable({ ...entry.settings, step: 0 });
  const choices = useDrawn(
    () => <SearchChoices problem={problem} settings={settings} onChange={actions.onSettings} />,
    [settings],
  );
  const problems = useDrawn(
    () => <Segmented label="Problem" quiet value={domain.name} options={PROBLEM_OPTIONS} onChange={onProblem} />,
    [],
  );

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const onText = (text: string): void => actions.onEdit("loaded", { [domain.inputNames[0]]: text });
    if (event.type === "drop") openFile(event.dataTransfer.files[0], onText, actions.onFault);
  }

  return (
    <Editor input={entry.input} settings={settings} revealFigure={revealFigure} {...actions}>
      {(parts) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: dropping a file is a shortcut for "Open a file"
        <div
          class={styles.playground}
          data-part="playground"
          data-notice={entry.replaced.length > 0 || undefined}
          onDragOver={onDrag}
          onDrop={onDrag}
        >
          <div class={styles.inputPanel}>
            {problems}
            {entry.faults.map((fault) => (
              <p key={fault} class={ui.fault} role="alert">
                {fault}
              </p>
            ))}
            {parts.panel}
          </div>
          <div class={styles.searchPanel}>
            {parts.aboveFigure}
            {choices}
            <div ref={figure} class={styles.figureArea}>
              <div inert={isOutdated(parts)}>
                <SearchFigure {...{ problem, FirstView, parts, entry, changed, actions }} />
              </div>
              {isOutdated(parts) && (
                <p class={styles.outdated} data-part="outdated">
                  {parts.reading ? "Reading…" : <>This is the last input that could be read. {parts.hint}</>}
                </p>
              )}
            </div>
            <div class={styles.onward}>
              <ExerciseLink domain={domain} instance={parts.instance} settings={settings} />
              <WorksheetLink domain={domain} instance={parts.instance} settings={settings} />
            </div>
          </div>
          {entry.replaced.length > 0 && (
            <aside class={styles.replaced} aria-label="Replaced text">
              Your work was replaced.
              <button type="button" class={`${ui.button} ${ui.small}`} onClick={singleClick(actions.onBringBack)}>
                Bring it back
              </button>
              <button type="button" class={ui.linkButton} onClick={actions.onDismiss}>
                Dismiss
              </button>
            </aside>
          )}
        </div>
      )}
    </Editor>
  );
}
