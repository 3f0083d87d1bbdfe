import { siteUrl } from "../site-url.ts";
import { startOpaqueWorker } from "./frame.ts";
import { keepPythonOffline } from "./keep-python.ts";
import { type FromWorker, PYTHON_FILES, type PythonFiles, type SandboxScript, type ToWorker } from "./messages.ts";

/** Pyodide waits for ever if its WebAssembly does not compile. */
const SECONDS_TO_LOAD = 120;

/** A worker that is ready for calls. */
export interface Launched {
  readonly port: MessagePort;
  /** The libraries that it has been given. */
  readonly libraries: Set<string>;
  end(): void;
}

export async function download(url: string): Promise<Response> {
  const response = await fetch(url, { signal: AbortSignal.timeout(SECONDS_TO_LOAD * 1000) });
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  return response;
}

async function downloadPython(): Promise<PythonFiles> {
  const files = PYTHON_FILES.map(async (name) => {
    const response = await download(siteUrl(`/pyodide/${name}`));
    return [name, await response.arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** Starts a script in the sandbox. The page fetches all that it needs, since it can fetch nothing. */
export async function launch(script: SandboxScript, withPython: boolean): Promise<Launched> {
  const { port1: port, port2 } = new MessageChannel();
  const starting = startOpaqueWorker();
  const end = (): void => {
    port.close();
    starting.then(
      (worker) => worker.terminate(),
      () => null,
    );
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const [worker, text, python] = await Promise.all([
      starting,
      download(script.url).then((response) => response.text()),
      withPython ? downloadPython() : undefined,
    ]);
    await new Promise<void>((resolve, reject) => {
      timer = setTimeout(reject, SECONDS_TO_LOAD * 1000);
      worker.onerror = (event): void => {
        // What a learner's code throws later, from a timer of its own, has no bearing on its answers.
        event.preventDefault();
        reject(event);
      };
      port.onmessage = ({ data }: MessageEvent<FromWorker>): void => (data.kind === "ready" ? resolve() : reject(data));
      worker.postMessage(text, [port2]);
      port.postMessage({ kind: "start", python } satisfies ToWorker, Object.values(python ?? {}));
    });
  } catch (error) {
    end();
    throw error;
  } finally {
    clearTimeout(timer);
  }
  if (withPython) keepPythonOffline();
  return { port, libraries: new Set(), end };
}
