// Slide cars along their lanes until A is at the right edge. A slide of any length is one move.
// A state is the board as text. The first board is Michael Fogleman's.
const text = INPUT.trim().replaceAll("o", ".").replaceAll("x", "#");
const rows = /^[^\s/]{36}$/.test(text) ? text.match(/.{6}/g) : text.split(/[\s/]+/);
const start = rows.join("\n");
if (!/^[A-Z.#\n]+$/.test(start) || rows.some((row) => row.length !== rows[0].length) || !start.includes("AA"))
  throw new Error("Give rows of one length: capitals for cars, AA for yours, . for a gap and # for a wall.");

const DOWN = rows[0].length + 1;
const WAYS = [...new Set(start.match(/[A-Z]/g))].sort().map((car) => {
  const cells = [...start].flatMap((sign, i) => (sign === car ? [i] : []));
  const gap = cells[1] - cells[0];
  if (![1, DOWN].includes(gap) || cells.some((cell, i) => cell !== cells[0] + i * gap))
    throw new Error(`Car ${car} must be one straight line of two cells or more.`);
  return [car, gap === 1 ? { left: -1, right: 1 } : { up: -DOWN, down: DOWN }];
});

const isGoal = (board) => board.lastIndexOf("A") % DOWN === DOWN - 2;

function* successors(board) {
  for (const [car, ways] of WAYS) {
    for (const [name, step] of Object.entries(ways)) {
      const ends = [board.indexOf(car), board.lastIndexOf(car)];
      const [back, front] = step > 0 ? ends : ends.reverse();
      const after = [...board];
      for (let n = 1; board[front + n * step] === "."; n++) {
        after[front + n * step] = car;
        after[back + (n - 1) * step] = ".";
        yield [after.join(""), `${car} ${name} ${n}`, 1];
      }
    }
  }
}

// Each car in the way has to move, and then so does A.
function heuristic(board) {
  const [ahead] = board.slice(board.lastIndexOf("A") + 1).split("\n");
  return ahead ? new Set(ahead.replaceAll(".", "")).size + 1 : 0;
}
