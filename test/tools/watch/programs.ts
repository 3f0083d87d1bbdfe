// Programs as people write them, for problems that Watch does not know.

export const MAZE = "S..#...\n.#.#.#.\n.#...#.\n.####..\n......E\n";

export const WALK = `from collections import deque
rows = open("input/day12.txt").read().split()
line, seen = deque([(0, 0, 0)]), {(0, 0)}
while line:
    steps, x, y = line.popleft()
    print("at", y, x)
    if rows[y][x] == "E":
        break
    for a, b in ((x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1)):
        if 0 <= b < len(rows) and 0 <= a < len(rows[0]) and rows[b][a] != "#" and (a, b) not in seen:
            seen.add((a, b))
            line.append((steps + 1, a, b))
print("Steps:", steps)`;

export const WALK_JS = `const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const line = [{ x: 0, y: 0, steps: 0 }], seen = new Set(["0,0"]);
while (line.length) {
  const { x, y, steps } = line.shift();
  if (rows[y][x] === "E") { console.log("Steps:", steps); break; }
  for (const [a, b] of [[x, y + 1], [x + 1, y], [x - 1, y], [x, y - 1]]) {
    if (!rows[b]?.[a] || rows[b][a] === "#" || seen.has(a + "," + b)) continue;
    seen.add(a + "," + b);
    line.push({ x: a, y: b, steps: steps + 1 });
  }
}`;

export const ISLANDS = 'grid = [["1","1","0","0"],["1","0","0","1"],["0","0","1","1"],["1","0","0","0"]]';

export const FILLS = `class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        count = 0
        for r, c in product(range(len(grid)), range(len(grid[0]))):
            if grid[r][c] == "1":
                count += 1
                self.fill(grid, r, c)
        return count

    def fill(self, grid, r, c):
        line = deque()
        line.append((r, c))
        grid[r][c] = "0"
        while line:
            r, c = line.popleft()
            for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] == "1":
                    grid[a][b] = "0"
                    line.append((a, b))`;

export const FILLS_TS = `function sink(grid: string[][], r: number, c: number): void {
  if (grid[r]?.[c] !== "1") return;
  grid[r][c] = "0";
  for (const [a, b] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) sink(grid, r + a, c + b);
}
function numIslands(grid: string[][]): number {
  let count = 0;
  for (let r = 0; r < grid.length; r++)
    for (let c = 0; c < grid[0].length; c++) if (grid[r][c] === "1") { count++; sink(grid, r, c); }
  return count;
}`;

export const COURSES = `var findOrder = function (n, needs) {
  const after = Array.from({ length: n }, () => []), left = Array(n).fill(0), ready = new Deque(), order = [];
  for (const [a, b] of needs) { after[b].push(a); left[a]++; }
  left.forEach((count, course) => count || ready.pushBack(course));
  while (!ready.isEmpty()) {
    const course = ready.popFront();
    order.push(course);
    for (const next of after[course]) if (--left[next] === 0) ready.pushBack(next);
  }
  return order;
};`;

export const ROADS = "a b 9\na c 1\nc d 2\nd b 2\nb e 1\nc e 8\n";

export const CHEAPEST = `import heapq, sys
roads = {}
for line in sys.stdin:
    a, b, length = line.split()
    roads.setdefault(a, []).append((b, int(length)))
heap, done = [(0, sys.argv[1])], set()
while heap:
    cost, town = heapq.heappop(heap)
    if town == "e":
        print(cost)
        break
    if town in done: continue
    done.add(town)
    for other, length in roads[town]:
        if other not in done:
            heapq.heappush(heap, (cost + length, other))`;

export const CHEAPEST_JS = `class Pile {
  all = [];
  addOne(entry) { this.all.push(entry); this.all.sort((a, b) => a[0] - b[0]); }
  deleteRoot() { return this.all.shift(); }
}
const roads = [];
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => roads.push(line.split(" "))).on("close", () => {
  const pile = new Pile(), done = {};
  pile.addOne([0, process.argv[2]]);
  for (;;) {
    const [cost, town] = pile.deleteRoot();
    if (town === "e") return console.log(cost);
    done[town] = true;
    for (const [a, b, length] of roads)
      if (a === town && !done[b]) { pile.addOne([cost + +length, b]); }
  }
});`;

export const FRIENDS = {
  "frontiers.py": `class Node:
    def __init__(self, state, parent):
        self.state, self.parent = state, parent

class Stack:
    def __init__(self):
        self.nodes = []
    def add(self, node):
        self.nodes.append(node)
    def remove(self):
        node, self.nodes = self.nodes[-1], self.nodes[:-1]
        return node

class Queue(Stack):
    def remove(self):
        node, self.nodes = self.nodes[0], self.nodes[1:]
        return node`,
  "main.py": `from frontiers import *
FRIENDS = {"Ann": ["Bo", "Cy"], "Bo": ["Ann", "Eve"], "Cy": ["Ann", "Di"], "Di": ["Cy", "Eve"], "Eve": ["Bo", "Di"]}
if __name__ == "__main__":
    frontier, met = Queue(), set()
    frontier.add(Node(input(), None))
    while (node := frontier.remove()).state != "Eve":
        met.add(node.state)
        for friend in FRIENDS[node.state]:
            if friend not in met:
                frontier.add(Node(friend, node))
    links = 0
    while node := node.parent:
        links += 1
    print(links, "links")`,
};

export const BREAKS = `def shortestPath(grid, k):
    line, seen = deque([(0, 0, k, 0)]), set()
    while line:
        r, c, left, steps = line.popleft()
        if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
            return steps
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and left >= grid[a][b]:
                key = (a, b, left - grid[a][b])
                if key not in seen:
                    seen.add(key)
                    line.append((a, b, left - grid[a][b], steps + 1))
    return -1`;

export const GUESSES = `from heapq import *
rows = [[int(digit) for digit in line] for line in open("in").read().split()]
def heuristic(r, c):
    return 2 * len(rows) - 2 - r - c
heap, best = [(0, (0, 0))], {(0, 0): 0}
while (cell := heappop(heap)[1]) != (len(rows) - 1, len(rows) - 1):
    for r, c in ((cell[0] + 1, cell[1]), (cell[0], cell[1] + 1)):
        if max(r, c) < len(rows) and best[cell] + rows[r][c] < best.get((r, c), 999):
            best[r, c] = best[cell] + rows[r][c]
            heappush(heap, (best[r, c] + heuristic(r, c), (r, c)))
print(best[cell])`;
