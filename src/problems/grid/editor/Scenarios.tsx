import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { IN_HISTORY } from "../../../editing/undo.ts";
import type { FieldText } from "../../../scene/field.ts";
import { number } from "../../../text/words.ts";
import ui from "../../../ui/controls.module.css";
import { MOVING_AI_MOVEMENT } from "../reader/moving-ai.ts";
import type { Scenario } from "../reader/scenarios.ts";
import { cellName, type Grid } from "../rules/grid.ts";
import type { ChoicesProps } from "./GridChoices.tsx";
import styles from "./GridEditor.module.css";

// A Moving AI `.scen` is kept as two notes on its map, `scenarios` and `scenario`, so it goes when the map changes.

/** Without names, since the history copies thousands of these at every change. */
type Kept = readonly [start: number, goal: number, published: number];

const kept = ({ start, goal, published }: Scenario): Kept => [start, goal, published];

/** The edit that puts the ends where a scenario has them. Its `place` is counted from 1. */
const turnTo = (grid: Grid, [start, goal]: Kept, place: number): FieldText => ({
  from: cellName(grid, start),
  to: cellName(grid, goal),
  scenario: String(place),
});

/** The edit that opens the first scenario, under the rules for which the lengths hold. */
export const withScenarios = (grid: Grid, scenarios: readonly Scenario[]): FieldText => ({
  ...turnTo(grid, kept(scenarios[0]), 1),
  ...MOVING_AI_MOVEMENT,
  neighbours: String(MOVING_AI_MOVEMENT.neighbours),
  scenarios: JSON.stringify(scenarios.map(kept)),
});

export function Scenarios({ input, grid, onEdit }: ChoicesProps): JSX.Element | null {
  const scenarios = useMemo((): Kept[] => JSON.parse(input.scenarios ?? "[]"), [input.scenarios]);
  if (!grid || scenarios.length === 0) return null;
  const chosen = scenarios[Number(input.scenario) - 1];
  const { neighbours, diagonal, corners } = MOVING_AI_MOVEMENT;
  function note(): string {
    if (!chosen) return `Give a number from 1 to ${number(scenarios.length)}.`;
    const [start, goal, published] = chosen;
    if (grid?.start !== start || grid.goal !== goal) return "The ends are no longer this scenario's.";
    const sameRules = grid.neighbours === neighbours && grid.diagonal === diagonal && grid.corners === corners;
    const rules = sameRules ? "" : ", with 8 neighbours, diagonals at √2 and no corner cut";
    return `The file gives a cost of ${number(published)}${rules}.`;
  }
  return (
    <div class={`${ui.field} ${styles.scenarios}`} data-part="scenarios">
      <label for="scenario-number">Scenario, of {number(scenarios.length)}</label>
      <input
        id="scenario-number"
        type="number"
        {...IN_HISTORY}
        min={1}
        max={scenarios.length}
        value={input.scenario}
        aria-describedby="scenario-note"
        onInput={({ currentTarget: { value } }) => {
          const next = scenarios[Number(value) - 1];
          if (next) onEdit("chosen", turnTo(grid, next, Number(value)), {}, "scenario");
          else onEdit("aside", { scenario: value });
        }}
      />
      <p id="scenario-note" class={ui.note}>
        {note()}
      </p>
    </div>
  );
}
