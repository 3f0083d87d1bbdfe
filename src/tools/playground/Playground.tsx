import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { openWork } from "../../editing/kept-work.ts";
import type { DomainView, LoadsProblems } from "../../figures/domain-view.ts";
import { loadView } from "../../figures/frame/views.ts";
import { fromQuery } from "../../scene/query.ts";
import { placeQuery } from "../../state/place.ts";
import ui from "../../ui/controls.module.css";
import { useJob } from "../../ui/use-job.ts";
import styles from "./Playground.module.css";
import { ProblemPlayground, type ProblemPlaygroundProps } from "./ProblemPlayground.tsx";
import { useProblemName } from "./use-problem-name.ts";

type Loaded = Omit<ProblemPlaygroundProps, "onProblem">;

async function load(problem: DomainView): Promise<Loaded> {
  const { view = "" } = fromQuery(placeQuery());
  const [work, editor, { View }] = await Promise.all([
    openWork(problem.domain.name),
    problem.loadEditor(),
    loadView(problem, Object.hasOwn(problem.views, view) ? view : (problem.domain.opening?.view ?? "tree")),
  ]);
  return { problem, work, Editor: editor.default as Loaded["Editor"], FirstView: View };
}

/** Loads the problem that the address names, and no other. */
export function Playground({ loadProblem }: LoadsProblems): JSX.Element {
  const [name, onProblem] = useProblemName();
  const { result, error } = useJob(
    useMemo(() => name && (async (): Promise<Loaded> => load(await loadProblem(name))), [name]),
  );

  if (result) return <ProblemPlayground key={name} {...result} onProblem={onProblem} />;
  return (
    <div class={styles.loading}>
      {error && (
        <p class={ui.fault} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
