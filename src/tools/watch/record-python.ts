import type { PyodideAPI } from "pyodide";
import type { Recording } from "./log.ts";
import hooks from "./python/hooks.py?raw";
import logWriter from "./python/log_writer.py?raw";
import record from "./python/record.py?raw";
import recorder from "./python/recorder.py?raw";
import type { WatchJob } from "./types.ts";

const PACKAGE = "tilepath_watch";
const MODULES = { hooks, log_writer: logWriter, recorder, record };

/** Makes each module from its text, in the order in which they import each other. */
const INSTALL = `
def install(package, modules):
    import json, sys, types
    if package not in sys.modules:
        sys.modules[package] = types.ModuleType(package)
        for name, source in json.loads(modules).items():
            module = sys.modules[f"{package}.{name}"] = types.ModuleType(f"{package}.{name}")
            module.__package__ = package
            exec(compile(source, f"{name}.py", "exec"), vars(module))
    return sys.modules[f"{package}.record"].record
install
`;

export const installRecorder = (pyodide: PyodideAPI): ((job: string, load: unknown) => string) =>
  pyodide.runPython(INSTALL)(PACKAGE, JSON.stringify(MODULES));

/** `load` is the harness's `load(source, name, printer)`. It is given a hooked syntax tree, which `compile` takes. */
export const recordPython = (job: WatchJob, pyodide: PyodideAPI, load: unknown): Recording =>
  JSON.parse(installRecorder(pyodide)(JSON.stringify(job), load));
