import type { JSX } from "preact";
import type { DomainView } from "../../../figures/domain-view.ts";
import { usePlace } from "../../../state/use-place.ts";
import { BeTheAlgorithm } from "./BeTheAlgorithm.tsx";
import type { Exercise } from "./exercise.ts";

interface LessonGameProps {
  readonly problem: DomainView;
  readonly exercise: Exercise;
  /** Its place among the page's games. */
  readonly index?: number;
}

/** The game on an author's exercise. States that are pictures in themselves need no overview to explain them. */
export function LessonGame({ problem, exercise, index = 0 }: LessonGameProps): JSX.Element {
  const [instance, setInstance] = usePlace(`game ${index} on ${JSON.stringify(exercise)}`, exercise.instance);
  return (
    <BeTheAlgorithm
      name={`game ${index}`}
      problem={problem}
      exercise={{ ...exercise, instance }}
      withOverview={!problem.large}
      onInstance={setInstance}
    />
  );
}
