import type { PyodideAPI } from "pyodide";

const MOST_MEGABYTES = 512;
/** `runtime.py` answers this signal. */
const SIGUSR1 = 10;
const PAGES_IN_A_MEGABYTE = 16;

export const memoryOf = (pyodide: PyodideAPI): WebAssembly.Memory => Reflect.get(pyodide, "_module").memory;

export const megabytesOf = (pyodide: PyodideAPI): number => memoryOf(pyodide).buffer.byteLength / 2 ** 20;

/**
 * A Python that is past the cap and asks for more raises a `MemoryError`. It is given what it asked for, up to half as
 * much again, since with no memory at all it cannot note the line.
 */
export function capMemory(pyodide: PyodideAPI, megabytes = MOST_MEGABYTES): PyodideAPI {
  const memory = memoryOf(pyodide);
  const grow = memory.grow.bind(memory);
  Object.defineProperty(memory, "grow", {
    value(pages: number): number {
      if (megabytesOf(pyodide) + pages / PAGES_IN_A_MEGABYTE > megabytes * 1.5) throw new RangeError("Out of memory");
      if (megabytesOf(pyodide) >= megabytes) pyodide.setInterruptBuffer(Int32Array.of(SIGUSR1));
      return grow(pages);
    },
  });
  return pyodide;
}
