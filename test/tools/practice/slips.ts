// Bugs to plant in each judge's JavaScript solution. Each is a list of edits, and gives a wrong answer on some legal input.
import { readFileSync } from "node:fs";
import { PUZZLE } from "../watch/bugs.ts";

const range = (count) => [...Array(count).keys()];
const solution = (name) => readFileSync(`content/interviews/${name}.js`, "utf8");

const LOOP = "for (let head = 0; head < frontier.length; head++) {";
const depthFirst = [
  [LOOP, "while (frontier.length) {"],
  ["frontier[head]", "frontier.pop()"],
];
const leastFirst = (score) => [
  [LOOP, `while (frontier.length) { const f = ${score};`],
  ["frontier[head]", "frontier.sort((a, b) => f(a) - f(b)).shift()"],
];
const fewerSteps = (most) => [["head < frontier.length", `head < frontier.length && frontier[head].at(-1) <= ${most}`]];
const fewerStates = (most) => [["head < frontier.length", `head < frontier.length && head < ${most}`]];

const tiles = [
  ...[
    [3, 1],
    [4, 0, 2],
    [5, 1],
    [0, 4],
    [1, 3, 5],
    [2, 4],
  ].flatMap((beside, gap) =>
    beside.map((cell) => [["const after", `if (gap === ${gap} && cell === ${cell}) continue; const after`]]),
  ),
  [["[5, 1]", "[5, 1, 3]"]],
  [["[0, 4]", "[0, 4, 2]"]],
  [["line.shift()", "line.pop()"]],
  [["moves: 0", "moves: 1"]],
  [["1,2,3,4,5,0", "0,1,2,3,4,5"]],
  [["return -1", "return 0"]],
  [["line.length > 0", "line.length > 0 && line[0].moves <= 20"]],
];

const notTurning = (when) => [["!reached.has(child)", `!reached.has(child) && !(${when})`]];
const lock = [
  ...range(4).flatMap((wheel) => [
    ...[1, 9].map((by) => notTurning(`wheel === ${wheel} && by === ${by}`)),
    ...["90", "09"].map((turn) => notTurning(`wheel === ${wheel} && code[wheel] + digit === "${turn}"`)),
  ]),
  ...range(10).flatMap((digit) => [1, 9].map((by) => notTurning(`digit === ${digit} && by === ${by}`))),
  [['if (reached.has("0000")) return -1;', ""]],
  ...["[]", "deadends.slice(1)", "deadends.slice(0, -1)", "deadends.map((code) => String(+code))"].map((dead) => [
    ["new Set(deadends)", `new Set(${dead})`],
  ]),
  [["code === target", "code === target && turns > 0"]],
  [["[1, 9]", "[1, 9, 2]"]],
  [["turns + 1", "turns + by"]],
  [['["0000", 0]', '["0000", 1]']],
  [["  return -1;\n}", "  return 0;\n}"]],
  [["reached.add(child)", "reached.add(child).add([...child].reverse().join(''))"]],
  notTurning("code[wheel] === target[wheel]"),
  depthFirst,
  leastFirst(
    "([code]) => [...code].reduce((sum, d, i) => sum + Math.min((d - target[i] + 10) % 10, (target[i] - d + 10) % 10), 0)",
  ),
  fewerSteps(19),
  fewerSteps(20),
  fewerStates(9000),
];

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const CHILD = "word.slice(0, place) + letter + word.slice(place + 1)";
const neighboursBy = (test) => [
  [`for (const letter of "${ALPHABET}")`, "for (const child of unseen)"],
  [`const child = ${CHILD};`, `if (!(${test})) continue;`],
];
const words = [
  ...[...ALPHABET].map((letter) => [[ALPHABET, ALPHABET.replace(letter, "")]]),
  [["new Set(wordList)", "new Set([...wordList, endWord])"]],
  ...["slice(1)", "slice(0, -1)"].map((part) => [["new Set(wordList)", `new Set(wordList.${part})`]]),
  [["return 0", "return -1"]],
  [["[beginWord, 1]", "[beginWord, 0]"]],
  [["place = 0", "place = 1"]],
  ...["word.length - 1", "Math.min(3, word.length)", "Math.min(5, word.length)", "Math.min(8, word.length)"].map(
    (end) => [["place < word.length", `place < ${end}`]],
  ),
  ...["replace", "replaceAll"].map((method) => [[CHILD, `word.${method}(word[place], letter)`]]),
  [["if (unseen.delete(child))", "if (letter > word[place] && unseen.delete(child))"]],
  [["if (unseen.delete(child))", "if (word[place] !== endWord[place] && unseen.delete(child))"]],
  neighboursBy("[...word].filter((c, i) => c !== child[i]).length <= 2"),
  neighboursBy("[...word].filter((c) => !child.includes(c)).length === 1"),
  neighboursBy(
    "[...child].some((_, i) => child.slice(0, i) + child.slice(i + 1) === word.slice(0, place) + word.slice(place + 1))",
  ),
  depthFirst,
  leastFirst("([word]) => [...word].filter((c, i) => c !== endWord[i]).length"),
  fewerSteps(10),
  fewerSteps(20),
];

