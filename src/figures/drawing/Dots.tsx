import type { JSX } from "preact";
import { useDrawn } from "../../ui/use-drawn.tsx";
import styles from "./Dots.module.css";
import type { Point } from "./geometry.ts";
import { dotFor, ROLES, type Role } from "./roles.ts";

/** States as dots, in one path for each role. */
export function Dots({ items, radius }: { items: readonly (Point & { role: Role })[]; radius: number }): JSX.Element {
  const paths = ROLES.map((role) => ({
    role,
    d: items.reduce((d, item) => (item.role === role ? d + dotFor(role, item, radius) : d), ""),
  })).filter(({ d }) => d !== "");
  // An empty string would be a child too, which Preact writes at every render, and the browser then lays out.
  return (
    <g stroke-width={radius * 0.3}>
      {paths.map(({ role, d }) => (
        <path key={role} class={styles.dot} data-part="dot" data-role={role} d={d} />
      ))}
    </g>
  );
}

const LEGEND_WORDS: Partial<Record<Role, string>> = { unseen: "not reached", current: "just taken", ghost: "repeat" };

export function Legend({ roles, twoSided }: { roles: readonly Role[]; twoSided?: boolean }): JSX.Element {
  return useDrawn(
    () => (
      <ul class={styles.legend} data-part="legend">
        {roles.map((role) => (
          <li key={role}>
            <svg viewBox="-8 -8 16 16" aria-hidden="true">
              <Dots
                items={[{ x: 0, y: 0, role }]}
                radius={role === "goal" ? 3.2 : role === "next" ? 3.8 : role === "ghost" ? 7 : 4.6}
              />
            </svg>
            {LEGEND_WORDS[role] ?? role}
          </li>
        ))}
        {twoSided && (
          <li data-side="goal">
            <svg viewBox="-8 -8 16 16" aria-hidden="true">
              <Dots items={[{ x: 0, y: 0, role: "frontier" }]} radius={4.6} />
            </svg>
            from the goal
          </li>
        )}
      </ul>
    ),
    [roles.join(), twoSided],
  );
}
