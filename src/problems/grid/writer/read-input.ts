import { pick } from "../../../editing/document.ts";
import type { FieldText } from "../../../scene/field.ts";
import domain, { type GridInstance } from "../domain.ts";
import { readGrid } from "../reader/read-grid.ts";

export const readInput = (input: FieldText): GridInstance =>
  readGrid(input.map ?? "", pick(input, domain.inputNames.slice(1)));
