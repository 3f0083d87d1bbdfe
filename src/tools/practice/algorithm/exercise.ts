import type { Domain } from "../../../scene/domain.ts";
import { queryFor } from "../../../scene/links.ts";
import { initialSettings } from "../../../scene/read-scene.ts";
import { specOf } from "../../../scene/spec.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import { toolUrl } from "../tools.ts";
import type { PickingAlgorithm } from "./picks.ts";

/** A search to be done by hand, as plain data. */
export interface Exercise<Instance = unknown> {
  readonly instance: Instance;
  readonly algorithm: PickingAlgorithm;
  readonly heuristic: string;
}

export const specFor = (domain: Domain, { algorithm, heuristic }: Exercise): SearchSpec =>
  specOf(domain, { ...initialSettings(domain), algorithm, heuristic });

export const exerciseUrl = (
  domain: Domain,
  { instance, ...search }: Pick<Exercise, "instance"> & Partial<Exercise>,
): string => toolUrl("algorithm") + queryFor(domain, domain.write(instance), search);
