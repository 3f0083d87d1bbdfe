// Row everyone across. Cannibals may never outnumber missionaries, ashore or afloat.
// A state is how many of each are on the near bank, and whether the boat is.
const form = INPUT.trim().match(/^missionaries\s+(\d+)[\s,]+cannibals\s+(\d+)[\s,]+boat\s+(\d+)$/i);
if (!form) throw new Error("Give whole numbers in this form: missionaries 3 cannibals 3 boat 2");
const [M, C, SEATS] = form.slice(1).map(Number);

const isSafe = (m, c) => m >= 0 && c >= 0 && (m === 0 || m >= c);
if (!isSafe(M, C)) throw new Error("The missionaries are outnumbered before anyone has crossed.");

const start = [M, C, true];

const isGoal = ([m, c]) => m === 0 && c === 0;

function* successors([m, c, near]) {
  const way = near ? -1 : 1;
  for (let dm = 0; dm <= Math.min(M, SEATS); dm++) {
    for (let dc = 0; dc <= Math.min(C, SEATS - dm); dc++) {
      const [m2, c2] = [m + way * dm, c + way * dc];
      if (dm + dc > 0 && isSafe(dm, dc) && isSafe(m2, c2) && isSafe(M - m2, C - c2))
        yield [[m2, c2, !near], "M".repeat(dm) + "C".repeat(dc) + (near ? " over" : " back"), 1];
    }
  }
}

function show([m, c, near]) {
  const pairs = Math.max(M, C, 1);
  const bank = (m, c) => Array.from({ length: pairs }, (_, i) => (i < m ? "M" : ".") + (i < c ? "C" : ".")).join("");
  const side = "~".repeat(pairs - 1);
  const [boat, water] = [`${side}BB${side}`, `${side}~~${side}`];
  return [bank(m, c), near ? boat : water, near ? water : boat, bank(M - m, C - c)];
}
