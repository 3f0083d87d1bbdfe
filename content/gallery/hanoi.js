// Move every disc to the last peg, one at a time, and never onto a smaller one.
// A state is the discs on each peg, from the bottom up.
let text = INPUT.trim();
if (/^\d\d?$/.test(text)) text = `${Array.from({ length: Number(text) }, (_, i) => Number(text) - i)}||`;
if (!/^[\d\s,|]+$/.test(text) || !text.includes("|"))
  throw new Error("Give a number of discs, or each peg from the bottom up, as in: 3 2 | 1 |");

const start = text.split("|").map((peg) => (peg.match(/\d+/g) ?? []).map(Number));
if (start.some((peg) => peg.some((disc, i) => disc > peg[i - 1])))
  throw new Error("A disc is on a smaller one. Give each peg from the bottom up.");

const isGoal = (pegs) => pegs.slice(0, -1).every((peg) => peg.length === 0);

function* successors(pegs) {
  for (const [i, source] of pegs.entries()) {
    for (const [j, target] of pegs.entries()) {
      const disc = source.at(-1);
      if (i !== j && disc <= (target.at(-1) ?? Infinity))
        yield [pegs.with(i, source.slice(0, -1)).with(j, [...target, disc]), `${i + 1} to ${j + 1}`, 1];
    }
  }
}

// Each disc that is not on the last peg has to move.
const heuristic = (pegs) => pegs.slice(0, -1).flat().length;

const show = (pegs) => ({ stacks: pegs });
