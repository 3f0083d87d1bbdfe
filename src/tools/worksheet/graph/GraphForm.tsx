import type { JSX } from "preact";
import { AskInWords, GivenAnswers } from "../../../editing/Answers.tsx";
import { applyEdit } from "../../../editing/document.ts";
import { useReading } from "../../../editing/use-reading.ts";
import domain from "../../../problems/graph/domain.ts";
import { type Choices, type FieldText, unlabelled } from "../../../scene/field.ts";
import { CONVENTIONS } from "../../../scene/scene.ts";
import ui from "../../../ui/controls.module.css";
import { FieldGrid, LineField, MenuField, SearchMenus, TextField } from "../FormParts.tsx";
import type { FormProps } from "../problem-worksheet.ts";
import { GRAPH_SIZES } from "./seeded-graphs.ts";

const DIRECTIONS: Choices = [
  ["", "As the text says"],
  ["yes", "Directed"],
  ["no", "Undirected"],
];

const reader = { fields: domain.inputNames, read: domain.read };

/** The answers that the lecturer has given, and any question that their text still raises. */
function Questions({ fields, onChange }: FormProps): JSX.Element {
  // A field that was emptied is one that was never given.
  const input = Object.fromEntries(domain.inputNames.map((name) => [name, fields[name] || undefined]));
  const { question } = useReading(reader, input);
  return (
    <>
      <GivenAnswers {...{ reader, input, onChange }} />
      {question && <AskInWords {...{ question, input, onChange }} />}
    </>
  );
}

export function GraphForm(form: FormProps): JSX.Element {
  /** An answer is for one text only. */
  function onGraph(change: FieldText): void {
    const { replaces } = applyEdit(domain, form.fields, "typed", change);
    form.onChange({ ...change, ...(replaces && { reading: undefined }) });
  }
  const { own, positions } = form.fields;
  return (
    <>
      {own && (
        <>
          <TextField
            {...form}
            name="graph"
            label="Edges"
            placeholder="S A 3"
            note="In any form that the playground reads."
            onChange={onGraph}
          />
          <Questions {...form} />
          <TextField {...form} name="estimates" label="Estimates" placeholder="A 5" note="A node and its h a line." />
          {positions !== undefined && (
            <TextField
              {...form}
              name="positions"
              label="Positions"
              placeholder="A 10 20"
              note="A node, x and y a line."
            />
          )}
        </>
      )}
      <FieldGrid>
        {own ? (
          <>
            <LineField {...form} name="from" label="Start" words />
            <LineField {...form} name="to" label="Goals" words />
            <MenuField {...form} name="directed" label="Direction" choices={DIRECTIONS} />
          </>
        ) : (
          <>
            <MenuField {...form} name="nodes" label="Nodes" choices={unlabelled(GRAPH_SIZES)} />
            <LineField {...form} name="count" label="Graphs" />
            <LineField {...form} name="seed" label="Seed" />
          </>
        )}
        <LineField {...form} name="rows" label="Table rows" />
        <SearchMenus {...form} domain={domain} names={["algorithm", "rules", "weight", "limit", "width"]} />
      </FieldGrid>
      <details class={ui.fold}>
        <summary>Conventions</summary>
        <FieldGrid>
          <SearchMenus {...form} domain={domain} names={["heuristic", ...CONVENTIONS]} />
        </FieldGrid>
      </details>
    </>
  );
}
