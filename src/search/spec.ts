import type { AlgorithmName } from "./algorithms.ts";
import type { Settings } from "./settings.ts";

/** Everything but the instance that decides a search, step for step. Links, tags and flags all name one. */
export interface SearchSpec extends Settings {
  readonly algorithm: AlgorithmName;
}
