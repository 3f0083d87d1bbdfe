// Push every box onto a target, in the fewest steps.
// A state is where you are and where the boxes are. Walls and targets never move, so they are left out.
const rows = INPUT.split("\n").map((row) => row.trimEnd()).filter((row) => row && !/^\s*(;|\w+:)/.test(row));
const DOWN = Math.max(...rows.map((row) => row.length)) + 1;
const cells = (signs) => rows.flatMap((row, r) => [...row].flatMap((sign, c) => (signs.includes(sign) ? [r * DOWN + c] : [])));

const [FLOOR, TARGETS] = [new Set(cells(" -_@+$*.")), cells(".*+")];
if (/[^# _@+$*.-]/.test(rows.join("")) || cells("@+").length !== 1)
  throw new Error("Give one level: # wall, @ you, $ box, . target, * box on a target, + you on one.");
if (cells("$*").length !== TARGETS.length)
  throw new Error(`Boxes and targets must be as many, but there are ${cells("$*").length} and ${TARGETS.length}.`);
const WAYS = Object.entries({ up: -DOWN, down: DOWN, left: -1, right: 1 });

const start = { you: cells("@+")[0], boxes: new Set(cells("$*")) };

const isGoal = ({ boxes }) => TARGETS.every((target) => boxes.has(target));

function* successors({ you, boxes }) {
  for (const [name, step] of WAYS) {
    const [ahead, beyond] = [you + step, you + 2 * step];
    if (FLOOR.has(ahead) && !boxes.has(ahead)) yield [{ you: ahead, boxes }, name, 1];
    else if (boxes.has(ahead) && FLOOR.has(beyond) && !boxes.has(beyond)) {
      const pushed = new Set([...boxes].map((box) => (box === ahead ? beyond : box)));
      yield [{ you: ahead, boxes: pushed }, `push ${name}`, 1];
    }
  }
}

// Each box has at least as far to go as its nearest target.
function heuristic({ boxes }) {
  const far = (a, b) => Math.abs(Math.floor(a / DOWN) - Math.floor(b / DOWN)) + Math.abs((a % DOWN) - (b % DOWN));
  return [...boxes].reduce((sum, box) => sum + Math.min(...TARGETS.map((target) => far(box, target))), 0);
}

function show({ you, boxes }) {
  const signs = (cell) => (cell === you ? "@+" : boxes.has(cell) ? "$*" : FLOOR.has(cell) ? " ." : "##");
  const sign = (cell) => signs(cell)[TARGETS.includes(cell) ? 1 : 0];
  return rows.map((row, r) => [...row].map((_, c) => sign(r * DOWN + c)).join(""));
}
