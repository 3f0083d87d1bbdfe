import type { ComponentChildren, JSX } from "preact";
import { Figure } from "../../../figures/frame/Figure.tsx";
import layout from "../../../figures/frame/layout.module.css";
import { usePlace } from "../../../state/use-place.ts";
import { counted } from "../../../text/words.ts";
import ui from "../../../ui/controls.module.css";
import { type Board, formatBoard, sameBoard } from "../rules/board.ts";
import { BigBoard, cellCentre, Tile, Tray } from "./BigBoard.tsx";
import styles from "./RelaxedIsland.module.css";
import { type Relaxation, wayHome } from "./relaxed.ts";
import { svgButton } from "./svg-button.ts";

const RULES = {
  jump: {
    title: "Tiles jump anywhere",
    how: "Press a tile, and it jumps home.",
    gives: "the count of misplaced tiles",
  },
  through: {
    title: "Tiles slide through each other",
    how: "Press a tile, and it goes one cell nearer.",
    gives: "the Manhattan distance",
  },
} as const;

interface Played extends Record<Relaxation, readonly number[]> {
  /** The others list the tiles that were moved, and this the boards that were made. */
  readonly real: readonly Board[];
}

const UNPLAYED: Played = { jump: [], through: [], real: [] };

interface PanelProps {
  readonly title: string;
  readonly moves: number;
  readonly solved: boolean;
  readonly note: string;
  readonly children: ComponentChildren;
}

function Panel({ title, moves, solved, note, children }: PanelProps): JSX.Element {
  return (
    <div class={styles.panel} data-part="rules">
      <b>{title}</b>
      {children}
      <p aria-live="polite" aria-atomic="true">
        <b class={solved ? "goal" : undefined}>
          {solved && "Solved in "}
          {counted(moves, "move")}
        </b>{" "}
        <span class={ui.note}>{note}</span>
      </p>
    </div>
  );
}

interface EasierProps {
  readonly rule: Relaxation;
  readonly start: Board;
  readonly goal: Board;
  readonly moved: readonly number[];
  onMove(tile: number): void;
}

function EasierPuzzle({ rule, start, goal, moved, onMove }: EasierProps): JSX.Element {
  const tiles = goal.tiles.filter(Boolean).map((tile) => {
    const way = wayHome(rule, start, goal, tile).slice(moved.filter((each) => each === tile).length);
    return { tile, cell: way[0], home: way.length === 1 };
  });
  const solved = tiles.every(({ home }) => home);
  const { title, how, gives } = RULES[rule];
  return (
    <Panel title={title} moves={moved.length} solved={solved} note={solved ? `That is ${gives}.` : how}>
      <Tray shape={start} role="group" label={title}>
        {tiles.map(({ tile, cell, home }) => {
          // Tiles that share a cell shrink, and lie along its diagonal.
          const sharers = tiles.filter((each) => each.cell === cell).map((each) => each.tile);
          const scale = 1.25 / (sharers.length + 0.25);
          const shift =
            sharers.length > 1 ? (sharers.indexOf(tile) / (sharers.length - 1) - 0.5) * 92 * (1 - scale) : 0;
          const { x, y } = cellCentre(start, cell);
          return (
            <Tile
              key={tile}
              tile={tile}
              look={home ? "home" : "away"}
              style={{ transform: `translate(${x + shift}px,${y + shift}px) scale(${scale})` }}
              {...svgButton(`Tile ${tile}`, () => onMove(tile), { live: !home })}
            />
          );
        })}
      </Tray>
    </Panel>
  );
}

/** One board under three sets of rules. What the two easier ones take is what the two heuristics say. */
export default function RelaxedIsland(props: { start: Board; goal: Board; distance: number }): JSX.Element {
  const { start, goal, distance } = props;
  const [played, setPlayed] = usePlace(`relaxed ${formatBoard(start)}`, UNPLAYED);
  const board = played.real.at(-1) ?? start;
  const solved = sameBoard(board, goal);
  return (
    <Figure onReset={Object.values(played).flat().length ? () => setPlayed(UNPLAYED) : undefined}>
      <div class={layout.viewHeading} data-part="view-heading">
        <p class={layout.viewTitle}>Three sets of rules</p>
      </div>
      <div class={styles.panels}>
        {(["jump", "through"] as const).map((rule) => (
          <EasierPuzzle
            key={rule}
            {...{ rule, start, goal }}
            moved={played[rule]}
            onMove={(tile) => setPlayed({ ...played, [rule]: [...played[rule], tile] })}
          />
        ))}
        <Panel
          title="The real puzzle"
          moves={played.real.length}
          solved={solved}
          note={solved ? `The true distance is ${distance}.` : "A tile slides only into the blank."}
        >
          <BigBoard
            board={board}
            goal={goal}
            onChange={(next) => setPlayed({ ...played, real: [...played.real, next] })}
          />
        </Panel>
      </div>
    </Figure>
  );
}
