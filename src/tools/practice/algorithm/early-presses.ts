// A picture of the game stands in until the game has loaded and takes its place. Buttons that are pressed meanwhile
// are pressed again in the game, if it has them. This file imports nothing, so that it is built into the page.

const STAND_IN = "[data-part=stand-in]";

/** A board's caption changes with the algorithm, so it is left out. */
const nameOf = (button: Element): string | null =>
  button.querySelector("[data-part=chip]")?.ariaLabel?.replace(/, [^,]*$/, "") ??
  button.ariaLabel ??
  button.textContent;

export function holdEarlyPresses(): void {
  const held: (string | null)[] = [];
  const loaded = new AbortController();

  function hold(event: MouseEvent): void {
    const target = event.target as Element;
    const standIn = target.closest(STAND_IN);
    if (!standIn) return;
    event.stopPropagation();
    // The tree has only the start, which is also all that the list has.
    const inTree = target.closest("[data-part=graph] [data-part=mini]");
    const button = inTree ? standIn.querySelector("[data-part=picking-list] button") : target.closest("button");
    if (button && event.detail < 2) held.push(nameOf(button));
  }

  const watcher = new MutationObserver(async () => {
    if (document.querySelector(STAND_IN)) return;
    watcher.disconnect();
    loaded.abort();
    for (const name of held) {
      // Each must meet the game as the one before it left it.
      await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
      const buttons = document.querySelectorAll<HTMLElement>("[data-part=figure] button");
      const button = [...buttons].find((each) => nameOf(each) === name);
      button?.focus({ preventScroll: true });
      button?.click();
    }
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  addEventListener("click", hold, { capture: true, signal: loaded.signal });
}
