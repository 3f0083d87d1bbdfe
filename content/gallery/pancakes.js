// Sort a stack, smallest on top, by turning over some pancakes from the top.
// A state is their sizes, from the top down.
const words = INPUT.match(/[^\s,]+/g);
if (!words?.every((word) => /^\d+$/.test(word))) throw new Error("Give the sizes from the top down, as in: 3 1 4 2");

const start = words.map(Number);
const SORTED = start.toSorted((a, b) => a - b);
const SIZES = [...new Set(SORTED)];

const isGoal = (stack) => stack.every((size, i) => size === SORTED[i]);

function successors(stack) {
  const flips = {};
  for (let n = 2; n <= stack.length; n++) flips[`flip ${n}`] = [...stack.slice(0, n).reverse(), ...stack.slice(n)];
  return flips;
}

// Neighbours that are not next in size must be parted, and a flip parts one pair. The plate counts too.
function heuristicGaps(stack) {
  const ranks = [...stack.map((size) => SIZES.indexOf(size)), SIZES.length];
  return stack.filter((_, i) => Math.abs(ranks[i] - ranks[i + 1]) > 1).length;
}

// This one looks fair, but overestimates. Check shows where.
const heuristicMisplaced = (stack) => stack.filter((size, i) => size !== SORTED[i]).length;

const show = (stack) => ({ stacks: [stack.toReversed()] });
