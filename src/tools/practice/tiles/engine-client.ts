import { workerCaller } from "../../../workers/call.ts";
import type { TASKS } from "./engine-tasks.ts";

/** The practice tools' worker stays warm, with the boards that it has listed. */
export const askEngine = workerCaller<typeof TASKS>(
  () => new Worker(new URL("./engine-worker.ts", import.meta.url), { type: "module" }),
  "until-abort",
);
