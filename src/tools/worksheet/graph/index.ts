import domain from "../../../problems/graph/domain.ts";
import { loadLayout } from "../../../problems/graph/view/layout/positions.ts";
import { searchFields } from "../../../scene/fields.ts";
import { counted } from "../../../text/words.ts";
import { workerCaller } from "../../../workers/call.ts";
import { tableNote } from "../pages.ts";
import type { ProblemWorksheet } from "../problem-worksheet.ts";
import { GraphForm } from "./GraphForm.tsx";
import { GraphPapers } from "./GraphPapers.tsx";
import type { makeWorksheet, Worksheet } from "./worksheet.ts";

const callMaker = workerCaller<typeof makeWorksheet>(
  () => new Worker(new URL("./worksheet.worker.ts", import.meta.url), { type: "module" }),
);

const graphs: ProblemWorksheet<Worksheet> = {
  noun: "graph",
  defaults: {
    nodes: "7",
    count: "2",
    seed: "1",
    rows: "10",
    ...Object.fromEntries(
      Object.entries(searchFields(domain)).map(([name, { initial }]) => [name, initial?.toString()]),
    ),
  },
  seededNames: ["nodes", "count", "seed"],
  ownNames: domain.inputNames,
  async make(fields, signal) {
    const sheet = await callMaker(signal, (make) => make(fields));
    // Nothing can be printed before its picture is there.
    await loadLayout(sheet.exercises[0].graph);
    return sheet;
  },
  summarise({ exercises, seed, notes, rows }) {
    const made = `${counted(exercises.length, "graph")}${seed ? " on which the searches differ" : ""}.`;
    const unfinished = exercises.filter((exercise) => exercise.unfinished).length;
    return [made, ...notes, tableNote(unfinished, "graph", rows)].join(" ");
  },
  Form: GraphForm,
  Papers: GraphPapers,
};

export default graphs;
