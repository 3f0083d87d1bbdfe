// The bridge holds two, who need the torch and walk at the slower one's pace.
// A state is the side that each walker is on, and then the torch's: 0 is near, and 1 is far.
const words = INPUT.match(/[^\s,]+/g);
if (!words?.every((word) => /^\d+$/.test(word)))
  throw new Error("Give each walker's time in whole minutes, as in: 1 2 5 10");
const TIMES = words.map(Number);
const TORCH = TIMES.length;

const start = Array(TIMES.length + 1).fill(0);

const isGoal = (sides) => !sides.includes(0);

function successors(sides) {
  const here = [...TIMES.keys()].filter((i) => sides[i] === sides[TORCH]);
  const pairs = here.flatMap((i) => here.filter((j) => j > i).map((j) => [i, j]));
  return [...here.map((i) => [i]), ...pairs].map((party) => {
    const after = sides.map((side, i) => (party.includes(i) || i === TORCH ? 1 - side : side));
    const times = party.map((i) => TIMES[i]);
    return [after, times.join("+") + (sides[TORCH] ? " back" : " over"), Math.max(...times)];
  });
}

// The slowest who is still to cross.
const heuristic = (sides) => Math.max(0, ...TIMES.filter((_, i) => sides[i] === 0));

function show(sides) {
  const bank = (side) => [...TIMES, "★"].map((name, i) => (sides[i] === side ? name : ""));
  return [bank(0), sides.map((_, i) => (i === Math.floor(TORCH / 2) ? "" : "~")), bank(1)];
}
