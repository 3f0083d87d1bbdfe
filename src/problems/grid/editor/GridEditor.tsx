import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { EditorProps } from "../../../editing/editor.ts";
import { InputField, LONG_TEXT, openFile } from "../../../editing/InputField.tsx";
import { InputError } from "../../../text/input-error.ts";
import ui from "../../../ui/controls.module.css";
import { useDrawn } from "../../../ui/use-drawn.tsx";
import type { GridInstance } from "../domain.ts";
import { describeReading } from "../reader/describe.ts";
import { isMovingAi } from "../reader/moving-ai.ts";
import { isScenarios, readScenarios } from "../reader/scenarios.ts";
import { MOST_DRAWN_CELLS } from "../view/picture/shapes.ts";
import { writeMap } from "../writer/write-map.ts";
import { Ends, Moves, Presets, WallSwitch } from "./GridChoices.tsx";
import styles from "./GridEditor.module.css";
import { LevelOffer, PacmanOffer } from "./Offers.tsx";
import { readInput } from "./read-input.ts";
import { Scenarios, withScenarios } from "./Scenarios.tsx";
import { useGrid } from "./use-grid.ts";

const HINT = (
  <>
    Write a row a line, with <code>#</code> for a wall, <code>S</code> for the start and <code>G</code> for the goal, or
    paste a matrix, a <code>.lay</code> or a <code>.map</code>.
  </>
);

const NO_RULES = { neighbours: undefined, diagonal: undefined, corners: undefined };

/** Whether a text is of a form that has its own rules of movement, which the last map's must not override. */
const bringsRules = (map: string): boolean =>
  isMovingAi(map) || (map.length <= LONG_TEXT && readInput({ map }).instance?.reading?.form === "lay");

/** A map as text, with its rules of movement. It is painted in the figure. */
export default function GridEditor({ children, ...editor }: EditorProps<GridInstance>): JSX.Element {
  const { input, settings, onEdit, onSettings, onFault, revealFigure } = editor;
  const { instance, fault } = useGrid(input);
  const reading = !instance && !fault;
  // In one column, the text would push the map off the screen.
  const [unfolded, unfold] = useState(() => matchMedia("(width >= 900px)").matches);
  const last = useRef(instance);
  last.current = instance ?? last.current;
  // A painted map is kept packed, and is spelt out for the reader to copy or edit.
  const packed = instance?.reading?.form === "compact" && instance.cells.length <= MOST_DRAWN_CELLS;

  function openScenarios(grid: GridInstance, text: string): void {
    try {
      onEdit("chosen", withScenarios(grid, readScenarios(text, grid)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onFault(`These scenarios do not fit the map that is open. ${error.message}`);
    }
  }

  function onText(kind: "typed" | "loaded", map: string, whole: boolean): void {
    if (whole && instance && isScenarios(map)) openScenarios(instance, map);
    else {
      const kept = (mark: string, end?: string): string | undefined => (whole || map.includes(mark) ? undefined : end);
      const ends = { from: kept("S", input.from), to: kept("G", input.to), wall: whole ? undefined : "none" };
      onEdit(kind, { map, ...(packed && ends), ...(whole && bringsRules(map) && NO_RULES) });
    }
  }

  /** The playground would take any file for the map, and this may be its scenarios. */
  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(file, (text) => onText("loaded", text, true), onFault);
  }

  const panel = useDrawn(() => {
    const choices = { input, grid: last.current, onEdit };
    const offers = { settings, onEdit, onSettings };
    const spelt = packed ? writeMap(instance) : null;
    const told = instance?.reading && !packed ? [describeReading(instance.reading), ...instance.reading.notes] : [];
    return (
      <section class={styles.gridPanel} data-part="grid-panel" aria-label="Grid">
        <Presets {...choices} onMade={revealFigure} />
        <p class={`${ui.note} ${styles.invitation}`}>Draw on the map, and drag S or the star.</p>
        <Moves {...choices} />
        <Scenarios {...choices} />
        {instance && <PacmanOffer grid={instance} {...offers} />}
        {instance && <LevelOffer grid={instance} {...offers} />}
        <details
          class={ui.fold}
          open={unfolded || Boolean(fault)}
          onToggle={({ currentTarget }) => unfold(currentTarget.open)}
        >
          <summary>Type, paste or open a map</summary>
          <div class={styles.asText}>
            <InputField
              name="map"
              label="Map"
              placeholder="S..#..G"
              text={spelt ?? input.map ?? ""}
              fault={fault}
              note={reading ? "Reading…" : told.join(" ") || "A maze, a matrix, a .lay, a .map or its .scen."}
              leastRows={13}
              mostRows={13}
              onText={onText}
              onFault={onFault}
            />
            <WallSwitch {...choices} />
            <Ends {...choices} />
          </div>
        </details>
      </section>
    );
  }, [input, instance, fault, unfolded, settings]);

  return (
    <div class={styles.dropZone} onDropCapture={onDrop}>
      {children({ instance, earlier: last.current, reading, panel, hint: HINT })}
    </div>
  );
}
