export const isSeparator = (key: string): boolean => key === " " || key === "Enter" || key === ",";

/**
 * The pad leaves before the last tile is typed, and Space or Enter is Next on the screen that follows. This drops the
 * rest of the line: any characters, the space that ends each word, and the Enter that ends it all.
 */
export function dropRestOfLine(lastKey: string): void {
  const typing = new AbortController();
  const options = { capture: true, signal: typing.signal };
  let before = lastKey;

  function onKey(event: KeyboardEvent): void {
    const { key, repeat } = event;
    if (key === "Shift" || key === "CapsLock" || key === "Backspace") return;
    const ends = key === "Enter" ? before !== "Enter" : key === " " && before !== " " && before !== "Enter";
    if (ends || (repeat && key === before)) {
      event.stopPropagation();
      event.preventDefault();
    } else if (key.length > 1 || key === " ") typing.abort();
    before = key;
  }

  addEventListener("keydown", onKey, options);
  addEventListener("pointerdown", () => typing.abort(), options);
}
