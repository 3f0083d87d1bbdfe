/** What `import script from "./worker.ts?sandboxed"` gives: the addresses of a worker and of its on-demand packages. */
export interface SandboxScript {
  readonly url: string;
  readonly libraries: Readonly<Record<string, string>>;
}

/** How a call speaks to the page before it returns. */
export interface Outlet<Part = never> {
  /** Sends a part of the answer, and so starts the watchdog's time afresh. Buffers in `transfer` are moved, not copied. */
  send(part: Part, transfer?: ArrayBuffer[]): void;
  print(text: string): void;
}

/** The functions that a worker serves. What they take, send and return must be plain data. */
// biome-ignore lint/suspicious/noExplicitAny: each call has types of its own, which are inferred from it
export type Calls = Record<string, (input: any, outlet: Outlet<any>) => unknown>;

export const PYTHON_FILES = ["pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"] as const;
export type PythonFiles = Readonly<Record<(typeof PYTHON_FILES)[number], ArrayBuffer>>;

export type ToWorker =
  | { readonly kind: "start"; readonly python?: PythonFiles }
  | { readonly kind: "call"; readonly name: string; readonly input: unknown }
  /** The text is null if it could not be fetched. */
  | { readonly kind: "library"; readonly name: string; readonly text: string | null };

export type FromWorker =
  | { readonly kind: "ready" }
  | { readonly kind: "library"; readonly name: string }
  | { readonly kind: "part"; readonly part: unknown }
  | { readonly kind: "printed"; readonly text: string }
  /** With `bloated`, it holds memory that only its end can free. */
  | { readonly kind: "returned"; readonly result: unknown; readonly bloated: boolean }
  | { readonly kind: "threw"; readonly message: string };
