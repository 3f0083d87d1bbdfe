// Drive from S to G. You set off facing east. A step costs 1, and a quarter turn costs what the first line says.
// A state is your row, your column and the way that you face.
const [first = "", ...rows] = INPUT.split("\n").map((row) => row.trimEnd()).filter(Boolean);
const form = first.match(/^\s*turn\s+(\d+)$/i);
if (!form) throw new Error("Begin with the cost of a turn, on a line such as: turn 3");
const TURN = Number(form[1]);
const cells = (signs) => rows.flatMap((row, r) => [...row].flatMap((sign, c) => (signs.includes(sign) ? [[r, c]] : [])));
if (/[^# .SGE]/.test(rows.join("")) || cells("S").length !== 1 || cells("GE").length !== 1)
  throw new Error("Give a maze of # for walls, spaces or . for the road, one S, and one G or E.");
const [GOAL] = cells("GE");
const [DOWN, ACROSS] = [[0, 1, 0, -1], [1, 0, -1, 0]];

const start = [...cells("S")[0], 0];

const isGoal = ([r, c]) => r === GOAL[0] && c === GOAL[1];

function* successors([r, c, facing]) {
  const [r2, c2] = [r + DOWN[facing], c + ACROSS[facing]];
  if ((rows[r2]?.[c2] ?? "#") !== "#") yield [[r2, c2, facing], "ahead", 1];
  yield [[r, c, (facing + 3) % 4], "left", TURN];
  yield [[r, c, (facing + 1) % 4], "right", TURN];
}

// The steps that it would take with no walls.
const heuristic = ([r, c]) => Math.abs(r - GOAL[0]) + Math.abs(c - GOAL[1]);

function show([r, c, facing]) {
  const picture = rows.map((row) => [...row.replace(/[S.]/g, " ")]);
  picture[r][c] = "→↓←↑"[facing];
  return picture.map((row) => `${row.join("")}\n`).join("");
}
