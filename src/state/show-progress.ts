import ui from "../ui/controls.module.css";
import { finishedParts, finishPart, followProgress, reopenPart } from "./progress.ts";
import { keepForTab, tabValue } from "./tab-storage.ts";

const lesson = document.querySelector<HTMLElement>("[data-lesson]:has([aria-current])")?.dataset.lesson;
const box = document.querySelector<HTMLInputElement>("[data-part=lesson-finished]");
const words = new Map<HTMLElement, HTMLElement>();

function tickOff(): void {
  const finished = finishedParts();
  if (box) box.checked = finished.includes(`lessons/${lesson}`);
  for (const item of document.querySelectorAll<HTMLElement>("[data-lesson], [data-tool]")) {
    const { lesson, tool } = item.dataset;
    const word =
      words.get(item) ??
      Object.assign(document.createElement("span"), { className: ui.visuallyHidden, textContent: "Finished" });
    words.set(item, word);
    const done = finished.includes(lesson ? `lessons/${lesson}` : `practice/${tool}`);
    if (item.toggleAttribute("data-finished", done)) item.querySelector("a")?.append(word);
    else word.remove();
  }
}

/** A lesson is read once its end comes into view, unless a link dropped the reader part of the way down it. */
function watchReading(part: string, box: HTMLInputElement): void {
  const reading = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    finishPart(part);
    tickOff();
  });
  const [{ type = "" } = {}] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A reload or Back carries on the reading that it broke into, unless the reader has since set the tick by hand.
  const begun = `reading ${part}`;
  const fromTop = type === "navigate" ? !location.hash : tabValue<boolean>(begun);
  keepForTab(begun, fromTop || undefined);
  if (fromTop) reading.observe(box);
  box.addEventListener("change", () => {
    reading.disconnect();
    keepForTab(begun, undefined);
    (box.checked ? finishPart : reopenPart)(part);
    tickOff();
  });
}

/** Ticks off what is finished in the page's lists. */
export function showProgress(): void {
  tickOff();
  followProgress(tickOff);
  if (box) watchReading(`lessons/${lesson}`, box);
}
