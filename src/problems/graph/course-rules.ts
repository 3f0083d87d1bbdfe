import type { Rules } from "../../scene/domain.ts";

/** The first is the default. docs/graphs.md sets them side by side. */
export const COURSE_RULES: Readonly<Record<string, Rules>> = {
  exam: {
    label: "Exam",
    conventions: ({ bound, frontier }) => ({
      order: "alphabetical",
      ties: "key",
      goalTest: "take",
      // By hand, depth-first search is a recursion, which marks a node when it enters it.
      repeats: bound ? "path" : frontier === "stack" ? "explored" : "reached",
      stack: "first",
    }),
  },
  // Russell and Norvig's 4th edition. Its breadth-first search tests early, and its depth-first ones check only cycles.
  aima: {
    label: "AIMA, 4th edition",
    conventions: ({ frontier }) => ({
      order: "listed",
      ties: "fifo",
      goalTest: frontier === "queue" ? "generate" : "take",
      repeats: frontier === "stack" ? "path" : "reached",
      stack: "last",
    }),
  },
  // Berkeley's projects: one graph search with a closed set, whatever the frontier. Its written work uses `exam`.
  cs188: {
    label: "CS188 projects",
    conventions: ({ bound }) => ({
      order: "listed",
      ties: "fifo",
      goalTest: "take",
      repeats: bound ? "path" : "explored",
      stack: "last",
    }),
  },
};
