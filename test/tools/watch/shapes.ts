// One breadth-first search of the binary matrix, in every shape. "// take" and "// put" mark the lines to be found.

const javascript = (body, top = "") => `${top}
function shortestPathBinaryMatrix(grid) {
  const n = grid.length, seen = new Set([0]);
  const isGoal = (cell) => cell === n * n - 1;
  function fresh(cell) {
    const found = [];
    for (const down of [-1, 0, 1]) for (const right of [-1, 0, 1]) {
      const row = Math.floor(cell / n) + down, column = (cell % n) + right, next = row * n + column;
      if (grid[row]?.[column] === 0 && !seen.has(next)) { seen.add(next); found.push(next); }
    }
    return found;
  }
  ${body}
  return -1;
}`;

const python = (body, top = "") => `${top}
def shortestPathBinaryMatrix(grid):
    n, seen = len(grid), {(0, 0)}
    goal = (n - 1, n - 1)
    def fresh(cell):
        for row in range(cell[0] - 1, cell[0] + 2):
            for column in range(cell[1] - 1, cell[1] + 2):
                if 0 <= row < n and 0 <= column < n and not grid[row][column] and (row, column) not in seen:
                    seen.add((row, column))
                    yield row, column
${body}
    return -1`;

const jsQueue = (make, take, put, top = "") =>
  javascript(
    `${make}
  for (let head = 0, waiting = 1; waiting > 0; waiting--) {
    ${take} // take
    if (isGoal(cell)) return length;
    for (const next of fresh(cell)) {
      waiting++;
      ${put} // put
    }
  }`,
    top,
  );

const jsLevels = (make, put, swap, loop = "for (const cell of level)") =>
  javascript(`let level = ${make};
  for (let length = 1; length <= n * n; length++) {
    const later = ${make.replace(/\[.*\]/, "[]")};
    ${loop} { // take
      if (isGoal(cell)) return length;
      for (const next of fresh(cell))
        ${put}; // put
    }
    ${swap};
  }`);

const pyQueue = (make, take, put, top = "") =>
  python(
    `    ${make}
    waiting, head = 1, 0
    while waiting:
        ${take} # take
        waiting, head = waiting - 1, head + 1
        if cell == goal:
            return length
        for step in fresh(cell):
            waiting += 1
            ${put} # put`,
    top,
  );

const pyLevels = (make, empty, put, swap, loop = "level") =>
  python(`    level, length = ${make}, 0
    while level:
        later, length = ${empty}, length + 1
        for cell in ${loop}: # take
            if cell == goal:
                return length
            for step in fresh(cell):
                ${put} # put
        ${swap}`);

const PAIRS = "let queue = [[0, 1]];";
const PUSH = "queue.push([next, length + 1]);";
const LIST = "queue = [((0, 0), 1)]";
const APPEND = "queue.append((step, length + 1))";

