import type { NodeStatus } from "../../trace/trace.ts";
import type { Point } from "./geometry.ts";
import { circle, diamond, star } from "./marks.ts";

/** What a state is to the search, in drawing order. Each has one colour, in styles/tokens.css, and one shape. */
export const ROLES = ["unseen", "ghost", "plain", "explored", "frontier", "next", "current", "path", "goal"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_OF_STATUS: Readonly<Record<NodeStatus, Role>> = {
  future: "unseen",
  frontier: "frontier",
  expanded: "explored",
  goal: "goal",
  replaced: "ghost",
  discarded: "ghost",
  cut: "ghost",
  dropped: "ghost",
};

const RADIUS: Partial<Record<Role, number>> = { unseen: 0.62, ghost: 0.62, plain: 0.85, frontier: 1.1, current: 1.3 };

/** The mark that stands for a state too small to read. */
export function dotFor(role: Role, centre: Point, radius: number): string {
  if (role === "goal") return star(centre, radius * 2.6);
  if (role === "next") return diamond(centre, radius * 1.9);
  return circle(centre, radius * (RADIUS[role] ?? 1));
}
