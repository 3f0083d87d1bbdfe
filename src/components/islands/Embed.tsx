import type { JSX } from "preact";
import { SceneFigure, type SceneFigureProps } from "../../figures/frame/SceneFigure.tsx";
import { fieldsOf, loadView } from "../../figures/frame/views.ts";
import { loadProblem } from "../../registry/problems.ts";
import { readProblemName } from "../../scene/problem-names.ts";
import { fromQuery } from "../../scene/query.ts";
import { readScene } from "../../scene/read-scene.ts";
import ui from "../../ui/controls.module.css";
import { useJob } from "../../ui/use-job.ts";
import styles from "./Embed.module.css";

async function readAddress(): Promise<SceneFigureProps> {
  const text = fromQuery(location.search);
  const problem = await loadProblem(readProblemName(text.problem));
  const scene = await readScene(problem.domain, fieldsOf(problem), text);
  return { ...(await loadView(problem, scene.view)), scene };
}

/** The figure that the address describes, and nothing else. */
export default function Embed(): JSX.Element | null {
  const { result, error } = useJob(readAddress);
  if (error === undefined) return result ? <SceneFigure {...result} solo /> : null;
  return (
    <p class={`${ui.fault} ${styles.embedFault}`} role="alert">
      This figure cannot be shown from its address. {error}
    </p>
  );
}
