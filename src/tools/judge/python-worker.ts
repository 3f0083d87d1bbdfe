import { pythonLoader } from "./load-python.ts";
import { serveJobs, tell } from "./serve-jobs.ts";

/** The first message is the address of the folder that holds Pyodide. */
self.onmessage = async ({ data: indexURL }: MessageEvent<string>): Promise<void> => {
  try {
    const { loadPyodide }: typeof import("pyodide") = await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`);
    const pyodide = await loadPyodide({ indexURL });
    const recorder = (): Promise<typeof import("../watch/record-python.ts")> => import("../watch/record-python.ts");
    serveJobs(
      pythonLoader(pyodide),
      async (job) => (await recorder()).recordPython(job, pyodide, pyodide.globals.get("load")),
      async () => (await recorder()).installRecorder(pyodide),
    );
  } catch (error) {
    tell({ kind: "ready", failure: String(error) });
  }
};
