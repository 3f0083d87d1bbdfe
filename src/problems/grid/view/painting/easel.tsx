import { createContext, type FunctionComponent, type JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { ViewProps } from "../../../../figures/frame/views.ts";
import { END, rivalOf, type Scene } from "../../../../scene/scene.ts";
import { ALGORITHMS } from "../../../../search/algorithms.ts";
import { useStable } from "../../../../ui/use-stable.ts";
import type { GridInstance } from "../../domain.ts";
import { distanceFor, type GridHeuristic } from "../../rules/heuristics.ts";
import { isLevel } from "../../rules/moves.ts";
import { type Shown, shownIn } from "../../shown.ts";
import { BRUSHES, type Brush } from "./strokes.ts";

export type GridViewProps = ViewProps<Scene<GridInstance>>;

/** What a view's pictures share, to show its map and to paint on it. */
export interface Easel {
  readonly shown: Shown;
  readonly heuristic: string;
  readonly brushes: readonly Brush[];
  readonly brush: Brush;
  choose(brush: Brush): void;
  /** Shows a stroke that is under way, and searches it. Null takes it back. */
  sketch(grid: GridInstance | null): void;
  /** Ends a stroke, which is then one change for Undo, Back and the link. */
  commit(grid: GridInstance): void;
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
}

export const EaselContext = createContext<Easel | null>(null);

interface History {
  readonly now: GridInstance;
  readonly past: readonly GridInstance[];
  readonly future: readonly GridInstance[];
}

const MOST_UNDONE = 100;
const PARTS = ["width", "start", "goal", "neighbours", "diagonal", "corners", "cells"] as const;
const isSame = (a: GridInstance, b: GridInstance): boolean =>
  PARTS.every((part) => a[part] === b[part]) && String(a.otherCosts) === String(b.otherCosts);

/** So that Undo outlasts a change of view, which makes a new easel for the same map. */
const histories = new WeakMap<GridInstance, History>();

/** Every map that has been on show, however it came, so that Undo also brings back what a preset replaced. */
function useHistory(grid: GridInstance): { current: History } {
  const history = useRef(histories.get(grid) ?? { now: grid, past: [], future: [] });
  const seen = useRef(grid);
  const { now, past } = history.current;
  if (seen.current !== grid && !isSame(now, grid)) {
    history.current = { now: grid, past: [...past, now].slice(-MOST_UNDONE), future: [] };
  }
  if (seen.current !== grid) histories.delete(seen.current);
  seen.current = grid;
  histories.set(grid, history.current);
  return history;
}

/** The scene on this map. `auto` becomes the distance that it stands for there, so that headings name it. */
const sceneOn = (grid: GridInstance, scene: Scene<GridInstance>): Scene<GridInstance> => ({
  ...scene,
  instance: grid,
  heuristic: distanceFor(grid, scene.heuristic as GridHeuristic),
  versusHeuristic: distanceFor(grid, scene.versusHeuristic as GridHeuristic),
});

/** A view whose map can be painted. While a stroke lasts, the view is given the sketch in place of the scene's map. */
export function onEasel(View: FunctionComponent<GridViewProps>): (view: GridViewProps) => JSX.Element {
  return function Painted(view): JSX.Element {
    const { problem, scene, onChange } = view;
    const given = useStable(scene.instance);
    const history = useHistory(given);
    const [chosen, choose] = useState<Brush>("wall");
    // A sketch also stands in while a committed map is written out and read again.
    const [draft, setDraft] = useState<{ over: GridInstance | null; grid: GridInstance } | null>(null);
    if (draft && draft.over !== given) draft.over = null;
    const sketched = draft?.over ? draft.grid : null;

    const searches = [scene, rivalOf(scene)].slice(0, problem.views[scene.view].searches);
    const needsLevel = searches.some(({ algorithm }) => ALGORITHMS[algorithm].jumps);
    const brushes = (Object.keys(BRUSHES) as Brush[]).filter(
      (each) => !needsLevel || each === "wall" || each === "open",
    );
    const isAllowed = (grid: GridInstance): boolean => !needsLevel || isLevel(grid);

    function go(next: History): void {
      history.current = next;
      setDraft(isAllowed(next.now) ? { over: given, grid: next.now } : null);
      onChange({ instance: next.now, step: END });
    }
    const { now, past, future } = history.current;
    const easel: Easel = {
      shown: shownIn(scene),
      heuristic: scene.heuristic,
      brushes,
      brush: brushes.includes(chosen) ? chosen : "wall",
      choose,
      sketch(grid) {
        if (!grid || isAllowed(grid)) setDraft(grid && { over: given, grid });
        if (grid && scene.step !== END) onChange({ step: END });
      },
      commit(grid) {
        if (isSame(grid, now) || !isAllowed(grid)) setDraft(null);
        else go({ now: grid, past: [...past, now].slice(-MOST_UNDONE), future: [] });
      },
      undo: past.length
        ? () => go({ now: past[past.length - 1], past: past.slice(0, -1), future: [now, ...future] })
        : null,
      redo: future.length ? () => go({ now: future[0], past: [...past, now], future: future.slice(1) }) : null,
    };
    const shown = useMemo(() => sceneOn(sketched ?? given, scene), [scene, sketched, given]);
    return (
      <EaselContext.Provider value={easel}>
        <View {...view} scene={shown} />
      </EaselContext.Provider>
    );
  };
}
