import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ExportedCanvas } from "../../../../figures/map/use-burst.ts";
import { costAt, type Grid } from "../../rules/grid.ts";
import { BACKWARD, type CellRoles, EXPLORED, THROWN, WAITING } from "../cell-roles.ts";
import styles from "./GridPicture.module.css";
import { type Ground, groundOf } from "./ground.ts";
import { useDark } from "./use-dark.ts";

interface PixelsProps {
  readonly grid: Grid;
  readonly search: CellRoles;
  /** Each node's g, and the greatest. */
  readonly g: ArrayLike<number>;
  readonly mostG: number;
  /** Which start each node grew from, where there are several. */
  readonly origins: Int32Array | null;
  /** A path with too many turns to draw as a line. */
  readonly path?: readonly number[];
  /** Whether a cell takes two pixels of the screen or more. */
  readonly crisp: boolean;
}

// RGBA, least significant byte first. All but the walls let the theme's ground show through.
const LIGHT: Readonly<Record<Ground, number>> = { open: 0, sand: 0x6650b4e0, swamp: 0x884a9a78, wall: 0xff4a5057 };
const DARK = { ...LIGHT, wall: 0xff9da6aa };
const ROLE = new Int32Array(THROWN + 1);
ROLE[THROWN] = 0x801e26b3;
ROLE[EXPLORED] = 0x38f09f4f;
ROLE[WAITING] = 0xffdb8626;
ROLE[EXPLORED | BACKWARD] = 0x388cb82d;
ROLE[WAITING | BACKWARD] = 0xff78a418;
/** The explored of each of several starts, as in tokens.css. */
const ORIGIN = [0x38f09f4f, 0x3817a3e8, 0x38e8729b, 0x38a8b525, 0x38886aec, 0x3830b086];
const PATH = 0xff2a6ae6 | 0;
/** How much more opaque an explored cell is at the greatest g than at the start. */
const DEEPEST = 0x70;

/** Half of each colour, as opaque as both, so that explored rough ground is still told from open. */
const mixed = (a: number, b: number): number =>
  ((a >>> 1) & 0x7f7f7f) + ((b >>> 1) & 0x7f7f7f) + (((a >>> 24) + (b >>> 24)) << 24);

function enlarged(image: ImageData, times: number): ImageData {
  const large = new ImageData(image.width * times, image.height * times);
  const [from, to] = [image, large].map(({ data }) => new Int32Array(data.buffer));
  for (let y = 0, at = 0; y < large.height; y++) {
    const row = Math.floor(y / times) * image.width;
    for (let x = 0; x < large.width; x++) to[at++] = from[row + Math.floor(x / times)];
  }
  return large;
}

/** A large map and its search, at a pixel a cell. */
export function Pixels({ grid, search, g, mostG, origins, path, crisp }: PixelsProps): JSX.Element {
  const { width, height, cells, otherCosts } = grid;
  const canvas = useRef<ExportedCanvas>(null);
  const inks = useDark() ? DARK : LIGHT;
  const ground = useMemo(() => {
    const colours = new Int32Array(cells.length);
    for (let cell = 0; cell < colours.length; cell++) {
      colours[cell] = cells[cell] === cells[cell - 1] ? colours[cell - 1] : inks[groundOf(costAt(grid, cell))];
    }
    return colours;
  }, [cells, otherCosts, inks]);

  const kept = useRef<ImageData | null>(null);
  useLayoutEffect(() => {
    if (kept.current?.width !== width || kept.current.height !== height) kept.current = new ImageData(width, height);
    const [image, target, { roles, nodes }] = [kept.current, canvas.current as ExportedCanvas, search];
    const pixels = new Int32Array(image.data.buffer);
    const deepening = DEEPEST / (mostG || 1);
    for (let cell = 0; cell < pixels.length; cell++) {
      const role = roles[cell];
      const under = ground[cell];
      if (!(role & EXPLORED)) pixels[cell] = ROLE[role] || under;
      else {
        const ink = origins ? ORIGIN[origins[nodes[cell]] % ORIGIN.length] : ROLE[role];
        pixels[cell] = under ? mixed(ink, under) : ink + (Math.min(DEEPEST, g[nodes[cell]] * deepening) << 24);
      }
    }
    for (const cell of path ?? []) pixels[cell] = PATH;
    target.getContext("2d")?.putImageData(image, 0, 0);
    target.redraw = (side) => enlarged(image, Math.ceil(side / Math.max(width, height)));
  }, [ground, search, mostG, path, width]);

  return <canvas ref={canvas} class={styles.pixels} data-crisp={crisp || undefined} width={width} height={height} />;
}
