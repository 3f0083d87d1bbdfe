// Measure an amount of water with jugs that have no marks.
// A state is how much each jug holds.
const form = INPUT.trim().match(/^jugs((?:[\s,]+\d+)+)[\s,]+want\s+(\d+)$/i);
if (!form) throw new Error("Give whole numbers in this form: jugs 3 5 want 4");
const SIZES = form[1].match(/\d+/g).map(Number);
const WANT = Number(form[2]);

const start = SIZES.map(() => 0);

const isGoal = (jugs) => jugs.includes(WANT);

function* successors(jugs) {
  for (const [i, size] of SIZES.entries()) {
    if (jugs[i] < size) yield [jugs.with(i, size), `fill ${size}`, 1];
    if (jugs[i] > 0) yield [jugs.with(i, 0), `empty ${size}`, 1];
    for (const [j, other] of SIZES.entries()) {
      const poured = Math.min(jugs[i], other - jugs[j]);
      if (i === j || poured === 0) continue;
      yield [jugs.with(i, jugs[i] - poured).with(j, jugs[j] + poured), `${size} into ${other}`, 1];
    }
  }
}

const show = (jugs) => ({ bars: jugs.map((level, i) => [level, SIZES[i]]) });
