import type { JSX } from "preact";
import domain from "../../../problems/graph/domain.ts";
import { type Choices, unlabelled } from "../../../scene/field.ts";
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

export function GraphForm(form: FormProps): JSX.Element {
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
          />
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
        <SearchMenus {...form} domain={domain} names={["algorithm", "rules", "weight", "limit"]} />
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
