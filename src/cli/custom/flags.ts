import { whole } from "../../scene/field.ts";

export interface OwnFlags {
  readonly input?: string;
  readonly patience?: string;
  readonly budget?: string;
}

export const PATIENCE = {
  initial: 10,
  help: ["seconds", "how long the top level, or one call of a function, may run"] as const,
  read: whole("patience", 1, 1_000_000),
};
