import { type Board, type Shape, withTiles } from "../../../../problems/tiles/rules/board.ts";
import { finishPart } from "../../../../state/progress.ts";
import { WATCHED_BOARDS } from "../../../judge/code-job.ts";
import type { CodeRun, CodeRunner } from "../../../judge/code-runner.ts";
import type { NoAnswer } from "../../../judge/replies.ts";
import type { Checker } from "../../use-check.ts";
import type { Code } from "../../Workbench.tsx";
import { askEngine } from "../engine-client.ts";
import type { Audit } from "./heuristic-audit.ts";
import type { Heat } from "./heuristic-race.ts";

export type HeuristicFindings =
  | { readonly kind: "calling"; readonly done: number; readonly total: number }
  | { readonly kind: "noAnswer"; readonly noAnswer: NoAnswer; readonly board?: Board; readonly printed?: string }
  | { readonly kind: "audited"; readonly audit: Audit; readonly heats?: readonly Heat[]; readonly printed?: string };

/** Python may need a minute for the 181,440 boards. */
const SECONDS_IN_ALL = 180;

/** Calls the reader's heuristic on every board, audits its values, and races it. */
export const heuristicChecker =
  (runner: CodeRunner): Checker<Code & { readonly shape: Shape }, HeuristicFindings> =>
  async ({ language, source, shape }, signal, report) => {
    const cells = shape.rows * shape.cols;
    const tiles = await askEngine(signal, (tasks) => tasks.listBoards(shape));
    const onProgress = ({ replies }: CodeRun): void =>
      report({ kind: "calling", done: replies.length, total: tiles.length / cells });
    const job = { source, name: "h", shape, tiles, stopAtNoAnswer: true };
    const { replies, broken, printed } = await runner.run(language, job, {
      signal,
      onProgress,
      secondsInAll: SECONDS_IN_ALL,
    });
    const at = replies.length - 1;
    const last = broken ?? replies[at];
    if (typeof last !== "number") {
      // Later boards are reported in batches, so a timeout among them cannot be pinned on one.
      const known = at >= 0 && (last.kind !== "timeout" || at < WATCHED_BOARDS);
      const board = known ? withTiles(shape, [...tiles.subarray(at * cells, (at + 1) * cells)]) : undefined;
      return { kind: "noAnswer", noAnswer: last, board, printed: printed.get(at) };
    }
    const values = replies as readonly number[];
    const audit = await askEngine(signal, (tasks) => tasks.audit(shape, values));
    const found = { kind: "audited", audit, printed: [...printed.values()].slice(0, 10).join("") } as const;
    report(found);
    if (!audit.overestimate && audit.aboveManhattan > 0) finishPart("practice/heuristic");
    return { ...found, heats: await askEngine(signal, (tasks) => tasks.race(shape, values)) };
  };
