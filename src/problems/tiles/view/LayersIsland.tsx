import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Card } from "../../../figures/drawing/Card.tsx";
import type { Point } from "../../../figures/drawing/geometry.ts";
import { bow } from "../../../figures/drawing/marks.ts";
import { Figure } from "../../../figures/frame/Figure.tsx";
import layout from "../../../figures/frame/layout.module.css";
import { usePlace } from "../../../state/use-place.ts";
import { counted } from "../../../text/words.ts";
import { prefersStillness } from "../../../ui/motion.ts";
import { type Board, formatBoard } from "../rules/board.ts";
import { type PackedBoard, packBoard } from "../rules/packing.ts";
import { tileCards } from "./BoardCard.tsx";
import styles from "./LayersIsland.module.css";
import { type Edge, edgesOf, type Layers, layersOf } from "./layers.ts";
import { svgButton } from "./svg-button.ts";

/** Between layers, between the boards of a layer, and the room for a layer's label. One shortcut gives a layer at most four boards. */
const SPACING = { across: { layer: 128, board: 84, label: 30 }, down: { layer: 92, board: 74, label: 62 } };
const WIDEST_LAYER = 4;
/** In milliseconds: how long a new edge is seen to skip layers, before it pulls them together. */
const PAUSE = 600;

function tell(plain: Layers, now: Layers, shortcut: Edge): string {
  const [near, far] = shortcut.map((end) => plain.depthOf.get(end) as number).sort((a, b) => a - b);
  if (far - near < 2) {
    const where = far === near ? `lies within layer ${near}` : `joins layers ${near} and ${far}`;
    return `That edge ${where}, so it skips nothing. Try two boards that are further apart.`;
  }
  const followers = [...now.depthOf].filter(([state, depth]) => depth !== plain.depthOf.get(state)).length - 1;
  return (
    `You joined layer ${near} to layer ${far}. But the search now finds the far board from layer ${near}, so it ` +
    `moves to layer ${near + 1}${followers ? `, and pulls ${counted(followers, "other")} nearer` : ""}. Still no edge skips a layer.`
  );
}

/** A whole graph in its breadth-first layers. The reader adds an edge, and tries to make it skip one. */
export default function LayersIsland({ start, goal }: { start: Board; goal: Board }): JSX.Element {
  const [shortcut, setShortcut] = usePlace<Edge | null>(`layers ${formatBoard(start)}`, null);
  const [held, setHeld] = useState<PackedBoard | null>(null);
  const plain = useMemo(() => layersOf(start), [start]);
  const states = plain.layers.flat();
  const edges = useMemo(() => edgesOf(start, states), [start]);
  const wanted = useMemo(() => (shortcut ? layersOf(start, shortcut) : plain), [shortcut, plain]);
  const [shown, setShown] = useState(plain);
  useEffect(() => {
    setShown(plain);
    const timer = setTimeout(() => setShown(wanted), prefersStillness() ? 0 : PAUSE);
    return () => clearTimeout(timer);
  }, [wanted]);
  const cards = tileCards(start);

  function press(state: PackedBoard): void {
    setHeld(held === null ? state : null);
    setShortcut(held === null || held === state ? null : [held, state]);
  }

  function picture(way: keyof typeof SPACING): JSX.Element {
    const space = SPACING[way];
    const turn = (along: number, aside: number): Point =>
      way === "across" ? { x: along, y: aside } : { x: aside, y: along };
    const breadth = space.label + WIDEST_LAYER * space.board;
    const size = turn(plain.layers.length * space.layer, breadth);
    const band = turn(space.layer - 10, breadth);
    function at(state: PackedBoard): Point {
      const depth = shown.depthOf.get(state) as number;
      const layer = shown.layers[depth];
      const aside = ((layer.indexOf(state) + 0.5) / layer.length) * (breadth - space.label);
      return turn((depth + 0.5) * space.layer, space.label + aside);
    }
    /** An edge within a layer bows round any board between its ends. */
    function curve([a, b]: Edge, bulge: number): string {
      const layer = shown.layers[shown.depthOf.get(a) as number];
      const passes = layer.includes(b) && Math.abs(layer.indexOf(a) - layer.indexOf(b)) > 1;
      return bow(at(a), at(b), passes ? space.layer / 2 : bulge);
    }
    return (
      // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset
      <svg
        class={styles.picture}
        data-role={way}
        viewBox={`0 0 ${size.x} ${size.y}`}
        role="group"
        aria-label="The layers"
      >
        {plain.layers.map((_, depth) => (
          <g key={depth} class={styles.layer} data-empty={!shown.layers[depth] || undefined}>
            <rect {...turn(depth * space.layer + 5, 0)} width={band.x} height={band.y} rx={12} />
            <text {...turn((depth + 0.5) * space.layer, space.label / 2 + 3)} dy="0.35em">
              layer {depth}
            </text>
          </g>
        ))}
        {edges.map(([a, b]) => (
          <path key={`${a} ${b}`} class={styles.edge} d={curve([a, b], 0)} />
        ))}
        {shortcut && <path class={styles.edge} data-role="shortcut" d={curve(shortcut, 12)} />}
        {states.map((state) => {
          const [depth, before] = [shown.depthOf.get(state), plain.depthOf.get(state)];
          const isGoal = state === packBoard(goal);
          return (
            <g
              key={state}
              class={styles.board}
              style={{ transform: `translate(${at(state).x}px,${at(state).y}px)` }}
              {...svgButton(`${cards.name(state)}, layer ${depth}`, () => press(state), { pressed: state === held })}
            >
              <Card
                {...{ cards, state }}
                look={isGoal ? "goal" : shortcut?.includes(state) ? "path" : "plain"}
                tag={depth !== before ? `was ${before}` : isGoal ? "goal" : depth === 0 ? "start" : undefined}
                pointed={state === held}
              />
            </g>
          );
        })}
      </svg>
    );
  }

  return (
    <Figure onReset={shortcut ? () => setShortcut(null) : undefined}>
      <div class={layout.viewHeading} data-part="view-heading">
        <p class={layout.viewTitle}>Can an edge skip a layer?</p>
      </div>
      <div class={styles.layers}>
        <p data-part="remark" aria-live="polite">
          {shortcut
            ? tell(plain, wanted, shortcut)
            : held === null
              ? "Pick any two boards, to join them with a new edge."
              : "Now pick a board in a distant layer."}
        </p>
        {picture("across")}
        {picture("down")}
      </div>
    </Figure>
  );
}
