import type { JSX } from "preact";
import { ORIGIN } from "../../../../figures/drawing/geometry.ts";
import { circle, star } from "../../../../figures/drawing/marks.ts";
import type { End } from "../../rules/grid.ts";
import styles from "./GridPicture.module.css";
import { type Ground, TEXTURES } from "./ground.ts";

export function Swatch({ ground }: { ground: Ground }): JSX.Element {
  return (
    <svg class={styles.swatch} viewBox="-10 -10 20 20" aria-hidden="true">
      <rect class={styles.ground} data-ground={ground} x={-9} y={-9} width={18} height={18} rx={4} />
      {TEXTURES[ground] && <path class={styles.texture} data-ground={ground} d={`M0 0${TEXTURES[ground]}`} />}
    </svg>
  );
}

export function EndSwatch({ end }: { end: End }): JSX.Element {
  return (
    <svg class={styles.swatch} viewBox="-10 -10 20 20" aria-hidden="true">
      <g class={styles.ends} stroke-width={2} text-anchor="middle">
        <path data-role={end} d={end === "goal" ? star(ORIGIN, 10) : circle(ORIGIN, 8.5)} />
        {end === "start" && <text y={4.6}>S</text>}
      </g>
    </svg>
  );
}
