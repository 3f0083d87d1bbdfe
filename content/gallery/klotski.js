// Slide blocks, a cell at a time, until the largest covers the middle of the bottom row.
// A state is the board as text. Blocks of one shape are alike, and key() says so.
const rows = INPUT.trim().split(/[\s/]+/);
const start = rows.join("\n");
if (!/^[A-Za-z.#\n]+$/.test(start) || rows.some((row) => row.length !== rows[0].length))
  throw new Error("Give rows of one length: a letter for each block, . for a gap and # for a wall.");

const WIDTH = rows[0].length;
const WAYS = Object.entries({ up: -WIDTH - 1, down: WIDTH + 1, left: -1, right: 1 });
const BLOCKS = [...new Set(start.match(/\w/g))].sort();
const shapeOf = (block) => [...start].flatMap((sign, i) => (sign === block ? [i - start.indexOf(block)] : []));
const SHAPES = Object.fromEntries(BLOCKS.map((block) => [block, shapeOf(block)]));
const ALIKE = new Map(BLOCKS.map((block) => [block, BLOCKS.find((b) => `${SHAPES[b]}` === `${SHAPES[block]}`)]));
const largest = BLOCKS.filter((block) => BLOCKS.every((b) => SHAPES[b].length <= SHAPES[block].length));
if (largest.length !== 1) throw new Error("One block must be larger than all the others.");

const isGoal = (board) => [Math.floor, Math.ceil].every((round) => board.at(-round((WIDTH + 1) / 2)) === largest[0]);

function* successors(board) {
  for (const block of BLOCKS) {
    const cells = SHAPES[block].map((offset) => board.indexOf(block) + offset);
    for (const [name, step] of WAYS) {
      if (!cells.every((i) => board[i + step] === "." || board[i + step] === block)) continue;
      const after = [...board.replaceAll(block, ".")];
      for (const i of cells) after[i + step] = block;
      yield [after.join(""), `${block} ${name}`, 1];
    }
  }
}

const key = (board) => board.replace(/\w/g, (block) => ALIKE.get(block));