export const SHAPES = {
  "shift and push": jsQueue(PAIRS, "const [cell, length] = queue.shift();", PUSH),
  "pop and unshift": jsQueue(PAIRS, "const [cell, length] = queue.pop();", PUSH.replace("push", "unshift")),
  "an index pointer": jsQueue(PAIRS, "const [cell, length] = queue[head++];", PUSH),
  "an entry indexed inline": jsQueue(PAIRS, "const cell = queue[head][0], length = queue[head++][1];", PUSH),
  splice: jsQueue(PAIRS, "const [[cell, length]] = queue.splice(0, 1);", PUSH),
  slice: jsQueue(PAIRS, "const [cell, length] = queue[0]; queue = queue.slice(1);", PUSH),
  "a spread copy": jsQueue(PAIRS, "const [cell, length] = queue.shift();", "queue = [...queue, [next, length + 1]];"),
  objects: jsQueue(
    "const queue = [{ length: 1, cell: 0 }];",
    "const { cell, length } = queue.shift();",
    "queue.push({ length: length + 1, cell: next });",
  ),
  "whole paths": jsQueue(
    "const queue = [[0]];",
    "const path = queue.shift(), cell = path.at(-1), { length } = path;",
    "queue.push([...path, next]);",
  ),
  "a typed array with a tail": jsQueue(
    "const queue = new Int32Array(n * n), lengths = { 0: 1 }; let tail = 0; queue[tail++] = 0;",
    "const cell = queue[head++], length = lengths[cell];",
    "lengths[next] = length + 1; queue[tail++] = next;",
  ),
  "the judge's Queue": jsQueue(
    "const queue = new Queue([[0, 1]]);",
    "const [cell, length] = queue.dequeue();",
    "queue.enqueue([next, length + 1]);",
  ),
  "a class that wraps its entries": jsQueue(
    "const queue = new Line(); queue.enqueue(0, 1);",
    "const { item: cell, rank: length } = queue.dequeue();",
    "queue.enqueue(next, length + 1);",
    `class Line {
      all = [];
      enqueue(item, rank) { this.all.push({ item, rank }); this.all.sort((a, b) => a.rank - b.rank); }
      dequeue() { return this.all.shift(); }
    }`,
  ),
  "a queue of two functions": jsQueue(
    "const heap = []; heapPush(heap, [0, 1]);",
    "const [cell, length] = heapPop(heap);",
    "heapPush(heap, [next, length + 1]);",
    `const heapPush = (list, entry) => { list.push(entry); };
     const heapPop = (list) => { list.reverse(); const first = list.pop(); list.reverse(); return first; };`,
  ),
  "TypeScript, exported": `interface Entry {\n  cell: number;\n}\nexport default ${jsQueue(
    "const queue: [number, number][] = [[0, 1]];",
    "const [cell, length] = queue.shift()!;",
    PUSH,
  )}`,
  "levels in lists": jsLevels("[0]", "later.push(next)", "level = later"),
  "levels in sets": jsLevels("new Set([0])", "later.add(next)", "level = later"),
  "levels in maps": jsLevels(
    "new Map([[0, 0]])",
    "later.set(next, cell)",
    "level = later",
    "for (const [cell] of level)",
  ),
  "levels that are copied": jsLevels("[0]", "later.push(next)", "level = [...later]"),
  "levels by concat": jsLevels("[0]", "later.push(next)", "level = level.slice(level.length).concat(later)"),
  "levels poured back": jsLevels("[0]", "later.push(next)", "level.length = 0; level.push(...later)"),
  "levels by splice": jsLevels("[0]", "level.push(next)", "", "for (const cell of level.splice(0))"),
  "peek, then pop": javascript(`${PAIRS}
  while (queue.length) {
    const [cell, length] = queue[0]; // take
    if (isGoal(cell)) return length;
    queue.push(...fresh(cell).map((next) => [next, length + 1])); // put
    queue.shift();
  }`),
  "a null between levels": javascript(`const queue = [0, null];
  for (let length = 1; queue.length > 1; ) {
    const cell = queue.shift(); // take
    if (cell === null) { length++; queue.push(null); continue; }
    if (isGoal(cell)) return length;
    for (const next of fresh(cell)) queue.push(next); // put
  }`),

  "a deque": pyQueue("queue = deque([((0, 0), 1)])", "cell, length = queue.popleft()", APPEND),
  "pop(0) and +=": pyQueue(LIST, "cell, length = queue.pop(0)", "queue += (step, length + 1),"),
  "a Python slice": pyQueue(LIST, "cell, length = queue[0]; queue = queue[1:]", APPEND),
  del: pyQueue(LIST, "cell, length = queue[0]; del queue[0]", APPEND),
  "a Python index": pyQueue(LIST, "cell, length = queue[head]", APPEND),
  "queue.Queue": pyQueue(
    "line = queue.Queue(); line.put(((0, 0), 1))",
    "cell, length = line.get()",
    "line.put((step, length + 1))",
  ),
  heapq: pyQueue(
    "heap, turn = [(1, 0, 0, 0)], count(1)",
    "length, _, *cell = heapq.heappop(heap); cell = tuple(cell)",
    "heappush(heap, (length + 1, next(turn), *step))",
  ),
  "nodes with parents": pyQueue(
    "queue = [Node((0, 0), None)]",
    "node = queue.pop(0); cell, length = node.cell, node.length",
    "queue.append(Node(step, node))",
    `class Node:
    def __init__(self, cell, parent):
        self.parent, self.cell, self.length = parent, cell, parent.length + 1 if parent else 1`,
  ),
  "a list that grows as it is read": python(`    ${LIST}
    for cell, length in queue: # take
        if cell == goal:
            return length
        queue.extend((step, length + 1) for step in fresh(cell)) # put`),
  "Python levels": pyLevels("[(0, 0)]", "[]", "later.append(step)", "level = later"),
  "Python levels that are copied": pyLevels("[(0, 0)]", "[]", "later.append(step)", "level = list(later)"),
  "levels in dicts": pyLevels("{(0, 0): None}", "{}", "later[step] = cell", "level = later", "level.keys()"),
};

/** These test a whole level for the goal before they take any of it. */
export const WHOLE_LEVELS = {
  "a comprehension": python(`    level, length = [(0, 0)], 1
    while level:
        if goal in level:
            return length
        level, length = [step for cell in level for step in fresh(cell)], length + 1 # take # put`),
  flatMap: javascript(`for (let level = [0], length = 1; level.length; length++) {
    if (level.some(isGoal)) return length;
    level = level.flatMap((cell) => fresh(cell)); // take // put
  }`),
};

export const NEVER_QUEUED = javascript(`const queue = [];
  for (const next of fresh(0)) queue.push([next, 2]);
  while (queue.length) {
    const [cell, length] = queue.shift();
    if (isGoal(cell)) return length;
    for (const next of fresh(cell)) ${PUSH}
  }`);

export const REFUSED = {
  "unsure-parent": javascript(`let queue = [0];
  for (let length = 1; queue.length; length++) {
    const hand = [];
    while (queue.length) hand.unshift(queue.pop());
    if (hand.includes(n * n - 1)) return length;
    hand.map((cell) => fresh(cell).map((next) => queue.push(next)));
  }`),
  "unseen-change": javascript(`const heap = [[0, 1]];
  while (heap.length) {
    let least = 0;
    for (let i = 0; i < heap.length; i++) if (heap[i][1] < heap[least][1]) least = i;
    const [cell, length] = heap[least];
    heap[least] = heap[heap.length - 1];
    heap.pop();
    if (isGoal(cell)) return length;
    for (const next of fresh(cell)) heap.push([next, length + 1]);
  }`),
  unreadable: jsQueue(
    "const queue = [[7, 1]];",
    "const [code, length] = queue.shift(), cell = (code - 7) / 1000;",
    "queue.push([next * 1000 + 7, length + 1]);",
  ),
};
