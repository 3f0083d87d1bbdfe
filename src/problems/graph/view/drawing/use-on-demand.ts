import { useRef, useState } from "preact/hooks";
import { LoadError } from "../../../../text/load-error.ts";

type Parts = typeof import("./on-demand.ts");

export interface OnDemand {
  readonly parts?: Parts;
  readonly fault?: string;
  /** Runs `work` at once if the parts are here, and otherwise when they come. */
  withParts(work?: (parts: Parts) => void): void;
}

/** The forms and the writer wait until the reader reaches for the picture, which keeps a lesson light. */
export function useOnDemand(): OnDemand {
  const [{ parts, fault }, set] = useState<Pick<OnDemand, "parts" | "fault">>({});
  // One promise, so that waiting edits are made in the order in which they came.
  const loading = useRef<Promise<Parts> | null>(null);
  function withParts(work?: (parts: Parts) => void): void {
    if (parts) return void work?.(parts);
    loading.current ??= import("./on-demand.ts");
    loading.current.then(
      (loaded) => {
        set({ parts: loaded });
        work?.(loaded);
      },
      () => {
        loading.current = null;
        set({ fault: new LoadError().message });
      },
    );
  }
  return { parts, fault, withParts };
}
