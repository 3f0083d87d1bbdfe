import { loadPyodide } from "pyodide";
import { loaderInNode } from "../../../src/problems/custom/runtime/load-in-node.ts";
import { OwnSearch } from "../../../src/problems/custom/runtime/own-search.ts";
import { SILENCE } from "../../../src/sandbox/output.ts";

const loader = loaderInNode(() => loadPyodide());

export const load = (language, code, { input = "", files, ...options } = {}) =>
  loader({ language, code, input, files }, { printer: SILENCE, seconds: 60, ...options });

export const SPEC = {
  ...{ algorithm: "ucs", heuristic: "own", weight: 2, limit: 3, order: "listed" },
  ...{ ties: "low-h", goalTest: "take", repeats: "reached", stack: "first" },
};

export const search = (space, spec = {}, budget = 100_000) =>
  new OwnSearch(space, { ...SPEC, ...spec }, budget).advance();

/** The cost, or how it ended without one, or the error. */
export async function answer(language, code, spec = {}, options = {}) {
  try {
    const searched = search(await load(language, code, options), spec);
    const { outcome } = searched.trace();
    return searched.error?.message ?? outcome.cost ?? outcome.kind;
  } catch (error) {
    return error.message;
  }
}
