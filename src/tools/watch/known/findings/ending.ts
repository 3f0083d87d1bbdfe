import { number } from "../../../../text/words.ts";
import type { Reply } from "../../../judge/replies.ts";
import { shortText } from "../../reading/observations.ts";
import { bestCost, costsFrom, expectedAnswer } from "../costs.ts";
import { moveBetween, type Search } from "../search.ts";
import { firstFault, missesOf, type Wrong } from "./moves.ts";
import { holdsCost, wrongOrder } from "./order.ts";
import { atStep, capital, finding, howLong, returned } from "./say.ts";

export interface Return {
  readonly reply: Reply;
  readonly line: number | null;
}

const atEnd = (search: Search, line: number | null): Parameters<typeof finding>[2] => ({
  ...atStep(search, search.steps.length),
  line,
});

/** By how much a search's answer is out. Null if it is no count, or should be none. */
export function errorOf({ log: { ending }, task }: Search): number | null {
  if (ending.kind !== "returned" || typeof ending.reply !== "number") return null;
  return bestCost(task) === null || ending.reply === task.answer(null) ? null : ending.reply - expectedAnswer(task);
}

/** Whether every step took a nearest entry, added every move that it had to at its true cost, and broke no rule. */
const isFaultless = (search: Search): boolean =>
  search.frontier !== "recursion" &&
  (search.task.unitCosts ? search.frontier !== "stack" : holdsCost(search)) &&
  !firstFault(search) &&
  missesOf(search, false).length === 0 &&
  !wrongOrder(search, search.task.unitCosts);

/** A heap keeps the routes that were beaten, and hands them back last. */
function staleNote({ entries, steps, task }: Search, { reply }: Return): string {
  const { state, cost } = entries[steps[steps.length - 1].entry];
  if (task.goal !== null || state === null || cost !== reply || costsFrom(task, task.start).get(state) === cost)
    return "";
  return ` That is the cost of this entry, a dearer route to ${task.name(state)} that should be skipped.`;
}

const outBy = (error: number): string =>
  `${Math.abs(error) === 1 ? "one" : number(Math.abs(error))} too ${error > 0 ? "many" : "few"}`;

/** For a search that found all that it had to. It may have done so by luck, and is then not called right. */
export function wrongCount(search: Search, probe: Search, end: Return): Wrong {
  const { task, entries, steps } = search;
  const [best, error, expected] = [bestCost(task), errorOf(search), expectedAnswer(task)];
  const at = atEnd(search, typeof end.reply === "number" ? end.line : null);
  const faultless = isFaultless(search);
  if (best === null) {
    const what = task.goal === null ? `some ${task.nouns.state} cannot be reached` : "there is no route";
    const sentence = `Your search ${faultless ? "is right, and " : ""}shows that ${what}, but ${returned(end)} in place of ${expected}.`;
    return finding(search, "wrong-count", at, sentence);
  }
  const other = errorOf(probe);
  const drift =
    other && other !== error ? ` On another case it is ${outBy(other)}, so a fixed correction will not mend it.` : "";
  const short = task.goal !== null && entries.every(({ state, side }) => state !== task.goal && side === "start");
  const beside = short && moveBetween(task, steps[steps.length - 1].state, task.goal);
  const found =
    task.goal === null ? `went by the cheapest route to every ${task.nouns.state}` : "found a shortest route";
  const right =
    (faultless ? "Your search is right" : `Your search ${found}`) +
    (beside ? ` up to here, one ${task.nouns.move} from the goal` : "");
  const sentence =
    error === null || task.goal === null
      ? `${right}, but ${returned(end)} where the answer is ${expected}.${staleNote(search, end)}`
      : `${right}, and your count is ${outBy(error)}: ${returned(end)} where the answer is ${expected}.${drift}`;
  return finding(search, "wrong-count", at, sentence);
}

export const passedGoal = (search: Search, step: number, end: Return | null): Wrong =>
  finding(
    search,
    "passed-goal",
    atStep(search, step),
    `You took the goal here and carried on${end ? `, until ${returned(end)}` : ""}.`,
  );

/** `waiting` is an entry on a best route that was never taken. */
export function stoppedEarly(search: Search, end: Return, waiting: number | null): Wrong {
  const { task, entries, steps } = search;
  const { state, move } = task.nouns;
  const at = atEnd(search, typeof end.reply === "number" ? end.line : null);
  const lit = { ...at, entries: waiting === null ? at.entries : [...at.entries, waiting] };
  const last = steps[steps.length - 1].state;
  const far = task.goal !== null && last !== task.goal;
  const nor = moveBetween(task, last, task.goal) ? "" : `, nor one ${move} from it`;
  const why =
    far && end.reply !== task.answer(null)
      ? `but this ${state} is not the goal${nor}`
      : waiting === null
        ? "before the search was over"
        : `while a ${state} that the answer depends on was still waiting, with a route of ${howLong(task, entries[waiting].cost)}`;
  return finding(search, "stopped-early", lit, `${capital(returned(end))} here, ${why}.`);
}

export function threw(search: Search, message: string, line: number | null): Wrong {
  const { steps, task } = search;
  const { state, text } = steps[steps.length - 1];
  const when =
    state === null
      ? `on ${shortText(text)}, which is ${task.nouns.stray ?? `no ${task.nouns.state}`}`
      : "after this step";
  const sentence = `${line === null ? "Your code" : `Line ${line}`} threw ${when}: ${message}`;
  return finding(search, "threw", atEnd(search, line), sentence);
}

/** Whether most of a run that was stopped came after its last take. */
export const isStuck = ({ log, steps }: Search): boolean =>
  log.idle || steps[steps.length - 1].time < log.events.length / 2;

export function neverEnds(search: Search, line: number | null): Wrong {
  const where = line === null ? "" : `, in the loop on line ${line}`;
  const sentence = `After this step your code took nothing more from its frontier, and was still running when it was stopped${where}.`;
  return finding(search, "never-ends", atEnd(search, line), sentence);
}
