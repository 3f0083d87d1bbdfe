import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { changeScene } from "../../scene/read-scene.ts";
import type { Scene } from "../../scene/scene.ts";
import { usePlace } from "../../state/use-place.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { Figure } from "./Figure.tsx";
import { type FigureParts, fieldsOf } from "./views.ts";

export interface SceneFigureProps extends FigureParts {
  /** The scene to begin with. */
  readonly scene: Scene;
  /** Its place among the page's figures. */
  readonly index?: number;
  /** Props of the view's own, such as data worked out at build time. */
  readonly extras?: object;
  readonly solo?: boolean;
}

/** A figure that keeps its own scene, as in a lesson or an embed. */
export function SceneFigure({ problem, View, scene: first, index = 0, extras, solo }: SceneFigureProps): JSX.Element {
  const name = useMemo(() => `figure ${index} ${JSON.stringify(first)}`, [index, first]);
  const fields = useMemo(() => fieldsOf(problem), [problem]);
  const [scene, setScene] = usePlace(name, first);
  const latest = useLatest(scene);
  const edited = useMemo(
    () => JSON.stringify(scene.instance) !== JSON.stringify(first.instance),
    [scene.instance, first],
  );
  return (
    <Figure shows={{ problem, scene }} solo={solo} onReset={edited ? () => setScene(first) : undefined}>
      <View
        problem={problem}
        scene={scene}
        onChange={(change) => setScene(changeScene(fields, latest.current, change))}
        {...extras}
      />
    </Figure>
  );
}
