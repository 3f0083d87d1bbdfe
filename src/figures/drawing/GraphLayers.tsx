import type { JSX } from "preact";
import type { Key } from "../../search/problem.ts";
import type { Cards } from "../../sources/cards.ts";
import { Card } from "./Card.tsx";
import styles from "./GraphLayers.module.css";
import type { Point, Size } from "./geometry.ts";
import { EDGE_KINDS, type GraphEdge, type GraphNode } from "./graph.ts";
import { branch, polyline } from "./marks.ts";
import { ROLES } from "./roles.ts";

const EDGE_WIDTH = { ghost: 1.2, plain: 1.5, route: 2.2, path: 4 };

/** Just short of the child, clear of its tag. */
const labelPoint = ({ from, to }: Pick<GraphEdge, "from" | "to">, card: Size): Point => ({
  x: to.x,
  y: to.y - Math.sign(to.y - from.y) * (card.height / 2 + 19),
});

interface EdgesProps {
  readonly edges: readonly GraphEdge[];
  /** Null when the cards are dots. */
  readonly card: Size | null;
  readonly straight?: boolean;
  readonly unit: number;
}

/** Edges keep their width on screen whatever the zoom. */
export function Edges({ edges, card, straight, unit }: EdgesProps): JSX.Element {
  function pathOf({ from, to }: GraphEdge): string {
    if (straight || from.y === to.y) return polyline([from, to]);
    if (!card) return branch(from, to);
    // The bend comes early, so that each edge is alone by the time it reaches its label.
    const way = Math.sign(to.y - from.y);
    return `${branch({ x: from.x, y: from.y + way * (card.height / 2 - 6) }, labelPoint({ from, to }, card))}V${to.y}`;
  }
  return (
    <g>
      {EDGE_KINDS.map((kind) => {
        const d = edges.reduce((joined, edge) => (edge.kind === kind ? joined + pathOf(edge) : joined), "");
        return (
          d !== "" && (
            <path
              key={kind}
              class={styles.edge}
              data-part="edge"
              data-role={kind}
              d={d}
              stroke-width={EDGE_WIDTH[kind] * unit}
            />
          )
        );
      })}
    </g>
  );
}

interface StubsProps {
  readonly nodes: readonly GraphNode[];
  readonly card: Size;
  readonly unit: number;
  readonly up?: boolean;
}

/** The beginnings of the branches that a close-up leaves out, so that their cards do not pass for dead ends. */
export function Stubs({ nodes, card, unit, up }: StubsProps): JSX.Element {
  const way = up ? -1 : 1;
  const d = nodes.reduce(
    (joined, { x, y, pruned }) =>
      pruned ? `${joined}M${x - 11} ${y + way * (card.height / 2 + 13)}l11 ${-15 * way}l11 ${15 * way}` : joined,
    "",
  );
  return <path class={styles.edge} data-part="edge" data-role="stubs" d={d} stroke-width={EDGE_WIDTH.plain * unit} />;
}

export function EdgeLabels({
  edges,
  card,
  straight,
}: {
  edges: readonly GraphEdge[];
  card: Size;
  straight?: boolean;
}): JSX.Element {
  return (
    <g>
      {edges.map(({ from, to, kind, label }, i) => {
        const { x, y } = straight ? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } : labelPoint({ from, to }, card);
        const width = Math.max(16, (label?.length ?? 0) * 6.6 + 7);
        return (
          <g key={i} class={styles.edgeLabel} data-role={kind}>
            <rect x={x - width / 2} y={y - 8} width={width} height={16} rx={8} />
            <text x={x} y={y + 4}>
              {label}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** In pixels: from a dot to its caption, and the width of a character. */
const [CAPTION_GAP, CAPTION_LETTER] = [19, 8];

interface PathCaptionsProps {
  readonly nodes: readonly GraphNode[];
  /** Undoes the zoom. */
  readonly scale: number;
  /** Where the frame cuts the drawing. */
  readonly left: number;
}

/** The numbers along a path whose cards have shrunk to dots. */
export function PathCaptions({ nodes, scale, left }: PathCaptionsProps): JSX.Element {
  /** Beside another dot a caption would seem to be that one's, so it goes past them all, on the nearer side. */
  function placeOf({ x, y, caption = "" }: GraphNode): { side: number; reach: number } {
    const room = (2 * CAPTION_GAP + CAPTION_LETTER * caption.length) * scale;
    const row = nodes.filter((other) => other.y === y);
    const [after, before] = [1, -1].map((side) => {
      const gaps = row.map((other) => side * (other.x - x)).sort((a, b) => a - b);
      return { side, reach: gaps.reduce((reach, gap) => (gap > reach && gap < reach + room ? gap : reach), 0) };
    });
    const fits = x - before.reach - room + CAPTION_GAP * scale >= left;
    return fits && before.reach < after.reach ? before : after;
  }
  return (
    <g class={styles.pathCaptions}>
      {nodes
        .filter(({ role }) => role === "path" || role === "goal")
        .map((node) => {
          const { side, reach } = placeOf(node);
          const end = side * (reach / scale + CAPTION_GAP);
          return (
            <g key={node.key} transform={`translate(${node.x} ${node.y}) scale(${scale})`}>
              {reach > 0 && <path d={`M0 0H${end - 3 * side}`} />}
              <text x={end} dy="0.35em" text-anchor={side > 0 ? "start" : "end"}>
                {node.caption}
              </text>
            </g>
          );
        })}
    </g>
  );
}

interface NodeCardsProps {
  readonly nodes: readonly GraphNode[];
  readonly cards: Cards;
  readonly pointed: Key | null;
  /** For a graph that is laid out anew at each step: no card is seen to arrive, and elements are used again. */
  readonly fleeting: boolean;
}

export function NodeCards({ nodes, cards, pointed, fleeting }: NodeCardsProps): JSX.Element {
  const drawn = new Map<string, number>();
  // An element that keeps its role and its tag needs no new style.
  function reuseKey({ role, tag }: GraphNode): string {
    const count = drawn.get(role + tag) ?? 0;
    drawn.set(role + tag, count + 1);
    return role + tag + count;
  }
  const ordered = fleeting ? nodes.toSorted((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role)) : nodes;
  return (
    <g>
      {ordered.map((node) => {
        const { key, x, y, state, role, caption, tag, scale = 1, fresh, lit } = node;
        return (
          <g
            key={fleeting ? reuseKey(node) : key}
            class={fresh && !fleeting ? styles.fresh : undefined}
            transform={`translate(${x} ${y}) scale(${scale})`}
          >
            <Card
              cards={cards}
              state={state}
              parent={node.parent}
              look={role}
              caption={caption}
              tag={tag}
              pointed={lit || state === pointed}
            />
          </g>
        );
      })}
    </g>
  );
}
