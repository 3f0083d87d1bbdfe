import { ALGORITHMS } from "../../search/algorithms.ts";
import type { SearchSpec } from "../../search/spec.ts";
import { recursive } from "./recursive.ts";
import type { Ends, Statement } from "./statement.ts";
import { SWEEP } from "./sweep.ts";
import { TWO_SIDED, twoSidedByCost } from "./two-sided.ts";

/** The listing of a search for which `hasOwnLoop` holds. */
export function ownLoop(spec: SearchSpec, ends: Ends): readonly Statement[] {
  const { twoSided, frontier, sweeps } = ALGORITHMS[spec.algorithm];
  if (twoSided) return frontier === "heap" ? twoSidedByCost(spec) : TWO_SIDED;
  return sweeps ? SWEEP : recursive(spec, ends);
}