const OPEN = "grid[r][c] === 0) {\n          grid[r][c] = 1;";
const notStepping = (when) => [["r >= 0 &&", `!(${when}) && r >= 0 &&`]];
const keyedBy = (key, allowed = "true") => [
  ["grid[0][0] = 1;", `const key = (r, c) => ${key}, seen = new Set([key(0, 0)]);`],
  [OPEN, `grid[r][c] === 0 && ${allowed} && !seen.has(key(r, c))) { seen.add(key(r, c));`],
];
const grid = [
  ...range(9).flatMap((way) => (way === 4 ? [] : [notStepping(`(r - row + 1) * 3 + c - col + 1 === ${way}`)])),
  ...["r < row", "c < col", "r < row && c < col", "r !== row && c !== col", "r === 0", "c === 0"].map(notStepping),
  ...["'' + r + c", "r + c", "r * c", "r ^ c", "r * 10 + c", "r * (n - 1) + c", "r * 31 + c", "(r << 6) | c"].map(
    (key) => keyedBy(key),
  ),
  keyedBy("[r, c].sort().join()"),
  ...["||", "&&"].map((both) => keyedBy("r * n + c", `(!grid[r][col] ${both} !grid[row][c])`)),
  [["[row - 1, row,", "[(row + n - 1) % n, row,"]],
  [["[col - 1, col,", "[(col + n - 1) % n, col,"]],
  [["if (grid[0][0] === 1) return -1;", ""]],
  [["grid[r][c] === 0", "(grid[r][c] === 0 || (r === n - 1 && c === n - 1))"]],
  [["row === n - 1 && col", "row === n - 1 || col"]],
  [["row === n - 1 &&", "length > 1 && row === n - 1 &&"]],
  [["[0, 0, 1]", "[0, 0, 0]"]],
  [["length + 1", "length + Math.abs(r - row) + Math.abs(c - col)"]],
  depthFirst,
  // A* that marks a cell as it is queued, and A* that overestimates.
  leastFirst("([r, c, g]) => g + Math.max(n - r, n - c)"),
  leastFirst("([r, c, g]) => g + (n - r) + (n - c)"),
  leastFirst("([r, c, g]) => g + Math.hypot(n - 1 - r, n - 1 - c)"),
  fewerSteps("2 * n"),
  fewerSteps(1000),
];

const HEAP = "MinPriorityQueue(([time]) => time)";
const LINK = "links[from].push([to, delay])";
const sweeps = (passes) => [
  [
    "const settled",
    `const best = links.map((_, node) => (node === k || !node ? 0 : Infinity));
    for (let pass = 0; pass < ${passes}; pass++) for (const [u, v, w] of times) best[v] = Math.min(best[v], best[u] + w);
    return best.includes(Infinity) ? -1 : Math.max(...best); const settled`,
  ],
];
const graph = [
  ...[
    "Queue()",
    "MaxPriorityQueue(([time]) => time)",
    "MinPriorityQueue(([, node]) => node)",
    "MinPriorityQueue(([time]) => String(time))",
  ].map((other) => [[HEAP, other]]),
  [
    [HEAP, "MinPriorityQueue((entry) => entry[2] ?? 0)"],
    ["[time + delay, child]", "[time + delay, child, delay]"],
  ],
  [["[0, k]", "[0, 1]"]],
  [["[0, k]", "[1, k]"]],
  ...["delay", "Math.max(time, delay)", "time + 1", "time + (delay || 1)"].map((cost) => [["time + delay", cost]]),
  ...["delay", "delay < 100", "time + delay <= 100", "time + delay <= 1000", "time + delay <= 6000"].map((test) => [
    ["!settled.has(child)", `${test} && !settled.has(child)`],
  ]),
  [["!settled.has(child)", "!links[child].met && (links[child].met = true)"]],
  ...[`${LINK}, links[to].push([from, delay])`, "links[to].push([from, delay])", "links[from] = [[to, delay]]"].map(
    (other) => [[LINK, other]],
  ),
  [[LINK, `if (!links[0].includes("" + from + to)) links[0].push("" + from + to), ${LINK}`]],
  ...["node === n", "settled.size === n - 1", "frontier.isEmpty() && !links[node].length"].map((end) => [
    ["settled.size === n", end],
  ]),
  [["settled.size === n", "settled.size === new Set(times.flatMap(([u, v]) => [u, v])).size"]],
  [["return time", "return time || -1"]],
  ...["1", "10", "n - 2"].map(sweeps),
];

export const SLIPS = {
  tiles: { source: PUZZLE, slips: tiles },
  lock: { source: solution("open-lock"), slips: lock },
  words: { source: solution("ladder-length"), slips: words },
  grid: { source: solution("binary-matrix"), slips: grid },
  graph: { source: solution("network-delay-time"), slips: graph },
};
