import type { Language } from "../../../sandbox/program.ts";

type Sources = Readonly<Record<Language, string>>;

export const SOLUTION_STARTER: Sources = {
  javascript: `// board is two rows, such as [[2, 1, 3], [5, 4, 0]].
// TypeScript works here too.
function slidingPuzzle(board) {
  // Return the fewest moves, or -1.
}
`,
  python: `# board is two rows, such as [[2, 1, 3], [5, 4, 0]].
class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        pass  # Return the fewest moves, or -1.
`,
};

/** A sum over the tiles. Each starting point fills in its own lines, in both languages. */
const overTiles = (javascript: string, python: string): Sources => ({
  javascript: `// board is a list of rows, and the blank is 0.
function h(board) {
  const rows = board.length, cols = board[0].length;
  const tiles = board.flat();
  const row = (cell) => Math.floor(cell / cols);
  const col = (cell) => cell % cols;
  let total = 0;
  tiles.forEach((tile, cell) => {
    const home = (tile || rows * cols) - 1;
${javascript.replace(/^/gm, "    ")}
  });
  return total;
}
`,
  python: `# board is a list of rows, and the blank is 0.
def h(board):
    rows, cols = len(board), len(board[0])
    tiles = [tile for row in board for tile in row]
    row = lambda cell: cell // cols
    col = lambda cell: cell % cols
    total = 0
    for cell, tile in enumerate(tiles):
        home = (tile or rows * cols) - 1
${python.replace(/^/gm, "        ")}
    return total
`,
});

const JS_DISTANCE = "total += Math.abs(row(cell) - row(home));\ntotal += Math.abs(col(cell) - col(home));";
const PY_DISTANCE = "total += abs(row(cell) - row(home))\ntotal += abs(col(cell) - col(home))";
const [JS_SKIP, PY_SKIP] = ["if (tile === 0) return;", "if tile == 0:\n    continue"];

const JS_PAIRS = `// Two more moves for each pair that blocks its own line.
tiles.slice(0, cell).forEach((other, at) => {
  if (other < tile) return;
  for (const line of [row, col]) {
    const same = (x) => line(x) === line(cell);
    if ([home, at, other - 1].every(same)) total += 2;
  }
});`;
const PY_PAIRS = `# Two more moves for each pair that blocks its own line.
for at, other in enumerate(tiles[:cell]):
    for line in (row, col) if other > tile else ():
        ours = line(cell) == line(home)
        if ours and line(at) == line(other - 1) == line(cell):
            total += 2`;

/** The engine's heuristics of the same names, written as a learner might write them. */
export const HEURISTIC_STARTERS = {
  misplaced: overTiles(
    "if (tile !== 0 && cell !== home) total += 1;",
    "if tile != 0 and cell != home:\n    total += 1",
  ),
  manhattan: overTiles(`${JS_SKIP}\n${JS_DISTANCE}`, `${PY_SKIP}\n${PY_DISTANCE}`),
  "manhattan-blank": overTiles(JS_DISTANCE, PY_DISTANCE),
  "pairwise-conflict": overTiles(`${JS_SKIP}\n${JS_DISTANCE}\n${JS_PAIRS}`, `${PY_SKIP}\n${PY_DISTANCE}\n${PY_PAIRS}`),
};
