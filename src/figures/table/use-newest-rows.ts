import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { afterPaint } from "../../ui/after-paint.ts";
import { useSize } from "../../ui/use-size.ts";
import type { Tabled } from "./rows.ts";

/** A row taller than the box shows its beginning. */
function scrollToNewest(box: HTMLElement): void {
  const heightOf = (part: string): number => box.querySelector<HTMLElement>(part)?.offsetHeight ?? 0;
  box.scrollTop = box.scrollHeight - heightOf("tbody:last-of-type") - heightOf("thead");
  // A wide table of distances follows the one that has just changed.
  const changed = box.querySelector<HTMLElement>("tbody:last-of-type [data-role=changed]");
  if (changed) box.scrollLeft = changed.offsetLeft + changed.offsetWidth / 2 - box.clientWidth / 2;
}

function stepsInSight(box: HTMLElement): number {
  const { bottom: top } = (box.querySelector("thead th") as Element).getBoundingClientRect();
  const steps = [...box.querySelectorAll("tbody")];
  return steps.length - 1 - steps.findLastIndex((step) => step.getBoundingClientRect().bottom <= top);
}

/**
 * Keeps a box scrolled to the newest rows of its table, and says how many steps to draw now. An edit can change every
 * row, which takes longer than a frame, so those out of sight follow once the rest is painted.
 */
export function useNewestRows(window: RefObject<HTMLElement>, tabled: Tabled, t: number): number {
  const { width, height } = useSize(window, { width: 0, height: 0 });
  const [whole, drawWhole] = useState(tabled);
  const inSight = useRef(Infinity);
  const drawn = whole === tabled ? Infinity : inSight.current;
  useLayoutEffect(() => {
    const box = window.current as HTMLElement;
    scrollToNewest(box);
    inSight.current = stepsInSight(box);
    // Shorter rows have brought an old one into sight.
    if (inSight.current > drawn) drawWhole(tabled);
    else if (whole !== tabled) afterPaint(() => drawWhole(tabled));
  }, [tabled, whole, t, width, height]);
  return drawn;
}
