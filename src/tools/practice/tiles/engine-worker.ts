import { expose } from "comlink";
import { TASKS } from "./engine-tasks.ts";

expose(TASKS);
