import type { JSX } from "preact";
import { bow } from "../../../figures/drawing/marks.ts";
import { Figure } from "../../../figures/frame/Figure.tsx";
import layout from "../../../figures/frame/layout.module.css";
import { usePlace } from "../../../state/use-place.ts";
import { type Board, cellsOf, formatBoard, sameBoard } from "../rules/board.ts";
import { MOVES, neighbourCell } from "../rules/moves.ts";
import { BigBoard, cellCentre } from "./BigBoard.tsx";
import shared from "./board-and-facts.module.css";
import styles from "./StringIsland.module.css";

const PITCH = 50;

/** A board beside the string that stands for it, with an arc for each swap that is a move. */
export default function StringIsland({ start }: { start: Board }): JSX.Element {
  const [board, setBoard] = usePlace(`string ${formatBoard(start)}`, start);
  const cells = cellsOf(board);
  const blank = cells[0];
  const neighbours = MOVES.map((move) => neighbourCell(board, blank, move)).filter((cell) => cell >= 0);
  const x = (cell: number): number => (cell + 0.5) * PITCH;
  const roleOf = (cell: number): string | undefined => (neighbours.includes(cell) ? "neighbour" : undefined);
  return (
    <Figure onReset={sameBoard(board, start) ? undefined : () => setBoard(start)}>
      <div class={layout.viewHeading} data-part="view-heading">
        <p class={layout.viewTitle}>What the program sees</p>
      </div>
      <div class={shared.boardAndFacts} data-narrow>
        <BigBoard board={board} onChange={setBoard}>
          {cells.map((_, cell) => {
            const centre = cellCentre(board, cell);
            return (
              <g
                key={cell}
                class={styles.cell}
                data-role={roleOf(cell)}
                transform={`translate(${centre.x - 29},${centre.y - 29})`}
              >
                <circle r={14} />
                <text dy="0.35em">{cell}</text>
              </g>
            );
          })}
        </BigBoard>
        <div>
          <svg class={styles.string} viewBox={`0 -84 ${cells.length * PITCH} 142`} aria-hidden="true">
            {neighbours.map((cell) => {
              const [from, to] = [Math.min(blank, cell), Math.max(blank, cell)].map((end) => ({ x: x(end), y: -25 }));
              return <path key={cell} d={bow(from, to, 17 * Math.abs(cell - blank))} />;
            })}
            {cells.map((_, cell) => (
              <g key={cell} transform={`translate(${x(cell)})`}>
                <rect x={-23} y={-24} width={46} height={48} rx={6} />
                <g class={styles.cell} data-role={roleOf(cell)} transform="translate(0,42) scale(0.85)">
                  <circle r={14} />
                  <text dy="0.35em">{cell}</text>
                </g>
              </g>
            ))}
            {cells.map((cell, tile) => (
              <text key={tile} class={styles.digit} dy="0.35em" style={{ transform: `translateX(${x(cell)}px)` }}>
                {tile}
              </text>
            ))}
          </svg>
          <p class={styles.values} data-part="values" aria-live="polite" aria-atomic="true">
            <span>state = "{board.tiles.join("")}"</span> <span>blank = {blank}</span>{" "}
            <span>
              NEIGHBOURS[{blank}] = <b class="frontier">[{neighbours.join(", ")}]</b>
            </span>
          </p>
        </div>
      </div>
    </Figure>
  );
}
