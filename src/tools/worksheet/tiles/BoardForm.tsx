import type { JSX } from "preact";
import tiles from "../../../problems/tiles/domain.ts";
import { GOAL_NAMES } from "../../../problems/tiles/rules/goals.ts";
import { type Choices, unlabelled } from "../../../scene/field.ts";
import ui from "../../../ui/controls.module.css";
import { FieldGrid, LineField, MenuField, SearchMenus, TextField } from "../FormParts.tsx";
import type { FormProps } from "../problem-worksheet.ts";

const SIZES: Choices = ["2x2", "2x3", "2x4", "3x3", "3x4", "4x4"].map((size) => [size, size.replace("x", "×")]);

export function BoardForm(form: FormProps): JSX.Element {
  const { own } = form.fields;
  return (
    <>
      {own && (
        <>
          <TextField
            {...form}
            name="board"
            label="Your boards"
            placeholder="2 1 3/5 4 0"
            note="One or more, of one size."
          />
          <LineField {...form} name="goal" label="Goal: a name or a board" words />
        </>
      )}
      <FieldGrid>
        {!own && (
          <>
            <MenuField {...form} name="size" label="Size" choices={SIZES} />
            <LineField {...form} name="moves" label="Fewest moves" />
            <LineField {...form} name="count" label="Boards" />
            <LineField {...form} name="seed" label="Seed" />
          </>
        )}
        <SearchMenus {...form} domain={tiles} names={["algorithm"]} />
        <LineField {...form} name="rows" label="Table rows" />
        <SearchMenus {...form} domain={tiles} names={["heuristic", "weight", "width"]} />
      </FieldGrid>
      <details class={ui.fold}>
        <summary>{own ? "Conventions" : "Goal and conventions"}</summary>
        <FieldGrid>
          {!own && <MenuField {...form} name="goal" label="Goal" choices={unlabelled(GOAL_NAMES)} />}
          <SearchMenus {...form} domain={tiles} names={["order", "ties", "goalTest", "repeats", "stack"]} />
        </FieldGrid>
      </details>
    </>
  );
}
