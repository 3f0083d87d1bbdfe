import type { JSX } from "preact";
import { type Board, formatBoard, type Shape } from "../../../problems/tiles/rules/board.ts";
import { MOVE_WORDS, OPPOSITE, parseOrder } from "../../../problems/tiles/rules/moves.ts";
import type { TileSpec } from "../../../problems/tiles/search-spec.ts";
import { ALGORITHMS, uses } from "../../../search/algorithms.ts";
import { number } from "../../../text/words.ts";
import type { StepRecord } from "../../../trace/step-record.ts";
import styles from "./StepTable.module.css";
import type { Exercise, Worksheet } from "./worksheet.ts";

type Score = "g" | "h" | "f";

const REMARKS: Readonly<Record<string, string>> = {
  goal: "goal",
  cut: "cut off",
  dropped: "dropped",
  seen: "repeat",
  met: "sides meet",
  cheaper: "cheaper",
  reopened: "reopened",
};

/** The side of a tile's square, in em. */
export const squareOf = ({ rows, cols }: Shape): number => (rows === 4 ? 1.45 : rows === 3 || cols === 4 ? 1.5 : 2);

function scoresFor({ algorithm }: TileSpec): Score[] {
  if (!uses(algorithm, "heuristic")) return ["g"];
  return ALGORITHMS[algorithm].score === "h" ? ["g", "h"] : ["g", "h", "f"];
}

interface NodeCellProps {
  readonly sheet: Worksheet;
  /** Without one, the entry is left to be filled in. */
  readonly node?: Pick<StepRecord<Board>, "state" | Score>;
  /** What became of it. */
  readonly fate?: string;
  readonly backward?: boolean;
}

function Grid({ sheet: { goal }, board }: { sheet: Worksheet; board?: Board }): JSX.Element {
  return (
    <span
      class={styles.paperBoard}
      style={{ "--cols": goal.cols }}
      role="img"
      aria-label={board ? formatBoard(board) : "empty board"}
    >
      {goal.tiles.map((place, cell) => (
        <span key={place}>{board?.tiles[cell] || ""}</span>
      ))}
    </span>
  );
}

function NodeCell({ sheet, node, fate = "", backward }: NodeCellProps): JSX.Element {
  const scores = fate === "seen" || fate === "met" ? [] : scoresFor(sheet.spec);
  return (
    <div class={styles.paperEntry} data-role={fate || "empty"}>
      <Grid sheet={sheet} board={node?.state} />
      <span class={styles.paperScores}>
        {scores.map((score) => (
          <span key={score}>
            <i>{score}</i> {node && number(node[score] ?? 0)}
          </span>
        ))}
        {backward && <b>goal side</b>}
        {REMARKS[fate] && <b>{REMARKS[fate]}</b>}
      </span>
    </div>
  );
}

/** The last word on what a step did besides expanding a board. */
function noteOn(events: NonNullable<StepRecord<Board>["events"]>): string {
  const { kind, value } = events[events.length - 1];
  if (kind === "discarded") return `threw away ${events.length}`;
  return `${kind === "touched" ? "touch at" : "backs up"} ${value < Infinity ? value : "∞"}`;
}

interface StepTableProps {
  readonly sheet: Worksheet;
  readonly worked: Exercise | null;
  /** The first row on this page, and the one after its last. */
  readonly from: number;
  readonly to: number;
}

/** A row for each step: the board taken, then its successors under their moves. With nothing worked, it is the blank table. */
export function StepTable({ sheet, worked, from, to }: StepTableProps): JSX.Element {
  const moves = parseOrder(sheet.spec.order);
  const bounded = ALGORITHMS[sheet.spec.algorithm].bound !== undefined;
  const rows = Array.from({ length: to - from }, (_, i) => worked?.steps[from + i] ?? null);
  const { twoSided, frontier } = ALGORITHMS[sheet.spec.algorithm];
  const sidesMeet = twoSided && frontier === "queue" && !worked?.next && worked?.whole.moves;
  const meeting = sidesMeet ? worked?.steps.at(-1)?.successors.at(-1) : null;
  return (
    <table class={styles.stepTable} style={{ "--square": `${squareOf(sheet.goal)}em` }}>
      <thead>
        <tr>
          <th scope="col">Step</th>
          <th scope="col">Board taken</th>
          {moves.map((move) => (
            <th key={move} scope="col">
              Blank {MOVE_WORDS[move]}
            </th>
          ))}
          <th scope="col">{bounded ? "Bound" : "Left waiting"}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((step, i) => (
          <tr key={i}>
            <th scope="row">{from + i + 1}</th>
            <td>
              <NodeCell sheet={sheet} node={step ?? undefined} fate={step?.result} backward={step?.from === "goal"} />
            </td>
            {moves.map((move) => {
              // On the goal's side a move is recorded the way that the solution runs, which is the opposite.
              const child = step?.successors.find(
                (each) => each.action === (step.from === "goal" ? OPPOSITE[move] : move),
              );
              return (
                <td key={move}>
                  {(child || !step) && (
                    <NodeCell sheet={sheet} node={child} fate={child && child === meeting ? "met" : child?.fate} />
                  )}
                </td>
              );
            })}
            <td>
              {step && (bounded ? (step.bound ?? "∞") : step.frontier)}
              {step?.events && <small> {noteOn(step.events)}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
