import python from "../../../../content/interviews/open_lock.py?raw";
import javascript from "../../../../content/interviews/open-lock.js?raw";
import domain from "../../../problems/lock/domain.ts";
import { LOCK, lockOf } from "../../../problems/lock/puzzle.ts";
import type { StringInstance } from "../../../problems/strings/puzzle.ts";
import { counted } from "../../../text/words.ts";
import { CasePicture } from "../code/CasePicture.tsx";
import type { Interview } from "../interview.ts";
import { type LockArgs, lockCases } from "./cases.ts";

const interview: Interview<LockArgs, StringInstance> = {
  title: "The combination lock",
  name: "openLock",
  parameters: ["deadends", "target"],
  number: 752,
  noun: "lock",
  statement: (
    <>
      A lock shows four digits, at first 0000. A turn moves one wheel up or down by one, and 9 is next to 0. It jams for
      good if it ever shows one of the dead ends. Write <code>openLock(deadends, target)</code>, which returns the
      fewest turns that show the target, or -1 if none do.
    </>
  ),
  starters: {
    javascript: `// deadends is a list such as ["0001"], and target is such as "0002".
function openLock(deadends, target) {
  // Return the fewest turns, or -1.
}
`,
    python: `# deadends is a list such as ["0001"], and target is such as "0002".
class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        pass  # Return the fewest turns, or -1.
`,
  },
  hints: [
    "The four digits are all that you need to know at any moment, so they are the state. There are only 10,000.",
    "Every turn costs the same, so use breadth-first search. Each code has eight neighbours: four wheels, two ways.",
    "Up is (digit + 1) % 10. Down is (digit + 9) % 10, which never goes below 0.",
    "A dead end is a code that you must not queue, just like one that you have seen. One set can hold both.",
    "Two cases end before the first turn: the start may be the target, and it may be a dead end.",
  ],
  solutions: { javascript, python },

  cases: lockCases,
  examples: (cases) => ["0009", "0002"].map((target) => cases.findIndex(({ args }) => args[1] === target)),
  label: ([deadends, target]) =>
    `${target}, ${deadends.length === 1 ? `dead end ${deadends[0]}` : counted(deadends.length, "dead end")}`,
  Picture: ({ args, expected, small }) => (
    <CasePicture puzzle={LOCK} instance={lockOf(...args)} relation="avoiding" gives={small && expected} />
  ),

  domain,
  instance: (args) => lockOf(...args),
  algorithm: "bfs",
  loadProblem: () => import("../../../problems/lock/view/domain-view.ts"),
  loadWatch: () => import("./watch.ts"),
};

export default interview;
