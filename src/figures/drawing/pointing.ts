import { useEffect, useState } from "preact/hooks";
import type { Key } from "../../search/problem.ts";
import type { Pointing } from "../../sources/cards.ts";

export function usePointing(): Pointing {
  const [pointed, point] = useState<Key | null>(null);
  // A tap anywhere lets go of the last one. It is heard first, so that a picture can then point anew.
  useEffect(() => {
    function letGo(event: PointerEvent): void {
      if (event.pointerType === "touch") point(null);
    }
    addEventListener("pointerover", letGo, true);
    return () => removeEventListener("pointerover", letGo, true);
  }, []);
  return { pointed, point };
}

/** A finger leaves as soon as it lifts, so a tap keeps pointing until the next one. */
export const leaveHandler =
  ({ point }: Pointing) =>
  (event: PointerEvent): void => {
    if (event.pointerType !== "touch") point(null);
  };

/** Where a pointer is, in an SVG element's own units. */
export function pointerIn(element: SVGGraphicsElement, { clientX, clientY }: MouseEvent): DOMPoint {
  return new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM()?.inverse());
}
