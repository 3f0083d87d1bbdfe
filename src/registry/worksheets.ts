import type { Registry } from "../scene/problem-names.ts";
import type { ProblemWorksheet, WorksheetName } from "../tools/worksheet/problem-worksheet.ts";

const WORKSHEETS: Pick<Registry<ProblemWorksheet>, WorksheetName> = {
  tiles: () => import("../tools/worksheet/tiles/index.ts"),
  graph: () => import("../tools/worksheet/graph/index.ts"),
};

export const loadWorksheet = async (name: WorksheetName): Promise<ProblemWorksheet> =>
  (await WORKSHEETS[name]()).default;
