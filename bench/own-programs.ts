// The programs of the `own-problem` section. Their goals cannot be reached, so a search meets every state.

const STATES = 202_500;

export const SPACES = {
  "the 8-puzzle, 181,440 states": {
    python: `
start = (1, 2, 3, 4, 5, 6, 8, 7, 0)
def is_goal(board): return board == (1, 2, 3, 4, 5, 6, 7, 8, 0)
def successors(board):
    blank = board.index(0)
    row, col = divmod(blank, 3)
    for name, down, across in (("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1)):
        if 0 <= row + down < 3 and 0 <= col + across < 3:
            tiles, to = list(board), blank + 3 * down + across
            tiles[blank], tiles[to] = tiles[to], 0
            yield tuple(tiles), name, 1
`,
    javascript: `
const start = [1, 2, 3, 4, 5, 6, 8, 7, 0], WAYS = [["U", -1, 0], ["D", 1, 0], ["L", 0, -1], ["R", 0, 1]];
const isGoal = (board) => board.every((tile, at) => tile === (at + 1) % 9);
function* successors(board) {
  const blank = board.indexOf(0);
  for (const [name, down, across] of WAYS) {
    const row = Math.floor(blank / 3) + down, col = (blank % 3) + across;
    if (row >= 0 && row < 3 && col >= 0 && col < 3) yield [board.with(blank, board[3 * row + col]).with(3 * row + col, 0), name, 1];
  }
}
`,
  },
  "a grid, 202,500 states": {
    python: `
start = (0, 0)
def is_goal(s): return s == (-1, -1)
def successors(s):
    x, y = s
    return [((x + dx, y + dy), name, 1) for name, dx, dy in (("E", 1, 0), ("S", 0, 1), ("W", -1, 0), ("N", 0, -1))
            if 0 <= x + dx < 450 and 0 <= y + dy < 450]
`,
    javascript: `
const start = [0, 0], WAYS = [["E", 1, 0], ["S", 0, 1], ["W", -1, 0], ["N", 0, -1]];
const isGoal = (s) => s[0] < 0;
function successors([x, y]) {
  const all = [];
  for (const [name, dx, dy] of WAYS)
    if (x + dx >= 0 && x + dx < 450 && y + dy >= 0 && y + dy < 450) all.push([[x + dx, y + dy], name, 1]);
  return all;
}
`,
  },
  "whole numbers, 202,500 states": {
    python: `
start = 0
def is_goal(n): return n < 0
def successors(n): return [((n + 1) % ${STATES}, "add", 1), (n * 2 % ${STATES}, "double", 1), (n * 3 % ${STATES}, "treble", 1)]
`,
    javascript: `
const start = 0, isGoal = (n) => n < 0;
const successors = (n) => [[(n + 1) % ${STATES}, "add", 1], [(n * 2) % ${STATES}, "double", 1], [(n * 3) % ${STATES}, "treble", 1]];
`,
  },
};

/** Each gives the number of states that it met. */
export const PLAIN_LOOPS = {
  python: `
def plain():
    from collections import deque
    queue, came_from = deque([start]), {start: None}
    while queue:
        state = queue.popleft()
        if is_goal(state): break
        for to, action, cost in successors(state):
            if to not in came_from:
                came_from[to] = (state, action)
                queue.append(to)
    return len(came_from)
plain()`,
  javascript: `
const keyOf = typeof start === "object" ? (state) => state.join() : (state) => state;
const queue = [start], cameFrom = new Map([[keyOf(start), null]]);
for (const state of queue) {
  if (isGoal(state)) break;
  for (const [to, action] of successors(state)) {
    const key = keyOf(to);
    if (cameFrom.has(key)) continue;
    cameFrom.set(key, [state, action]);
    queue.push(to);
  }
}
return queue.length;`,
};

const eightPuzzle = (tiles: string): string => `
from aima.search import EightPuzzle, astar_search
class Puzzle(EightPuzzle):
    def h(self, node):
        return sum(abs(at // 3 - (tile - 1) // 3) + abs(at % 3 - (tile - 1) % 3) for at, tile in enumerate(node.state) if tile)
problem = Puzzle((${tiles}))`;

export const A_STAR = {
  "8-puzzle, 20 moves": eightPuzzle("7, 2, 4, 5, 0, 6, 8, 3, 1"),
};
