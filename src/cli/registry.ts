import type { Command } from "commander";
import type { Registry } from "../scene/problem-names.ts";
import type { AnyCommand } from "./problem-command.ts";

export const PROBLEM_COMMANDS: Registry<AnyCommand> = {
  tiles: () => import("./tiles/command.ts"),
  graph: () => import("./graph/command.ts"),
  grid: () => import("./grid/command.ts"),
  lock: () => import("./strings/lock.ts"),
  words: () => import("./strings/words.ts"),
  custom: () => import("./custom/command.ts"),
};

/** Commands that take no `--problem`. */
export const OWN_COMMANDS: readonly (() => Promise<{ addCommand(program: Command): void }>)[] = [
  () => import("./tiles/scramble.ts"),
  () => import("./tiles/check.ts"),
  () => import("./watch/command.ts"),
];
