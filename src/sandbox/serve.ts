import type { Calls, FromWorker, Outlet, PythonFiles, ToWorker } from "./messages.ts";

/** The bootstrap gives this to the script alone. It is no global, so a learner's code cannot name it. */
declare const sandboxPort: MessagePort;

// Bound now, before any learner's code can replace it.
const post = sandboxPort.postMessage.bind(sandboxPort);
const tell = (message: FromWorker, transfer: ArrayBuffer[] = []): void => post(message, transfer);
const outlet: Outlet<unknown> = {
  send: (part, transfer) => tell({ kind: "part", part }, transfer),
  print: (text) => tell({ kind: "printed", text }),
};

/** Another worker would have memory of its own to fill, and WebKit lets even an opaque origin open a cache. */
const WITHHELD = ["Worker", "caches"];

const libraries = new Map<string, Promise<unknown>>();
const awaited = new Map<string, (text: string | null) => void>();

/** The build turns each `import("package")` into a call of this, which has the page fetch it. */
function importLibrary(name: string): Promise<unknown> {
  const library =
    libraries.get(name) ??
    new Promise<string | null>((resolve) => {
      awaited.set(name, resolve);
      tell({ kind: "library", name });
    }).then((text) => {
      if (text === null) {
        libraries.delete(name);
        throw new Error(`${name} could not be loaded. Check the connection, and run again.`);
      }
      const module = { exports: {} };
      Function("module", "exports", text)(module, module.exports);
      return module.exports;
    });
  libraries.set(name, library);
  return library;
}

export interface Service {
  readonly calls: Calls;
  isBloated(): boolean;
}

export function serveOnceStarted(start: (python?: PythonFiles) => Promise<Service>): void {
  Object.assign(globalThis, { importLibrary });
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope))
    for (const name of WITHHELD) Reflect.deleteProperty(scope, name);
  let service: Service;
  sandboxPort.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
    try {
      if (data.kind === "library") awaited.get(data.name)?.(data.text);
      else if (data.kind === "start") {
        service = await start(data.python);
        tell({ kind: "ready" });
      } else {
        const result = await service.calls[data.name](data.input, outlet);
        tell({ kind: "returned", result, bloated: service.isBloated() });
      }
    } catch (error) {
      tell({ kind: "threw", message: String(error) });
    }
  };
}

/** Makes this worker answer a `Sandbox`. */
export const serve = (calls: Calls): void => serveOnceStarted(async () => ({ calls, isBloated: () => false }));
