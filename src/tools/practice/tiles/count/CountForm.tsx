import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { GOAL_NAMES, goalBoard } from "../../../../problems/tiles/rules/goals.ts";
import { BigBoard } from "../../../../problems/tiles/view/BigBoard.tsx";
import { uses } from "../../../../search/algorithms.ts";
import { Segmented, Select } from "../../../../ui/Choice.tsx";
import ui from "../../../../ui/controls.module.css";
import styles from "./CountForm.module.css";
import {
  ALGORITHM_OPTIONS,
  type CountText,
  EVIDENCE_OPTIONS,
  HEURISTIC_OPTIONS,
  readChoices,
  readPuzzle,
} from "./count-form.ts";

/** What fits across the form on the narrowest phone. */
const CHARACTERS_A_ROW = 26;
const MOST_ROWS = 6;

function rowsFor(text: string): number {
  const rows = text.split("\n").reduce((sum, line) => sum + (Math.ceil(line.length / CHARACTERS_A_ROW) || 1), 0);
  return Math.min(MOST_ROWS, rows);
}

interface CountFormProps {
  readonly text: CountText;
  readonly readOnly: boolean;
  /** The button that sends it. */
  readonly children: ComponentChildren;
  onEdit(name: keyof CountText, value: string): void;
  onRun(): void;
}

export function CountForm({ text, readOnly, children, onEdit, onRun }: CountFormProps): JSX.Element {
  const id = useId();
  const puzzle = useMemo(() => readPuzzle(text), [text.board, text.goal]);
  const { algorithm, heuristic, evidence } = readChoices(text);
  const edit = (name: keyof CountText) => (value: string) => onEdit(name, value);

  function field(label: string, name: keyof CountText, rows = 0, list?: string): JSX.Element {
    const shared = {
      id: `${id}-${name}`,
      value: text[name],
      readOnly,
      spellcheck: false,
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onEdit(name, currentTarget.value),
    };
    return (
      <div class={ui.field} key={name}>
        <label for={shared.id}>{label}</label>
        {rows ? (
          <textarea {...shared} rows={rows} />
        ) : (
          <input {...shared} list={list} onKeyDown={({ key }) => key === "Enter" && onRun()} />
        )}
      </div>
    );
  }

  return (
    <div class={styles.countForm}>
      {typeof puzzle === "string" ? (
        <p class={ui.fault} role="alert">
          {puzzle}
        </p>
      ) : (
        <div class={styles.countBoards}>
          <BigBoard board={puzzle.board} />
          <BigBoard board={goalBoard(puzzle.board, puzzle.goal)} goal={goalBoard(puzzle.board, puzzle.goal)} />
        </div>
      )}
      {field("Board", "board", rowsFor(text.board))}
      {field("Goal", "goal", 0, `${id}-goals`)}
      <datalist id={`${id}-goals`}>
        {GOAL_NAMES.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div class={styles.fieldPair}>
        <Select label="Algorithm" value={algorithm} options={ALGORITHM_OPTIONS} onChange={edit("algorithm")} />
        {uses(algorithm, "heuristic") && (
          <Select label="Heuristic" value={heuristic} options={HEURISTIC_OPTIONS} onChange={edit("heuristic")} />
        )}
      </div>
      <Segmented label="What you have" value={evidence} options={EVIDENCE_OPTIONS} onChange={edit("evidence")} />
      {evidence === "count"
        ? field("Your count", "count")
        : field("Boards as you expanded them, one a line", "order", 4)}
      {children}
    </div>
  );
}
