import { Worker } from "node:worker_threads";
import type { FromHelper } from "../../../problems/tiles/solver/exact/threads.ts";

/** Starts a helper thread, which never keeps the process alive. */
export function startThread(onMessage: (message: FromHelper) => void): Worker {
  const thread = import.meta.url.endsWith(".ts")
    ? fromSource()
    : new Worker(new URL("branch-worker.js", import.meta.url));
  // The first thread takes over the branches of a helper that fails.
  thread.on("message", onMessage).on("error", () => {});
  thread.unref();
  return thread;
}

/** In tests and benchmarks. A new thread does not inherit the loader that reads TypeScript. */
function fromSource(): Worker {
  const entry = JSON.stringify(new URL("branch-worker.ts", import.meta.url).href);
  const code = `import("tsx/esm/api").then(({ register }) => { register(); return import(${entry}); })`;
  return new Worker(code, { eval: true, execArgv: [] });
}
