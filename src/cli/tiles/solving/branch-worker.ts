import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { serveBranches } from "../../../problems/tiles/solver/exact/threads.ts";

parentPort?.on(
  "message",
  serveBranches((message) => parentPort?.postMessage(message), setImmediate),
);
