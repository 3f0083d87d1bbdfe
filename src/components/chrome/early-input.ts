// A figure is painted before its code has come. What the reader does to it meanwhile is held, and then played to it in
// order. This file imports nothing, so that it is built into the page and cannot be late itself.

const POINTER_EVENTS = ["pointerover", "pointerdown", "pointermove", "pointerup", "pointercancel", "click"];
/** These come in dozens, and are not worth a frame each. */
const PASSING_EVENTS = ["pointerover", "pointermove"];
const FIELD_EVENTS = ["input", "change"];
/** These answer a pointer by themselves, and would do so twice. */
const NATIVE = "a[href], summary, label, input, select, textarea";

/** By then a figure has been drawn afresh, and its effects have run. */
const settled = (): Promise<void> => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

const copyOf = (event: Event): Event => new (event.constructor as typeof Event)(event.type, event);

/** The place is kept as a share of the picture, which may have been scrolled or resized by the time it wakes. */
function pointerAgain(event: MouseEvent, target: Element): () => void {
  const picture = target.closest("svg") ?? target;
  const then = picture.getBoundingClientRect();
  return () => {
    const now = picture.getBoundingClientRect();
    const copy = Object.defineProperties(copyOf(event), {
      clientX: { value: now.x + ((event.clientX - then.x) * now.width) / then.width },
      clientY: { value: now.y + ((event.clientY - then.y) * now.height) / then.height },
    });
    // To capture a finger that has since been lifted is an error.
    picture.setPointerCapture = () => {};
    (target.isConnected ? target : picture).dispatchEvent(copy);
    Reflect.deleteProperty(picture, "setPointerCapture");
  };
}

function holdUntilAwake(figure: Element): void {
  const held: { readonly type: string; play(): void }[] = [];
  const lastEntries = new Map<Element, () => void>();
  const awake = new AbortController();
  let playing = false;

  function hold(event: Event): void {
    const { type } = event;
    const target = event.target as HTMLInputElement;
    if (playing || (type === "pointermove" && !(event as PointerEvent).buttons)) return;
    event.stopPropagation();
    if (POINTER_EVENTS.includes(type)) {
      if (!target.closest(NATIVE)) held.push({ type, play: pointerAgain(event as MouseEvent, target) });
      return;
    }
    const { value, checked } = target;
    const enter = FIELD_EVENTS.includes(type) ? () => Object.assign(target, { value, checked }) : undefined;
    // Waking puts a field back to its first value, but a key has to act on the last that the reader gave it.
    if (enter) lastEntries.set(target, enter);
    else lastEntries.get(target)?.();
    function play(): void {
      enter?.();
      target.dispatchEvent(copyOf(event));
    }
    held.push({ type, play });
  }

  async function catchUp(): Promise<void> {
    await settled();
    for (const [i, { type, play }] of held.entries()) {
      playing = true;
      play();
      playing = false;
      // Each must meet the figure as the one before it left it.
      if (i < held.length - 1) await (PASSING_EVENTS.includes(type) || settled());
    }
    awake.abort();
  }

  for (const type of [...POINTER_EVENTS, ...FIELD_EVENTS, "focusin", "keydown"])
    figure.addEventListener(type, hold, { capture: true, signal: awake.signal });
  new MutationObserver(catchUp).observe(figure, { attributeFilter: ["ssr"] });
}

/** Astro's islands and the lessons' figures both lose the attribute `ssr` as they wake. */
export const holdEarlyInput = (): void => document.querySelectorAll("[ssr]").forEach(holdUntilAwake);
