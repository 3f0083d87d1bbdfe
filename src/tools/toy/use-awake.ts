import { useEffect } from "preact/hooks";

/** Keeps the screen on, since both hands are busy. The browser lets go whenever the page is hidden. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function hold(): void {
      // It is missing on a plain http address, and refused when the battery is low.
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
