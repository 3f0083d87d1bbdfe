import { gridProblem, readGrid, record, uniformCost } from "../../../../src/index.ts";
import { Question } from "../../../../src/text/question.ts";

export const costOf = (grid) => record(uniformCost(gridProblem(grid))).outcome.cost ?? -1;

/** The cost that each series of answers leads to, by the options that it ends with. */
export function answers(text, options = {}) {
  try {
    const name = Object.entries(options).map((each) => each.join("="));
    return { [name.join("&")]: costOf(readGrid(text, options)) };
  } catch (error) {
    if (!(error instanceof Question)) throw error;
    return Object.assign({}, ...error.answers.map((answer) => answers(text, { ...options, ...answer.options })));
  }
}
