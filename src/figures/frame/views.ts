import type { FunctionComponent } from "preact";
import type { Fields } from "../../scene/field.ts";
import { settingFields } from "../../scene/fields.ts";
import type { Scene, Settings } from "../../scene/scene.ts";
import type { DomainView } from "../domain-view.ts";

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

export async function loadView(problem: DomainView, view: string): Promise<FigureParts> {
  return { problem, View: (await problem.views[view].load()).default as FigureParts["View"] };
}
