// Right programs, and the edits that plant one ordinary bug in them.

export const PUZZLE = `const BESIDE = [[3, 1], [4, 0, 2], [5, 1], [0, 4], [1, 3, 5], [2, 4]];
function slidingPuzzle(rows) {
  const first = rows.flat();
  const marked = new Set([String(first)]);
  const line = [{ tiles: first, moves: 0 }];
  while (line.length > 0) {
    const { tiles, moves } = line.shift();
    if (String(tiles) === "1,2,3,4,5,0") return moves;
    const gap = tiles.indexOf(0);
    for (const cell of BESIDE[gap]) {
      const after = [...tiles];
      [after[gap], after[cell]] = [after[cell], after[gap]];
      if (marked.has(String(after))) continue;
      marked.add(String(after));
      line.push({ tiles: after, moves: moves + 1 });
    }
  }
  return -1;
}`;

export const LOCK = `class Solution:
    def openLock(self, deadends, target):
        dead, depth = set(deadends), {"0000": 0}
        line = deque(["0000"])
        while line:
            here = line.popleft()
            if here in dead:
                continue
            if here == target:
                return depth[here]
            for wheel, by in product(range(4), (1, -1)):
                there = here[:wheel] + str((int(here[wheel]) + by) % 10) + here[wheel + 1:]
                if there not in depth:
                    depth[there] = depth[here] + 1
                    line.append(there)
        return -1`;

export const NETWORK = `def networkDelayTime(times, n, k):
    best, heap = {k: 0}, [(0, k)]
    while heap:
        time, node = heappop(heap)
        for source, target, delay in times:
            if source == node and time + delay < best.get(target, inf):
                best[target] = time + delay
                heappush(heap, (best[target], target))
    return max(best.values()) if len(best) == n else -1`;

export const A_STAR = `def shortestPathBinaryMatrix(grid):
    last = len(grid) - 1
    heap, best = [(0, 0, 0)], {(0, 0): 1}
    while heap:
        _, row, column = heappop(heap)
        if row == column == last:
            return best[row, column]
        for r in range(max(row - 1, 0), min(row + 1, last) + 1):
            for c in range(max(column - 1, 0), min(column + 1, last) + 1):
                if not grid[r][c] and best[row, column] + 1 < best.get((r, c), inf):
                    best[r, c] = best[row, column] + 1
                    heappush(heap, (best[r, c] + max(last - r, last - c), r, c))
    return -1`;

export const LEVELS = `function shortestPathBinaryMatrix(grid) {
  const last = grid.length - 1, line = [[0, 0]];
  for (let cells = 1; line.length > 0; cells++) {
    for (let left = line.length; left > 0; left--) {
      const [row, column] = line.shift();
      if (row === last && column === last) return cells;
      for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, last); r++)
        for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, last); c++)
          if (grid[r][c] === 0) { grid[r][c] = 1; line.push([r, c]); }
    }
  }
  return -1;
}`;

export const BOTH_ENDS = `def ladderLength(first, last, words):
    ends = [(deque([first]), {first: 1}), (deque([last]), {last: 1})]
    while all(line for line, _ in ends):
        (line, mine), (_, theirs) = ends
        word = line.popleft()
        for other in words:
            if sum(map(ne, word, other)) == 1 and other not in mine:
                if other in theirs:
                    return mine[word] + theirs[other]
                mine[other] = mine[word] + 1
                line.append(other)
        ends.reverse()
    return 0`;

export function planted(source, ...edits) {
  return edits.reduce((text, [from, to]) => {
    if (text.split(from).length !== 2) throw new Error(`${from} is not there once`);
    return text.replace(from, to);
  }, source);
}
