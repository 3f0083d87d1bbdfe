import type { ProblemName } from "../../scene/problem-names.ts";
import type { Scene } from "../../scene/scene.ts";

/** What a lesson's HTML says of a figure, beside its first frame. */
export interface SleepingFigure {
  readonly problem: ProblemName;
  readonly scene: Scene;
  readonly extras?: object;
}

async function wake(element: HTMLElement, index: number): Promise<void> {
  const { problem, ...given }: SleepingFigure = JSON.parse(element.dataset.figure as string);
  const [{ h, hydrate }, { SceneFigure }, { loadView }, loaded] = await Promise.all([
    import("preact"),
    import("../../figures/frame/SceneFigure.tsx"),
    import("../../figures/frame/views.ts"),
    import("../../registry/problems.ts").then(({ loadProblem }) => loadProblem(problem)),
  ]);
  const parts = await loadView(loaded, given.scene.view, element);
  hydrate(h(SceneFigure, { ...parts, ...given, index }), element);
}

/** Brings each figure to life as it comes into view. Astro's islands cannot wait for a problem and a view to load. */
export function wakeWhenSeen(selector: string, wakeOne: typeof wake): void {
  document.querySelectorAll<HTMLElement>(selector).forEach((element, index) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      wakeOne(element, index).then(() => element.removeAttribute("ssr"));
    });
    observer.observe(element.firstElementChild as Element);
  });
}

export const wakeFigures = (): void => wakeWhenSeen("lesson-figure[data-figure]", wake);
