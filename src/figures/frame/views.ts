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

export interface View {
  /** On its tab, and in the title of an embed. */
  readonly label: string;
  readonly title: string;
  /** In pixels: the height at which it needs no scrolling in a wide column. */
  readonly height: number;
  /** How many searches it shows. */
  readonly searches: 0 | 1 | 2;
  /** The parts that a scene's `panels` may leave out. */
  readonly panels?: readonly string[];
  /** Those that it shows when a scene does not say. Without it, all. */
  readonly usualPanels?: readonly string[];
  /** Whether it gets a tab only when a link opens it. */
  readonly unlisted?: boolean;
  /** Whether it shows the heuristic even when no search uses it. */
  showsHeuristic?(settings: Settings): boolean;
  load(): Promise<{ readonly default: FunctionComponent<never> }>;
}

export type Views = Readonly<Record<string, View>>;

/** The views that any problem has. */
export const VIEWS = {
  tree: {
    label: "Tree",
    title: "Search tree",
    height: 620,
    searches: 1,
    panels: ["counts", "frontier", "code"],
    load: () => import("../stepper/TreeView.tsx"),
  },
  map: { label: "Map", title: "Map of a search", height: 620, searches: 1, load: () => import("../map/MapView.tsx") },
  race: { label: "Race", title: "Race", height: 600, searches: 2, load: () => import("../race/RaceView.tsx") },
  charts: {
    label: "Charts",
    title: "Charts of a search",
    height: 680,
    searches: 1,
    panels: ["depths", "plane", "sizes", "frontier"],
    load: () => import("../charts/ChartsView.tsx"),
  },
  queue: {
    label: "Queue",
    title: "A search and its queue",
    height: 620,
    searches: 1,
    unlisted: true,
    load: () => import("../queue/QueueView.tsx"),
  },
} satisfies Views;

export const viewsOf = (problem: DomainView): Views => ({ ...VIEWS, ...problem.views });

export const fieldsOf = (problem: DomainView): Fields => settingFields(problem.domain, viewsOf(problem));

export const showsPanel = ({ panels }: Settings, panel: string): boolean => panels?.split(",").includes(panel) ?? true;

/** The code that a figure needs. */
export interface FigureParts {
  readonly problem: DomainView;
  readonly View: FunctionComponent<ViewProps>;
}

export async function loadView(problem: DomainView, view: string): Promise<FigureParts> {
  return { problem, View: (await viewsOf(problem)[view].load()).default as FigureParts["View"] };
}
