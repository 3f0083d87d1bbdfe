import type { FunctionComponent } from "preact";
import type { Fields } from "../../scene/field.ts";
import { settingFields } from "../../scene/fields.ts";
import type { Scene, Settings } from "../../scene/scene.ts";
import type { DomainView } from "../domain-view.ts";
import { loadParts } from "../parts.tsx";

export interface ViewProps<Shown extends Scene = Scene> {
  readonly problem: DomainView<Shown["instance"]>;
  readonly scene: Shown;
  onChange(change: Partial<Shown>): void;
  /** Whether to say how a search ends before the reader has stepped there. */
  readonly tellsEnd?: boolean;
}

export const fieldsOf = (problem: DomainView): Fields => settingFields(problem.domain, problem.views);

export const showsPanel = ({ panels }: Settings, panel: string): boolean => panels?.split(",").includes(panel) ?? true;

/** The code that a figure needs. */
export interface FigureParts {
  readonly problem: DomainView;
  readonly View: FunctionComponent<ViewProps>;
}

/** `figure` holds the view's first frame, if the page came with one. */
export async function loadView(problem: DomainView, view: string, figure?: Element): Promise<FigureParts> {
  const { load, panels = [], usualPanels = panels } = problem.views[view];
  const [loaded] = await Promise.all([load(), loadParts([view, ...usualPanels], figure)]);
  return { problem, View: loaded.default as FigureParts["View"] };
}
