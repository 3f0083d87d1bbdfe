import { type Statement, SUCCESSORS_NOTE, SUCCESSORS_TYPE } from "./statement.ts";

// biome-ignore format: a statement a line
export const SWEEP: readonly Statement[] = [
  [0, "", "", `from collections import deque\n# ${SUCCESSORS_NOTE}`, SUCCESSORS_TYPE],
  [0, "", "", "def search(states, successors):", "function search(states: string[], successors: Successors) {"],
  [1, "start", "reached ← nothing", "reached, regions = set(), 0", "const reached = new Set<string>();\nlet regions = 0;"],
  [1, "", "for each state that has not been reached:", "for start in states:", "for (const start of states) {"],
  [2, "", "", "if start in reached: continue", "if (reached.has(start)) continue;"],
  [2, "root", "count one more region", "regions += 1", "regions++;"],
  [2, "root", "mark it, and begin a queue with it", "reached.add(start)\nfrontier = deque([start])", "reached.add(start);\nconst frontier = [start];"],
  [2, "", "while the queue is not empty:", "while frontier:", "while (frontier.length > 0) {"],
  [3, "take", "take the node that has waited longest", "state = frontier.popleft()", "const state = frontier.shift()!;"],
  [3, "expand", "for each neighbour of the node:", "for child, _ in successors(state):", "for (const [child] of successors(state)) {"],
  [4, "seen", "if it has been reached: skip it", "if child in reached: continue", "if (reached.has(child)) continue;"],
  [4, "add", "mark it, and add it at the back", "reached.add(child)\nfrontier.append(child)", "reached.add(child);\nfrontier.push(child);"],
  [1, "exhausted", "return the count", "return regions", "return regions;"],
];
