import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { ThreadPool } from "../../../problems/tiles/solver/exact/threads.ts";
import type { BoardInput, SolveOptions } from "../../../problems/tiles/solver/request.ts";
import type { Solution } from "../../../problems/tiles/solver/solution.ts";
import { solveOn } from "../../../problems/tiles/solver/solve.ts";
import { packageFile } from "../../package-file.ts";
import { fileStore } from "./table-files.ts";
import { startThread } from "./threads.ts";

export interface NodeSolverOptions {
  /** How many threads may search a hard board, this one included. By default, one for each core. */
  readonly threads?: number;
  /** Where to look for pattern databases before the user's cache. By default, among the package's own files. */
  readonly tablesFolder?: string;
}

export interface NodeSolver {
  solve(board: BoardInput, options?: SolveOptions): Promise<Solution>;
  /** Ends the helper threads, and rejects any solve that is still running. */
  close(): void;
}

/** Nothing is started or read until a board needs it. Long work lets the event loop turn every few milliseconds. */
export function createNodeSolver(options: NodeSolverOptions = {}): NodeSolver {
  const { threads = availableParallelism(), tablesFolder = packageFile("dist/tables") } = options;
  const closing = new AbortController();
  const started: Worker[] = [];
  const pool = new ThreadPool(threads, (onMessage) => {
    const thread = startThread(onMessage);
    started.push(thread);
    return (message) => thread.postMessage(message);
  });
  const host = { store: fileStore(tablesFolder), pool, pause: setImmediate };
  return {
    solve: (board, solveOptions = {}) => solveOn(host, board, solveOptions, closing.signal),
    close() {
      closing.abort();
      for (const thread of started) void thread.terminate();
    },
  };
}
