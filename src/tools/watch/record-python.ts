import type { PyodideAPI } from "pyodide";
import { installPython } from "../../sandbox/python-runtime.ts";
import type { Recording } from "./log.ts";
import hooks from "./python/hooks.py?raw";
import logWriter from "./python/log_writer.py?raw";
import record from "./python/record.py?raw";
import recorder from "./python/recorder.py?raw";
import type { WatchJob } from "./types.ts";

const PACKAGE = "tilepath_watch";
const MODULES = { hooks, log_writer: logWriter, recorder, record };

type RecordJob = (job: string, load: unknown) => string;

export const installRecorder = (pyodide: PyodideAPI): RecordJob =>
  installPython<{ record: { record: RecordJob } }>(pyodide, PACKAGE, MODULES).record.record;

/** `load` is the harness's `load(source, name, printer)`. It is given a hooked syntax tree, which `compile` takes. */
export const recordPython = (job: WatchJob, pyodide: PyodideAPI, load: unknown): Recording =>
  JSON.parse(installRecorder(pyodide)(JSON.stringify(job), load));
