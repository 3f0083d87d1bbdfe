import { servePython } from "../../../sandbox/serve-python.ts";
import { ownCalls } from "./calls.ts";
import { pythonSpaces } from "./python-space.ts";

servePython((pyodide) => ownCalls(pythonSpaces(pyodide)));
