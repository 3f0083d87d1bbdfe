import { DEFAULT_SPEC } from "../../../problems/tiles/search-spec.ts";
import { counted } from "../../../text/words.ts";
import { workerCaller } from "../../../workers/call.ts";
import { tableNote } from "../pages.ts";
import type { ProblemWorksheet } from "../problem-worksheet.ts";
import { BoardForm } from "./BoardForm.tsx";
import { BoardPapers } from "./BoardPapers.tsx";
import type { makeWorksheet, Worksheet } from "./worksheet.ts";

const callMaker = workerCaller<typeof makeWorksheet>(
  () => new Worker(new URL("./worksheet.worker.ts", import.meta.url), { type: "module" }),
);

const boards: ProblemWorksheet<Worksheet> = {
  noun: "board",
  defaults: {
    size: "2x3",
    goal: "blank-last",
    moves: "6",
    count: "2",
    seed: "1",
    rows: "10",
    ...Object.fromEntries(Object.entries(DEFAULT_SPEC).map(([name, value]) => [name, String(value)])),
  },
  seededNames: ["size", "moves", "count", "seed"],
  ownNames: ["board"],
  make: (fields, signal) => callMaker(signal, (make) => make(fields)),
  summarise({ exercises, command, rows }) {
    const away = command ? `, exactly ${counted(exercises[0].fewest as number, "move")} from the goal` : "";
    const unsolvable = exercises.filter(({ fewest }) => fewest === -1).length;
    const warning = unsolvable > 0 ? `, of which ${unsolvable} cannot reach the goal` : "";
    const unfinished = exercises.filter(({ next }) => next).length;
    return `${counted(exercises.length, "board")}${away}${warning}. ${tableNote(unfinished, "board", rows)}`;
  },
  Form: BoardForm,
  Papers: BoardPapers,
};

export default boards;
