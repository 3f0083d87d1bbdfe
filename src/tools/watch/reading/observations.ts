import { counted, number } from "../../../text/words.ts";
import type { ProgramRun } from "../job.ts";
import { IDENTITY } from "../log.ts";
import { firstPassedOver } from "../rebuild/split.ts";
import type { Finding, Search } from "../report.ts";
import { stateKey } from "../spelling.ts";
import type { Reading } from "./choose.ts";
import { measureOf } from "./cost.ts";

export const STEPS_CHECKED = 3000;
const LONGEST_ENTRY = 40;

export const shortText = (text: string): string =>
  text.length > LONGEST_ENTRY ? `${text.slice(0, LONGEST_ENTRY)}…` : text;

export function findingAt(
  searches: readonly Search[],
  search: number,
  step: number,
  said: Pick<Finding, "kind" | "sentence">,
  others: readonly number[] = [],
): Finding {
  const { entry, file, line } = searches[search].steps[step - 1];
  return { ...said, proved: false, file, line, search, step, entries: [entry, ...others] };
}

function repeats(searches: readonly Search[], index: number, cut: boolean): Finding | null {
  const { steps, taken } = searches[index];
  const expansions = new Map<string, number[]>();
  for (const [i, { put }] of steps.entries())
    if (put.length > 0 && !expansions.get(taken[i])?.push(i + 1)) expansions.set(taken[i], [i + 1]);
  const all = [...expansions.values()];
  const most = all.reduce((a, b) => (b.length > a.length ? b : a), []);
  if (most.length < 2) return null;
  const total = counted(all.flat().length, "expansion");
  const sentence = `${shortText(taken[most[0] - 1])} was expanded ${number(most.length)} times. ${cut ? "The opening steps" : "The search"} made ${total} of ${counted(all.length, "state")}.`;
  return findingAt(searches, index, most[1], { kind: "repeats", sentence }, [steps[most[0] - 1].entry]);
}

function outOfOrder({ log }: ProgramRun, reading: Reading, searches: readonly Search[], index: number): Finding | null {
  const [tree, { entries, steps }] = [reading.searches[index], searches[index]];
  if (!reading.cost || reading.priority || tree.frontier === "recursion") return null;
  const [step, waiting] = firstPassedOver(tree, measureOf(log, tree, reading.cost), STEPS_CHECKED) ?? [];
  if (!step || waiting === undefined) return null;
  const [far, near] = [steps[step - 1].entry, waiting].map(
    (id) => `${shortText(entries[id].state ?? entries[id].text)} at cost ${number(Number(entries[id].cost))}`,
  );
  return findingAt(
    searches,
    index,
    step,
    { kind: "out-of-order", sentence: `Step ${number(step)} took ${far} while ${near} was waiting.` },
    [waiting],
  );
}

function changedEntry(
  { log: { values } }: ProgramRun,
  { state, searches: trees }: Reading,
  searches: readonly Search[],
  index: number,
): Finding | null {
  const { nodes, takes } = trees[index];
  if (!state || state.paths[0].includes(IDENTITY)) return null;
  const step = takes.findIndex(
    ({ node, value }) =>
      value !== nodes[node].value &&
      stateKey(values[value][1], state.paths) !== stateKey(values[nodes[node].value][1], state.paths),
  );
  if (step < 0) return null;
  const [put, taken] = [nodes[takes[step].node], takes[step]].map(({ value }) => shortText(values[value][0]));
  return findingAt(searches, index, step + 1, {
    kind: "changed-entry",
    sentence: `This entry was put as ${put}, and had become ${taken} when it was taken.`,
  });
}

/** How a run that did not finish ended. */
export function endingsOf({ fault, stopped, cut }: ProgramRun, searches: readonly Search[]): Finding[] {
  const last = cut ? undefined : searches.at(-1);
  const at = { proved: false, search: last ? searches.length - 1 : null, step: last?.steps.length ?? 0, entries: [] };
  if (fault)
    return [
      {
        ...at,
        kind: "threw",
        file: fault.file,
        line: fault.line,
        sentence: `${fault.line === null ? "" : `Line ${fault.line}: `}${fault.message}`,
      },
    ];
  const where = stopped?.line ? `, in the loop on line ${stopped.line}` : "";
  return stopped
    ? [
        {
          ...at,
          kind: "never-ends",
          file: null,
          line: stopped.line,
          sentence: `The program was still running when it was stopped${where}.`,
        },
      ]
    : [];
}

/** The first of each kind. None is a verdict: right programs expand states again, and take them out of order. */
export function observationsOf(run: ProgramRun, reading: Reading, searches: readonly Search[]): Finding[] {
  const kinds: ((index: number) => Finding | null)[] = [
    (index) => changedEntry(run, reading, searches, index),
    (index) => outOfOrder(run, reading, searches, index),
    (index) => reading.state && repeats(searches, index, run.cut),
  ];
  return kinds.flatMap((look) => {
    for (const index of searches.keys()) {
      const found = look(index);
      if (found) return [found];
    }
    return [];
  });
}
