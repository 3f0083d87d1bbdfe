// Visit every dot in the maze, in the fewest steps.
// A state is where you are and which dots are left. The place alone would not do.
const rows = INPUT.split("\n").map((row) => row.trimEnd()).filter(Boolean);
const DOWN = Math.max(...rows.map((row) => row.length)) + 1;
const cells = (signs) => rows.flatMap((row, r) => [...row].flatMap((sign, c) => (signs.includes(sign) ? [r * DOWN + c] : [])));

const FLOOR = new Set(cells(" .@PS"));
if (/[^#% .@PS]/.test(rows.join("")) || cells("@PS").length !== 1)
  throw new Error("Give a maze of # or % for walls, . for dots, spaces, and one @, P or S for you.");
const WAYS = Object.entries({ up: -DOWN, down: DOWN, left: -1, right: 1 });

const start = { you: cells("@PS")[0], dots: cells(".") };

const isGoal = ({ dots }) => dots.length === 0;

function* successors({ you, dots }) {
  for (const [name, step] of WAYS) {
    const ahead = you + step;
    if (FLOOR.has(ahead)) yield [{ you: ahead, dots: dots.filter((dot) => dot !== ahead) }, name, 1];
  }
}

// A step takes one dot at most. Can you do better?
const heuristic = ({ dots }) => dots.length;

function show({ you, dots }) {
  const sign = (cell) => (cell === you ? "@" : dots.includes(cell) ? "." : FLOOR.has(cell) ? " " : "#");
  return rows.map((row, r) => [...row].map((_, c) => sign(r * DOWN + c)).join(""));
}
