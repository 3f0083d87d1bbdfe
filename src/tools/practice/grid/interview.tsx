import python from "../../../../content/interviews/binary_matrix.py?raw";
import javascript from "../../../../content/interviews/binary-matrix.js?raw";
import domain, { type GridInstance } from "../../../problems/grid/domain.ts";
import { Sketch } from "../code/Sketch.tsx";
import type { Interview } from "../interview.ts";
import { hasOpenEnds, type MatrixArgs, mapOf, matrixCases } from "./cases.ts";
import { Matrix } from "./Matrix.tsx";

const MOST_SPELT_OUT = 4;
const EXAMPLES = ["01/10", "001/110/110", "000/111/000"];

const label = ([rows]: MatrixArgs): string =>
  rows.length > MOST_SPELT_OUT ? `${rows.length}×${rows.length}` : rows.map((row) => row.join("")).join("/");

const interview: Interview<MatrixArgs, GridInstance> = {
  title: "The binary matrix",
  name: "shortestPathBinaryMatrix",
  parameters: ["grid"],
  number: 1091,
  noun: "grid",
  statement: (
    <>
      In a square grid, 0 is open and 1 is blocked. A path runs through open cells from the top left to the bottom
      right, and each step goes to one of the eight cells around. Write <code>shortestPathBinaryMatrix(grid)</code>,
      which returns how many cells the shortest path has, or -1 if there is none.
    </>
  ),
  starters: {
    javascript: `// grid is a list of rows, such as [[0, 1], [1, 0]].
function shortestPathBinaryMatrix(grid) {
  // Return the number of cells on the shortest path, or -1.
}
`,
    python: `# grid is a list of rows, such as [[0, 1], [1, 0]].
class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        pass  # Return the number of cells on the shortest path, or -1.
`,
  },
  hints: [
    "The grid never changes, so it is no part of the state. The state is only where you are: a row and a column.",
    "A diagonal step counts the same as a straight one, so use breadth-first search.",
    "Try all eight neighbours, up and left too. Check that one is inside the grid before you look at it.",
    "Mark a cell as you queue it, and not as you take it, or it may be queued several times over.",
    "The answer counts cells, so the start has length 1. The start may be blocked, and it may also be the end.",
  ],
  solutions: { javascript, python },

  cases: matrixCases,
  examples: (cases) => EXAMPLES.map((text) => cases.findIndex(({ args }) => label(args) === text)),
  label,
  Picture: ({ args: [rows], expected, small }) => (
    <Sketch gives={small && expected}>
      <Matrix rows={rows} />
    </Sketch>
  ),

  domain,
  instance: mapOf,
  searchable: (args) => (hasOpenEnds(mapOf(args)) ? mapOf(args) : null),
  algorithm: "bfs",
  loadProblem: () => import("../../../problems/grid/view/domain-view.tsx"),
  loadWatch: () => import("./watch.ts"),
};

export default interview;
