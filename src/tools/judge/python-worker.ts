import { servePython } from "../../sandbox/serve-python.ts";
import { installRecorder, recordPython } from "../watch/record-python.ts";
import { type JudgeCalls, judgeWith } from "./judge-calls.ts";
import { installHarness, pythonLoader } from "./load-python.ts";

servePython(
  (pyodide): JudgeCalls => ({
    judge: judgeWith(pythonLoader(pyodide)),
    record: (job) => recordPython(job, pyodide, installHarness(pyodide)),
    prepare: async () => void installRecorder(pyodide),
  }),
);
