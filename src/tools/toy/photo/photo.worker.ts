import { expose } from "comlink";
import { cutPieces } from "./cutting/cut.ts";
import { lookAlikes } from "./matching/likeness.ts";
import { propose } from "./matching/propose.ts";

const tasks = { cutPieces, propose, lookAlikes };

export type PhotoWorker = typeof tasks;
expose(tasks);
