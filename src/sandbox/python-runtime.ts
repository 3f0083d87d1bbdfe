import type { PyodideAPI } from "pyodide";
import runtime from "./runtime.py?raw";

/** A set of strings then has the same order in every run, so that a search replays exactly. */
export const PYTHON_ENV = { PYTHONHASHSEED: "0" };

const INSTALL = `
def install(package, modules):
    import json, sys, types
    if package not in sys.modules:
        sys.modules[package] = types.ModuleType(package)
        for name, source in json.loads(modules).items():
            module = sys.modules[f"{package}.{name}"] = types.ModuleType(f"{package}.{name}")
            module.__package__ = package
            exec(compile(source, f"<{package}.{name}>", "exec"), vars(module))
            setattr(sys.modules[package], name, module)
    return sys.modules[package]
install
`;

/**
 * Makes a package of Tilepath's own Python, once, from the text of each module in the order in which they import each
 * other. They may import from `tilepath_sandbox.runtime`. It gives the package, whose attributes are the modules.
 */
export function installPython<Package>(pyodide: PyodideAPI, name: string, modules: Record<string, string>): Package {
  const install = pyodide.runPython(INSTALL);
  install("tilepath_sandbox", JSON.stringify({ runtime }));
  return install(name, JSON.stringify(modules));
}
