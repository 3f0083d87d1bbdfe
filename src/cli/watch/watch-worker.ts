import { parentPort } from "node:worker_threads";
import type { PyodideAPI } from "pyodide";
import { describeCrash } from "../../sandbox/program.ts";
import { startPythonInNode } from "../../sandbox/python-in-node.ts";
import { NO_RUN, type ProgramJob, type ProgramRun } from "../../tools/watch/job.ts";
import { runPython } from "../../tools/watch/record-python.ts";
import { runJavaScript } from "../../tools/watch/run-javascript.ts";

let python: Promise<PyodideAPI> | undefined;

async function run(job: ProgramJob): Promise<ProgramRun> {
  if (job.language === "javascript") {
    return runJavaScript(job, (hear) => {
      process.on("unhandledRejection", hear);
      return () => process.off("unhandledRejection", hear);
    });
  }
  python ??= startPythonInNode();
  const pyodide = await python;
  try {
    return runPython(job, pyodide);
  } catch (error) {
    python = undefined;
    return { ...NO_RUN, fault: { message: describeCrash(error), file: null, line: null } };
  }
}

parentPort?.on("message", async (job: ProgramJob) => parentPort?.postMessage(await run(job)));
