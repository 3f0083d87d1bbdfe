import python from "../../../../content/interviews/ladder_length.py?raw";
import javascript from "../../../../content/interviews/ladder-length.js?raw";
import type { StringInstance } from "../../../problems/strings/puzzle.ts";
import domain from "../../../problems/words/domain.ts";
import { LADDER } from "../../../problems/words/puzzle.ts";
import { counted } from "../../../text/words.ts";
import { CasePicture } from "../code/CasePicture.tsx";
import type { Interview } from "../interview.ts";
import { type LadderArgs, ladderCases, ladderOf } from "./cases.ts";

const interview: Interview<LadderArgs, StringInstance> = {
  title: "The word ladder",
  name: "ladderLength",
  parameters: ["beginWord", "endWord", "wordList"],
  number: 127,
  noun: "ladder",
  statement: (
    <>
      A ladder goes from one word to another, changing one letter at a time. Every word after the first must be in the
      list. Write <code>ladderLength(beginWord, endWord, wordList)</code>, which returns how many words the shortest
      ladder has, both ends included, or 0 if there is none.
    </>
  ),
  starters: {
    javascript: `// Words are in lower case, and all of one length.
function ladderLength(beginWord, endWord, wordList) {
  // Return the number of words in the shortest ladder, or 0.
}
`,
    python: `# Words are in lower case, and all of one length.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        pass  # Return the number of words in the shortest ladder, or 0.
`,
  },
  hints: [
    "What you can do next depends only on the word that you are at, so the word is the state, and not the ladder so far.",
    "Every change costs the same, so use breadth-first search from the first word.",
    "To find a word's neighbours, try a to z in each place, and look each result up in a set of the list's words.",
    "Take a word out of that set as you queue it. The set then also tells you what is still unseen.",
    "The answer counts words and not changes, so the first word starts at 1. With no ladder it is 0, not -1.",
  ],
  solutions: { javascript, python },

  cases: ladderCases,
  examples: (cases) => ["cot,cog,dog", "dog"].map((list) => cases.findIndex(({ args }) => args[2].join() === list)),
  label: ([from, to, list]) =>
    `${from} to ${to}, ${list.length === 1 ? `with ${list[0]}` : counted(list.length, "word")}`,
  Picture: ({ args, expected, small }) => (
    <CasePicture puzzle={LADDER} instance={ladderOf(args)} relation="using" gives={small && expected} />
  ),

  domain,
  instance: ladderOf,
  algorithm: "bfs",
  loadProblem: () => import("../../../problems/words/view/domain-view.ts"),
  loadWatch: () => import("./watch.ts"),
};

export default interview;
